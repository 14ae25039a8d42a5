"""Runs an uploaded scenario file in a worker process, so that matches in play stay smooth."""

import asyncio
import base64
import tempfile
from pathlib import Path, PureWindowsPath

from fracas.kernel.errors import BadFile
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.batch import play
from fracas.lab.scenarios import Defaults, Scenario, read_scenarios
from fracas.lab.workers import start_workers
from fracas.server.errors import BadRequest
from fracas.server.wire import ScenarioRequest, ScenarioResult

MOST_SECONDS = 180


async def run_scenarios(request: ScenarioRequest, pack: Pack) -> list[ScenarioResult]:
    scenarios = _read(request, pack)
    with start_workers(1) as pool:
        results = pool.map_async(_play, scenarios)
        for _ in range(MOST_SECONDS * 10):
            if results.ready():
                return results.get()
            await asyncio.sleep(0.1)
    raise BadRequest(
        f"these games take over {MOST_SECONDS} s; ask for fewer, or use: fracas sim --scenarios FILE"
    )


def sample_file(game: str) -> Path:
    file = find_game(game).scenarios
    if file is None:
        raise BadRequest(f"{game} has no sample scenario file")
    return file


def _read(request: ScenarioRequest, pack: Pack) -> list[Scenario]:
    if request.content is None:
        return read_scenarios(sample_file(pack.game), pack, Defaults({}))[0]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, PureWindowsPath(request.filename).name)
        try:
            file.write_bytes(base64.b64decode(request.content, validate=True))
        except (OSError, ValueError):
            raise BadFile("the file didn't arrive whole, or its name can't be used; try again") from None
        return read_scenarios(file, pack, Defaults({}))[0]


def _play(scenario: Scenario) -> ScenarioResult:
    batch, tally = scenario.batch, play(scenario.batch)
    options = {name: value for name, value in batch.options.items() if value is not None}
    return ScenarioResult(
        scenario.id, options, list(batch.bots), tally.games, tally.wins, tally.draws, tally.mean_length
    )
