"""The words that Party adds to the cell language."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.effects import OnUnits
from fracas.combat.formulas import Variable
from fracas.combat.language.vocabulary import AMOUNT, OF, TO, Param, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Selector
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.games.party.rules.battle import Battle
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.stats import ATTACK, DEFENSE, GIVEN, MAX_MP, SPEED
from fracas.kernel.fixed import ONE, bounded, multiply, whole
from fracas.kernel.native import i64


@word("strike", Param("power", Sort.NUMBER), TO)
class Strike(OnUnits):
    """Deals damage by the `damage` formula of the settings. The verb `damage` skips that formula."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        battle = cast(Battle, context.scene)
        formula = Context(battle, context.actor, unit, context.cause, context.held)
        formula.variables = {GIVEN: amount}
        battle.damage(context, unit, battle.lineup.settings.damage.value(formula))


@word("restore_mp", AMOUNT, TO)
class RestoreMp(OnUnits):
    """Restores MP, up to the maximum."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        cast(Battle, context.scene).change_mp(cast(Fighter, unit), amount, context.cause)


@word("drain_mp", AMOUNT, TO)
class DrainMp(OnUnits):
    """Takes MP, down to 0."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        cast(Battle, context.scene).change_mp(cast(Fighter, unit), -amount, context.cause)


@word("drift")
class Drift(Effect):
    """Changes the HP of `self` by a share of what it has, then by points. Each is rounded, and may be
    negative. A loss ignores shields and immunities, and doesn't set off `hurt`.
    """

    share: Number = param(share=True)
    points: Number

    def run(self, context: Context) -> None:
        unit = context.actor
        change = bounded(
            (whole(multiply(unit.hp, self.share.value(context))) + whole(self.points.value(context))) * ONE
        )
        if change >= 0:
            context.scene.heal(unit, change, context.cause)
        elif unit.alive:
            context.scene.wound(unit, -change, -change, None, context.cause)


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


@word("bounty")
class Bounty(Fact):
    """The character's `bounty`."""

    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Fighter, unit).sheet.character.bounty


@word("covered")
class Covered(Fact):
    """1 if a living ally stands in front of it, else 0."""

    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if cast(Battle, context.scene).is_covered(cast(Fighter, unit)) else 0


def _stat(name: str, which: int, description: str) -> Verb:
    return Verb(name, Sort.NUMBER, partial(RealStat, which), description, OF, fact=True)


WORDS: Final = [
    _stat("max_mp", MAX_MP, "Maximum MP."),
    _stat("attack", ATTACK, "Attack, with every buff. Inside a modifier, it has no buffs."),
    _stat("defense", DEFENSE, "Defence, with every buff. Inside a modifier, it has no buffs."),
    _stat("speed", SPEED, "Speed, with every buff. Inside a modifier, it has no buffs."),
    Verb(
        "power",
        Sort.NUMBER,
        partial(Variable, GIVEN),
        "In the `damage` formula, the power that was given to `strike`.",
        only="damage",
    ),
    Verb(
        "level",
        Sort.NUMBER,
        partial(Variable, GIVEN),
        "In the `xp_to_level` formula, the level that is being left.",
        only="xp",
    ),
]
