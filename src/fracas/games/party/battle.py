"""Two formations face to face, and what Party adds to a hit: immunities and whole numbers."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.events import Cause
from fracas.combat.hit import Combat
from fracas.combat.nodes import AVOIDED, Context
from fracas.combat.scene import stat
from fracas.combat.unit import Unit
from fracas.games.party.events import LimitsChanged, MpChanged, Shrugged
from fracas.games.party.fighter import Fighter
from fracas.games.party.rows import COLUMNS, MAX_HP, MAX_MP, PHYSICAL_IMMUNITY, SKILL_IMMUNITY, Rulebook
from fracas.games.party.sheets import Sheet
from fracas.kernel.fixed import ONE, to_number, whole
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng


@final
class Battle(Combat):
    def __init__(self, rulebook: Rulebook, rng: Rng, first: list[Fighter], second: list[Fighter]) -> None:
        super().__init__(rng)
        self.rulebook = rulebook
        self.first = first
        self.second = second
        self.fighters = first + second
        self.round: i64 = 0
        # This round's order of turns, by number.
        self.order: list[int] = []
        # The action being resolved.
        self.casters: list[Fighter] = []
        self.physical = False
        # While a stat is being worked out, cells read base stats, so that none can depend on itself.
        self.deriving = False

    def formation(self, side: i64) -> list[Fighter]:
        return self.second if side else self.first

    def team(self, side: i64) -> list[Unit]:
        return cast("list[Unit]", self.formation(side))

    def rivals(self, side: i64) -> list[Unit]:
        return self.team(1 - side)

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

    def clone(self, rng: Rng) -> Battle:
        first, second = [each.clone() for each in self.first], [each.clone() for each in self.second]
        copy = Battle(self.rulebook, rng, first, second)
        copy.round = self.round
        copy.order = self.order
        copy.untold = self.untold
        return copy


def muster(rulebook: Rulebook, rng: Rng, first: list[Sheet], second: list[Sheet]) -> Battle:
    """Both formations at full strength, passives included."""
    battle = Battle(
        rulebook,
        rng,
        [Fighter(sheet, at, 0) for at, sheet in enumerate(first)],
        [Fighter(sheet, len(first) + at, 1) for at, sheet in enumerate(second)],
    )
    for fighter in battle.fighters:
        battle.statuses_changed(fighter)
        fighter.hp, fighter.mp = fighter.max_hp, fighter.max_mp
    return battle
