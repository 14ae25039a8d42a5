"""What the words that Dungeon adds to the cell language do."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.formulas import Fact
from fracas.combat.nodes import Context, Effect, Number, Selector
from fracas.combat.unit import Unit
from fracas.games.dungeon.dice import MOST_SHIFT
from fracas.games.dungeon.rows import BOSS, SKILL_KINDS, Item
from fracas.games.dungeon.run import Run
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.native import i64


def _count(amount: Number, context: Context) -> i64:
    return max(whole(amount.value(context)), 0)


@final
class Gain(Effect):
    def __init__(self, resource: str, amount: Number) -> None:
        self.resource = resource
        self.amount = amount

    def run(self, context: Context) -> None:
        cast(Run, context.scene).gain(self.resource, _count(self.amount, context), context.cause)


@final
class Pay(Effect):
    def __init__(self, resource: str, amount: Number) -> None:
        self.resource = resource
        self.amount = amount

    def run(self, context: Context) -> None:
        cast(Run, context.scene).pay(self.resource, _count(self.amount, context), context.cause)


@final
class Find(Effect):
    def __init__(self, item: Item) -> None:
        self.item = item

    def run(self, context: Context) -> None:
        cast(Run, context.scene).find(self.item)


@final
class Discard(Effect):
    def __init__(self, item: Item) -> None:
        self.item = item

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if run.hero.holds(self.item):
            run.part_with(self.item, "lost")
        else:
            run.fall_short("not_held", context.cause)


@final
class Refresh(Effect):
    def __init__(self, kind: str) -> None:
        self.slot: i64 = SKILL_KINDS.index(kind)

    def run(self, context: Context) -> None:
        cast(Run, context.scene).refresh(self.slot)


@final
class Reveal(Effect):
    def __init__(self, rooms: Number) -> None:
        self.rooms = rooms

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        run.peeks = min(run.peeks + _count(self.rooms, context), run.area.hidden())


@final
class Evade(Effect):
    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if not run.fresh:
            run.balk = "too_late"
        elif run.card().kind == BOSS:
            run.balk = "boss"
        else:
            run.evading = True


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


@final
class Attack(Effect):
    def __init__(self, factor: Number) -> None:
        self.factor = factor

    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if context.target is not run.hero:
            run.attack = max(self.factor.value(context), 0)


@final
class Invoke(Effect):
    def run(self, context: Context) -> None:
        run = cast(Run, context.scene)
        if run.picked is not None:
            run.cast(run.picked.effect, run.picked.cause, run.picked.in_combat)


@final
class Face(Number):
    def value(self, context: Context) -> i64:
        return cast(Run, context.scene).face * ONE


@final
class Depth(Number):
    def value(self, context: Context) -> i64:
        return (cast(Run, context.scene).floor + 1) * ONE


@final
class Resource(Fact):
    def __init__(self, resource: str, units: Selector) -> None:
        self.units = units
        self.resource = resource

    def of(self, context: Context, unit: Unit) -> i64:
        hero = cast(Run, context.scene).hero
        return hero.amount(self.resource) * ONE if unit is hero else 0


@final
class Level(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        run = cast(Run, context.scene)
        return (run.rulebook.level_at(run.hero.xp) + 1) * ONE if unit is run.hero else 0
