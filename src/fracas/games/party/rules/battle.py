"""Two formations face to face, and what Party adds to a hit: immunities and whole numbers."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.events import Cause
from fracas.combat.hit import Combat
from fracas.combat.scene import AVOIDED, Context
from fracas.combat.stats import stat
from fracas.combat.unit import Unit
from fracas.games.party.events import LimitsChanged, MpChanged, Shrugged
from fracas.games.party.kinds import COLUMNS
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.lineup import Lineup
from fracas.games.party.rules.stats import MAX_HP, MAX_MP, PHYSICAL_IMMUNITY, SKILL_IMMUNITY
from fracas.kernel.errors import require
from fracas.kernel.fixed import ONE, to_number, whole
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Shared, stateful
from fracas.kernel.rng import Rng


@stateful
@final
class Battle(Combat):
    round: Count = 0
    # This round's order of turns, by number.
    order: Shared[list[Count]]

    def __init__(self, lineup: Lineup, rng: Rng, first: list[Fighter], second: list[Fighter]) -> None:
        super().__init__(rng)
        self.lineup = lineup
        self.first = first
        self.second = second
        self.fighters = first + second
        self.order = []
        # The action being resolved.
        self.casters: list[Fighter] = []
        self.physical = False
        # While a stat is being worked out, cells read base stats, so that none can depend on itself.
        self.deriving = False

    def formation(self, side: i64) -> list[Fighter]:
        return self.second if side else self.first

    def team(self, side: i64) -> list[Unit]:
        return cast("list[Unit]", self.formation(side))

    def units(self) -> list[Unit]:
        return cast("list[Unit]", self.fighters)

    def standing(self, side: i64) -> bool:
        return any(fighter.alive for fighter in self.formation(side))

    def real(self, fighter: Fighter, which: i64) -> i64:
        """One of the five stats, with every buff."""
        base: i64 = fighter.sheet.stats[which]
        if self.deriving or not fighter.modified & (1 << which):
            return base
        return max(whole(self._derive(fighter, which, base)), 0) * ONE

    def has(self, unit: Unit, flag: i64) -> bool:
        return unit.modified & (1 << flag) != 0 and self._derive(unit, flag, 0) > 0

    def source_of(self, unit: Unit, flag: i64) -> Cause:
        return next(
            held.status.cause for held in unit.held + unit.passives if held.status.modifies & (1 << flag)
        )

    def _derive(self, unit: Unit, which: i64, base: i64) -> i64:
        self.deriving = True
        value = stat(self, unit, which, base)
        self.deriving = False
        return value

    def is_covered(self, fighter: Fighter) -> bool:
        ahead = fighter.sheet.slot - COLUMNS
        return ahead >= 0 and any(
            ally.alive and ally.sheet.slot == ahead for ally in self.formation(fighter.side)
        )

    def reaches(self, context: Context, unit: Unit) -> bool:
        """Nothing affects the fallen, and an immune rival shrugs off all that the skill would do."""
        if not unit.alive:
            return False
        immunity: i64 = PHYSICAL_IMMUNITY if self.physical else SKILL_IMMUNITY
        if unit.side == context.actor.side or not self.has(unit, immunity):
            return True
        if self.events is not None and (unit is not context.target or context.hit != AVOIDED):
            self.events.append(Shrugged(unit.number, self.source_of(unit, immunity)))
        if unit is context.target:
            context.hit = AVOIDED
        return False

    def dealt(self, context: Context, unit: Unit, amount: i64) -> i64:
        """Statuses and passives can't damage a unit that has both immunities."""
        if context.held is not None and self.has(unit, PHYSICAL_IMMUNITY) and self.has(unit, SKILL_IMMUNITY):
            return 0
        return whole(amount) * ONE

    def heal(self, unit: Unit, amount: i64, cause: Cause) -> None:
        super().heal(unit, whole(amount) * ONE, cause)

    def change_mp(self, fighter: Fighter, amount: i64, cause: Cause) -> None:
        change = max(-fighter.mp, min(whole(amount) * ONE, fighter.max_mp - fighter.mp))
        if change:
            fighter.mp += change
            fighter.touched = True
            if self.events is not None:
                self.events.append(MpChanged(fighter.number, to_number(change), to_number(fighter.mp), cause))

    def statuses_changed(self, unit: Unit) -> None:
        fighter = cast(Fighter, unit)
        max_hp, max_mp = max(self.real(fighter, MAX_HP), ONE), self.real(fighter, MAX_MP)
        if max_hp == fighter.max_hp and max_mp == fighter.max_mp:
            return
        fighter.max_hp, fighter.max_mp = max_hp, max_mp
        fighter.hp, fighter.mp = min(fighter.hp, max_hp), min(fighter.mp, max_mp)
        fighter.touched = True
        if self.events is not None:
            hp, mp = to_number(fighter.hp), to_number(fighter.mp)
            self.events.append(LimitsChanged(fighter.number, hp, to_number(max_hp), mp, to_number(max_mp)))

    def restored(self) -> None:
        numbers = list(range(len(self.lineup.sheets)))
        require(
            [each.number for each in self.fighters] == numbers and len(self.first) == self.lineup.first_count,
            "the formations",
        )
        require(set(self.order) <= set(numbers), "the order of turns")
        require(0 < self.round <= self.lineup.settings.rounds, "the round")


def muster(lineup: Lineup, rng: Rng) -> Battle:
    """Both formations at full strength, passives included."""
    fighters = [Fighter(lineup, number) for number in range(len(lineup.sheets))]
    battle = Battle(lineup, rng, fighters[: lineup.first_count], fighters[lineup.first_count :])
    for fighter in battle.fighters:
        battle.statuses_changed(fighter)
        fighter.hp, fighter.mp = fighter.max_hp, fighter.max_mp
    return battle
