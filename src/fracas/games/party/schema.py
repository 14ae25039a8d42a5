"""The tables of a Party pack."""

from collections.abc import Iterator
from pathlib import Path

from fracas.choreography.schema import SHOW
from fracas.choreography.schema import TABLES as CHOREOGRAPHY
from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Sort
from fracas.combat.tables import COLOR, StatusTables, icon
from fracas.games.party.formation import Formation
from fracas.games.party.rows import SLOTS, Reach
from fracas.games.party.verbs import VOCABULARY, given
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.kinds import Color, Flag, ListOf, Number, OneOf, Ref, Share, Text, Whole
from fracas.packs.text import text_table

MOST_LEVEL = 99
STATS = ("hp", "mp", "attack", "defense", "speed")
SCENERY = ("yard", "meadow", "forest", "ruins", "hall", "peaks")

EFFECT = Cell(VOCABULARY, Sort.EFFECT)
DAMAGE = Cell(given("power", "What was given to `strike`."), Sort.NUMBER)
XP_YIELD = Cell(VOCABULARY, Sort.NUMBER, steady=True)
XP_TO_LEVEL = Cell(given("level", "The level being left."), Sort.NUMBER, steady=True)
STATUSES = StatusTables(VOCABULARY, {"round": "in the reckoning, at the start of each round."})

_LEVEL = Whole(1, MOST_LEVEL)
_BACKDROP = Ref("backdrops", "backdrop")


def _check_own_skills(column: str, row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    for name in row[column]:
        if pack.rows("skills")[name]["casters"]:
            yield column, f'"{name}" is a joint skill, which its casters have already; take it off this list'


def _check_character(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    return _check_own_skills("skills", row, pack)


def _check_skill(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if len(row["casters"]) == 1:
        yield "casters", "a joint skill has two casters or more; for one, list the skill on that character"


def _check_line(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if row["battle"] and row["speaker"]:
        yield "speaker", "a line is spoken or it is a battle; give the speech a row of its own"
    if not row["battle"] and f"story.{row['id']}" not in pack.rows("text"):
        yield "id", f'this line says nothing; add the row "story.{row["id"]}" to the text table'


def _check_settings(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    yield from _check_own_skills("basics", row, pack)
    skills = [pack.rows("skills")[name] for name in row["basics"]]
    if not any(not skill["mp"] and not skill["cooldown"] and skill["level"] == 1 for skill in skills):
        yield "basics", "a character must always have an action; list one with no MP cost, cooldown or level"


ROLES = Table(
    "roles",
    "role",
    "How characters grow.",
    tuple(
        Column(stat, Share(0, 10), f"The share of its level-1 {stat} that each level adds.", default=0)
        for stat in STATS
    ),
    named=True,
)

CHARACTERS = Table(
    "characters",
    "character",
    "Everyone who can stand in a slot, on either side.",
    (
        Column("role", Ref("roles", "role"), "How it grows.", required=True),
        *(Column(stat, Whole(stat == "hp"), f"Its {stat} at level 1.", required=True) for stat in STATS),
        Column("bounty", Number(0), "Its worth as an enemy, which the `xp_yield` formula reads.", default=0),
        Column("skills", ListOf(Ref("skills", "skill"), most=12), "Its own skills.", default=[]),
        Column("passives", ListOf(Ref("passives", "passive"), most=12), "Its passives.", default=[]),
        icon("hooded-figure"),
        COLOR,
    ),
    named=True,
    check=_check_character,
)

SKILLS = Table(
    "skills",
    "skill",
    "Every action, the basic ones included.",
    (
        Column("mp", Whole(0), "What each caster pays.", default=0),
        Column("cooldown", Whole(0, 1000), "The caster's turns without it after each use.", default=0),
        Column("targets", OneOf(*(reach.value for reach in Reach)), "Whom it covers.", default="one"),
        Column("effect", EFFECT, "Runs once on each unit covered.", required=True),
        Column("after", EFFECT, "Runs once afterwards, on the caster."),
        Column("physical", Flag(), "Stopped by physical immunity, and not by skill immunity.", default=False),
        Column("level", _LEVEL, "The level at which it is learned.", default=1),
        Column(
            "casters",
            ListOf(Ref("characters", "character"), most=SLOTS),
            "For a joint skill: the characters who cast it together, each giving its turn.",
            default=[],
        ),
        SHOW,
        icon("magic-swirl"),
        COLOR,
    ),
    named=True,
    check=_check_skill,
)

BACKDROPS = Table(
    "backdrops",
    "backdrop",
    "Where battles and scenes take place.",
    (
        Column("scenery", OneOf(*SCENERY), "The silhouettes that are painted.", default="meadow"),
        Column("sky", Color(), "The top of the sky.", default="#2a1a3e"),
        Column("glow", Color(), "The horizon.", default="#f2a541"),
        Column("land", Color(), "The nearest ground.", default="#1c1420"),
    ),
)

BATTLES = Table(
    "battles",
    "battle",
    "Set battles. In a formation, slots 1 to 4 are the front row and 5 to 8 the back.",
    (
        Column("title", Text(), "Shown if the text table has no row battles.ID."),
        Column("background", _BACKDROP, "Its backdrop.", required=True),
        Column("enemy", Formation(), "Eight slots between commas: name, name@factor, or _.", required=True),
        Column("my_team", Formation(), "The party, likewise. The player may rearrange it.", required=True),
        Column(
            "level", _LEVEL, "The enemies' level; also the party's, if the story never leads here.", default=1
        ),
    ),
    id_alias="name",
)

STORY = Table(
    "story",
    "line",
    "The campaign, line by line. A line's words are the text row story.ID.",
    (
        Column("speaker", Ref("characters", "character"), "Who speaks; blank for the narrator."),
        Column("battle", Ref("battles", "battle"), "Makes the line a battle."),
        Column("background", _BACKDROP, "The backdrop from this line on. A battle has its own."),
    ),
    required=False,
    check=_check_line,
)

SETTINGS = Table(
    "settings",
    "settings row",
    "The formulas and numbers of the game, in one row.",
    (
        Column(
            "basics",
            ListOf(Ref("skills", "skill"), most=4),
            "Everyone's actions, even silenced.",
            required=True,
        ),
        Column("damage", DAMAGE, "What `strike(power)` deals.", required=True),
        Column(
            "xp_yield", XP_YIELD, "The XP that an enemy, `self`, yields before its factor.", required=True
        ),
        Column("xp_to_level", XP_TO_LEVEL, "The XP from `level` to the next.", required=True),
        Column("max_level", _LEVEL, "The highest level.", required=True),
        Column("rounds", Whole(1, 10_000), "After this many rounds the battle is a draw.", required=True),
        Column("skirmish_level", _LEVEL, "Everyone's level in a skirmish, unless chosen.", required=True),
        Column("first_formation", Formation(), "A skirmish's first side, unless chosen.", required=True),
        Column("second_formation", Formation(), "Its second side.", required=True),
    ),
    single=True,
    check=_check_settings,
)

TEXT = text_table(PHRASES, Path(__file__).with_name("phrases.csv"))

TABLES = (
    CHARACTERS,
    ROLES,
    SKILLS,
    STATUSES.statuses,
    STATUSES.passives,
    BATTLES,
    BACKDROPS,
    STORY,
    SETTINGS,
    *CHOREOGRAPHY,
    TEXT,
)


def settings_of(pack: Pack) -> Row:
    return pack.tables["settings"][0]
