"""The words that a battle adds to the cell language for its places and its turns."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.battle.rules.battle import Battle, Deferred
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD, GONE
from fracas.combat.battle.rules.stats import MAX_MP, SPEED
from fracas.combat.battle.rules.turns import MOST_TURNS, hasten
from fracas.combat.effects import OnUnits
from fracas.combat.flow import in_order
from fracas.combat.formulas import Constant
from fracas.combat.language.vocabulary import AMOUNT, OF, TO, Param, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Query, Selector, Single
from fracas.combat.scene import Context, rounded
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import ONE, bounded
from fracas.kernel.native import i64

_WHOSE: Final = Param("whose", Sort.UNITS, "self")


@word("later", more=(Param("effect", Sort.EFFECT),), soft=True)
class Later(Effect):
    """Puts effects off until the action or phase is over, and its deaths and queued hooks are dealt with."""

    def __init__(self, effects: list[Effect]) -> None:
        self.effect = in_order(effects)

    def run(self, context: Context) -> None:
        battle = cast(Battle, context.scene)
        kept = Context(battle, context.actor, context.target, context.cause, context.held)
        kept.attacker, kept.avoidable = context.attacker, context.avoidable
        kept.variables = None if context.variables is None else context.variables.copy()
        if battle.deferred is None:
            battle.deferred = []
        battle.deferred.append(Deferred(self.effect, kept, battle.call))


@word("grow", AMOUNT, TO, soft=True)
class Grow(OnUnits):
    """Raises maximum HP for the rest of the battle, and HP by as much."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        battle, fighter = cast(Battle, context.scene), cast(Fighter, unit)
        if fighter.alive and amount > 0:
            fighter.grown = bounded(fighter.grown + rounded(battle, amount))
            battle.statuses_changed(fighter)
            battle.regain(fighter, amount, context.cause, context.actor)


@word("extra_turn", _WHOSE, soft=True)
class ExtraTurn(OnUnits):
    """Gives a turn that comes next, and costs no time. In a side's own phase, it is one more action."""

    def __init__(self, whose: Selector) -> None:
        super().__init__(Constant(0), whose)

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        battle = cast(Battle, context.scene)
        if len(battle.extra) >= MOST_TURNS:
            battle.halt("turns", MOST_TURNS, [context.cause])
        elif unit.alive:
            battle.extra = [*battle.extra, unit.number]


@final
class Hasten(OnUnits):
    def __init__(self, sign: i64, share: Number, whose: Selector) -> None:
        super().__init__(share, whose)
        self.sign = sign

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        if unit.alive:
            hasten(cast(Battle, context.scene), cast(Fighter, unit), self.sign * amount)


@word("neighbors", soft=True)
class Neighbors(Selector):
    """The living allies beside the target, and the one in front of it or behind it."""

    def units(self, context: Context) -> list[Unit]:
        battle, target = cast(Battle, context.scene), cast(Fighter, context.target)
        columns, slot = battle.lineup.columns, target.slot
        if target.zone == GONE and battle.lineup.closes:
            return _in_column(battle, target, False)[:1] + _in_column(battle, target, True)[:1]
        return [
            each
            for each in battle.formation(target.side)
            if each.hp > 0
            and abs(each.slot // columns - slot // columns) + abs(each.slot % columns - slot % columns) == 1
        ]


@final
class InColumn(Selector):
    def __init__(self, is_behind: bool, of: Selector) -> None:
        self.is_behind = is_behind
        self.of = of

    def units(self, context: Context) -> list[Unit]:
        unit = self.of.first(context)
        return (
            []
            if unit is None
            else _in_column(cast(Battle, context.scene), cast(Fighter, unit), self.is_behind)
        )


def _in_column(battle: Battle, fighter: Fighter, is_behind: bool) -> list[Unit]:
    """One that has just left a line still has its place there."""
    found: list[Unit] = []
    columns, is_past = battle.lineup.columns, False
    for each in battle.formation(fighter.side):
        if each is fighter:
            is_past = True
        elif is_past == is_behind and each.hp > 0 and each.slot % columns == fighter.slot % columns:
            found.append(each)
    if not is_behind:
        found.reverse()
    return found if is_past else []


@word("rival", soft=True)
class Rival(Single):
    """The other side's first unit, alive or not. It stands for that side, as in `apply(spikes, 1, rival)`."""

    def first(self, context: Context) -> Unit | None:
        return context.scene.leader(1 - context.actor.side)


@word("fallen", _WHOSE, soft=True)
class Fallen(Selector):
    """The dead of a unit's side, wherever they are. `whose` defaults to `self`."""

    whose: Selector

    def units(self, context: Context) -> list[Unit]:
        unit = self.whose.first(context)
        return [] if unit is None else [each for each in context.scene.roster(unit.side) if not each.alive]


@word("casters")
class Casters(Selector):
    """`self`, and its partners in a joint skill."""

    def units(self, context: Context) -> list[Unit]:
        casters = cast(Battle, context.scene).casters
        if context.held is None and casters and casters[0] is context.actor:
            return cast("list[Unit]", casters)
        return [context.actor]


@final
class RealStat(Fact):
    def __init__(self, which: i64, units: Selector) -> None:
        self.units = units
        self.which = which

    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Battle, context.scene).real(cast(Fighter, unit), self.which)


@word("mp")
class Mp(Fact):
    """Current MP."""

    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Fighter, unit).mp


@word("covered")
class Covered(Fact):
    """1 if a living ally stands in front of it, else 0."""

    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if cast(Battle, context.scene).is_covered(cast(Fighter, unit)) else 0


@word("slot", soft=True)
class Slot(Fact):
    """Its place in its zone, from 1."""

    def of(self, context: Context, unit: Unit) -> i64:
        return (cast(Fighter, unit).slot + 1) * ONE


@word("due", soft=True)
class Due(Fact):
    """1 if its turn in this phase is still to come, else 0."""

    def of(self, context: Context, unit: Unit) -> i64:
        fighter = cast(Fighter, unit)
        return ONE if fighter.due and fighter.alive and fighter.zone == FIELD else 0


@word("intent", *OF, soft=True, picks="skills", fact=True)
class Intent(Query):
    """The skill that it shows it will use next, if any."""

    among: Selector

    def items(self, context: Context) -> list[object]:
        fighters = cast("list[Fighter]", self.among.units(context))
        return [each.plan for each in fighters if each.shows and each.plan is not None]


def _stat(name: str, which: int, description: str) -> Verb:
    return Verb(name, Sort.NUMBER, partial(RealStat, which), description, OF, fact=True)


def _hasten(name: str, sign: int, description: str) -> Verb:
    params = Param("share", Sort.NUMBER, "100%", share=True), Param("whose", Sort.UNITS, "target")
    return Verb(name, Sort.EFFECT, partial(Hasten, sign), description, params, soft=True)


def _column(name: str, is_behind: bool, where: str) -> Verb:
    description = (
        f"The living allies {where} a unit in its column, nearest first. `whose` defaults to `self`."
    )
    return Verb(name, Sort.UNITS, partial(InColumn, is_behind), description, (_WHOSE,), soft=True)


WORDS: Final = [
    _stat("max_mp", MAX_MP, "Maximum MP."),
    _stat("speed", SPEED, "Speed, with every buff. Inside a modifier, it has no buffs."),
    _hasten(
        "advance", 1, "On a timeline, takes a share off a whole wait. Elsewhere, one that is due goes next."
    ),
    _hasten(
        "postpone", -1, "On a timeline, adds a share of a whole wait. Elsewhere, one that is due goes last."
    ),
    _column("ahead", False, "in front of"),
    _column("behind", True, "behind"),
]
