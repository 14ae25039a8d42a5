"""The checks that every game must pass. In a plugin's tests:

@pytest.mark.parametrize("check", fracas.conformance.CHECKS)
def test_conformance(check):
    check(fracas.conformance.Subject("my_game"))
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fracas.api import load, start
from fracas.bots.roster import SEARCH, roster, seat_bot
from fracas.kernel.command import RESIGN, Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.event import Event
from fracas.kernel.match import Match
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out
from fracas.kernel.records import Json, plain
from fracas.kernel.replay import Recorder, first_difference, read_replay
from fracas.kernel.rng import stream
from fracas.kernel.save import resume
from fracas.packs.loader import restore_pack

# A seat's command, or None for a tick.
Move = tuple[int, Command] | None

# Enough to show that a game can be searched.
_SEARCH_BUDGET = 8


class Nonconformity(AssertionError):
    pass


@dataclass(frozen=True)
class Subject:
    """A game, a template or a folder, with one set of options.

    The seed is long, so that finding it in a view is no accident.
    """

    game: str | Path
    options: Options | None = None
    pack: Pack | str | Path | None = None
    seed: int = 987_654_321_987
    most_steps: int = 100_000

    def start(self, events: bool = True) -> Match:
        return start(self.game, self.seed, self.pack, self.options, events)

    def moves(self, match: Match) -> Iterator[Move]:
        """Random legal moves until the match ends. The caller makes each one."""
        rng = stream(self.seed, "conformance")
        for _ in range(self.most_steps):
            if match.result is not None:
                return
            seats: list[int | None] = [*match.waiting]
            seats = seats or [None, *(seat for seat in range(len(match.sides)) if match.choices(seat))]
            seat = seats[rng.pick(len(seats))]
            if seat is None:
                yield None
            else:
                choices = match.choices(seat)
                _require(bool(choices), f"seat {seat} is waiting but has no choices")
                yield seat, choices[rng.pick(len(choices))]
        raise Nonconformity(f"the match has not ended after {self.most_steps} steps")


def ends_with_a_result(subject: Subject) -> None:
    match = subject.start()
    for move in subject.moves(match):
        _make(match, move)
    assert match.result is not None
    _require(len(match.result.ranks) == match.state.side_count(), "the result must rank every side")
    _require(match.length > 0, "the state must keep its `length`")


def is_deterministic(subject: Subject) -> None:
    match, twin, silent = subject.start(), subject.start(), subject.start(events=False)
    for move in subject.moves(match):
        _require(_make(match, move) == _make(twin, move), "the same inputs gave other events")
        _require(not _make(silent, move), "events were built with events=False")
        _require(_state(match) == _state(twin), "the same inputs gave another state")
        _require(_state(match) == _state(silent), "events=False changed the state")


def clones_at_every_step(subject: Subject) -> None:
    match = subject.start()
    for move in subject.moves(match):
        before, clone = _state(match), match.clone()
        events = _make(clone, move)
        _require(_state(match) == before, "playing a clone changed the original")
        _require(
            _make(match, move) == events and _state(match) == _state(clone), "a clone played differently"
        )


def saves_at_every_step(subject: Subject) -> None:
    """The tables never change, so they go through a save only at the start and at the end."""
    match = subject.start()
    pack = load(json.loads(json.dumps(match.save()))).pack
    for move in subject.moves(match):
        loaded = resume(json.loads(json.dumps(match.save(pack=False))), lambda _: pack)
        _require(_seen(loaded) == _seen(match), "a loaded match looks different")
        _require(_make(loaded, move) == _make(match, move), "a loaded match gave other events")
        _require(_state(loaded) == _state(match), "a loaded match reached another state")
    _require(load(json.loads(json.dumps(match.save()))).result == match.result, "the result was not saved")


def refuses_illegal_commands(subject: Subject) -> None:
    match = subject.start()
    met: dict[Command, None] = {}
    for move in subject.moves(match):
        before = _state(match)
        wrong = [Command("no such verb"), *list(met)[-12:]]
        if move is not None:
            met.pop(move[1], None)
            met[move[1]] = None
            verb = move[1].verb
            wrong += [move[1], Command(verb, "no such id"), Command(verb, *range(9))]
            wrong += [Command(verb, -(10**30)), Command(verb, 10**30)]
        for seat in range(len(match.sides)):
            choices = match.choices(seat)
            # Real-time games also take aimed commands, which `choices` doesn't list.
            for command in wrong if match.waiting else wrong[:1]:
                if command not in choices:
                    _refused(match, seat, command)
        _require(_state(match) == before, "a refused command changed the state")
        _make(match, move)


def hides_what_a_seat_cannot_know(subject: Subject) -> None:
    """What `redraw` replaces is secret, so it must make no difference to anything that the seat gets."""
    match = subject.start()
    for move in subject.moves(match):
        for seat in range(len(match.sides)):
            other = match.clone()
            other.state.redraw(seat, stream(match.length, "another world"))
            _require(other.view(seat) == match.view(seat), f"seat {seat}'s view shows what `redraw` replaces")
            _require(
                other.view(None) == match.view(None), f"a spectator sees what is hidden from seat {seat}"
            )
            _require(other.choices(seat) == match.choices(seat), f"seat {seat}'s choices give away a secret")
        events = _make(match, move)
        shown = [
            _seen(match),
            *(plain(match.visible(events, seat)) for seat in (None, *range(len(match.sides)))),
        ]
        _require(str(subject.seed) not in json.dumps(shown), "the seed is in a view or an event")


def redraws_its_luck(subject: Subject) -> None:
    """A searching bot's copy must hold nothing of the real random state."""
    match, other = subject.start(), start(subject.game, subject.seed + 1, subject.pack, subject.options)
    for seat in range(len(match.sides)):
        if match.view(seat) == other.view(seat):
            ours, theirs = (
                plain(each.sight(seat).imagine(stream(1, "guess")).save()) for each in (match, other)
            )
            _require(ours == theirs, "`redraw` leaves something of the seed in the state")


def previews_without_touching(subject: Subject) -> None:
    match = subject.start()
    for move in subject.moves(match):
        if move is not None:
            before = _state(match)
            _require(
                match.preview(move[0]).choices == match.choices(move[0]), "an empty draft has other choices"
            )
            preview = match.preview(move[0], [move[1]])
            json.dumps([preview.view, preview.outcomes])
            _require(_state(match) == before, "a preview changed the match")
        _make(match, move)


def replays(subject: Subject) -> None:
    recorder = Recorder(subject.start())
    for move in subject.moves(recorder.match):
        _make(recorder, move)
    difference = first_difference(read_replay(recorder.replay().dumps()), restore_pack)
    _require(difference is None, f"the replay doesn't verify: {difference}")


def lets_any_seat_resign(subject: Subject) -> None:
    """Tried at the first few steps, and then ever more rarely."""
    match = subject.start()
    for step, move in enumerate(subject.moves(match)):
        for seat in range(len(match.sides)) if step & (step - 1) == 0 else ():
            _require(RESIGN not in match.choices(seat), "`resign` must not be among the choices")
            trial = match.clone()
            trial.send(seat, RESIGN)
            _require(seat not in trial.waiting, "the match waits for a seat that has resigned")
            loaded = resume(json.loads(json.dumps(trial.save(pack=False))), lambda _: match.pack)
            _require(_state(loaded) == _state(trial), "a resignation was not saved")
            _require(_seen(loaded) == _seen(trial), "a match looks different once its resignation is loaded")
        _make(match, move)


def bots_finish_it(subject: Subject) -> None:
    for name in roster(subject.start().game):
        match = subject.start(events=False)
        spec = f"{SEARCH}:{_SEARCH_BUDGET}" if name == SEARCH and name not in match.game.bots else name
        play_out(
            match.state, [seat_bot(match, seat, spec) for seat in range(len(match.sides))], subject.most_steps
        )
        _require(match.result is not None, f"{name} bots have not finished after {subject.most_steps} steps")


CHECKS: tuple[Callable[[Subject], None], ...] = (
    ends_with_a_result,
    is_deterministic,
    clones_at_every_step,
    saves_at_every_step,
    refuses_illegal_commands,
    hides_what_a_seat_cannot_know,
    redraws_its_luck,
    previews_without_touching,
    replays,
    lets_any_seat_resign,
    bots_finish_it,
)


def _make(match: Match | Recorder, move: Move) -> list[Event]:
    return match.advance() if move is None else match.send(*move)


def _state(match: Match) -> Json:
    return match.save(pack=False), match.result, match.length


def _seen(match: Match) -> Json:
    seats = range(len(match.sides))
    views = [match.view(seat) for seat in (None, *seats)]
    return [views, [plain(match.choices(seat)) for seat in seats], match.waiting, match.length]


def _refused(match: Match, seat: int, command: Command) -> None:
    try:
        match.send(seat, command)
    except IllegalCommand:
        return
    raise Nonconformity(f"seat {seat} sent {command!r}, which is not one of its choices, and was not refused")


def _require(holds: bool, problem: str) -> None:
    if not holds:
        raise Nonconformity(problem)
