"""Runs an uploaded scenario file in a worker process, so that matches in play stay smooth."""

import asyncio
import base64
import tempfile
import threading
from concurrent.futures import wait
from pathlib import Path, PureWindowsPath

from fracas.kernel.errors import BadFile
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.batch import play
from fracas.lab.scenarios import Defaults, Scenario, read_scenarios
from fracas.lab.workers import processes
from fracas.server.errors import BadRequest
from fracas.server.wire.requests import ScenarioRequest
from fracas.server.wire.responses import ScenarioResult

MOST_SECONDS = 180
_LOOK_SECONDS = 0.1


async def run_scenarios(request: ScenarioRequest, pack: Pack) -> list[ScenarioResult]:
    given_up = threading.Event()
    try:
        async with asyncio.timeout(MOST_SECONDS):
            return await asyncio.to_thread(_run, request, pack, given_up)
    except TimeoutError:
        advice = "ask for fewer, or use: fracas sim --scenarios FILE"
        raise BadRequest(f"these games take over {MOST_SECONDS} s; {advice}") from None
    finally:
        given_up.set()


def _run(request: ScenarioRequest, pack: Pack, given_up: threading.Event) -> list[ScenarioResult]:
    scenarios = _read(request, pack)
    with processes(1, pack.game) as worker:
        results = worker.submit(_play_all, scenarios)
        while not given_up.is_set():
            if wait([results], _LOOK_SECONDS).done:
                return results.result()
    return []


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


def _play_all(scenarios: list[Scenario]) -> list[ScenarioResult]:
    return [_play(scenario) for scenario in scenarios]


def _play(scenario: Scenario) -> ScenarioResult:
    batch, tally = scenario.batch, play(scenario.batch)
    options = {name: value for name, value in batch.options.items() if value is not None}
    return ScenarioResult(
        scenario.id,
        options,
        list(batch.bots),
        tally.games,
        tally.wins,
        tally.draws,
        tally.mean_length,
        tally.cuts(),
    )
