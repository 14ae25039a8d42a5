"""A match's inputs with what they produced, so that it stays watchable after a rule is corrected."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import get_args

from fracas.kernel.changes import ViewChange, changed, changes
from fracas.kernel.command import WAIT, Command, as_command, as_draft
from fracas.kernel.errors import BadFile, FracasError, IllegalCommand, printable
from fracas.kernel.event import Event
from fracas.kernel.game import Game
from fracas.kernel.header import check_header
from fracas.kernel.match import Match
from fracas.kernel.options import read_options
from fracas.kernel.pack import Pack
from fracas.kernel.pack_delta import expanded, shrunk
from fracas.kernel.records import Json, parse, plain, plain_fields
from fracas.kernel.registry import find_game, game_names
from fracas.kernel.result import Result

REPLAY_VERSION = 3

# A real-time match is shown, and recorded, this many times a second.
PULSES = 20
_LONGEST_STEP = 10_000

NOT_JSON = "this is not a Fracas replay, or it is damaged: it isn't whole JSON"


@dataclass(frozen=True)
class Player:
    """`helped` means that a bot played some of the match for this person."""

    name: str
    bot: str | None
    resigned: bool = False
    helped: bool = False


@dataclass(frozen=True)
class Input:
    """A real-time command, applied when `after` of its step's ticks have passed."""

    after: int
    seat: int
    command: Json


@dataclass(frozen=True)
class Step:
    """A seat's commands, or with no seat some `ticks` and their `inputs`.

    `events` and `changes` are what a spectator saw.
    """

    seat: int | None
    commands: list[Json]
    events: list[Json]
    changes: list[ViewChange]
    ticks: int = 1
    inputs: list[Input] = field(default_factory=list)

    def to_json(self) -> Json:
        turn = {"seat": self.seat, "commands": self.commands, "events": self.events}
        timed = {"ticks": self.ticks, "inputs": plain(self.inputs)} if self.seat is None else {}
        return {**turn, "changes": [change.to_json() for change in self.changes], **timed}


@dataclass(frozen=True)
class Replay:
    """`view` is a spectator's at the start. `ranks` is None if the match was not finished."""

    pack: Json
    options: dict[str, Json]
    seed: int
    players: list[Player]
    view: Json
    steps: list[Step]
    ranks: list[int] | None

    @property
    def result(self) -> Result | None:
        return None if self.ranks is None else Result(tuple(self.ranks))

    def to_json(self) -> Json:
        fields = plain_fields(replace(self, pack=shrunk(self.pack)))
        return {"format": "fracas-replay", "version": REPLAY_VERSION, **fields}

    def dumps(self) -> str:
        return json.dumps(self.to_json(), ensure_ascii=False, separators=(",", ":"))


def step_of(
    match: Match, before: Json, seat: int | None, commands: Sequence[Command], events: list[Event]
) -> Step:
    """The step that a match has just taken from `before`, a spectator's view."""
    return Step(
        seat, plain(list(commands)), plain(match.visible(events, None)), changes(before, match.view(None))
    )


def replay_of(match: Match, players: Sequence[Player], first_view: Json, steps: list[Step]) -> Replay:
    ranks = None if match.result is None else list(match.result.ranks)
    players = [replace(each, resigned=seat in match.resigned) for seat, each in enumerate(players)]
    return Replay(match.pack.to_json(), dict(match.options), match.seed, players, first_view, steps, ranks)


class Span:
    """Plays a real-time match, and gathers what happens into steps of several ticks."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.view = match.view(None)
        self.ticks = 0
        self.events: list[Event] = []
        self.inputs: list[Input] = []

    def send(self, seat: int, command: Command) -> list[Event]:
        events = self.match.send(seat, command)
        if command != WAIT:
            self.inputs.append(Input(self.ticks, seat, command.to_json()))
        self.events += events
        return events

    def advance(self) -> list[Event]:
        events = self.match.advance()
        self.ticks += 1
        self.events += events
        return events

    def close(self) -> Step:
        """The step since the last."""
        before, self.view = self.view, self.match.view(None)
        seen = plain(self.match.visible(self.events, None))
        step = Step(None, [], seen, changes(before, self.view), self.ticks, self.inputs)
        self.ticks, self.events, self.inputs = 0, [], []
        return step


class Recorder:
    """Plays a new match and keeps its replay."""

    def __init__(self, match: Match, players: Sequence[Player] = ()) -> None:
        self.match = match
        self.players = players or [Player("", None) for _ in match.sides]
        self.first_view = match.view(None)
        self.steps: list[Step] = []
        self._span = Span(match) if match.game.tick_rate else None

    def send(self, seat: int, command: Command | Json) -> list[Event]:
        if self._span is not None:
            return self._span.send(seat, as_command(command))
        before = self.match.view(None)
        events = self.match.send(seat, command)
        step = step_of(self.match, before, seat, [as_command(command)], events)
        last = self.steps[-1] if self.steps else None
        if last and last.seat == seat and not last.events and not last.changes:
            step = Step(seat, self.steps.pop().commands + step.commands, step.events, step.changes)
        self.steps.append(step)
        return events

    def advance(self) -> list[Event]:
        if self._span is not None:
            if self._span.ticks * PULSES >= self.match.game.tick_rate:
                self.steps.append(self._span.close())
            return self._span.advance()
        before = self.match.view(None)
        events = self.match.advance()
        self.steps.append(step_of(self.match, before, None, [], events))
        return events

    def replay(self) -> Replay:
        if self._span is not None and (self._span.ticks or self._span.inputs):
            self.steps.append(self._span.close())
        return replay_of(self.match, self.players, self.first_view, list(self.steps))


def read_replay(content: bytes | str) -> Replay:
    """Checks a replay file's shape. It runs no rules."""
    try:
        data = json.loads(content, parse_constant=finite, parse_float=finite)
    except (ValueError, RecursionError):
        raise BadFile(NOT_JSON) from None
    head = read_head(data)
    return replace(head, steps=list(checked_steps(head, data["steps"])))


def read_head(data: Json) -> Replay:
    """A replay without its steps."""
    check_header(data, "replay", REPLAY_VERSION)
    with _as_damage():
        head = parse(Replay, data | {"steps": []} if type(data.get("steps")) is list else data, "replay")
        head = replace(head, pack=expanded(head.pack))
        if (kind := _game_of(head).view_type) is not None:
            parse(kind, head.view, "replay.view")
        if head.ranks is not None and not (0 in head.ranks and len(head.ranks) <= max(len(head.players), 2)):
            raise BadFile("replay.ranks doesn't fit its players")
    return head


def checked_steps(head: Replay, steps: Iterable[Json]) -> Iterator[Step]:
    """Raises `BadFile` at one that a screen could not play."""
    game = _game_of(head)
    kinds = {kind.type: kind for kind in get_args(game.event_type)}
    with _as_damage():
        view = plain(head.view)
        for number, data in enumerate(steps):
            step = parse(Step, data, f"replay.steps[{number}]")
            view = changed(view, step.changes)
            as_draft([*step.commands, *(each.command for each in step.inputs)])
            moments = [0, *(each.after for each in step.inputs), step.ticks, _LONGEST_STEP]
            if moments != sorted(moments):
                raise BadFile(f"replay.steps[{number}] has its ticks out of order")
            for at, event in enumerate(step.events):
                where = f"replay.steps[{number}].events[{at}]"
                kind = event.get("type") if isinstance(event, dict) else None
                if not isinstance(kind, str) or (kinds and kind not in kinds):
                    raise BadFile(f"{where} is no event of this game")
                if kinds:
                    parse(kinds[kind], event, where)
            yield step
        if game.view_type is not None:
            parse(game.view_type, view, "the last view")


def _game_of(replay: Replay) -> Game:
    name = replay.pack.get("game") if isinstance(replay.pack, dict) else None
    return find_game(name) if isinstance(name, str) and name in game_names() else Game()


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (BadFile, IllegalCommand, RecursionError) as error:
        raise BadFile(f"this replay is damaged: {error}") from None


def first_difference(replay: Replay, open_pack: Callable[[Json], Pack]) -> str | None:
    """Reruns a replay's inputs, and says where today's rules first give something else."""
    pack = open_pack(replay.pack)
    game = find_game(pack.game)
    options = read_options(game.options, replay.options, pack)
    match = Match(game, pack, options, replay.seed, game.prepare(pack, options)(replay.seed), True)
    view = plain(replay.view)
    if found := changes(view, match.view(None)):
        return f"at the start, {_describe(found[0])}"
    for number, step in enumerate(replay.steps, 1):
        try:
            events = _rerun(match, step)
        except FracasError as error:
            return f"at step {number}, a command is refused: {error}"
        now = plain(match.visible(events, None))
        if now != step.events:
            at = next(
                (at for at, pair in enumerate(zip(step.events, now, strict=False)) if pair[0] != pair[1]),
                None,
            )
            if at is None:
                return (
                    f"at step {number}, the file has {len(step.events)} events and the rules give {len(now)}"
                )
            return printable(f"at step {number}, the file has {step.events[at]} and the rules give {now[at]}")
        view = changed(view, step.changes)
        if found := changes(view, match.view(None)):
            return f"after step {number}, {_describe(found[0])}"
    return None if match.result == replay.result else "at the end, the rules give another result"


def finite(text: str) -> float:
    """Reads a JSON number, but not one that JSON can't write again."""
    if not abs(float(text)) < float("inf"):
        raise ValueError(text)
    return float(text)


def _rerun(match: Match, step: Step) -> list[Event]:
    if step.seat is None:
        events: list[Event] = []
        passed = 0
        for each in [*step.inputs, None]:
            until = step.ticks if each is None else each.after
            events += [event for _ in range(passed, until) for event in match.advance()]
            events += [] if each is None else match.send(each.seat, each.command)
            passed = until
        return events
    return [event for command in step.commands for event in match.send(step.seat, command)]


def _describe(change: ViewChange) -> str:
    return printable(f"the rules give {'.'.join(map(str, change.path)) or 'a view'} = {change.value}"[:200])
