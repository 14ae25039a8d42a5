"""The tables of an Arena pack. Lengths are in metres and times in seconds."""

from pathlib import Path
from typing import get_args

from fracas.choreography.art import ACTS, LOOKS, PARTICLES, SOUNDS
from fracas.choreography.kinds import Seconds
from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Sort
from fracas.combat.tables import COLOR, StatusTables, icon
from fracas.games.arena import checks
from fracas.games.arena.entries import Motion, Start, Target
from fracas.games.arena.rows import MOST_KEYS
from fracas.games.arena.verbs import VOCABULARY
from fracas.kernel.schema import Column, Table
from fracas.packs.checking.images import Image
from fracas.packs.kinds import Color, Flag, ListOf, Number, OneOf, Ref, Share, Whole
from fracas.packs.text import text_table

LOGIC = Cell(VOCABULARY, Sort.EFFECT)
CONDITION = Cell(VOCABULARY, Sort.NUMBER, steady=True)
STATUSES = StatusTables(VOCABULARY, {"second": "each second, so its stacks are its time left."})

_METRES = Number(0, 100)
_PLACE = Number(-50, 50)
_TIME = Seconds(3600)
_SKILL = Ref("skills", "skill")
_HERO = Ref("heroes", "hero")
_MAP = Column("map", Ref("maps", "map"), "Where it stands.", required=True)
_X = Column("x", _PLACE, "Metres to the right of the centre.", required=True)
_Y = Column("y", _PLACE, "Metres below the centre.", required=True)
_LOOK = Ref("looks", "look")

SETTINGS = Table(
    "settings",
    "settings",
    "The course of a match.",
    (
        Column("wins", Whole(1, 20), "The rounds that win a match, unless its options say.", required=True),
        Column("pick_time", _TIME, "To pick heroes. After it, one is drawn.", required=True),
        Column("ready_time", _TIME, "Before each round.", required=True),
        Column("round_time", _TIME, "After it, the side with more of its HP left wins.", required=True),
        Column("aftermath_time", _TIME, "After each round.", required=True),
        Column("ring", LOGIC, "What happens each second to a unit outside the ring.", required=True),
        Column("practice_time", _TIME, "How long the practice range stays open.", required=True),
        Column("slow_motion", Whole(1, 10), "How many times slower that is, in practice.", required=True),
    ),
    single=True,
)

HEROES = Table(
    "heroes",
    "hero",
    "Who fights.",
    (
        Column("hp", Whole(1, 1_000_000), "Its HP.", required=True),
        Column("speed", Number(0, 50), "Metres a second.", required=True),
        Column("radius", Number(0.1, 3), "Its body's size.", default=0.5),
        Column("attack", _SKILL, "Its basic attack.", required=True),
        Column("skills", ListOf(_SKILL, most=MOST_KEYS - 1), "Its other keys, in order.", default=[]),
        Column("passives", ListOf(Ref("passives", "passive"), most=12), "What it always has.", default=[]),
        Column("playable", Flag(), "It can be picked. A dummy can't.", default=True),
        icon("swordman"),
        COLOR,
        Column("image", Image(), "A picture in the pack's folder, in place of the icon."),
    ),
    named=True,
    check=checks.hero,
)

SKILLS = Table(
    "skills",
    "skill",
    "Actions. Each has a keyframe, at which its logic runs.",
    (
        Column("cooldown", _TIME, "From the keyframe until its key is ready again.", default=0),
        Column("keyframe", _TIME, "The wind-up, which rivals can see and a stun can cut short.", default=0),
        Column("time", _TIME, "The whole action. Another cast may cut short what follows the keyframe."),
        Column("range", _METRES, "The farthest aim. One beyond it is brought in.", default=10),
        Column("footwork", Share(0, 2), "The share of its speed that the caster keeps meanwhile.", default=1),
        Column("when", CONDITION, "It can be cast only while this holds."),
        Column("effect", LOGIC, "Its logic. `target` is a stage's mark, or else the caster.", required=True),
        Column("act", Ref("acts", "act"), "What the caster is seen to do."),
        Column("look", _LOOK, "Shown on the caster at the keyframe."),
        icon("sparkles"),
        COLOR,
    ),
    named=True,
    check=checks.skill,
)

EFFECTS = Table(
    "effects",
    "effect",
    "What skills put on the field: a motion, combined with logic. In the logic, `self` is its owner.",
    (
        Column("motion", OneOf(*get_args(Motion)), "How it moves.", default="still"),
        Column(
            "start", OneOf(*get_args(Start)), "Where it appears. `here` is where it is made.", default="here"
        ),
        Column("offset", _PLACE, "Metres ahead of that; for an orbit, its radius.", default=0),
        Column("speed", Number(0, 300), "Metres a second.", default=0),
        Column("range", _METRES, "How far it flies. Blank: until its lifetime or a wall."),
        Column("turn", Whole(30, 5400), "If it homes, the most degrees a second. Blank is any."),
        Column("radius", _METRES, "Its size.", default=0.2),
        Column("length", _METRES, "Makes it a box, this much longer along its direction.", default=0),
        Column("width", _METRES, "Makes it a box, this much wider across its direction.", default=0),
        Column(
            "active", Flag(), "An inactive effect rests, and is only drawn, until activated.", default=True
        ),
        Column("targets", ListOf(OneOf(*get_args(Target))), "What it meets.", default=["enemies"]),
        Column(
            "meets",
            ListOf(Ref("effects", "effect")),
            "The effects that it hits, if `targets` has `effects`. Blank is any missile.",
            default=[],
        ),
        Column("whose", ListOf(OneOf(*get_args(Target)[:3])), "Whose those must be.", default=["enemies"]),
        Column(
            "max_hits", Whole(-1, 10_000), "The hits after which it is spent; -1 for no limit.", default=1
        ),
        Column("on_hit", LOGIC, "Once for each target in each activation, nearest first."),
        Column("on_enter", LOGIC, "Each time that a unit enters."),
        Column("on_exit", LOGIC, "Each time that one leaves or dies, and when the effect ends."),
        Column("interval", _TIME, "How often `on_interval` runs, first after one interval."),
        Column("on_interval", LOGIC, "On everyone inside."),
        Column("lifetime", _TIME, "When it is removed, from its last activation.", default=5),
        Column("on_end", LOGIC, "Where it ends, unless it was destroyed."),
        Column("missile", Flag(), "Obstacles stop it, and effects that hit missiles do.", default=False),
        Column("spares", Flag(), "It ignores whoever the effect that made it has hit.", default=False),
        Column("rests", Flag(), "When spent or stopped, it turns inactive instead of ending.", default=False),
        Column("most", Whole(1, 1000), "The most that one owner has. A new one replaces the oldest."),
        Column("look", _LOOK, "How it is drawn."),
        Column("color", Color(), "Blank takes its skill's."),
    ),
    named=True,
    check=checks.effect,
)

MAPS = Table(
    "maps",
    "map",
    "Where matches are fought. The first is the default.",
    (
        Column("width", Number(8, 100), "From wall to wall.", required=True),
        Column("height", Number(8, 100), "From wall to wall.", required=True),
        Column("spawn", Number(1, 50), "How far from the centre each side starts.", required=True),
        Column("ring_delay", _TIME, "From a round's start until the ring begins to shrink.", required=True),
        Column("ring_time", _TIME, "How long it takes to close.", required=True),
        icon("forest"),
        Column("color", Color(), "The ground's.", default="#3f6b3a"),
    ),
    named=True,
)

OBSTACLES = Table(
    "obstacles",
    "obstacle",
    "Round things that stop walkers and missiles.",
    (
        _MAP,
        _X,
        _Y,
        Column("radius", Number(0.2, 10), "Its size.", required=True),
        Column(
            "mirrored", Flag(), "It has a twin across the centre, so that neither side gains.", default=True
        ),
        icon("rock"),
        COLOR,
    ),
    required=False,
    check=checks.obstacle,
)

DUMMIES = Table(
    "dummies",
    "dummy",
    "Who stands in the practice range.",
    (
        _MAP,
        Column("hero", _HERO, "What it is.", required=True),
        _X,
        _Y,
        Column("patrol", _METRES, "How far it walks up and down.", default=0),
        Column("attacks", Flag(), "It uses its basic attack, to the left.", default=False),
    ),
    required=False,
    check=checks.dummy,
)

TEXT = text_table(PHRASES, Path(__file__).with_name("phrases.csv"))

TABLES = (
    *(SETTINGS, HEROES, SKILLS, EFFECTS, STATUSES.statuses, STATUSES.passives, MAPS, OBSTACLES, DUMMIES),
    *(LOOKS, PARTICLES, SOUNDS, ACTS, TEXT),
)
