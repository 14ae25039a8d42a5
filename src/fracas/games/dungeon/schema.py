"""The tables of a Dungeon pack."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

from fracas.choreography.schema import SHOW
from fracas.choreography.schema import TABLES as CHOREOGRAPHY
from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Sort
from fracas.combat.tables import COLOR, StatusTables, icon
from fracas.games.dungeon import checks
from fracas.games.dungeon.dice import MOST_DICE
from fracas.games.dungeon.entries import EventType, Music, Scenery, Timing
from fracas.games.dungeon.floors import ByFloor
from fracas.games.dungeon.verbs import SKILL_VOCABULARY, VOCABULARY
from fracas.games.dungeon.views import Branch, Deed
from fracas.kernel.schema import Column, Table
from fracas.packs.checking.images import Image
from fracas.packs.icons import Icon
from fracas.packs.kinds import Color, ListOf, Number, OneOf, Ref, Whole
from fracas.packs.text import text_table

MOST_AREAS = 20

EFFECT = Cell(VOCABULARY, Sort.EFFECT)
COST = Cell(VOCABULARY, Sort.EFFECT, steady=True)
SKILL_EFFECT = Cell(SKILL_VOCABULARY, Sort.EFFECT)
STATUSES = StatusTables(
    VOCABULARY,
    {
        "round": "at the end of each round of a fight.",
        "fight": "when a fight is won.",
        "check": "after each check.",
        "area": "on leaving an area.",
    },
)

_IMAGE = Column(
    "image", Image(), "A picture in the pack's folder, such as art/rat.png, in place of the icon."
)
_AMOUNT = Whole(0, 1_000_000)
_FACE = Whole(0, 99)
_CONSUMABLE = Ref("consumables", "consumable")
_PASSIVES = ListOf(Ref("passives", "passive"), most=12)
_BACKDROP = Ref("backdrops", "backdrop")
_DIE = Ref("dice", "die")


def _picture(default: str) -> tuple[Column, ...]:
    return icon(default), COLOR, _IMAGE


def _setting(name: str, description: str, kind: Number = _AMOUNT) -> Column:
    return Column(name, kind, description, required=True)


FLOORS = Table(
    "floors",
    "floor",
    "The dungeon from top to bottom.",
    (
        Column("areas", Whole(1, MOST_AREAS), "How many areas it has.", required=True),
        Column("difficulty", Number(0.01, 100), "Multiplies its enemies' values.", default=1),
        Column("boss", Ref("events", "event"), "The event_boss at its last exit.", required=True),
        Column("backdrop", _BACKDROP, "What is painted behind it.", required=True),
    ),
    named=True,
    check=checks.floor,
)

EVENTS = Table(
    "events",
    "event",
    "What rooms hold. An area draws eight by weight, none twice while there are others.",
    (
        Column("type", OneOf(*get_args(EventType)), "How it is played.", required=True),
        Column(
            "weight", Whole(0, 10_000), "How likely it is to be drawn. A boss is never drawn.", default=10
        ),
        Column("floors", ListOf(Ref("floors", "floor")), "Where it is drawn; blank for all.", default=[]),
        Column(
            "enemies",
            ListOf(Ref("enemies", "enemy"), most=9),
            "A fight's enemy, or a boss's phases.",
            default=[],
        ),
        Column("offers", ListOf(Ref("offers", "offer"), most=6), "For a conversion or a rest.", default=[]),
        Column("wares", ListOf(Ref("wares", "ware"), most=12), "For a shop.", default=[]),
        Column(
            "price", _AMOUNT, "For a random event: the currency that buys +1 on the die. Blank: not sold."
        ),
        *_picture("wooden-door"),
    ),
    named=True,
    check=checks.event,
)

OUTCOMES = Table(
    "outcomes",
    "outcome",
    "What checks and random events bring, by the event die.",
    (
        Column("event", Ref("events", "event"), "Whose table it is in.", required=True),
        Column(
            "check",
            OneOf(*get_args(Branch)),
            "The check's result; blank at a random event.",
            default="always",
        ),
        Column("faces", ListOf(_FACE, most=20), "The faces of the event die that bring it.", required=True),
        Column("effect", EFFECT, "What happens to the hero. Blank is nothing."),
    ),
    required=False,
    check=checks.outcome,
)

OFFERS = Table(
    "offers",
    "offer",
    "The options of conversions and rests. The hero takes one.",
    (
        Column("cost", COST, "Paid first, such as pay(supply, 1). If it can't be, the offer is closed."),
        Column("effect", EFFECT, "What the hero gets.", required=True),
        *_picture("trade"),
    ),
    required=False,
    named=True,
)

WARES = Table(
    "wares",
    "ware",
    "What shops deal in.",
    (
        Column("price", Whole(1, 1_000_000), "In currency.", required=True),
        Column("effect", EFFECT, "What buying it does.", required=True),
        Column("resale", _AMOUNT, "What the shop pays for it; blank if it doesn't buy."),
        Column("surrender", COST, "What selling it takes, such as pay(armor, 1)."),
        Column("consumable", _CONSUMABLE, "Borrows this consumable's name and picture."),
        *_picture("swap-bag"),
    ),
    required=False,
    check=checks.ware,
)

ENEMIES = Table(
    "enemies",
    "enemy",
    "Enemies and bosses' phases. Values are one for each floor, top first, with _ where it is never met.",
    (
        Column("hp", ByFloor(1), "Its HP.", required=True),
        Column("damage", ByFloor(0), "Its attack.", required=True),
        Column("xp", ByFloor(0), "The XP for winning the fight. Blank is none."),
        Column("currency", ByFloor(0), "The currency, likewise."),
        Column("spoils", EFFECT, "Any other reward."),
        Column("abilities", _PASSIVES, "Its passives.", default=[]),
        replace(SHOW, description="The first step of its attack's animation."),
        *_picture("skeleton"),
    ),
    named=True,
    check=checks.enemy,
)

CHARACTERS = Table(
    "characters",
    "character",
    "Whom a run can be made with.",
    (
        Column("hp", Whole(1, 1_000_000), "Its HP at the start.", required=True),
        Column("max_hp", Whole(1, 1_000_000), "Its most HP.", required=True),
        *(
            Column(name, _AMOUNT, f"Its {name} at the start.", default=0)
            for name in ("armor", "supply", "currency")
        ),
        Column("bag", ListOf(_CONSUMABLE), "Its consumables at the start.", default=[]),
        Column("combat_skill", Ref("skills", "skill"), "Used in place of an attack.", required=True),
        Column("explore_skill", Ref("skills", "skill"), "Used before any roll in a room.", required=True),
        Column("passives", _PASSIVES, "Its passives.", default=[]),
        Column(
            "unlock", OneOf(*get_args(Deed)), "What unlocks it: a total over all runs, or the floor reached."
        ),
        Column("unlock_at", Whole(1), "How much of that."),
        replace(SHOW, description="The first step of its attack's animation."),
        *_picture("hooded-figure"),
    ),
    named=True,
    check=checks.character,
)

SKILLS = Table(
    "skills",
    "skill",
    "Each is ready again after a rest, and in each new area.",
    (
        Column("kind", OneOf("combat", "explore"), "When it is used.", required=True),
        Column("effect", SKILL_EFFECT, "What it does.", required=True),
        Column(
            "picks", ListOf(_CONSUMABLE, most=8), "The player picks one of these, for `invoke`.", default=[]
        ),
        SHOW,
        *_picture("magic-swirl"),
    ),
    named=True,
    check=checks.skill,
)

CONSUMABLES = Table(
    "consumables",
    "consumable",
    "What the bag holds.",
    (
        Column(
            "timing", OneOf(*get_args(Timing)), "In combat, at any time, or before a check.", required=True
        ),
        Column(
            "effect", EFFECT, "Its `target` is the enemy if it is for combat, else the hero.", required=True
        ),
        SHOW,
        *_picture("round-bottom-flask"),
    ),
    required=False,
    named=True,
)

DICE = Table(
    "dice",
    "die",
    "Every face is as likely as another.",
    (Column("faces", ListOf(_FACE, most=20), "The numbers on it.", required=True),),
)

LEVELS = Table(
    "levels",
    "level",
    "The hero's level follows its current XP. The last level's XP is the most that it can have.",
    (
        Column("xp", _AMOUNT, "The XP that it takes.", required=True),
        Column("dice", Whole(1, MOST_DICE), "How many character dice are rolled.", required=True),
    ),
    check=checks.level,
)

SETTINGS = Table(
    "settings",
    "settings row",
    "The numbers of the rules, in one row.",
    (
        Column("character_die", _DIE, "What the hero rolls.", required=True),
        Column("event_die", _DIE, "What picks outcomes and the enemy's attack.", required=True),
        _setting("misses_to", "A character die of this or less is a miss.", _FACE),
        _setting("passes_from", "One character die of this or more passes a check.", _FACE),
        _setting("crits_from", "A character die of this or more may be rerolled and added.", _FACE),
        _setting("enemy_misses_to", "On an event die of this or less, the enemy misses.", _FACE),
        _setting("enemy_pierces_from", "On an event die of this or more, it ignores armour.", _FACE),
        _setting("feat_xp", "The XP that a feat costs."),
        _setting("feat_hp", "The HP that a feat costs, in place of XP."),
        _setting("upkeep", "The supply that leaving an area costs."),
        _setting("hunger", "The HP lost instead, without that supply."),
        _setting("shortfall", "The HP lost in place of a penalty that can't be paid."),
        _setting("bag", "How many consumables can be held.", Whole(1, 8)),
        _setting("max_armor", "The most armour."),
        _setting("max_supply", "The most supply."),
        _setting("overflow", "The HP that each XP past the last level heals.", Number(0, 1000)),
    ),
    single=True,
)

BACKDROPS = Table(
    "backdrops",
    "backdrop",
    "What floors look like.",
    (
        Column("scenery", OneOf(*get_args(Scenery)), "The silhouettes that are painted.", default="crypt"),
        Column("sky", Color(), "The dark at the top.", default="#140b0a"),
        Column("glow", Color(), "The light.", default="#ff8a3d"),
        Column("land", Color(), "The nearest ground.", default="#0d0807"),
        replace(_IMAGE, description="A picture in the pack's folder, in place of the painting."),
    ),
)

THEMES = Table(
    "themes",
    "theme",
    "Other names and pictures for the same rules: THEME.KEY in `text` and `art` stands in for KEY.",
    (Column("music", OneOf(*get_args(Music)), "What is played.", default="dirge"), *_picture("torch")),
    named=True,
)

ART = Table(
    "art",
    "picture",
    "Pictures by key: THEME.TABLE.ID for a theme's, and TABLE.ID for resources, types, marks and props.",
    (
        Column("icon", Icon(), "The name of an icon from game-icons.net."),
        Column("color", Color(), "The icon's tint, as #rrggbb."),
        _IMAGE,
        Column("backdrop", _BACKDROP, "For a floor."),
    ),
    required=False,
    check=checks.art,
    dotted=True,
)

TEXT = text_table(
    PHRASES,
    Path(__file__).with_name("phrases.csv"),
    checks.SCREENS,
    free=("terms", *checks.ROWLESS),
    themes="themes",
)

TABLES = (
    FLOORS,
    EVENTS,
    OUTCOMES,
    OFFERS,
    WARES,
    ENEMIES,
    CHARACTERS,
    SKILLS,
    CONSUMABLES,
    replace(
        STATUSES.statuses,
        columns=(
            *STATUSES.statuses.columns,
            _IMAGE,
            Column("die", _DIE, "Added to the hero's rolls. On a face of 0, its `roll` trigger doesn't run."),
        ),
    ),
    replace(STATUSES.passives, columns=(*STATUSES.passives.columns, _IMAGE)),
    DICE,
    LEVELS,
    SETTINGS,
    BACKDROPS,
    THEMES,
    ART,
    *CHOREOGRAPHY,
    replace(TEXT, check=checks.text),
)
