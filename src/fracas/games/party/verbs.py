"""The words with which Party's cells reach its settings' formulas and its levels."""

from __future__ import annotations

from functools import partial
from typing import Final, cast

from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.formulas import Variable
from fracas.combat.language.vocabulary import Param, Sort, Verb
from fracas.combat.nodes import Fact, Number
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.games.party.lineup import PartySheet
from fracas.games.party.tables import PartySettings
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

# The variable in which the formula `xp_to_level` is given its `level`.
GIVEN: Final = -1


@word("formula", Param("power", Sort.NUMBER), rolls=True, soft=True)
class Formula(Number):
    """What the `damage` formula of the settings gives against `target`, at this power."""

    power: Number

    def value(self, context: Context) -> i64:
        battle = cast(Battle, context.scene)
        if not battle.descend(context.cause):
            return 0
        outer, battle.given = battle.given, max(self.power.value(context), 0)
        damage = cast(PartySettings, battle.lineup.settings).damage.value(context)
        battle.given = outer
        battle.depth -= 1
        return damage


@word("power", only="damage")
class Power(Number):
    """In the `damage` formula, the power that was given to `strike`."""

    def value(self, context: Context) -> i64:
        return cast(Battle, context.scene).given


@word("level")
class Level(Fact):
    """The level."""

    def of(self, context: Context, unit: Unit) -> i64:
        return cast(PartySheet, cast(Fighter, unit).sheet).level * ONE


WORDS: Final = [
    Verb(
        "level",
        Sort.NUMBER,
        partial(Variable, GIVEN),
        "In the `xp_to_level` formula, the level that is being left.",
        only="xp",
    ),
]
