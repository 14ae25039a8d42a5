"""A hero on the field."""

from __future__ import annotations

from typing import Annotated, Final, final

from fracas.combat.row import Row
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.games.arena.tables import Hero, Skill
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, frozen, stateful
from fracas.kernel.state import Part

STANDING: Final = -1

Time = Annotated[i64, range(2**31)]
Place = Annotated[i64, range(-10_000 * ONE, 10_000 * ONE + 1)]
Length = Annotated[i64, range(10_000 * ONE + 1)]
# One part of a direction, whose whole is about ONE long.
Slope = Annotated[i64, range(-2 * ONE, 2 * ONE + 1)]


@frozen
@final
class Intent:
    """What a chain of logic carries along, and never changes: the key that began it, its aim and its target.

    `generation` counts the effects and acts in the chain so far.
    """

    def __init__(self, key: i64, x: Place, y: Place, target: Count, generation: Count) -> None:
        self.key = key
        self.x = x
        self.y = y
        self.target = target
        self.generation = generation

    def passed_on(self, target: i64) -> Intent:
        return Intent(self.key, self.x, self.y, target, self.generation + 1)


@frozen
@final
class Cast:
    """Never changed. One that `cools` starts its key's cooldown at the keyframe."""

    def __init__(self, skill: Skill, intent: Intent, began: Time, cools: bool) -> None:
        self.skill = skill
        self.intent = intent
        self.began = began
        self.cools = cools
        self.keyframe: i64 = began + max(skill.keyframe, 1)
        self.ends: i64 = max(began + (skill.time or 0), self.keyframe)


@frozen
@final
class Dash:
    """Never changed. It goes to its aim, or if it `chases` to its target; `then` is performed on arrival."""

    def __init__(self, intent: Intent, speed: Length, chases: bool, then: Skill | None, until: Time) -> None:
        self.intent = intent
        self.speed = speed
        self.chases = chases
        self.then = then
        self.until = until


@frozen
@final
class Stage:
    """Never changed. A key is `skill` for a while, aimed at the unit `mark`."""

    def __init__(self, skill: Skill, mark: i64, until: Time) -> None:
        self.skill = skill
        self.mark = mark
        self.until = until


@stateful
@final
class Fighter(Unit):
    """`was_x`, `was_y` is where this tick found it, and `seen_` what its rivals last saw.

    `shove_x`, `shove_y` is the way that a knock-back takes it. `hurt_by` is the last rival to hurt it.
    `ready_at` is when each key will have all its charges.
    """

    was_x: Place
    was_y: Place
    dx: Slope
    dy: Slope = 0
    heading: Annotated[i64, range(STANDING, 360)] = STANDING
    shove_x: Slope = 0
    shove_y: Slope = 0
    cast: Cast | None = None
    dash: Dash | None = None
    ready_at: list[Time]
    stages: list[Stage | None]
    hidden: bool = False
    seen_x: Place
    seen_y: Place
    seen_hp: Count
    hurt_by: i64 = NOBODY
    hurt_at: i64 = 0

    def __init__(self, number: i64, side: i64, hero: Hero, x: Place, y: Place) -> None:
        super().__init__(number, side, hero.hp, hero.carries)
        self.hero = hero
        self.radius = hero.radius
        self.x = self.was_x = self.seen_x = x
        self.y = self.was_y = self.seen_y = y
        self.dx = -ONE if side else ONE
        self.ready_at = [0] * len(hero.keys)
        self.stages = [None] * len(hero.keys)
        self.seen_hp = hero.hp

    def row(self) -> Row:
        return self.hero

    def skill_on(self, key: i64) -> Skill:
        stage = self.stages[key]
        return self.hero.keys[key] if stage is None else stage.skill

    def usable_at(self, key: i64) -> i64:
        """When a key has its next charge."""
        skill = self.hero.keys[key]
        return max(self.ready_at[key] - (skill.charges - 1) * skill.cooldown, 0)

    def charges(self, key: i64, time: i64) -> i64:
        skill, wait = self.hero.keys[key], self.ready_at[key] - time
        return (
            skill.charges if wait <= 0 else max(skill.charges - 1 - (wait - 1) // max(skill.cooldown, 1), 0)
        )

    def shows_to(self, side: i64) -> bool:
        return not self.hidden or side == self.side

    def place_for(self, side: i64) -> tuple[i64, i64]:
        """Where a side believes it to be."""
        return (self.x, self.y) if self.shows_to(side) else (self.seen_x, self.seen_y)


@stateful
@final
class Tally(Part):
    """A seat's hero and its figures over the match. The `shown_` ones catch up when a round ends."""

    kills: i64 = 0
    deaths: i64 = 0
    damage: i64 = 0
    healing: i64 = 0
    shown_damage: i64 = 0
    shown_healing: i64 = 0

    def __init__(self, hero: Hero | None) -> None:
        self.hero = hero
