"""Two sides face to face: where the round has got to, and what a battle adds to a hit."""

from __future__ import annotations

from enum import Enum
from typing import Annotated, Final, cast, final

from fracas.combat.battle.events import LimitsChanged, Moved, MpChanged, Shrugged
from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD, GONE, Lineup
from fracas.combat.battle.rules.stats import (
    ENTER,
    LEAVE,
    MAX_HP,
    MAX_MP,
    NAMES,
    PHYSICAL_IMMUNITY,
    SKILL_IMMUNITY,
    SUMMONED,
)
from fracas.combat.battle.tables import Reach, Skill, Turns, Zone
from fracas.combat.cooldowns import mask_of
from fracas.combat.events import Acted, Cause
from fracas.combat.hit import Combat
from fracas.combat.hooks import Call
from fracas.combat.row import Row
from fracas.combat.scene import AVOIDED, Context, Node, damaged
from fracas.combat.stats import source_of, stat
from fracas.combat.status import NOBODY, Held
from fracas.combat.triggers import (
    AFFLICT,
    AFFLICTED,
    CHARGED,
    CRIT,
    DRAINED,
    HEAL,
    HEALED,
    HIT,
    HURT,
    SHED,
    USE,
)
from fracas.combat.unit import Unit
from fracas.kernel.fixed import LIMIT, ONE, bounded, to_number, whole
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Count, Shared, Sparse, Unsaved, stateful
from fracas.kernel.rng import Rng

# In place of a phase, while none is open.
BETWEEN: Final = -1

ARRIVALS: Final = 1 << ENTER | 1 << SUMMONED
_OF_ACTIONS: Final = 1 << HURT | 1 << HIT | 1 << HEALED | 1 << HEAL | 1 << USE | 1 << CRIT | 1 << LEAVE
_OF_CHANGES: Final = 1 << AFFLICTED | 1 << AFFLICT | 1 << SHED | 1 << CHARGED | 1 << DRAINED

_NO_NUMBERS: Final[list[i64]] = []
_NO_FIGHTERS: Final[list[Fighter]] = []


class Asking(Enum):
    """The decision that the battle is waiting for."""

    NOTHING = "nothing"
    START = "start"
    TURN = "turn"
    SIDE = "side"
    PLAN = "plan"
    REPLACEMENT = "replacement"
    CUT_IN = "cut_in"


@final
@mypyc_attr(acyclic=True)
class Deferred:
    """The effect of a `later`, with all that it could read when it was put off."""

    def __init__(self, effect: Node, context: Context, call: Call | None) -> None:
        self.effect = effect
        self.context = context
        self.call = call


@stateful
@final
class Battle(Combat):
    """A list of numbers or of units is replaced, and never changed, so that it can be walked meanwhile."""

    round: Count = 0
    phase: i64 = BETWEEN
    # The order of this phase's turns, and the units that are to have an extra one first.
    order: Shared[list[Count]]
    extra: Shared[list[Count]]
    # What is being asked, of which units, and with a bit for each side that has yet to answer.
    asking: Asking
    asked: Shared[list[Count]]
    owing: Annotated[i64, range(4)] = 0
    # The turns so far in this phase, and on a timeline the time that it has left.
    turns: Count = 0
    clock: Sparse[Count] = 0
    # How many sides have declined to cut in before the next turn, and whether this turn is an extra one.
    declined: Sparse[Count] = 0
    is_extra: Sparse[bool] = False
    has_acted: bool = False
    wave: Sparse[Count] = 0
    # Whether anyone has fallen since the last verdict.
    has_losses: Unsaved[bool] = True
    # Two for each zone, if any holds cards.
    piles: list[list[Card]]

    def __init__(self, lineup: Lineup, rng: Rng, fighters: list[Fighter]) -> None:
        super().__init__(rng)
        self.counts_whole = self.knows_cells = True
        self.shields_spill = lineup.shields_spill
        if lineup.queues:
            self.queued = ARRIVALS | _OF_ACTIONS | _OF_CHANGES
        self.lineup = lineup
        self.fighters = fighters
        # Those on the field. Until the battle has settled, they include any that have just left it for good.
        self.first = _in_zone(fighters, 0, FIELD)
        self.second = _in_zone(fighters, 1, FIELD)
        self.on_field = self.first + self.second
        self.listed: list[Fighter] | None = None
        self.order = self.extra = self.asked = _NO_NUMBERS
        self.asking = Asking.NOTHING
        self.piles = []
        # The action being resolved, and a number that a game's own word hands to a formula.
        self.casters = _NO_FIGHTERS
        self.skill: Skill | None = None
        self.given: i64 = 0
        # What is waiting for the battle to settle.
        self.calls: list[Call] | None = None
        self.deferred: list[Deferred] | None = None
        self.has_downed = False
        self.has_gaps = False
        # Once it is over, its winner or NOBODY. A test can also have it pause after a round.
        self.is_over = False
        self.winner: i64 = NOBODY
        self.pause: i64 = -1

    def formation(self, side: i64) -> list[Fighter]:
        return self.second if side else self.first

    def reform(self, side: i64, formation: list[Fighter]) -> None:
        if side:
            self.second = formation
        else:
            self.first = formation
        self.on_field, self.listed = self.first + self.second, None

    def living(self, side: i64) -> list[Fighter]:
        """Those on the field that have HP. The list must not be changed."""
        formation = self.formation(side)
        for fighter in formation:
            if fighter.hp <= 0:
                return [each for each in formation if each.hp > 0]
        return formation

    def zone(self, side: i64, zone: i64) -> list[Fighter]:
        """In order, the dead included."""
        return self.formation(side) if zone == FIELD else _in_zone(self.fighters, side, zone)

    def reserve(self, side: i64, zone: i64) -> list[Fighter]:
        """As `zone`, for a cell, which often asks several times in a row. The list must not be changed."""
        listed = self.listed
        if listed is None or not listed or listed[0].side != side or listed[0].zone != zone:
            listed = self.listed = self.zone(side, zone)
        return listed

    def pile(self, side: i64, zone: Zone) -> list[Card]:
        return self.piles[2 * zone.index + side]

    def team(self, side: i64) -> list[Unit]:
        return cast("list[Unit]", self.formation(side))

    def units(self) -> list[Unit]:
        return cast("list[Unit]", self.on_field)

    def roster(self, side: i64) -> list[Unit]:
        return [each for each in self.fighters if each.side == side]

    def leader(self, side: i64) -> Unit:
        formation = self.formation(side)
        return formation[0] if formation else (self.roster(side) or self.roster(1 - side))[0]

    def numbered(self, number: i64) -> Unit | None:
        for fighter in self.fighters:
            if fighter.number == number:
                return fighter
        return None

    def standing(self, side: i64) -> bool:
        for fighter in self.formation(side):
            if fighter.alive:
                return True
        for fighter in self.fighters:  # noqa: SIM110
            if fighter.alive and fighter.side == side:
                return True
        return False

    def is_secret(self) -> bool:
        """Whether this is a phase of secret choices."""
        return self.phase != BETWEEN and self.lineup.phases[self.phase].turns is Turns.SECRET

    def now(self) -> i64:
        return self.round * ONE

    def trigger_name(self, trigger: i64) -> str:
        return [*NAMES.triggers][trigger]

    def base_of(self, unit: Unit, stat: i64) -> i64:
        return cast(Fighter, unit).sheet.stats[stat]

    def real(self, fighter: Fighter, which: i64) -> i64:
        """Maximum HP, maximum MP or speed, with every buff."""
        base: i64 = fighter.sheet.stats[which]
        if which == MAX_HP:
            base = bounded(base + fighter.grown)
        if not fighter.modified & (1 << which):
            return base
        return max(whole(stat(self, fighter, which, base)), 0) * ONE

    def has(self, unit: Unit, flag: i64) -> bool:
        return stat(self, unit, flag) > 0

    def area(self, actor: Fighter, skill: Skill, target: Fighter) -> list[Fighter]:
        """The living whom a skill covers, in slot order."""
        reach, slot, columns = skill.targets, target.slot, self.lineup.columns
        if reach is Reach.ONE or reach is Reach.ALLY or reach is Reach.SELF:
            return [actor if reach is Reach.SELF else target]
        side = target.side if skill.aimed else 1 - actor.side if skill.hostile else actor.side
        living = self.living(side)
        if reach is Reach.ROW:
            return [each for each in living if each.slot // columns == slot // columns]
        if reach is Reach.COLUMN:
            return [each for each in living if each.slot % columns == slot % columns]
        return living

    def resolve(self, casters: list[Fighter], skill: Skill, targets: list[Fighter]) -> None:
        """The effect runs once on each target. The action ends if the first caster dies."""
        self.casters, self.skill = casters, skill
        actor = casters[0]
        for target in targets:
            self._run(skill.effect, skill, actor, target)
        if skill.after is not None:
            self._run(skill.after, skill, actor, actor)

    def skill_behind(self, cause: Cause) -> Row | None:
        skill = self.skill
        return skill if skill is not None and skill.cause is cause else None

    def _run(self, effect: Node, skill: Skill, actor: Fighter, target: Fighter) -> None:
        context = Context(self, actor, target, skill.cause, None)
        context.avoidable = context.mortal = True
        if actor.alive:
            effect.run(context)

    def perform(self, actor: Unit, skill: Row, effect: Node, target: Unit) -> None:
        casters, outer = self.casters, self.skill
        targets = self.area(cast(Fighter, actor), cast(Skill, skill), cast(Fighter, target))
        if targets and targets[0].alive:
            if self.events is not None:
                self.events.append(Acted(actor.number, skill.id, [each.number for each in targets], []))
            self.resolve([cast(Fighter, actor)], cast(Skill, skill), targets)
        self.casters, self.skill = casters, outer

    def refresh(self, unit: Unit, skill: Row | None) -> None:
        fighter = cast(Fighter, unit)
        fighter.cooldowns.clear(
            mask_of([at for at, each in enumerate(fighter.sheet.skills) if skill in (None, each)])
        )

    def is_covered(self, fighter: Fighter) -> bool:
        ahead = fighter.slot - self.lineup.columns
        allies = self.formation(fighter.side)
        return (
            ahead >= 0 and fighter.zone == FIELD and any(ally.alive and ally.slot == ahead for ally in allies)
        )

    def reaches(self, context: Context, unit: Unit) -> bool:
        """Nothing affects the fallen, and an immune rival shrugs off all that the skill would do."""
        if not unit.alive:
            return False
        is_physical = self.skill is not None and self.skill.physical
        immunity: i64 = PHYSICAL_IMMUNITY if is_physical else SKILL_IMMUNITY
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

    def take_hp(
        self, unit: Unit, amount: i64, loss: i64, attacker: Unit | None, cause: Cause, killer: Unit | None
    ) -> bool:
        """Where hooks are queued, HP goes below 0, and the unit is only down until the battle settles."""
        if not self.queued:
            return super().take_hp(unit, amount, loss, attacker, cause, killer)
        fighter, had = cast(Fighter, unit), unit.hp
        if fighter.alive:
            fighter.hp, fighter.touched = max(had - loss, -LIMIT), True
            if had > 0 >= fighter.hp:
                fighter.felled_by, fighter.felled_with, self.has_downed = (
                    killer or self.to_blame(),
                    cause,
                    True,
                )
            if self.events is not None:
                self.events.append(damaged(self, unit, attacker, amount, 0, loss, cause))
        return False

    def enqueue(self, call: Call) -> None:
        if self.calls is None:
            self.calls = []
        self.calls.append(call)

    def fallen(self, unit: Unit, cause: Cause) -> None:
        fighter = cast(Fighter, unit)
        fighter.plan, fighter.shows, self.has_losses = None, False, True
        if self.lineup.closes and fighter.zone == FIELD:
            fighter.zone, self.has_gaps = GONE, True
            renumber(self.formation(fighter.side))
            if self.events is not None:
                self.events.append(Moved(fighter.number, None, 0, cause))

    def give(self, unit: Unit, fresh: Held, giver: Unit | None, cause: Cause) -> None:
        if unit.alive or fresh.status.is_shared:
            super().give(unit, fresh, giver, cause)

    def change_pool(self, unit: Unit, pool: str, change: i64, cause: Cause) -> i64:
        return self.change_mp(cast(Fighter, unit), change, cause)

    def change_mp(self, fighter: Fighter, amount: i64, cause: Cause) -> i64:
        change = max(-fighter.mp, min(whole(amount) * ONE, fighter.max_mp - fighter.mp))
        if amount > 0 and self.trace is not None:
            self.trace.filled("mp", change, whole(amount) * ONE - change, cause)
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


def _in_zone(fighters: list[Fighter], side: i64, zone: i64) -> list[Fighter]:
    found: list[Fighter] = []
    for fighter in fighters:
        if fighter.side == side and fighter.zone == zone:
            at: i64 = len(found)
            while at > 0 and found[at - 1].slot > fighter.slot:
                at -= 1
            if at == len(found):
                found.append(fighter)
            else:
                found.insert(at, fighter)
    return found


def renumber(line: list[Fighter]) -> None:
    """Gives the slots of a zone that has no gaps."""
    slot: i64 = 0
    for fighter in line:
        if fighter.zone != GONE:
            fighter.slot = slot
            slot += 1
