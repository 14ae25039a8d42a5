"""The tables in which a pack declares its words, columns and tables, and the tables that those make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from fracas.combat.columns import EFFECT, FORMULA, Code, column, needed, spec_of, table
from fracas.combat.kinds import Gear
from fracas.combat.language.vocabulary import Sort
from fracas.combat.language.words import Parameters
from fracas.combat.row import Row
from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack
from fracas.kernel.pack import Row as Cells
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs.characters import folded
from fracas.packs.kinds import Flag, Id, ListOf, Number, OneOf, Ref, Share, Text, Whole

# Each stat is a bit of a machine word, with the game's own.
MOST_STATS = 48
MOST_TABLES = 50
MOST_COLUMNS = 200
MOST_KEYS = 200
# A table is a sheet of a workbook, and Excel allows no longer name.
LONGEST_NAME = 31

TYPES: Mapping[str, Kind] = {
    "number": Number(),
    "whole": Whole(),
    "percent": Share(-1e6, 1e6),
    "flag": Flag(),
    "formula": FORMULA,
    "effect": EFFECT,
    "text": Text(),
}
# A pack's columns go before the first of these, where a designer will see them.
_LATE_COLUMNS = ("skills", "passives", "show", "icon")
_FIXED = ("stats", "words", "columns", "tables", "tests", "text")

# More columns that a row of the stats table makes, each with its table's name.
StatColumns = Callable[[Cells], Iterable[tuple[str, Column]]]


@table("words", "word", required=False, mark="means", stock=Path(__file__).with_name("words.csv"))
class NamedWord(Row):
    """The pack's own words: constants, formulas, effects, selectors, modifiers and hooks, used like any
    other.
    """

    takes: str | None = column(
        Parameters(),
        "Its parameters. `to = target` has a default, `odds %` is a share, and `rest...` is many.",
    )
    means: str = needed(
        Code(Sort.VALUE), "What it stands for. If that speaks of `it`, the word follows a dot."
    )
    about: str | None = column(Text(), "What it is for, as the Studio's help shows it.")


@table("columns", "column", required=False, mark="type")
class OwnColumn(Row):
    """The pack's own columns. A cell reads one after a dot, as in `skill.element`."""

    tables: list[str] = needed(ListOf(Id(), most=MOST_TABLES), "The tables that have it.")
    type: str = needed(Id(), f"One of {', '.join(TYPES)}; or a table, for the id of one of its rows.")
    many: bool = column(Flag(), "It holds a list of ids.", default=False)
    default: str | None = column(Text(), "What a blank cell means.")
    shown: bool = column(Flag(), "Tooltips show it.", default=True)
    about: str | None = column(Text(), "What it is for, as the Studio's help shows it.")


@table("tables", "table", required=False, mark="kind")
class OwnTable(Row):
    """The pack's own tables. Each is a file or a sheet of its name."""

    kind: str = column(
        OneOf("rows", "grid", "gear"),
        "A `grid` has a number for each pair of keys. `gear` has modifiers and triggers, like a "
        "passive, for any "
        "unit whose own column names it.",
        default="rows",
    )
    down: str | None = column(
        Id(), "For a grid, the table whose ids name its rows. Blank is the grid itself."
    )
    across: str | None = column(Id(), "For a grid, the table whose ids head its columns. Blank is as `down`.")
    default: int | None = column(
        Number(), "For a grid, what a missing key gives. If blank, none may be missing."
    )
    about: str | None = column(Text(), "What it is for, as the Studio's help shows it.")


def keys_of(grid: Cells) -> tuple[str, str]:
    """The tables whose ids are a grid's rows and its columns."""
    return grid["down"] or grid["id"], grid["across"] or grid["down"] or grid["id"]


def declarations_in(pack: Pack) -> list[object]:
    """All that `declared_tables` reads."""
    grids = [row for row in pack.rows("tables").values() if row["kind"] == "grid"]
    keys = [[*pack.rows(keys_of(grid)[1])][: MOST_KEYS + 1] for grid in grids]
    stats = [
        {name: cell for name, cell in row.items() if name not in ("base", "max", "triggers")}
        for row in pack.rows("stats").values()
    ]
    return [stats, [*pack.rows("columns").values()], [*pack.rows("tables").values()], keys]


def declared_tables(
    pack: Pack, tables: Sequence[Table], units: Sequence[str], more: StatColumns
) -> list[Table]:
    """A game's tables with the pack's. A declaration that has a fault is left out, for its check to
    report.
    """
    known = {each.name: each for each in tables}
    for row in [*pack.rows("tables").values()][:MOST_TABLES]:
        if is_free_name(row["id"], known.values()):
            known[row["id"]] = _own_table(row, pack)
    added = [
        pair
        for row in [*pack.rows("stats").values()][:MOST_STATS]
        for pair in _stat_columns(row, units, more)
    ]
    for row in [*pack.rows("columns").values()][:MOST_COLUMNS]:
        if kind := kind_of(row, known):
            own = Column(
                row["id"], kind, row["about"] or "One of the pack's own columns.", default=_default(row, kind)
            )
            added += [(name, own) for name in row["tables"] or ()]
    for name, own in added:
        if name in known and is_free_heading(own.name, known[name]):
            columns = known[name].columns
            at = next((at for at, each in enumerate(columns) if each.name in _LATE_COLUMNS), len(columns))
            known[name] = replace(known[name], columns=(*columns[:at], own, *columns[at:]))
    return [*known.values()]


def takes_own_columns(table: str, pack: Pack) -> bool:
    return table not in _FIXED and pack.rows("tables").get(table, {}).get("kind") != "grid"


def is_free_name(name: str, tables: Iterable[Table]) -> bool:
    taken = {folded(each) for table in tables for each in (table.name, table.former.name)}
    return folded(name) not in taken and name not in TYPES and len(name) <= LONGEST_NAME and name[0] != "_"


def is_free_heading(name: str, table: Table) -> bool:
    taken = ("id", "remove", table.id_alias, *table.former.columns, *(each.name for each in table.columns))
    return folded(name) not in map(folded, taken)


def kind_of(row: Cells, tables: Mapping[str, Table]) -> Kind | None:
    if row["type"] in TYPES or row["type"] not in tables:
        return TYPES.get(row["type"])
    one = Ref(row["type"], tables[row["type"]].noun)
    return ListOf(one, most=MOST_KEYS) if row["many"] else one


def _default(row: Cells, kind: Kind) -> object:
    try:
        return kind.parse(row["default"]) if row["default"] else None
    except CellError:
        return None


def _own_table(row: Cells, pack: Pack) -> Table:
    name, about = row["id"], row["about"] or "One of the pack's own tables."
    if row["kind"] == "gear":
        return replace(spec_of(Gear), name=name, noun=f"row of {name}", description=about)
    plain = Table(name, f"row of {name}", about, (), required=False)
    for key in [*pack.rows(keys_of(row)[1])][:MOST_KEYS] if row["kind"] == "grid" else ():
        if is_free_heading(key, plain):
            cell = Column(
                key, Number(), f"The grid's number for {key}.", row["default"] is None, row["default"]
            )
            plain = replace(plain, columns=(*plain.columns, cell))
    return plain


def _stat_columns(row: Cells, units: Sequence[str], more: StatColumns) -> Iterable[tuple[str, Column]]:
    if row["holder"] == "side":
        return ()
    is_pool = row["kind"] == "pool"
    low = 0 if is_pool else -1e9 if row["min"] is None else row["min"]
    told = f"Its maximum {row['id']}" if is_pool else f"Its {row['id']}"
    description = f"{told}." if row["needed"] else f"{told}; blank for that of the stats table."
    own = Column(row["id"], Whole(low) if row["whole"] else Number(low), description, row["needed"])
    return [*((name, own) for name in units), *more(row)]
