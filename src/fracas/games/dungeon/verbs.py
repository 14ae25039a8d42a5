"""The words that Dungeon adds to the cell language."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.language.vocabulary import AMOUNT, OF, Among, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Query, Selector
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.games.dungeon.rules.dice import MOST_SHIFT
from fracas.games.dungeon.rules.run import Run
from fracas.games.dungeon.tables import RESOURCES, SKILL_KINDS, EventType, Item
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.native import i64

_RESOURCE: Final = param(among=Among("resources", "resource", RESOURCES))


def _count(amount: Number, context: Context) -> i64:
    return max(whole(amount.value(context)), 0)


@word("pay")
class Pay(Effect):
    """Takes a resource, or HP instead if there is too little."""

    resource: str = _RESOURCE
    amount: Number

    def run(self, context: Context) -> None:
        cast(Run, context.scene).pay(self.resource, _count(self.amount, context), context.cause)


@word("find")
class Find(Effect):
    """Gives the hero a consumable, or offers a swap."""

    consumable: Item

    def run(self, context: Context) -> None:
        cast(Run, context.scene).find(self.consumable)


@word("discard")
class Discard(Effect):
    """Takes a consumable, or HP if it isn't held."""

    consumable: Item

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if run.hero.holds(self.consumable):
            run.part_with(self.consumable, "lost")
        else:
            run.fall_short("not_held", context.cause)


@word("refresh")
class Refresh(Effect):
    """Makes the combat or the explore skill ready."""

    kind: str = param(among=Among("kinds", "kind of skill", tuple(SKILL_KINDS)))

    def run(self, context: Context) -> None:
        cast(Run, context.scene).make_ready(SKILL_KINDS.index(self.kind))


@word("reveal")
class Reveal(Effect):
    """Lets the player turn over rooms."""

    rooms: Number

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        run.peeks = min(run.peeks + _count(self.rooms, context), run.area.hidden())


@word("leave", soft=True)
class Leave(Effect):
    """Leaves the room unresolved. A boss can't be left."""

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if run.card().type is EventType.BOSS:
            run.balk = "boss"
        else:
            run.evading = True


@word("refuse", soft=True)
class Refuse(Effect):
    """Gives the reason that the player is told, if the skill or consumable would do nothing."""

    reason: str = param(among=Among("reasons", "reason", ("too_late", "wrong_time", "cant_pay", "no_effect")))

    def run(self, context: Context) -> None:
        cast(Run, context.scene).balk = self.reason


@word("fresh", soft=True)
class Fresh(Number):
    """1 until the first roll or deal in this room, and then 0."""

    def value(self, context: Context) -> i64:
        return ONE if cast(Run, context.scene).fresh else 0


@final
class ShiftDice(Effect):
    def __init__(self, sign: i64, amount: Number) -> None:
        self.sign = sign
        self.amount = amount

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if run.throw is not None:
            shift = self.sign * run.throw.shift + _count(self.amount, context)
            run.throw.shift = self.sign * run.capped(shift, MOST_SHIFT, context.cause)


@word("attack", only="skill")
class Attack(Effect):
    """In a combat skill: rolls the dice as usual, and multiplies their total."""

    factor: Number

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if context.target is not run.hero:
            run.attack = max(self.factor.value(context), 0)


@word("picked", only="skill", picks="consumables", soft=True)
class Picked(Query):
    """In a skill: the consumable that the player picked from its `picks`."""

    def items(self, context: Context) -> list[object]:
        picked = cast(Run, context.scene).picked
        return [] if picked is None else [picked]


@word("face", in_status=True)
class ShownFace(Number):
    """In a `roll` trigger, what this status's die shows."""

    def value(self, context: Context) -> i64:
        return cast(Run, context.scene).face * ONE


@word("depth")
class Depth(Number):
    """The floor's number, from 1."""

    def value(self, context: Context) -> i64:
        return (cast(Run, context.scene).floor + 1) * ONE


@final
class Owned(Fact):
    def __init__(self, resource: str, units: Selector) -> None:
        self.units = units
        self.resource = resource

    def of(self, context: Context, unit: Unit) -> i64:
        hero = cast(Run, context.scene).hero
        return hero.amount(self.resource) * ONE if unit is hero else 0


@word("level")
class HeroLevel(Fact):
    """The hero's level; 0 for an enemy."""

    def of(self, context: Context, unit: Unit) -> i64:
        run = cast(Run, context.scene)
        return (run.settings.level_at(run.hero.xp).index + 1) * ONE if unit is run.hero else 0


WORDS: Final = [
    Verb("raise", Sort.EFFECT, partial(ShiftDice, 1), "Adds to each character die of this roll.", (AMOUNT,)),
    Verb(
        "lower",
        Sort.EFFECT,
        partial(ShiftDice, -1),
        "Subtracts from each character die of this roll.",
        (AMOUNT,),
    ),
    *[
        Verb(name, Sort.NUMBER, partial(Owned, name), f"The hero's {name}; 0 for an enemy.", OF, fact=True)
        for name in ("armor", "xp", "supply", "currency")
    ],
]
