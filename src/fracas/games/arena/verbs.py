"""The words that Arena adds to the cell language."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.language.vocabulary import OF, Among, Param, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Selector, Single
from fracas.combat.scene import Context
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.games.arena.events import Blinked, Refreshed, Staged
from fracas.games.arena.rules.casting import begin
from fracas.games.arena.rules.field import Field, Site
from fracas.games.arena.rules.fighter import Dash, Fighter, Stage
from fracas.games.arena.rules.space import direction, length
from fracas.games.arena.rules.spawning import activate, owned, passed_on, spawn
from fracas.games.arena.tables import TICK_RATE, Pattern, Skill, per_tick, ticks
from fracas.kernel.fixed import ONE, divide, to_number, whole
from fracas.kernel.native import i64

LONGEST_DASH: Final = 3 * TICK_RATE
_LONGEST_STAGE: Final = 3600 * ONE


def _scene(context: Context) -> tuple[Field, Fighter, Fighter, Site]:
    field = cast(Field, context.scene)
    return field, cast(Fighter, context.actor), cast(Fighter, context.target), field.site_of(context)


@word("spawn")
class Spawn(Effect):
    """Makes effects, fanned over `spread` degrees. A spread of 360 makes an even ring.

    A fan from edge to edge of `spread`; a full circle is divided evenly.
    """

    effect: Pattern
    count: Number = param("1")
    spread: Number = param("0")

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        count, spread = whole(self.count.value(context)), min(max(whole(self.spread.value(context)), 0), 360)
        for at in range(count):
            degrees: i64 = 0
            if spread == 360:
                degrees = whole(divide(360 * at, count))
            elif count > 1:
                degrees = whole(divide(spread * (2 * at - count + 1), 2 * (count - 1)))
            spawn(field, self.effect, actor, target, site, degrees)


@word("activate")
class Activate(Effect):
    """Sets off your inactive effects of this kind, towards the aim."""

    effect: Pattern

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        for shot in owned(field, self.effect, actor.number):
            if not shot.active:
                activate(field, shot, target, site)


@word("dismiss")
class Dismiss(Effect):
    """Ends all your effects of this kind."""

    effect: Pattern

    def run(self, context: Context) -> None:
        for shot in owned(cast(Field, context.scene), self.effect, context.actor.number):
            shot.ending = shot.ending or "expired"


@word("destroy")
class Destroy(Effect):
    """In `on_hit`, removes the effect that this one has hit."""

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


@word("blink")
class Blink(Effect):
    """Puts you at the aim, or at the effect whose logic this is."""

    def run(self, context: Context) -> None:
        field, actor, _, site = _scene(context)
        if not actor.alive:
            return
        if field.events is not None:
            field.events.append(Blinked(actor.number, to_number(actor.x), to_number(actor.y)))
        x, y = (site.intent.x, site.intent.y) if site.shot is None else (site.x, site.y)
        actor.x, actor.y = field.ground().settle(x, y, actor.radius)
        actor.was_x, actor.was_y = site.x, site.y = actor.x, actor.y


@word("act")
class Act(Effect):
    """Makes a unit perform a skill, with no cooldown. `who` defaults to `self`."""

    skill: Skill
    who: Selector = param("self")

    def run(self, context: Context) -> None:
        field, _, target, site = _scene(context)
        for unit in self.who.units(context):
            if unit.alive:
                intent = passed_on(site.intent, target, self.skill.cause)
                who = cast(Fighter, unit)
                who.dx, who.dy = direction(intent.x - who.x, intent.y - who.y, who.dx, who.dy)
                begin(field, who, self.skill, intent, False)


@word("stage")
class NextStage(Effect):
    """For a while, the key that began this becomes a skill aimed at the target."""

    skill: Skill
    seconds: Number

    def run(self, context: Context) -> None:
        field, actor, target, site = _scene(context)
        key = site.intent.key
        if 0 <= key < len(actor.stages) and target.alive:
            until = field.time + ticks(min(max(self.seconds.value(context), 0), _LONGEST_STAGE))
            actor.stages[key] = Stage(self.skill, NOBODY if target is actor else target.number, until)
            if field.events is not None:
                field.events.append(Staged(actor.number, key, self.skill.id))


@word("refresh")
class Refresh(Effect):
    """Clears a skill's cooldown, or that of the key that began this. It gets all its charges back."""

    skill: Skill | None

    def run(self, context: Context) -> None:
        field, actor, _, site = _scene(context)
        for key in range(len(actor.ready_at)):
            if key == site.intent.key if self.skill is None else actor.hero.keys[key] is self.skill:
                actor.ready_at[key] = min(actor.ready_at[key], field.time)
                if field.events is not None:
                    field.events.append(Refreshed(actor.number, key))


@word("owned")
class Owned(Number):
    """How many of an effect you have on the field."""

    effect: Pattern

    def value(self, context: Context) -> i64:
        return len(owned(cast(Field, context.scene), self.effect, context.actor.number)) * ONE


@word("charges", soft=True)
class Charges(Number):
    """How many casts of a skill its key holds now. One that is ready has at least 1."""

    skill: Skill

    def value(self, context: Context) -> i64:
        actor = cast(Fighter, context.actor)
        if self.skill not in actor.hero.keys:
            return 0
        return actor.charges(actor.hero.keys.index(self.skill), cast(Field, context.scene).time) * ONE


@word("generation")
class Generation(Number):
    """How many effects, dashes and acts have led to this logic. It is 1 in a skill's first effect."""

    def value(self, context: Context) -> i64:
        return cast(Field, context.scene).site_of(context).intent.generation * ONE


@word("distance")
class Distance(Fact):
    """The metres from here."""

    def of(self, context: Context, unit: Unit) -> i64:
        _, actor, _, site = _scene(context)
        x, y = cast(Fighter, unit).place_for(actor.side)
        return length(x - site.x, y - site.y)


@word("near", Param("metres", Sort.NUMBER), *OF)
class Near(Selector):
    """The units whose edge is within this many metres of here."""

    radius: Number
    among: Selector

    def units(self, context: Context) -> list[Unit]:
        site, radius = cast(Field, context.scene).site_of(context), self.radius.value(context)
        return [unit for unit in self.among.units(context) if _gap(site, cast(Fighter, unit)) <= radius]


@word("nearest", *OF)
class Nearest(Single):
    """The one nearest here, of those in sight."""

    among: Selector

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


_RUSH: Final = (
    Param("speed", Sort.NUMBER),
    Param("then", Sort.NAME, optional=True, among=Among("skills", "skill")),
)

WORDS: Final = [
    Verb(
        "dash",
        Sort.EFFECT,
        partial(Rush, False),
        "Leaps to the aim, for up to 3 s, and there performs the skill `then`.",
        _RUSH,
    ),
    Verb(
        "chase",
        Sort.EFFECT,
        partial(Rush, True),
        "Leaps to the target, for up to 3 s, and there performs the skill `then`.",
        _RUSH,
    ),
]
