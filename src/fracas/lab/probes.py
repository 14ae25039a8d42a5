"""Ways of watching a batch's games, to count more than who won."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fracas.kernel.bot import Bot
from fracas.kernel.errors import FracasError
from fracas.kernel.event import Event
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out
from fracas.kernel.state import State
from fracas.lab.meter import Meter
from fracas.lab.tally import Tally

# The decisions that are quoted from a run that has no end.
_QUOTED = 8


class Endless(FracasError):
    code = "endless"


class Playout(NamedTuple):
    """A game that is about to be played. `number` is its place in its batch."""

    game: Game
    pack: Pack
    state: State
    bots: list[Bot]
    seed: int
    number: int
    most_steps: int

    def play(self) -> None:
        play_out(self.state, self.bots, self.most_steps)

    def steps(self) -> Iterator[int]:
        """Plays one decision or tick at a time. It yields how many have been played, from 0."""
        state, bots = self.state, self.bots
        yield 0
        for step in range(1, self.most_steps + 1):
            if state.result is not None:
                return
            play_out(state, bots, 1)
            yield step


class Probe:
    """It travels to the workers with its batch."""

    def play(self, playout: Playout, tally: Tally) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Uses(Probe):
    """Counts how games end. Events cost more than the rules do, so it counts skills in one of `every`."""

    every: int = 10

    def play(self, playout: Playout, tally: Tally) -> None:
        state, yardstick = playout.state, playout.game.yardstick
        if playout.number % self.every:
            playout.play()
        else:
            tally.watched += 1
            events: list[Event] = []
            state.events = events
            for _ in playout.steps():
                if events:
                    tally.uses.update(filter(None, map(yardstick.used, events)))
                    events.clear()
        if state.result is not None:
            tally.endings.update(yardstick.ending(state).items())


@dataclass(frozen=True)
class Breakdown(Probe):
    """Meters the `first` games, and then one of `every`."""

    first: int
    every: int

    def play(self, playout: Playout, tally: Tally) -> None:
        if playout.number >= self.first and playout.number % self.every:
            playout.play()
            return
        tally.watched += 1
        tally.note(Meter(playout.game, playout.pack, playout.state).read(playout.steps()), playout.seed)


class Fights(Probe):
    """Counts each of a campaign's fights. Raises `Endless`."""

    def play(self, playout: Playout, tally: Tally) -> None:
        state, yardstick = playout.state, playout.game.yardstick
        for fight in yardstick.fights(playout.pack, state, playout.steps()):
            outcome = {"won": fight.hp} if fight.won else {"lost": fight.length}
            counts = outcome | {"length": fight.length}
            tally.note(
                {(kind, fight.encounter): [n, 1, n, fight.step] for kind, n in counts.items()}, playout.seed
            )
        if state.result is None:
            cause = yardstick.holdup(state) or f"it was stopped after {playout.most_steps:,} decisions"
            raise Endless(
                f"this run never ends: {cause}. The bot's next choices are {_next_choices(playout)}."
            )


def _next_choices(playout: Playout) -> str:
    state, said = playout.state, []
    for _ in range(_QUOTED):
        for seat in state.waiting()[:1]:
            said.append(command := playout.bots[seat].choose())
            state.apply(seat, command)
    return ", ".join(f'"{command}"' for command in said) or "none"
