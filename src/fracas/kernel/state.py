"""What a game implements: the changing state of one match, and what a seat may see of it."""

from copy import deepcopy
from typing import Self

from fracas.kernel.command import Command
from fracas.kernel.copying import blank, fields_of, reduced
from fracas.kernel.event import Event
from fracas.kernel.native import mypyc_attr
from fracas.kernel.parts import Count, stateful_base
from fracas.kernel.records import Json, plain
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Part:
    """A piece of a state. Declare it with `parts.stateful`, which writes its `clone`."""

    def clone(self) -> Self:
        raise NotImplementedError

    def restored(self) -> None:
        """Called when a save has filled it in, to work out the rest and to `require` what must hold."""


@stateful_base
@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """Rules do no I/O and read no clock. They append to `events`, unless that is None.

    `sides` gives each seat's side. `length` is the game's own measure: rounds, turns or ticks.
    """

    result: Result | None
    length: Count

    def __init__(self, sides: tuple[int, ...] = (0, 1)) -> None:
        self.sides = sides
        self.result = None
        self.events: list[Event] | None = None
        self.length = 0

    def waiting(self) -> tuple[int, ...]:
        """The seats that owe a decision. Always empty in a real-time game."""
        raise NotImplementedError

    def choices(self, seat: int) -> list[Command]:
        """The commands open to a seat now."""
        raise NotImplementedError

    def apply(self, seat: int, command: Command) -> None:
        """Carries out a command, or raises `IllegalCommand` before changing anything."""
        raise NotImplementedError

    def view(self, seat: int | None) -> object:
        """What a seat may know, as records or plain data. None is a spectator."""
        raise NotImplementedError

    def save(self) -> object:
        """Everything that `Game.restore` needs, as records or plain data."""
        raise NotImplementedError

    def redraw(self, seat: int, rng: Rng) -> None:
        """Replaces the random state, and whatever is hidden from `seat`, with guesses drawn from `rng`."""
        raise NotImplementedError

    def side_count(self) -> int:
        """How many sides a result ranks. A game for one adds a side with no seat: the game itself."""
        return len(set(self.sides))

    def tick(self) -> None:
        """One step of time, in a real-time game."""

    def is_out(self, seat: int) -> bool:
        """Whether a seat has lost a real-time match that goes on."""
        return False

    def retire(self, seat: int) -> None:
        """Takes a seat that has resigned out of play, in a game that can go on without it.

        It is called again after each later step. A seat that the game still waits for plays at random.
        """

    def concede(self, result: Result) -> None:
        """Ends the match now, because every side but one has resigned."""
        self.result = result

    def warnings(self) -> list[str]:
        """A sentence on each limit that has cut the rules short so far, for a batch to report."""
        return []

    def hp_by_side(self, sides: int) -> list[int]:
        """The total HP of each of its `sides`, in ten-thousandths. It is empty in a game without HP."""
        return []

    def reveal(self, event: Event, seat: int | None) -> Event | None:
        """The part of an event that a seat may know."""
        return event

    def hides_from(self, seat: int | None) -> bool:
        """Whether a formula could now read something that a seat may not know. If so, none is explained."""
        return False

    def sight(self, seat: int) -> "Sight":
        return Sight(self, seat)

    def pencil(self, seat: int, command: Command) -> None:
        """Adds a command to a draft, on a redrawn copy. Override it to stop short of resolving a turn."""
        self.apply(seat, command)

    def outcomes(self, seat: int) -> object:
        """The range of what the pencilled commands could bring, as records or plain data."""
        return None

    def clone(self) -> "State":
        """An independent copy. This one deep-copies, and `parts.stateful` writes a quicker one."""
        copy: State = blank(type(self))
        for name, value in deepcopy({**fields_of(self), "events": None}, {id(self): copy}).items():
            setattr(copy, name, value)
        return copy

    def restored(self) -> None:
        """As for a `Part`."""

    def __deepcopy__(self, memo: object) -> "State":
        return State.clone(self)

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self)


@mypyc_attr(allow_interpreted_subclasses=True)
class Sight:
    """A seat's live window on a match: all that a bot is given. A game may subclass it with typed access."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self.seat = seat

    def choices(self) -> list[Command]:
        return self._state.choices(self.seat)

    def view(self) -> Json:
        return plain(self._state.view(self.seat))

    def imagine(self, rng: Rng) -> State:
        """A copy to search in, with everything that this seat can't know redrawn."""
        copy = self._state.clone()
        copy.redraw(self.seat, rng)
        return copy
