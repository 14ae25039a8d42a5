"""Two formations face to face, and what Party adds to a hit: immunities and whole numbers."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.cooldowns import mask_of
from fracas.combat.events import Acted, Cause
from fracas.combat.hit import Combat
from fracas.combat.hooks import trigger
from fracas.combat.row import Row
from fracas.combat.scene import AVOIDED, Context, Node
from fracas.combat.stats import source_of, stat
from fracas.combat.status import Held
from fracas.combat.triggers import START
from fracas.combat.unit import Unit
from fracas.games.party.events import LimitsChanged, MpChanged, Shrugged
from fracas.games.party.kinds import COLUMNS
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.lineup import Lineup
from fracas.games.party.rules.stats import MAX_HP, MAX_MP, PHYSICAL_IMMUNITY, SKILL_IMMUNITY
from fracas.games.party.tables import Reach, Skill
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
        self.counts_whole = True
        self.lineup = lineup
        self.first = first
        self.second = second
        self.fighters = first + second
        self.order = []
        # The action being resolved.
        self.casters: list[Fighter] = []
        self.physical = False
        # What the `damage` formula of the settings was last given.
        self.power: i64 = 0

    def formation(self, side: i64) -> list[Fighter]:
        return self.second if side else self.first

    def team(self, side: i64) -> list[Unit]:
        return cast("list[Unit]", self.formation(side))

    def units(self) -> list[Unit]:
        return cast("list[Unit]", self.fighters)

    def standing(self, side: i64) -> bool:
        return any(fighter.alive for fighter in self.formation(side))

    def now(self) -> i64:
        return self.round * ONE

    def base_of(self, unit: Unit, stat: i64) -> i64:
        return cast(Fighter, unit).sheet.stats[stat]

    def real(self, fighter: Fighter, which: i64) -> i64:
        """Maximum HP, maximum MP or speed, with every buff."""
        base: i64 = fighter.sheet.stats[which]
        if not fighter.modified & (1 << which):
            return base
        return max(whole(stat(self, fighter, which, base)), 0) * ONE

    def has(self, unit: Unit, flag: i64) -> bool:
        return stat(self, unit, flag) > 0

    def area(self, actor: Fighter, skill: Skill, target: Fighter) -> list[Fighter]:
        """The living whom a skill covers, in slot order."""
        reach, slot = skill.targets, target.sheet.slot
        if reach is Reach.ONE or reach is Reach.ALLY or reach is Reach.SELF:
            return [actor if reach is Reach.SELF else target]
        side = target.side if skill.aimed else 1 - actor.side if skill.hostile else actor.side
        living = [each for each in self.formation(side) if each.alive]
        if reach is Reach.ROW:
            return [each for each in living if each.sheet.slot // COLUMNS == slot // COLUMNS]
        if reach is Reach.COLUMN:
            return [each for each in living if each.sheet.slot % COLUMNS == slot % COLUMNS]
        return living

    def resolve(self, casters: list[Fighter], skill: Skill, targets: list[Fighter]) -> None:
        """The effect runs once on each target. The action ends if the first caster dies."""
        self.casters, self.physical = casters, skill.physical
        for target in targets:
            self._run(skill.effect, skill, casters[0], target)
        if skill.after is not None:
            self._run(skill.after, skill, casters[0], casters[0])

    def _run(self, effect: Node, skill: Skill, actor: Fighter, target: Fighter) -> None:
        context = Context(self, actor, target, skill.cause, None)
        context.avoidable = context.mortal = True
        if actor.alive:
            effect.run(context)

    def perform(self, actor: Unit, skill: Row, effect: Node, target: Unit) -> None:
        casters, physical = self.casters, self.physical
        targets = self.area(cast(Fighter, actor), cast(Skill, skill), cast(Fighter, target))
        if any([each.alive for each in targets]):  # noqa: C419
            if self.events is not None:
                self.events.append(Acted(actor.number, skill.id, [each.number for each in targets], []))
            self.resolve([cast(Fighter, actor)], cast(Skill, skill), targets)
        self.casters, self.physical = casters, physical

    def refresh(self, unit: Unit, skill: Row | None) -> None:
        fighter = cast(Fighter, unit)
        fighter.cooldowns.clear(
            mask_of([at for at, each in enumerate(fighter.sheet.skills) if skill in (None, each)])
        )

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
            self.events.append(Shrugged(unit.number, source_of(self, unit, immunity)))
        if unit is context.target:
            context.hit = AVOIDED
        return False

    def dealt(self, context: Context, unit: Unit, amount: i64) -> i64:
        """Statuses and passives can't damage a unit that has both immunities."""
        if context.held is not None and self.has(unit, PHYSICAL_IMMUNITY) and self.has(unit, SKILL_IMMUNITY):
            return 0
        return amount

    def give(self, unit: Unit, fresh: Held, giver: Unit | None, cause: Cause) -> None:
        if unit.alive or fresh.status.is_shared:
            super().give(unit, fresh, giver, cause)

    def change_pool(self, unit: Unit, pool: str, change: i64, cause: Cause) -> i64:
        return self.change_mp(cast(Fighter, unit), change, cause)

    def change_mp(self, fighter: Fighter, amount: i64, cause: Cause) -> i64:
        change = max(-fighter.mp, min(whole(amount) * ONE, fighter.max_mp - fighter.mp))
        if change:
            fighter.mp += change
            fighter.touched = True
            if self.events is not None:
                self.events.append(MpChanged(fighter.number, to_number(change), to_number(fighter.mp), cause))
        return change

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
        require(self.round <= self.lineup.settings.rounds, "the round")


def muster(lineup: Lineup, rng: Rng) -> Battle:
    """Both formations at full strength, passives included."""
    fighters = [Fighter(lineup, number) for number in range(len(lineup.sheets))]
    battle = Battle(lineup, rng, fighters[: lineup.first_count], fighters[lineup.first_count :])
    for fighter in battle.fighters:
        battle.statuses_changed(fighter)
        fighter.hp, fighter.mp = fighter.max_hp, fighter.max_mp
    for fighter in battle.fighters:
        trigger(battle, START, fighter, fighter)
    return battle
