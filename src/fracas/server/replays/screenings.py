"""Writes a replay file or a screening as gzipped JSON. Only a few of its steps are ever in memory."""

import gzip
import io
import json
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from fracas.kernel.errors import BadFile
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, plain_fields
from fracas.kernel.registry import find_game
from fracas.kernel.replay import NOT_JSON, Replay, checked_steps, finite, read_head
from fracas.packs.loader import restore_pack
from fracas.server.json_text import to_json
from fracas.server.replays.explanations import Beginning
from fracas.server.replays.json_stream import JsonStream
from fracas.server.replays.logs import replay_steps
from fracas.server.storage.history import Run
from fracas.server.wire import messages, responses


@dataclass(frozen=True)
class StoredReplay:
    """`head` is the replay without its steps and its pack. `digest` is what the pack is stored under."""

    head: Replay
    pack: Pack
    digest: str
    runs: list[Run]

    def file(self) -> bytes:
        head = replace(self.head, pack=self.pack.to_json())
        texts = (to_json(replay_steps(run))[1:-1].encode() for run in self.runs)
        return _with_steps(head.to_json(), texts)

    def screening(self) -> bytes:
        shown = (
            [
                {"events": each["events"], "changes": each["changes"], "ticks": each.get("ticks", 1)}
                for each in steps
            ]
            for steps in map(Run.steps, self.runs)
        )
        texts = (to_json(steps)[1:-1].encode() for steps in shown)
        return _with_steps(_screening(self.head, self.pack, self.digest), texts)


def screen_file(gzipped: bytes) -> tuple[Pack, str, bytes]:
    """A replay file's pack, that pack's digest, and its screening. It is checked as `read_replay` checks it.

    It is read twice, since the view that the steps change may come after them.
    """
    head = _head(gzipped)
    pack = restore_pack(head.pack)
    texts = (
        to_json(responses.ScreeningStep(step.events, step.changes, step.ticks)).encode()
        for step in checked_steps(head, _steps(_stream(gzipped)))
    )
    return pack, pack.digest, _with_steps(_screening(head, pack, pack.digest), texts)


def explain_file(gzipped: bytes, place: int, language: str) -> responses.Explanation:
    head = _head(gzipped)
    steps = (step.to_json() for step in checked_steps(head, _steps(_stream(gzipped))))
    return Beginning(restore_pack(head.pack), head.options, head.seed).explain(steps, place, None, language)


def _head(gzipped: bytes) -> Replay:
    try:
        return read_head(_without_steps(_stream(gzipped)))
    except (ValueError, RecursionError):
        raise BadFile(NOT_JSON) from None


def _stream(gzipped: bytes) -> JsonStream:
    file = gzip.GzipFile(fileobj=io.BytesIO(gzipped))
    encoding = json.detect_encoding(file.peek(4)[:4])
    decoder = json.JSONDecoder(parse_constant=finite, parse_float=finite)
    return JsonStream(io.TextIOWrapper(file, encoding, "surrogatepass", newline=""), decoder)


def _without_steps(stream: JsonStream) -> Json:
    if stream.peek() != "{":
        return stream.value()
    data: dict[str, Json] = {}
    for key in stream.keys():  # noqa: SIM118
        if key == "steps" and stream.peek() == "[":
            deque(stream.items(), maxlen=0)
            data[key] = []
        else:
            data[key] = stream.value()
    if stream.peek():
        raise ValueError("there is more after the end")
    return data


def _steps(stream: JsonStream) -> Iterator[Json]:
    for key in stream.keys():  # noqa: SIM118
        if key == "steps" and stream.peek() == "[":
            yield from stream.items()
        else:
            stream.value()


def _screening(head: Replay, pack: Pack, digest: str) -> Json:
    result = head.result
    screening = responses.Screening(
        game=pack.game,
        pack=digest,
        options=head.options,
        seats=[
            messages.SeatInfo(player.name, player.bot, False, player.resigned, player.helped)
            for player in head.players
        ],
        view=head.view,
        steps=[],
        result=None if result is None else messages.Ranking(list(result.ranks), result.winner),
        tick_rate=find_game(pack.game).tick_rate,
    )
    return plain_fields(screening)


def _with_steps(head: dict[str, Json], steps: Iterable[bytes]) -> bytes:
    """Each of `steps` is the JSON of one or more, with commas between."""
    written = io.BytesIO()
    with io.BufferedWriter(gzip.GzipFile(fileobj=written, mode="wb", compresslevel=4), 65_536) as file:
        file.write(to_json({key: value for key, value in head.items() if key != "steps"})[:-1].encode())
        file.write(b',"steps":[')
        for number, text in enumerate(steps):
            file.write(b"," + text if number else text)
        file.write(b"]}")
    return written.getvalue()
