"""What a fight is likely to cost, worked out from the dice and from what statuses do to a dummy."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.hooks import trigger
from fracas.combat.luck import STRATA, EvenLuck
from fracas.combat.status import Status
from fracas.combat.unit import Unit
from fracas.games.dungeon.rules.actions import roll_statuses
from fracas.games.dungeon.rules.area import Area
from fracas.games.dungeon.rules.dice import Throw
from fracas.games.dungeon.rules.hero import Foe, Hero
from fracas.games.dungeon.rules.lineup import Lineup
from fracas.games.dungeon.rules.rooms import enter
from fracas.games.dungeon.rules.run import Run
from fracas.games.dungeon.rules.stats import ON_TURN
from fracas.games.dungeon.tables import Card
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

# Past this much HP, the length of a fight is taken to grow in proportion.
_MOST_HP: Final = 80
_CRITS_DEEP: Final = 3
_ENDLESS: Final = 50.0


@final
class Traits:
    """What a status does to the hero's dice, its HP each roll and its sight, or to an enemy's HP."""

    def __init__(self) -> None:
        self.shift = 0.0
        self.toll = 0.0
        self.blinds = False
        self.tick = 0.0


@final
class Prospects:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.settings = lineup.settings
        self.traits = [self._measure(status) for status in self.lineup.book.all(Status)]
        self._totals: dict[int, list[float]] = {}
        self._answers: dict[int, list[float]] = {}

    def dummy(self, floor: i64, card: Card) -> Run:
        """The character as it begins, just come into a room."""
        run = Run(self.settings, Hero(self.lineup.character), Area([card] * 8, None), Rng(), Rng())
        run.floor = floor
        enter(run, 0)
        return run

    def _measure(self, status: Status) -> Traits:
        traits, luck = Traits(), EvenLuck()
        dummy = self.dummy(0, self.settings.floors[0].boss)
        for stratum in range(STRATA):
            luck.begin(stratum)
            run = dummy.trial(luck)
            throw = Throw(self.settings, [], 0)
            run.throw = throw
            run.apply(run.hero, status, ONE, status.cause)
            traits.blinds = run.is_blind()
            roll_statuses(run, throw)
            traits.shift += int(throw.shift) / STRATA
            traits.toll += int(dummy.hero.hp - run.hero.hp) / ONE / STRATA
            run = dummy.trial(luck)
            foe = run.foe
            assert foe is not None
            run.apply(foe, status, ONE, status.cause)
            trigger(run, ON_TURN, foe, run.hero)
            traits.tick += int(foe.max_hp - foe.hp) / ONE / STRATA
        return traits

    def carried(self, unit: Unit) -> Traits:
        total = Traits()
        for held in unit.held:
            traits = self.traits[held.status.index]
            total.shift += traits.shift
            total.toll += traits.toll
            total.tick += traits.tick
            total.blinds = total.blinds or traits.blinds
        return total

    def answers(self, run: Run, foe: Foe, hp: float) -> float:
        """How often the enemy can be expected to answer, from the start of a round with this much HP."""
        if hp <= 0:
            return 0.0
        shift = round(self.carried(run.hero).shift)
        tick = min(max(round(self.carried(foe).tick), 0), _MOST_HP)
        dice = run.dice_count()
        table = self._answers.setdefault((tick * 1000 + shift + 500) * 100 + dice, [0.0])
        totals = self.totals(dice, shift)
        points = min(max(round(hp), 1), _MOST_HP)
        while len(table) <= points:
            left = len(table) - tick
            expected = 0.0
            for total in range(0 if tick else 1, min(left, len(totals))):
                expected += totals[total] * (1.0 + table[left - total])
            stalls = 0.0 if tick else totals[0]
            table.append(min((expected + stalls) / (1.0 - stalls), _ENDLESS) if stalls < 1.0 else _ENDLESS)
        return table[points] * max(hp / _MOST_HP, 1.0)

    def totals(self, dice: i64, shift: i64) -> list[float]:
        """The chance of each total, crits included. Those that would fell any enemy are left off."""
        key = int(shift * 100 + dice)
        if key not in self._totals:
            one = self._one_die(shift, _CRITS_DEEP)
            self._totals[key] = one if dice == 1 else _sum_of(one, self.totals(dice - 1, shift))
        return self._totals[key]

    def _one_die(self, shift: i64, crits: i64) -> list[float]:
        settings = self.settings
        chances = [0.0]
        for face in settings.character_die.faces:
            value = face + shift if face + shift > settings.misses_to else 0
            more = self._one_die(shift, crits - 1) if crits and face + shift >= settings.crits_from else [1.0]
            for extra in range(min(len(more), _MOST_HP - value)):
                chances += [0.0] * (value + extra + 1 - len(chances))
                chances[value + extra] += more[extra] / len(settings.character_die.faces)
        return chances


def _sum_of(first: list[float], second: list[float]) -> list[float]:
    chances = [0.0] * min(len(first) + len(second) - 1, _MOST_HP)
    for a in range(len(first)):
        if first[a]:
            for b in range(min(len(second), len(chances) - a)):
                chances[a + b] += first[a] * second[b]
    return chances
