"""The tables of a Blocks pack."""

from pathlib import Path

from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Sort
from fracas.combat.tables import COLOR, StatusTables, icon
from fracas.games.blocks import checks
from fracas.games.blocks.geometry import Box, Offsets
from fracas.games.blocks.verbs import LOCK_VOCABULARY, VOCABULARY
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs.kinds import Flag, ListOf, Number, OneOf, Ref, Whole, Word
from fracas.packs.text import text_table

EFFECT = Cell(VOCABULARY, Sort.EFFECT)
FORMULA = Cell(LOCK_VOCABULARY, Sort.NUMBER, steady=True)
STATUSES = StatusTables(
    VOCABULARY, {"second": "each second, so its stacks are its time left.", "piece": "as each piece locks."}
)

_MS = Whole(0, 600_000)


def _needed(name: str, kind: Kind, description: str) -> Column:
    return Column(name, kind, description, required=True)


SETTINGS = Table(
    "settings",
    "settings",
    "What is the same in every preset.",
    (
        _needed("columns", Whole(5, 20), "A board's width."),
        _needed("rows", Whole(4, 40), "Its visible height."),
        _needed("buffer", Whole(5, 40), "The hidden rows above that."),
        _needed("previews", Whole(1, 7), "How many pieces to come are shown."),
        _needed("lock_delay", Whole(17, 10_000), "The ms that a piece rests before it locks."),
        _needed("renewals", Whole(1, 99), "How often a move or turn renews that, for each new lowest row."),
        _needed("lines_per_level", Whole(1, 1000), "The lines that make a level."),
        _needed("most_lag", Whole(0, 1000), "The ms that a board waits for a distant player's commands."),
        _needed("repeat_delay", Whole(0, 1000), "The default ms before a held key repeats."),
        _needed("repeat_rate", Whole(0, 500), "The default ms between repeats; 0 goes to the wall."),
        _needed("soft_drop", Whole(1, 99), "The default speed of a soft drop, in times gravity."),
    ),
    single=True,
)

PRESETS = Table(
    "presets",
    "preset",
    "The ways to play. The first is the default.",
    (
        _needed("score", FORMULA, "The points for a clear."),
        _needed("base_attack", FORMULA, "The first part of a clear's attack, in rows."),
        Column("level_bonus", FORMULA, "The second part.", default="0"),
        Column("combo_bonus", FORMULA, "The third part.", default="0"),
        _needed("combo_window", _MS, "The ms after a clear, inclusive, in which the next adds to the combo."),
        Column(
            "holes", Whole(0, 19), "The holes in each garbage row. A row with none never clears.", default=1
        ),
        Column("queue_delay", _MS, "The ms that garbage waits in a queue. Blank: it rises at once."),
        Column("most_rising", Whole(1, 99), "The most queued rows that rise for one piece.", default=8),
        Column("targeting", Flag(), "Players choose whom their attacks go to.", default=False),
        Column("skills", ListOf(Ref("skills", "skill"), most=4), "What charge buys.", default=[]),
        Column("charge", FORMULA, "The charge for a clear.", default="0"),
        Column("max_charge", Number(0, 1000), "The most charge that a player can hold.", default=0),
        Column("items", ListOf(Ref("items", "item"), most=12), "What can be found.", default=[]),
        Column("item_lines", Whole(1, 1000), "An item is found for every this many lines.", default=6),
        Column("bag", Whole(1, 4), "The most items held. With a full bag, none is found.", default=3),
        icon("stack"),
        COLOR,
    ),
    named=True,
    check=checks.preset,
)

PIECES = Table(
    "pieces",
    "piece",
    "The bag: one of each, in a new order each time.",
    (
        _needed("shape", Box(), "As it spawns, in the square that it turns in."),
        _needed("column", Whole(1, 20), "Where that square's left edge spawns, from 1."),
        Column("kicks", Word(), "Its set in the kicks table. Blank: it never kicks."),
        COLOR,
    ),
    check=checks.piece,
)

KICKS = Table(
    "kicks",
    "kick",
    "Where a piece may move to make a turn that is blocked.",
    (
        _needed("set", Word(), "A name for pieces to use."),
        _needed(
            "turns",
            ListOf(OneOf("0R", "R2", "2L", "L0", "0L", "L2", "2R", "R0")),
            "From and to: 0 is as spawned, R one turn clockwise, 2 two, and L one the other way.",
        ),
        _needed("tries", Offsets(), "Tried in order after (0,0), with x to the right and y up."),
    ),
    required=False,
    check=checks.kick,
)

GRAVITY = Table(
    "gravity",
    "gravity",
    "How fast pieces fall. A row holds until a higher level's.",
    (
        _needed("level", Whole(0, 999), "From this level."),
        _needed("speed", Number(0.01, 1200), "Rows a second."),
    ),
    check=checks.gravity,
)

_EFFECT = _needed("effect", EFFECT, "What it does. `target` is whom the player's aim picks.")

SKILLS = Table(
    "skills",
    "skill",
    "What charge buys.",
    (_needed("cost", Number(0.01, 1000), "In charge."), _EFFECT, icon("sparkles"), COLOR),
    required=False,
    named=True,
)

ITEMS = Table(
    "items",
    "item",
    "What clearing lines finds.",
    (Column("weight", Whole(1, 10_000), "How likely it is.", default=10), _EFFECT, icon("cube"), COLOR),
    required=False,
    named=True,
)

ACHIEVEMENTS = Table(
    "achievements",
    "achievement",
    "Earned in any preset, and kept in the profile.",
    (
        _needed("when", FORMULA, "A condition, tested as each piece locks."),
        Column("streak", Whole(1, 10_000), "For how many pieces in a row it must hold.", default=1),
        icon("trophy"),
        COLOR,
    ),
    required=False,
    named=True,
)

TEXT = text_table(PHRASES, Path(__file__).with_name("phrases.csv"))

TABLES = (SETTINGS, PRESETS, PIECES, KICKS, GRAVITY, SKILLS, ITEMS, STATUSES.statuses, ACHIEVEMENTS, TEXT)
