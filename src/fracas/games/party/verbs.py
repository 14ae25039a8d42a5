"""The words that Party adds to the cell language."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.formulas import Variable
from fracas.combat.language.vocabulary import OF, Param, Sort, Verb
from fracas.combat.nodes import Fact, Number, Selector
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.games.party.kinds import COLUMNS
from fracas.games.party.rules.battle import Battle
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.stats import GIVEN, MAX_MP, SPEED
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64


@word("formula", Param("power", Sort.NUMBER), rolls=True, soft=True)
class Formula(Number):
    """What the `damage` formula of the settings gives against `target`, at this power."""

    power: Number

    def value(self, context: Context) -> i64:
        battle = cast(Battle, context.scene)
        if not battle.descend(context.cause):
            return 0
        outer, battle.power = battle.power, max(self.power.value(context), 0)
        damage = battle.lineup.settings.damage.value(context)
        battle.power = outer
        battle.depth -= 1
        return damage


@word("power", only="damage")
class Power(Number):
    """In the `damage` formula, the power that was given to `strike`."""

    def value(self, context: Context) -> i64:
        return cast(Battle, context.scene).power


@word("neighbors", soft=True)
class Neighbors(Selector):
    """The living allies beside the target, and the one in front of it or behind it."""

    def units(self, context: Context) -> list[Unit]:
        row, column = divmod(int(cast(Fighter, context.target).sheet.slot), COLUMNS)
        return [
            each
            for each in cast(Battle, context.scene).formation(context.target.side)
            if each.alive
            and abs(each.sheet.slot // COLUMNS - row) + abs(each.sheet.slot % COLUMNS - column) == 1
        ]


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


@word("level")
class Level(Fact):
    """The level."""

    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Fighter, unit).sheet.level * ONE


@word("covered")
class Covered(Fact):
    """1 if a living ally stands in front of it, else 0."""

    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if cast(Battle, context.scene).is_covered(cast(Fighter, unit)) else 0


def _stat(name: str, which: int, description: str) -> Verb:
    return Verb(name, Sort.NUMBER, partial(RealStat, which), description, OF, fact=True)


WORDS: Final = [
    _stat("max_mp", MAX_MP, "Maximum MP."),
    _stat("speed", SPEED, "Speed, with every buff. Inside a modifier, it has no buffs."),
    Verb(
        "level",
        Sort.NUMBER,
        partial(Variable, GIVEN),
        "In the `xp_to_level` formula, the level that is being left.",
        only="xp",
    ),
]
