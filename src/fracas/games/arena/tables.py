"""The tables of an Arena pack. Lengths are in metres, and times are written in seconds."""

from __future__ import annotations

from enum import Enum
from typing import Final, final

from fracas.choreography.art import ACTS, LOOKS, PARTICLES, SOUNDS
from fracas.choreography.kinds import Seconds
from fracas.combat.actions import COST, USES, Action
from fracas.combat.columns import COLOR, EFFECT, FORMULA, Choice, column, fixed, icon, needed, table
from fracas.combat.kinds import UnitKind
from fracas.combat.nodes import Effect, Number
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Held, Passive, Status, passives_column
from fracas.kernel.command import Command
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.native import i64
from fracas.kernel.numbering import Numbering
from fracas.packs import kinds
from fracas.packs.kinds import Color, Flag, ListOf, OneOf, Ref, Share, Whole
from fracas.packs.media_paths import Image

TICK_RATE: Final = 30
MOST_A_SIDE: Final = 3
MOST_KEYS: Final = 5

_TARGETS: Final = Numbering()
ENEMIES: Final = 1 << _TARGETS.add("enemies")
ALLIES: Final = 1 << _TARGETS.add("allies")
OWNER: Final = 1 << _TARGETS.add("owner")
EFFECTS: Final = 1 << _TARGETS.add("effects")

_METRES: Final = kinds.Number(0, 100)
_PLACE: Final = kinds.Number(-50, 50)
_TIME: Final = Seconds(3600)
_SKILL: Final = Ref("skills", "skill")
_LOOK: Final = Ref("looks", "look")
_MAP: Final = needed(Ref("maps", "map"), "Where it stands.")
_X: Final = needed(_PLACE, "Metres to the right of the centre.")
_Y: Final = needed(_PLACE, "Metres below the centre.")


class Motion(Enum):
    STILL = "still"
    STRAIGHT = "straight"
    HOMING = "homing"
    RETURNING = "returning"
    ARCING = "arcing"
    ORBITING = "orbiting"
    ATTACHED = "attached"


class Start(Enum):
    HERE = "here"
    CASTER = "caster"
    TARGET = "target"
    AIM = "aim"


def ticks(seconds: i64) -> i64:
    """The nearest whole ticks to a fixed-point time."""
    return whole(seconds * TICK_RATE)


def per_tick(speed: i64) -> i64:
    """At most 300 metres a second, so that a tick's sweep stays within what `space` can work out."""
    return min(max(speed, 0), 300 * ONE) // TICK_RATE


def _bits(targets: list[str]) -> int:
    return sum({1 << _TARGETS.index(each) for each in targets})


@table("settings", "settings", single=True)
class Settings(Row):
    """The course of a match."""

    wins: i64 = needed(Whole(1, 20), "The rounds that win a match, unless its options say.")
    pick_time: i64 = needed(_TIME, "To pick heroes. After it, one is drawn.", ticks)
    ready_time: i64 = needed(_TIME, "Before each round.", ticks)
    round_time: i64 = needed(_TIME, "After it, the side with more of its HP left wins.", ticks)
    aftermath_time: i64 = needed(_TIME, "After each round.", ticks)
    ring: Effect = needed(EFFECT, "What happens each second to a unit outside the ring.")
    practice_time: i64 = needed(_TIME, "How long the practice range stays open.", ticks)
    slow_motion: i64 = needed(Whole(1, 10), "How many times slower that is, in practice.")

    playable: list[Hero]
    has_walls: bool = False

    def prepare(self, book: Rulebook) -> None:
        self.playable = [hero for hero in book.all(Hero) if hero.playable]
        self.has_walls = any([row["solid"] for row in book.pack.rows("effects").values()])  # noqa: C419


@table("heroes", "hero", named=True)
class Hero(UnitKind):
    """Who fights."""

    hp: i64 = needed(Whole(1, 1_000_000), "Its HP.", fixed)
    speed: i64 = needed(kinds.Number(0, 50), "Metres a second.")
    radius: i64 = column(kinds.Number(0.1, 3), "Its body's size.", default=0.5)
    attack: Skill = needed(_SKILL, "Its basic attack.")
    skills: list[Skill] = column(ListOf(_SKILL, most=MOST_KEYS - 1), "Its other keys, in order.")
    passives: list[Held] = passives_column("What it always has.")
    playable: bool = column(Flag(), "It can be picked. A dummy can't.", default=True)
    icon: str = icon("swordman")
    color: str = COLOR
    image: str | None = column(Image(), "A picture in the pack's folder, in place of the icon.")

    keys: list[Skill]
    pick: Command

    def prepare(self, book: Rulebook) -> None:
        super().prepare(book)
        self.keys, self.pick = [self.attack, *self.skills], Command("pick", self.id)


@final
class Purpose:
    """What a skill is for, as read from its rows. It lands `delay` after its keyframe, plus any flight.

    It reaches a rival whose edge is within `reach`. `blocked` means that obstacles stop it. `hurls` is what
    it activates, and `counts` what it grows with. One that `tends` changes only own stats and pools.
    """

    hurts: bool = False
    controls: bool = False
    mends: bool = False
    hides: bool = False
    blocks: bool = False
    moves: bool = False
    walls: bool = False
    channels: bool = False
    tends: bool = False
    blocked: bool = False
    reach: i64 = 0
    speed: i64 = 0
    delay: i64 = 0
    hurls: Pattern | None = None
    counts: Pattern | None = None


@table("skills", "skill", named=True)
class Skill(Action):
    """Actions. Each has a keyframe, at which its logic runs."""

    cooldown: i64 = column(_TIME, "From the keyframe until its key is ready again.", default=0, convert=ticks)
    charges: i64 = column(
        Whole(1, 20),
        "The casts that its key holds. One comes back with each cooldown.",
        default=1,
    )
    keyframe: i64 = column(
        _TIME, "The wind-up, which rivals can see and a stun can cut short.", default=0, convert=ticks
    )
    time: int | None = column(
        _TIME, "The whole action. Another cast may cut short what follows the keyframe.", convert=ticks
    )
    range: i64 = column(_METRES, "The farthest aim. One beyond it is brought in.", default=10)
    footwork: i64 = column(Share(0, 2), "The share of its speed that the caster keeps meanwhile.", default=1)
    cost: dict[str, float] | None = COST
    uses: i64 = USES
    when: Number | None = column(FORMULA, "It can be cast only while this holds.")
    effect: Effect = needed(EFFECT, "Its logic. `target` is a stage's mark, or else the caster.")
    act: str | None = column(Ref("acts", "act"), "What the caster is seen to do.")
    look: str | None = column(_LOOK, "Shown on the caster at the keyframe.")
    icon: str = icon("sparkles")
    color: str = COLOR

    purpose: Purpose

    def logic(self) -> list[Effect | None]:
        return [self.effect]


@table("effects", "effect", named=True)
class Pattern(Row):
    """What skills put on the field: a motion, combined with logic. In the logic, `self` is its owner."""

    motion: Motion = column(Choice(Motion), "How it moves.", default="still")
    start: Start = column(Choice(Start), "Where it appears. `here` is where it is made.", default="here")
    offset: i64 = column(_PLACE, "Metres ahead of that; for an orbit, its radius.", default=0)
    speed: i64 = column(kinds.Number(0, 300), "Metres a second.", default=0)
    range: i64 = column(_METRES, "How far it flies. Blank: until its lifetime or a wall.", blank=0)
    turn: i64 = column(Whole(30, 5400), "If it homes, the most degrees a second. Blank is any.", blank=0)
    radius: i64 = column(_METRES, "Its size.", default=0.2)
    length: i64 = column(_METRES, "Makes it a box, this much longer along its direction.", default=0)
    width: i64 = column(_METRES, "Makes it a box, this much wider across its direction.", default=0)
    active: bool = column(
        Flag(), "An inactive effect rests, and is only drawn, until activated.", default=True
    )
    targets: i64 = column(ListOf(OneOf(*_TARGETS)), "What it meets.", default=["enemies"], convert=_bits)
    meets: list[Pattern] = column(
        ListOf(Ref("effects", "effect")),
        "The effects that it hits, if `targets` has `effects`. Blank is any missile.",
    )
    whose: i64 = column(
        ListOf(OneOf(*_TARGETS[:3])), "Whose those must be.", default=["enemies"], convert=_bits
    )
    max_hits: i64 = column(Whole(-1, 10_000), "The hits after which it is spent; -1 for no limit.", default=1)
    on_hit: Effect | None = column(EFFECT, "Once for each target in each activation, nearest first.")
    on_enter: Effect | None = column(EFFECT, "Each time that a unit enters.")
    on_exit: Effect | None = column(EFFECT, "Each time that one leaves or dies, and when the effect ends.")
    interval: i64 = column(_TIME, "How often `on_interval` runs, first after one interval.", blank=0)
    on_interval: Effect | None = column(EFFECT, "On everyone inside.")
    lifetime: i64 = column(_TIME, "When it is removed, from its last activation.", default=5)
    on_end: Effect | None = column(EFFECT, "Where it ends, unless it was destroyed.")
    missile: bool = column(Flag(), "Obstacles stop it, and effects that hit missiles do.", default=False)
    solid: bool = column(
        Flag(), "It is a wall: it stops all heroes and missiles, like an obstacle.", default=False
    )
    channelled: bool = column(
        Flag(), "It is destroyed if its owner moves, casts again, is stunned or falls.", default=False
    )
    spares: bool = column(Flag(), "It ignores whoever the effect that made it has hit.", default=False)
    rests: bool = column(Flag(), "When spent or stopped, it turns inactive instead of ending.", default=False)
    most: i64 = column(Whole(1, 1000), "The most that one owner has. A new one replaces the oldest.", blank=0)
    look: str | None = column(_LOOK, "How it is drawn.")
    color: str | None = column(Color(), "Blank takes its skill's.")

    # Its speed, its turn, its interval and its lifetime, by the tick.
    step: i64 = 0
    turn_step: i64 = 0
    interval_ticks: i64 = 0
    life_ticks: i64 = 0
    is_zone: bool = False
    # Whether it is a missile, or some effect `meets` it.
    is_quarry: bool = False
    # The radius that a bot keeps out of, or 0.
    threat: i64 = 0

    def prepare(self, book: Rulebook) -> None:
        self.step, self.turn_step = per_tick(self.speed), self.turn // TICK_RATE
        self.interval_ticks = max(ticks(self.interval), 1) if self.interval else 0
        self.life_ticks = ticks(self.lifetime)
        self.is_zone = bool(self.on_enter or self.on_exit or self.on_interval)
        for each in [*self.meets, self] if self.missile else self.meets:
            each.is_quarry = True

    def logic(self) -> list[Effect | None]:
        return [self.on_hit, self.on_enter, self.on_exit, self.on_interval, self.on_end]


@table("maps", "map", named=True)
class Map(Row):
    """Where matches are fought. The first is the default."""

    width: i64 = needed(kinds.Number(8, 100), "From wall to wall.")
    height: i64 = needed(kinds.Number(8, 100), "From wall to wall.")
    spawn: i64 = needed(kinds.Number(1, 50), "How far from the centre each side starts.")
    ring_delay: i64 = needed(_TIME, "From a round's start until the ring begins to shrink.", ticks)
    ring_time: i64 = needed(_TIME, "How long it takes to close.", ticks)
    icon: str = icon("forest")
    color: str = column(Color(), "The ground's.", default="#3f6b3a")


@table("obstacles", "obstacle", required=False)
class Obstacle(Row):
    """Round things that stop walkers and missiles."""

    map: Map = _MAP
    x: i64 = _X
    y: i64 = _Y
    radius: i64 = needed(kinds.Number(0.2, 10), "Its size.")
    mirrored: bool = column(
        Flag(), "It has a twin across the centre, so that neither side gains.", default=True
    )
    icon: str = icon("rock")
    color: str = COLOR


@table("dummies", "dummy", required=False)
class Dummy(Row):
    """Who stands in the practice range."""

    map: Map = _MAP
    hero: Hero = needed(Ref("heroes", "hero"), "What it is.")
    x: i64 = _X
    y: i64 = _Y
    patrol: i64 = column(_METRES, "How far it walks up and down.", default=0)
    attacks: bool = column(Flag(), "It uses its basic attack, to the left.", default=False)


TABLES: Final = (
    Settings,
    Hero,
    Skill,
    Pattern,
    Status,
    Passive,
    Map,
    Obstacle,
    Dummy,
    LOOKS,
    PARTICLES,
    SOUNDS,
    ACTS,
)
