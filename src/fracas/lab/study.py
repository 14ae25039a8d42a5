"""A pack's match-ups, played until their win rates are known well enough."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from fracas.bots.roster import default_bot
from fracas.kernel.errors import BadOption, unknown
from fracas.kernel.options import Options, read_options
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.kernel.yardstick import Bout
from fracas.lab.batch import plan
from fracas.lab.crew import Crew, Order
from fracas.lab.intervals import Rate, rate_of
from fracas.lab.names import id_called
from fracas.lab.playing import MOST_GAMES, Batch
from fracas.lab.probes import Probe
from fracas.lab.tally import Count, Tally

MOST_BOUTS = 100_000
# Each round plays at most this many times the games so far, so a run that is stopped has played every bout.
_GROWTH = 3

# What a rate is made of: the side that it follows in each of some bouts, which are given by index.
Parts: TypeAlias = list[tuple[int, int]]


@dataclass(frozen=True)
class Setup:
    """What to measure. With no `bots`, the game's best plays every seat.

    Play goes on until each side's and each unit's rate, and with `pairings` each pairing's, is within
    `precision` either way at this `confidence`. `games` instead fixes the number for each match-up.
    """

    pack: Pack
    options: Options = field(default_factory=dict)
    bots: Sequence[str] = ()
    precision: float = 0.02
    confidence: float = 0.95
    seed: int = 0
    games: int | None = None
    pairings: bool = False

    def __post_init__(self) -> None:
        if not 0.0001 <= self.precision <= 0.5:
            raise BadOption(f"the precision is from 0.01 to 50 points, not {100 * self.precision:g}")
        if not 0.5 <= self.confidence <= 0.9999:
            raise BadOption(f"the confidence is from 50% to 99.99%, not {100 * self.confidence:g}%")
        if self.games is not None and not 1 <= self.games <= MOST_GAMES:
            raise BadOption(f"a match-up has 1 to {MOST_GAMES:,} games, not {self.games}")

    def bouts(self) -> Sequence[Bout]:
        game = find_game(self.pack.game)
        options = game.with_players(self.options, len(self.bots)) if len(self.bots) > 1 else self.options
        bouts = game.yardstick.bouts(self.pack, read_options(game.options, options, self.pack))
        if not 1 <= len(bouts) <= MOST_BOUTS:
            raise BadOption(f"this makes {len(bouts):,} match-ups, not 1 to {MOST_BOUTS:,}; --set the sides")
        return bouts

    def owners(self, table: str, id: str) -> list[str]:
        """The units that a row is, or is a skill of."""
        yardstick = find_game(self.pack.game).yardstick
        has: dict[str, bool] = {}
        for bout in self.bouts():
            skilled = (table, id) in yardstick.skills(self.pack, bout)
            for unit in bout.units:
                has[unit] = has.get(unit, True) and skilled
        return [
            unit
            for unit, skilled in has.items()
            if skilled or (table, id) in yardstick.parts(self.pack, unit)
        ]

    def batch(self, bout: Bout, number: int) -> Batch:
        """Each bout has seeds of its own, by its `number`."""
        bots = self.bots or [default_bot(find_game(self.pack.game))]
        return plan(self.pack, bout.options, bots, MOST_GAMES, self.seed * MOST_BOUTS + number)


class Study:
    """With a `focus`, only those units' bouts are played. A `rival` pack plays on the same seeds.

    `bouts` take the place of the setup's own.
    """

    def __init__(
        self, setup: Setup, focus: Collection[str] = (), rival: Pack | None = None, bouts: Sequence[Bout] = ()
    ) -> None:
        self.setup = setup
        self.game = find_game(setup.pack.game)
        self.bouts: list[Bout] = []
        self.batches: list[tuple[Batch, ...]] = []
        bouts = bouts or setup.bouts()
        ids = dict.fromkeys(unit for bout in bouts for unit in bout.units)
        known = {unit: self.game.yardstick.row_of(setup.pack, unit) for unit in ids}
        focus = [id_called(setup.pack, unit, known) for unit in focus]
        if focus and not known:
            raise BadOption(
                "these options make a single match-up, which has sides and no units; leave out --unit"
            )
        for unit in focus:
            if unit not in known:
                raise BadOption(f"these match-ups have an {unknown('unit', unit, known)}")
        other = None if rival is None else replace(setup, pack=rival)
        twins = {bout.units: bout for bout in other.bouts()} if other else {}
        for number, bout in enumerate(bouts):
            if (focus and not set(focus) & set(bout.units)) or (other and bout.units not in twins):
                continue
            batch = setup.batch(bout, number)
            self.bouts.append(bout)
            self.batches.append((batch, other.batch(twins[bout.units], number)) if other else (batch,))
        if not self.bouts:
            raise BadOption("the two packs have no match-up in common")
        self.counts = [Count() for _ in self.bouts]
        first = self.batches[0][0]
        self.bots = first.bots
        sides = self.game.prepare(first.pack, first.options)(0).side_count()
        self.sides: list[Parts] = [[(at, side) for at in range(len(self.bouts))] for side in range(sides)]
        self.units: dict[str, Parts] = {}
        self.pairings: dict[tuple[str, ...], Parts] = {}
        for at, bout in enumerate(self.bouts):
            for side, unit in enumerate(bout.units):
                if not focus or unit in focus:
                    self.units.setdefault(unit, []).append((at, side))
            if len(bout.units) == 2:
                side = int(bout.units[::-1] in self.pairings)
                self.pairings.setdefault(bout.units[::-1] if side else bout.units, []).append((at, side))

    def watch(self, probe: Probe, most_steps: int | None = None) -> "Study":
        self.batches = [
            tuple(replace(each, probe=probe, most_steps=most_steps or each.most_steps) for each in batches)
            for batches in self.batches
        ]
        return self

    def run(self, crew: Crew) -> "Study":
        """How many to play is decided between rounds, so it doesn't depend on how they are shared out."""
        while not crew.stopped and (orders := list(self._next_round())):
            for at, count in crew.play(orders):
                self.counts[at].add(count)
        return self

    @property
    def complete(self) -> bool:
        return not any(self._next_round())

    def rate(self, parts: Parts, pack: int = 0) -> Rate:
        """Of the games that finished. `pack` 1 is the rival."""
        tallies = ((self.counts[at].tallies[pack], side) for at, side in parts if self.counts[at].games)
        return rate_of(
            [(tally.score(side), tally.finished) for tally, side in tallies], self.setup.confidence
        )

    def total(self, pack: int = 0) -> Tally:
        total = Tally([0] * len(self.sides))
        for count in self.counts:
            if count.games:
                total.add(count.tallies[pack])
        return total

    def _next_round(self) -> Iterator[Order]:
        for at, wanted in enumerate(self._wanted()):
            played = self.counts[at].games
            if wanted > played:
                yield Order(at, self.batches[at], range(played, min(wanted, max(2, played * (1 + _GROWTH)))))

    def _wanted(self) -> list[int]:
        """The games that each bout needs, as far as those so far show."""
        if self.setup.games is not None:
            return [self.setup.games] * len(self.bouts)
        wanted = [2] * len(self.bouts)
        for parts in (
            *self.sides,
            *self.units.values(),
            *(self.pairings.values() if self.setup.pairings else ()),
        ):
            rates = (self.rate(parts, pack) for pack in range(len(self.batches[0])))
            # More games would not narrow a rate whose games never finish.
            margin = max((rate.margin for rate in rates if rate.games), default=0.0)
            if margin > self.setup.precision:
                fewest = min(self.counts[at].games for at, _ in parts)
                needed = max(fewest + 1, math.ceil(fewest * (margin / self.setup.precision) ** 2))
                for at, _ in parts:
                    wanted[at] = max(wanted[at], min(needed, MOST_GAMES))
        return wanted
