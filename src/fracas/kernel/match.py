"""A match in progress: the one interface through which people, bots and servers play any game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fracas.kernel.command import CLOCK, RESIGN, Command, as_command, as_draft
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.event import Event
from fracas.kernel.game import Game
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, plain
from fracas.kernel.resigning import verdict
from fracas.kernel.result import Result
from fracas.kernel.rng import stream
from fracas.kernel.state import Sight, State

SAVE_VERSION = 1
# A turn that random choices don't finish in this many commands never will.
_MOST_IDLE_COMMANDS = 20_000


@dataclass(frozen=True)
class Preview:
    """Where a draft leads. No `choices` means that it is a whole turn. `outcomes` is the game's own."""

    choices: list[Command]
    view: Json
    outcomes: Json


class Match:
    """Made by `fracas.start` or `fracas.load`. A command is a `Command` or its JSON form.

    `resigned` has the seats that have given up, in order.
    """

    def __init__(
        self, game: Game, pack: Pack, options: Options, seed: int, state: State, events: bool
    ) -> None:
        self.game = game
        self.pack = pack
        self.options = options
        self.seed = seed
        self.state = state
        self.resigned: tuple[int, ...] = ()
        self._builds_events = events

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def sides(self) -> tuple[int, ...]:
        """The side of each seat."""
        return self.state.sides

    @property
    def length(self) -> int:
        return self.state.length

    @property
    def waiting(self) -> list[int]:
        """The seats that owe a decision."""
        return [] if self.state.result else list(self.state.waiting())

    def choices(self, seat: int) -> list[Command]:
        self._check_seat(seat)
        return [] if self.state.result or seat in self.resigned else self.state.choices(seat)

    def send(self, seat: int, command: Command | Json) -> list[Event]:
        """Applies a command, or raises `IllegalCommand` and changes nothing.

        The events are the whole truth. Pass them through `visible` before showing them to a seat.
        """
        self._check_playing(seat)
        events, given = self._listen(), as_command(command)
        if given == RESIGN:
            if seat not in self.resigned and not self.state.is_out(seat):
                self.resigned += (seat,)
        elif seat in self.resigned and given.verb != CLOCK:
            raise IllegalCommand("you have resigned")
        else:
            self.state.apply(seat, given)
        if self.resigned:
            self._go_on_without_the_resigned()
        return events

    def commit(self, seat: int, draft: Iterable[Command | Json]) -> list[Event]:
        """Applies several commands: all of them, or none. It takes only drafts that `preview` takes."""
        self._check_playing(seat)
        commands = as_draft(draft)
        if len(commands) > 1:
            self.drafted(seat, commands)
            trial = self.clone(events=False)
            for command in commands:
                trial.send(seat, command)
        return [event for command in commands for event in self.send(seat, command)]

    def advance(self) -> list[Event]:
        """One tick in a real-time game; otherwise nothing."""
        events = self._listen()
        if self.state.result is None:
            self.state.tick()
            if self.resigned:
                self._go_on_without_the_resigned()
        return events

    def preview(self, seat: int, draft: Iterable[Command | Json] = ()) -> Preview:
        """Tries commands on a copy with other luck, so it neither changes the match nor foretells it."""
        trial = self.drafted(seat, draft)
        choices = [] if trial.result else trial.choices(seat)
        return Preview(choices, plain(trial.view(seat)), plain(trial.outcomes(seat)))

    def drafted(self, seat: int, draft: Iterable[Command | Json]) -> State:
        """A copy of the state as the seat can imagine it, with the draft's commands pencilled in."""
        self._check_playing(seat)
        trial = self.state.sight(seat).imagine(stream(0, "preview"))
        for command in as_draft(draft):
            if trial.result is not None:
                raise IllegalCommand("the draft goes on after the match is over")
            trial.pencil(seat, command)
        return trial

    def view(self, seat: int | None = None) -> Json:
        """What a seat may know. None is a spectator."""
        if seat is not None:
            self._check_seat(seat)
        return plain(self.state.view(seat))

    def visible(self, events: Sequence[Event], seat: int | None) -> list[Event]:
        """The part of some events that a seat may know."""
        return [shown for event in events if (shown := self.state.reveal(event, seat)) is not None]

    def sight(self, seat: int) -> Sight:
        """What a bot for this seat is built on."""
        self._check_seat(seat)
        return self.state.sight(seat)

    def clone(self, events: bool | None = None) -> "Match":
        """An independent match that will roll the same. With `events=False` it builds no events."""
        builds = self._builds_events if events is None else events
        copy = Match(self.game, self.pack, self.options, self.seed, self.state.clone(), builds)
        return copy.with_resignations(self.resigned, self.result) if self.resigned else copy

    def with_resignations(self, seats: Sequence[int], result: Result | None) -> "Match":
        """Tells a copied or restored match what its game's own state needn't keep."""
        self.resigned = tuple(seats)
        if seats and result is not None:
            self.state.result = result
        return self

    def save(self, pack: bool = True) -> Json:
        """Everything, secrets included. With `pack=False` the tables are left for the caller to keep."""
        ranks = None if self.result is None else list(self.result.ranks)
        return {
            "format": "fracas-save",
            "version": SAVE_VERSION,
            "pack": self.pack.to_json() if pack else None,
            "options": plain(dict(self.options)),
            "seed": self.seed,
            "state_version": self.game.state_version,
            "state": plain(self.state.save()),
        } | ({"resigned": list(self.resigned), "ranks": ranks} if self.resigned else {})

    def __deepcopy__(self, memo: object) -> "Match":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        """A state holds compiled rows, which can't be pickled, so it travels as its save."""
        saved = plain(self.state.save())
        start = self.game, self.pack, dict(self.options), self.seed
        return _revived, (*start, saved, self._builds_events, self.resigned, self.result)

    def _go_on_without_the_resigned(self) -> None:
        state = self.state
        for seat in self.resigned:
            if state.result is None:
                state.retire(seat)
        if state.result is None and (conceded := verdict(state, self.resigned)):
            state.concede(conceded)
        # Not from the match's seed, which these choices would give clues to.
        luck = stream(state.length, "resigned")
        for _ in range(_MOST_IDLE_COMMANDS):
            idle = next((seat for seat in self.waiting if seat in self.resigned), None)
            if idle is None:
                break
            choices = state.choices(idle)
            state.apply(idle, choices[luck.pick(len(choices))])
        state.result = verdict(state, self.resigned) or state.result

    def _listen(self) -> list[Event]:
        events: list[Event] = []
        self.state.events = events if self._builds_events else None
        return events

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.state.sides):
            raise IllegalCommand(
                f"there is no seat {seat!r}; seats run from 0 to {len(self.state.sides) - 1}"
            )

    def _check_playing(self, seat: int) -> None:
        self._check_seat(seat)
        if self.state.result is not None:
            raise IllegalCommand("the match is over")


def _revived(
    game: Game,
    pack: Pack,
    options: Options,
    seed: int,
    saved: Json,
    events: bool,
    resigned: Sequence[int],
    result: Result | None,
) -> Match:
    match = Match(game, pack, options, seed, game.restore(pack, options, saved), events)
    return match.with_resignations(resigned, result)
