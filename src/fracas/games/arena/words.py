"""What the words that Arena adds to the cell language do."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.formulas import Fact
from fracas.combat.nodes import Context, Effect, Number, Selector, Single
from fracas.combat.unit import Unit
from fracas.games.arena.casting import begin
from fracas.games.arena.events import Blinked, Refreshed, Staged
from fracas.games.arena.field import Field, Site
from fracas.games.arena.fighter import Dash, Fighter, Stage
from fracas.games.arena.rows import NOBODY, TICK_RATE, Pattern, Skill, per_tick, ticks
from fracas.games.arena.space import direction, length
from fracas.games.arena.spawning import activate, owned, passed_on, spawn
from fracas.kernel.fixed import ONE, divide, to_number, whole
from fracas.kernel.native import i64

LONGEST_DASH: Final = 3 * TICK_RATE
_LONGEST_STAGE: Final = 3600 * ONE


def _scene(context: Context) -> tuple[Field, Fighter, Fighter, Site]:
    field = cast(Field, context.scene)
    return field, cast(Fighter, context.actor), cast(Fighter, context.target), field.site_of(context)


@final
class Spawn(Effect):
    """A fan from edge to edge of `spread`; a full circle is divided evenly."""

    def __init__(self, pattern: Pattern, count: Number, spread: Number) -> None:
        self.pattern = pattern
        self.count = count
        self.spread = spread

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        count, spread = whole(self.count.value(context)), min(max(whole(self.spread.value(context)), 0), 360)
        for at in range(count):
            degrees: i64 = 0
            if spread == 360:
                degrees = whole(divide(360 * at, count))
            elif count > 1:
                degrees = whole(divide(spread * (2 * at - count + 1), 2 * (count - 1)))
            spawn(field, self.pattern, actor, target, site, degrees)


@final
class Activate(Effect):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        for shot in owned(field, self.pattern, actor.number):
            if not shot.active:
                activate(field, shot, target, site)


@final
class Dismiss(Effect):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def run(self, context: Context) -> None:
        for shot in owned(cast(Field, context.scene), self.pattern, context.actor.number):
            shot.ending = shot.ending or "expired"


@final
class Destroy(Effect):
    def run(self, context: Context) -> None:
        other = cast(Field, context.scene).site_of(context).other
        if other is not None:
            other.ending = "destroyed"


@final
class Rush(Effect):
    def __init__(self, chases: bool, speed: Number, then: Skill | None) -> None:
        self.chases = chases
        self.speed = speed
        self.then = then

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        if actor.alive:
            intent = passed_on(site.intent, target, context.cause)
            speed = per_tick(self.speed.value(context))
            actor.dash = Dash(intent, speed, self.chases, self.then, field.time + LONGEST_DASH)


@final
class Blink(Effect):
    def run(self, context: Context) -> None:
        field, actor, _, site = _scene(context)
        if not actor.alive:
            return
        if field.events is not None:
            field.events.append(Blinked(actor.number, to_number(actor.x), to_number(actor.y)))
        x, y = (site.intent.x, site.intent.y) if site.shot is None else (site.x, site.y)
        actor.x, actor.y = field.terrain.settle(x, y, actor.radius)
        actor.was_x, actor.was_y = site.x, site.y = actor.x, actor.y


@final
class Act(Effect):
    def __init__(self, skill: Skill, who: Selector) -> None:
        self.skill = skill
        self.who = who

    def run(self, context: Context) -> None:
        field, _, target, site = _scene(context)
        for unit in self.who.units(context):
            if unit.alive:
                intent = passed_on(site.intent, target, self.skill.cause)
                who = cast(Fighter, unit)
                who.dx, who.dy = direction(intent.x - who.x, intent.y - who.y, who.dx, who.dy)
                begin(field, who, self.skill, intent, False)


@final
class NextStage(Effect):
    def __init__(self, skill: Skill, seconds: Number) -> None:
        self.skill = skill
        self.seconds = seconds

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        key = site.intent.key
        if 0 <= key < len(actor.stages) and target.alive:
            until = field.time + ticks(min(max(self.seconds.value(context), 0), _LONGEST_STAGE))
            actor.stages[key] = Stage(self.skill, NOBODY if target is actor else target.number, until)
            if field.events is not None:
                field.events.append(Staged(actor.number, key, self.skill.id))


@final
class Refresh(Effect):
    def __init__(self, skill: Skill | None) -> None:
        self.skill = skill

    def run(self, context: Context) -> None:
        field, actor, _, site = _scene(context)
        for key in range(len(actor.ready_at)):
            if key == site.intent.key if self.skill is None else actor.hero.skills[key] is self.skill:
                actor.ready_at[key] = min(actor.ready_at[key], field.time)
                if field.events is not None:
                    field.events.append(Refreshed(actor.number, key))


@final
class Owned(Number):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def value(self, context: Context) -> i64:
        return len(owned(cast(Field, context.scene), self.pattern, context.actor.number)) * ONE


@final
class Generation(Number):
    def value(self, context: Context) -> i64:
        return cast(Field, context.scene).site_of(context).intent.generation * ONE


@final
class Distance(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        _, actor, _, site = _scene(context)
        x, y = cast(Fighter, unit).place_for(actor.side)
        return length(x - site.x, y - site.y)


@final
class MissingHp(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return unit.max_hp - unit.hp


@final
class Near(Selector):
    def __init__(self, radius: Number, among: Selector) -> None:
        self.is_single = False
        self.radius = radius
        self.among = among

    def units(self, context: Context) -> list[Unit]:
        site, radius = cast(Field, context.scene).site_of(context), self.radius.value(context)
        return [unit for unit in self.among.units(context) if _gap(site, cast(Fighter, unit)) <= radius]


@final
class Nearest(Single):
    """Among those that the actor can see."""

    def __init__(self, among: Selector) -> None:
        self.is_single = True
        self.among = among

    def first(self, context: Context) -> Unit | None:
        site = cast(Field, context.scene).site_of(context)
        nearest: Fighter | None = None
        for unit in self.among.units(context):
            fighter = cast(Fighter, unit)
            if fighter.shows_to(context.actor.side) and (
                nearest is None or _gap(site, fighter) < _gap(site, nearest)
            ):
                nearest = fighter
        return nearest


def _gap(site: Site, fighter: Fighter) -> i64:
    return length(fighter.x - site.x, fighter.y - site.y) - fighter.radius
