"""A pack's rows, compiled for the rules. Times are in ticks, and speeds are lengths a tick."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Cause
from fracas.combat.nodes import Effect, Number
from fracas.combat.status import FIRST_GAME_TRIGGER, Held, Status
from fracas.games.arena.terrain import Terrain
from fracas.kernel.command import Command
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.native import i64

TICK_RATE: Final = 30
MOST_A_SIDE: Final = 3
MOST_KEYS: Final = 5
NOBODY: Final = -1

# Stats, triggers, motions, starts and targets, in the order of the vocabulary and of `entries`.
SPEED: Final = 0
STUNNED: Final = 1
SILENCED: Final = 2
HIDDEN: Final = 3
SHOVE: Final = 4
POWER: Final = 5
HARM: Final = 6

ON_SECOND: Final = FIRST_GAME_TRIGGER
ON_CAST: Final = FIRST_GAME_TRIGGER + 1
BY_SECOND: Final = 1

STILL: Final = 0
STRAIGHT: Final = 1
HOMING: Final = 2
RETURNING: Final = 3
ARCING: Final = 4
ORBITING: Final = 5
ATTACHED: Final = 6

HERE: Final = 0
AT_CASTER: Final = 1
AT_TARGET: Final = 2
AT_AIM: Final = 3

ENEMIES: Final = 1
ALLIES: Final = 2
OWNER: Final = 4
EFFECTS: Final = 8


def ticks(seconds: i64) -> i64:
    """The nearest whole ticks to a fixed-point time."""
    return whole(seconds * TICK_RATE)


def per_tick(speed: i64) -> i64:
    """At most 300 metres a second, so that a tick's sweep stays within what `space` can work out."""
    return min(max(speed, 0), 300 * ONE) // TICK_RATE


@final
class Pattern:
    """A row of `effects`: a motion and its logic. `threat` is the radius that a bot keeps out of, or 0.

    `is_quarry` means that it is a missile, or that some effect `meets` it.
    """

    def __init__(self, row_id: str) -> None:
        self.id = row_id
        self.cause = Cause("effects", row_id)
        self.motion: i64 = STILL
        self.start: i64 = HERE
        self.offset: i64 = 0
        self.speed: i64 = 0
        self.range: i64 = 0
        self.turn: i64 = 0
        self.radius: i64 = 0
        self.length: i64 = 0
        self.width: i64 = 0
        self.active = True
        self.max_hits: i64 = 1
        self.targets: i64 = 0
        self.meets: list[Pattern] = []
        self.whose: i64 = 0
        self.interval: i64 = 0
        self.lifetime: i64 = 0
        self.most: i64 = 0
        self.missile = False
        self.spares = False
        self.rests = False
        self.on_hit: Effect | None = None
        self.on_enter: Effect | None = None
        self.on_exit: Effect | None = None
        self.on_interval: Effect | None = None
        self.on_end: Effect | None = None
        self.is_zone = False
        self.is_quarry = False
        self.threat: i64 = 0


@final
class Purpose:
    """What a skill is for, as read from its rows. It lands `delay` after its keyframe, plus any flight.

    It reaches a rival whose edge is within `reach`. `blocked` means that obstacles stop it. `hurls` is what
    it activates, and `counts` what it grows with.
    """

    def __init__(self) -> None:
        self.hurts = False
        self.controls = False
        self.mends = False
        self.hides = False
        self.blocks = False
        self.moves = False
        self.blocked = False
        self.reach: i64 = 0
        self.speed: i64 = 0
        self.delay: i64 = 0
        self.hurls: Pattern | None = None
        self.counts: Pattern | None = None


@final
class Skill:
    """`footwork` is the share of its speed that a unit keeps while casting it."""

    def __init__(self, row_id: str) -> None:
        self.id = row_id
        self.cause = Cause("skills", row_id)
        self.cooldown: i64 = 0
        self.keyframe: i64 = 0
        self.time: i64 = 0
        self.range: i64 = 0
        self.footwork: i64 = ONE
        self.when: Number | None = None
        self.effect: Effect | None = None
        self.purpose = Purpose()


@final
class Hero:
    """`speed` is in metres a second, since statuses change it."""

    def __init__(
        self, row_id: str, hp: i64, speed: i64, radius: i64, skills: list[Skill], passives: list[Held]
    ) -> None:
        self.id = row_id
        self.pick = Command("pick", row_id)
        self.hp = hp
        self.speed = speed
        self.radius = radius
        self.skills = skills
        self.passives = passives


@final
class Dummy:
    """It walks `patrol` up and down from its place, and if it `attacks`, does so to the left."""

    def __init__(self, hero: Hero, x: i64, y: i64, patrol: i64, attacks: bool) -> None:
        self.hero = hero
        self.x = x
        self.y = y
        self.patrol = patrol
        self.attacks = attacks


@final
class Rulebook:
    def __init__(
        self, statuses: dict[str, Status], patterns: dict[str, Pattern], skills: dict[str, Skill]
    ) -> None:
        self.statuses = statuses
        self.patterns = patterns
        self.skills = skills
        self.heroes: dict[str, Hero] = {}
        self.playable: list[Hero] = []
        self.terrains: dict[str, Terrain] = {}
        self.dummies: dict[str, list[Dummy]] = {}
        self.wins: i64 = 1
        self.pick_time: i64 = 0
        self.ready_time: i64 = 0
        self.round_time: i64 = 0
        self.aftermath_time: i64 = 0
        self.practice_time: i64 = 0
        self.slow_motion: i64 = 1
        self.ring_effect: Effect | None = None
        self.ring_cause = Cause("settings", "ring")


@final
class Lineup:
    """A match's options. `heroes` has each seat's, or None for one that it will pick."""

    def __init__(
        self,
        book: Rulebook,
        terrain: Terrain,
        sides: list[i64],
        heroes: list[Hero | None],
        wins: i64,
        practice: bool,
    ) -> None:
        self.book = book
        self.terrain = terrain
        self.sides = sides
        self.heroes = heroes
        self.wins = wins
        self.practice = practice
        self.dummies: list[Dummy] = book.dummies[terrain.id] if practice else []
