"""A round of Arena that a test plays, and the words that place, walk and aim its heroes. It never ends."""

from typing import cast

from fracas.combat.actions import Action
from fracas.combat.columns import column, table
from fracas.combat.hooks import trigger
from fracas.combat.language.vocabulary import Param, Sort
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.testing.luck import Failure
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.combat.testing.words import stage_of
from fracas.combat.triggers import START
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.games.arena.bots.own_rules import by_rows, in_reach
from fracas.games.arena.rules.casting import objection, press
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.rules.rounds import play_field
from fracas.games.arena.rules.secrecy import conceal, picture
from fracas.games.arena.skill_roles import skill_roles_of
from fracas.games.arena.tables import MOST_A_SIDE, Hero, Map, ticks
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.rng import Rng
from fracas.packs.kinds import Ref

_OPEN_GROUND = {"width": 100, "height": 100, "spawn": 1, "ring_delay": 3600, "ring_time": 1}
_APART = 5 * ONE
_FILE_GAP = 2 * ONE
_REASONS = {"down": "able", "stunned": "able"}


@table("tests", "test", required=False, mark="expect")
class ArenaTest(Test):
    """What `fracas test` runs. `self` is the first side's first hero, at the centre. `target` is the
    second's, 5 m to its right. Each further hero stands 2 m below the last.
    """

    map: Map | None = column(Ref("maps", "map"), "Where; blank for open ground, with no ring.")


class ArenaRehearsal(Rehearsal):
    """`points` has where each hero that has been told to aim does so."""

    most = MOST_A_SIDE, MOST_A_SIDE

    scene: Field

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        super().__init__(book, test, luck)
        skill_roles_of(book)
        heroes = cast("list[Hero]", self.rows("heroes", test.first + test.second))
        sides = [0] * len(test.first) + [1] * len(test.second)
        map = cast(ArenaTest, test).map or book.invent(Map, **_OPEN_GROUND)
        field = self.scene = Field(Lineup(book, map, sides, [*heroes], 1, False), luck)
        for seat, (side, hero) in enumerate(zip(sides, heroes, strict=True)):
            x, y = field.terrain.settle(side * _APART, sides[:seat].count(side) * _FILE_GAP, hero.radius)
            field.fighters.append(Fighter(seat, side, hero, x, y))
        field.phase, field.until = Phase.FIGHT, field.settings.round_time
        for fighter in field.fighters:
            trigger(field, START, fighter, fighter)
        self.points: dict[int, tuple[int, int]] = {}

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        key = _key_of(actor, skill)
        why = "known" if key is None else objection(self.scene, cast(Fighter, actor), key)
        return _REASONS.get(why, why)

    def aims(self, actor: Unit, skill: Action) -> list[Unit]:
        conceal(self.scene)
        return [*in_reach(self.scene, cast(Fighter, actor), skill)]

    def choice(self, unit: Unit) -> Action | None:
        conceal(self.scene)
        chosen = by_rows(picture(self.scene, unit.side, self.scene.rng), unit.number)
        return chosen[0] if chosen else None

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        """Time passes until the keyframe."""
        field, fighter, key = self.scene, cast(Fighter, actor), _key_of(actor, skill)
        if (why := self.objection(actor, skill, target)) or key is None:
            return why
        conceal(field)
        x, y = self.points.pop(actor.number, None) or cast(Fighter, target).place_for(actor.side)
        press(field, fighter, key, x, y)
        begun = fighter.cast
        while begun is not None and fighter.cast is begun and field.time < begun.keyframe:
            self._tick()
        return ""

    def wait(self, time: int) -> None:
        for _ in range(ticks(time)):
            self._tick()

    def _tick(self) -> None:
        self.scene.time += 1
        self.scene.refuel()
        play_field(self.scene)
        conceal(self.scene)


def _key_of(unit: Unit, skill: Action) -> int | None:
    fighter = cast(Fighter, unit)
    return next((key for key in range(len(fighter.stages)) if fighter.skill_on(key) is skill), None)


def _heroes(who: Selector, context: Context) -> list[Fighter]:
    if not (units := who.units(context)):
        raise Failure("nobody")
    return cast("list[Fighter]", units)


@word("place", only="test", soft=True)
class Place(Effect):
    """In a test, puts a hero so many metres to the right of the centre, and below it."""

    x: Number
    y: Number
    who: Selector = param("self")

    def run(self, context: Context) -> None:
        field = cast(Field, context.scene)
        x, y = field.terrain.within(self.x.value(context), self.y.value(context), 0)
        for hero in _heroes(self.who, context):
            hero.x, hero.y = hero.was_x, hero.was_y = field.ground().settle(x, y, hero.radius)


@word("walk", only="test", soft=True)
class Walk(Effect):
    """In a test, a hero sets off, and walks while time passes. 0 degrees is right, and 90 is down."""

    degrees: Number
    who: Selector = param("self")

    def run(self, context: Context) -> None:
        for hero in _heroes(self.who, context):
            hero.heading = whole(self.degrees.value(context)) % 360


@word("stand", only="test", soft=True)
class Stand(Effect):
    """In a test, a hero stops walking."""

    who: Selector = param("self")

    def run(self, context: Context) -> None:
        for hero in _heroes(self.who, context):
            hero.heading = STANDING


_POINT = Param("x", Sort.NUMBER), Param("y", Sort.NUMBER)


@word("aim", *_POINT, Param("who", Sort.UNITS, "self"), only="test", soft=True, reads=True)
class Aim(Effect):
    """In a test, a hero's next `play` is aimed at this point, and not at a unit."""

    def __init__(self, book: Rulebook, x: Number, y: Number, who: Selector) -> None:
        self.book = book
        self.x = x
        self.y = y
        self.who = who

    def run(self, context: Context) -> None:
        rehearsal = cast(ArenaRehearsal, stage_of(self.book).rehearsal)
        point = rehearsal.scene.terrain.within(self.x.value(context), self.y.value(context), 0)
        for hero in _heroes(self.who, context):
            rehearsal.points[hero.number] = point


@word("x_of", only="test", soft=True)
class XOf(Number):
    """In a test, how many metres to the right of the centre a hero is."""

    who: Selector

    def value(self, context: Context) -> int:
        return _heroes(self.who, context)[0].x


@word("y_of", only="test", soft=True)
class YOf(Number):
    """In a test, how many metres below the centre a hero is."""

    who: Selector

    def value(self, context: Context) -> int:
        return _heroes(self.who, context)[0].y
