"""A hero on the field."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.unit import Unit
from fracas.games.arena.rows import NOBODY, Hero, Skill
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

STANDING: Final = -1


@final
class Intent:
    """What a chain of logic carries along, and never changes: the key that began it, its aim and its target.

    `generation` counts the effects and acts in the chain so far.
    """

    def __init__(self, key: i64, x: i64, y: i64, target: i64, generation: i64) -> None:
        self.key = key
        self.x = x
        self.y = y
        self.target = target
        self.generation = generation

    def passed_on(self, target: i64) -> Intent:
        return Intent(self.key, self.x, self.y, target, self.generation + 1)


@final
class Cast:
    """Never changed. One that `cools` starts its key's cooldown at the keyframe."""

    def __init__(self, skill: Skill, intent: Intent, began: i64, cools: bool) -> None:
        self.skill = skill
        self.intent = intent
        self.began = began
        self.cools = cools
        self.keyframe: i64 = began + max(skill.keyframe, 1)
        self.ends: i64 = max(began + skill.time, self.keyframe)


@final
class Dash:
    """Never changed. It goes to its aim, or if it `chases` to its target; `then` is performed on arrival."""

    def __init__(self, intent: Intent, speed: i64, chases: bool, then: Skill | None, until: i64) -> None:
        self.intent = intent
        self.speed = speed
        self.chases = chases
        self.then = then
        self.until = until


@final
class Stage:
    """Never changed. A key is `skill` for a while, aimed at the unit `mark`."""

    def __init__(self, skill: Skill, mark: i64, until: i64) -> None:
        self.skill = skill
        self.mark = mark
        self.until = until


@final
class Fighter(Unit):
    """`was_x`, `was_y` is where this tick found it, and `seen_` what its rivals last saw.

    `shove_x`, `shove_y` is the way that a knock-back takes it. `hurt_by` is the last rival to hurt it.
    """

    def __init__(self, number: i64, side: i64, hero: Hero, x: i64, y: i64) -> None:
        super().__init__(number, side, hero.hp, hero.passives)
        self.hero = hero
        self.radius = hero.radius
        self.x = x
        self.y = y
        self.was_x = x
        self.was_y = y
        self.dx: i64 = -ONE if side else ONE
        self.dy: i64 = 0
        self.heading: i64 = STANDING
        self.shove_x: i64 = 0
        self.shove_y: i64 = 0
        self.cast: Cast | None = None
        self.dash: Dash | None = None
        self.ready_at: list[i64] = [0] * len(hero.skills)
        self.stages: list[Stage | None] = [None] * len(hero.skills)
        self.hidden = False
        self.seen_x = x
        self.seen_y = y
        self.seen_hp = hero.hp
        self.hurt_by: i64 = NOBODY
        self.hurt_at: i64 = 0

    def skill_on(self, key: i64) -> Skill:
        stage = self.stages[key]
        return self.hero.skills[key] if stage is None else stage.skill

    def shows_to(self, side: i64) -> bool:
        return not self.hidden or side == self.side

    def place_for(self, side: i64) -> tuple[i64, i64]:
        """Where a side believes it to be."""
        return (self.x, self.y) if self.shows_to(side) else (self.seen_x, self.seen_y)

    def clone(self) -> Fighter:
        copy = Fighter(self.number, self.side, self.hero, self.x, self.y)
        copy.become(self)
        copy.was_x, copy.was_y, copy.dx, copy.dy = self.was_x, self.was_y, self.dx, self.dy
        copy.heading, copy.shove_x, copy.shove_y = self.heading, self.shove_x, self.shove_y
        copy.cast, copy.dash, copy.hurt_by, copy.hurt_at = self.cast, self.dash, self.hurt_by, self.hurt_at
        copy.ready_at, copy.stages, copy.hidden = self.ready_at.copy(), self.stages.copy(), self.hidden
        copy.seen_x, copy.seen_y, copy.seen_hp = self.seen_x, self.seen_y, self.seen_hp
        return copy


@final
class Tally:
    """A seat's hero and its figures over the match. The `shown_` ones catch up when a round ends."""

    def __init__(self, hero: Hero | None) -> None:
        self.hero = hero
        self.kills: i64 = 0
        self.deaths: i64 = 0
        self.damage: i64 = 0
        self.healing: i64 = 0
        self.shown_damage: i64 = 0
        self.shown_healing: i64 = 0

    def clone(self) -> Tally:
        copy = Tally(self.hero)
        copy.kills, copy.deaths, copy.damage, copy.healing = (
            self.kills,
            self.deaths,
            self.damage,
            self.healing,
        )
        copy.shown_damage, copy.shown_healing = self.shown_damage, self.shown_healing
        return copy
