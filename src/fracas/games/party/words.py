"""What the words that Party adds to the cell language do."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.effects import OnUnits
from fracas.combat.formulas import Fact
from fracas.combat.nodes import Context, Effect, Number, Selector
from fracas.combat.unit import Unit
from fracas.games.party.battle import Battle
from fracas.games.party.fighter import Fighter
from fracas.games.party.rows import GIVEN
from fracas.kernel.fixed import ONE, bounded, multiply, whole
from fracas.kernel.native import i64


@final
class Strike(OnUnits):
    """Damage by the pack's formula, which is given this amount as its `power`."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        battle = cast(Battle, context.scene)
        formula = Context(battle, context.actor, unit, context.cause, context.held)
        formula.variables = {GIVEN: amount}
        battle.damage(context, unit, battle.rulebook.damage.value(formula))


@final
class RestoreMp(OnUnits):
    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        cast(Battle, context.scene).change_mp(cast(Fighter, unit), amount, context.cause)


@final
class DrainMp(OnUnits):
    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        cast(Battle, context.scene).change_mp(cast(Fighter, unit), -amount, context.cause)


@final
class Drift(Effect):
    """Poison, or its opposite: a share of current HP and then some points, each made whole."""

    def __init__(self, share: Number, points: Number) -> None:
        self.share = share
        self.points = points

    def run(self, context: Context) -> None:
        unit = context.actor
        change = bounded(
            (whole(multiply(unit.hp, self.share.value(context))) + whole(self.points.value(context))) * ONE
        )
        if change >= 0:
            context.scene.heal(unit, change, context.cause)
        elif unit.alive:
            context.scene.wound(unit, -change, -change, None, context.cause)


@final
class Casters(Selector):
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


@final
class Mp(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Fighter, unit).mp


@final
class Level(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Fighter, unit).sheet.level * ONE


@final
class Bounty(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Fighter, unit).sheet.character.bounty


@final
class Covered(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if cast(Battle, context.scene).is_covered(cast(Fighter, unit)) else 0
