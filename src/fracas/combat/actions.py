"""What skills have in common: what they cost, how often they can be used, and the hooks around a use."""

from __future__ import annotations

from typing import Any, Final

from fracas.combat.columns import column
from fracas.combat.hooks import Happening, allows, announce
from fracas.combat.kinds import forbids_any
from fracas.combat.language.vocabulary import OF, Among, Param, Sort
from fracas.combat.nodes import Effect, Query, Selector, row_of
from fracas.combat.own.costs import Costs
from fracas.combat.own.stats import Stat, fill, value_of
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import NO_CRIT, Context, Scene
from fracas.combat.stats import stat
from fracas.combat.status import FORBIDDEN
from fracas.combat.triggers import USE, either_way
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import from_number
from fracas.kernel.native import i64, mypyc_attr
from fracas.packs.kinds import Whole

COST: Final[Any] = column(Costs(), "What it takes from the pack's own pools.")
USES: Final[Any] = column(
    Whole(1, 999), "How often a unit can use it in a battle; blank for no limit.", blank=0
)

# A unit that has none of these bits needs neither `begin_use` nor `end_use`.
USING: Final = either_way(USE)


@mypyc_attr(allow_interpreted_subclasses=True)
class Action(Row):
    """A row that a unit uses. A subclass declares `effect`, and may declare `cost` and `uses`."""

    effect: Effect
    cost: dict[str, float] | None = None
    uses: i64 = 0

    prices: list[tuple[Stat, int]]
    is_limited: bool = False

    def prepare(self, book: Rulebook) -> None:
        self.prices = [
            (book.row("stats", pool), from_number(price)) for pool, price in (self.cost or {}).items()
        ]
        self.is_limited = bool(self.prices or self.uses) or forbids_any(book)


def uses_left(unit: Unit, action: Action) -> int | None:
    if not action.uses:
        return None
    return max(action.uses - (0 if unit.ledger is None else unit.ledger.used.count(action.id)), 0)


def _is_spent(unit: Unit, action: Action) -> bool:
    left, ledger = action.uses, unit.ledger
    if left == 0 or ledger is None or len(ledger.used) < left:
        return False
    for id in ledger.used:
        if id == action.id:
            left -= 1
    return left <= 0


def hindrance(scene: Scene, unit: Unit, action: Action) -> str:
    """ "spent", "dormant", "unaffordable", or nothing if the unit can use it."""
    if _is_spent(unit, action):
        return "spent"
    if unit.modified >> FORBIDDEN & 1:
        scene.weighed = action
        forbidden = stat(scene, unit, FORBIDDEN) > 0
        scene.weighed = None
        if forbidden:
            return "dormant"
    for pool, price in action.prices:
        if value_of(scene, unit, pool) < price:
            return "unaffordable"
    return ""


def pay_for(scene: Scene, unit: Unit, action: Action) -> None:
    unit.touched = True
    if action.uses:
        ledger = unit.open_ledger()
        ledger.used = ledger.used + [action.id]  # noqa: RUF005
    for pool, price in action.prices:
        fill(scene, unit, pool, -price, unit, scene.vary(action.cause, "cost"))


def begin_use(scene: Scene, actor: Unit, action: Action, target: Unit) -> Unit | None:
    """Pays, and runs the `before` hooks. Returns whom it is now aimed at, or None if it was stopped."""
    ledger = actor.open_ledger()
    if ledger.last != action.id:
        ledger.last, ledger.streak = action.id, 0
    ledger.streak += 1
    pay_for(scene, actor, action)
    event = Happening(actor, target, 0, action.cause)
    return event.target if allows(scene, USE, event) else None


def end_use(scene: Scene, actor: Unit, action: Action, target: Unit) -> None:
    if actor.alive:
        announce(scene, USE, Happening(actor, target, 0, action.cause))


@word("last_skill", *OF, soft=True, picks="skills", reads=True, fact=True)
class LastSkill(Query):
    """The skill that it last used, if any."""

    def __init__(self, book: Rulebook, among: Selector) -> None:
        self.book = book
        self.among = among

    def items(self, context: Context) -> list[object]:
        ids = [unit.ledger.last for unit in self.among.units(context) if unit.ledger is not None]
        return [self.book.row("skills", id) for id in ids if id in self.book.pack.rows("skills")]


SKILL: Final = Param("skill", Sort.ITEMS, among=Among("skills", "skill"))


@word("use", SKILL, Param("on", Sort.UNITS, "target"), soft=True)
class Use(Effect):
    """Makes `self` use a skill at once, for nothing. It is an action, so it has an attacker and can crit."""

    skills: Selector
    on: Selector

    def run(self, context: Context) -> None:
        scene, actor = context.scene, context.actor
        for item in self.skills.items(context):
            skill = row_of(item)
            for target in self.on.units(context):
                if isinstance(skill, Action) and actor.alive and scene.burn_fuel(context.cause):
                    _perform(context, skill, target)


def _perform(context: Context, skill: Action, target: Unit) -> None:
    """From a hook, it is no part of the action that is under way."""
    scene = context.scene
    if not scene.descend(context.cause):
        return
    call, crit = scene.call, scene.crit
    if context.held is not None:
        scene.call, scene.crit = None, NO_CRIT
    context.did_something = True
    scene.perform(context.actor, skill, skill.effect, target)
    if context.held is not None:
        scene.call, scene.crit = call, crit
    scene.depth -= 1


@word(
    "refresh",
    Param("skill", Sort.NAME, optional=True, among=SKILL.among),
    Param("whose", Sort.UNITS, "self"),
    soft=True,
)
class Refresh(Effect):
    """Ends the cooldown of a skill, or of all of them. `whose` defaults to `self`."""

    skill: Row | None
    whose: Selector

    def run(self, context: Context) -> None:
        context.did_something = True
        for unit in self.whose.units(context):
            context.scene.refresh(unit, self.skill)
            unit.touched = True
