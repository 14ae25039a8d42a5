"""What must hold of a pack's own declarations, and of its statuses."""

from collections.abc import Iterator

from fracas.combat.kinds import Gear
from fracas.combat.language.cells import Cell, tags_of
from fracas.combat.language.syntax import KEYWORDS
from fracas.combat.language.terms import calls
from fracas.combat.language.words import Words
from fracas.combat.own.stats import Stat
from fracas.combat.own.tables import (
    LONGEST_NAME,
    MOST_COLUMNS,
    MOST_KEYS,
    MOST_STATS,
    MOST_TABLES,
    TYPES,
    NamedWord,
    OwnColumn,
    OwnTable,
    keys_of,
    kind_of,
    takes_own_columns,
)
from fracas.combat.row import Row
from fracas.combat.rulebook import Problems, Rulebook
from fracas.combat.status import Status
from fracas.kernel.errors import CellError, unknown
from fracas.kernel.schema import Column
from fracas.packs.characters import folded

MOST_TAGS = 60
# How many stats' formulas may lead to each other in a row.
MOST_STATS_DEEP = 6


def status(row: Status, book: Rulebook) -> Problems:
    cells, tags = row.cells, book.pack.derive(tags_of)
    for tag in cells["blocks"]:
        if tag not in tags:
            yield "blocks", unknown("tag", tag, tags)
    if "tags" not in cells:
        return
    if any(tags[tag] >= MOST_TAGS for tag in cells["tags"]):
        yield "tags", f"a pack has at most {MOST_TAGS} different tags; reuse one"
    if row.id in (*KEYWORDS, *(fact.name for fact in book.vocabulary.facts if not fact.soft)):
        yield "id", _reserved(row.id)
    if cells["lasts"] and not cells["fades"]:
        yield "lasts", "nothing would count this down; say in the column fades when it loses a turn"
    if cells["absorbs"] and cells.get("holder", "unit") != "unit":
        yield "absorbs", "only a unit holds a shield; use a pool of the side and a before(hurt, ...) hook"


def stat(row: Stat, book: Rulebook) -> Problems:
    cells, vocabulary, pack = row.cells, book.vocabulary, book.pack
    names = [row.id, f"max_{row.id}"] if cells["kind"] == "pool" else [row.id]
    if row.index >= MOST_STATS:
        yield "id", f"a pack has at most {MOST_STATS} stats and pools"
    elif taken := next((name for name in names if name in (*vocabulary.spellings, *KEYWORDS, "kind")), None):
        yield "id", _reserved(taken)
    elif taken := next((name for name in names[1:] if name in pack.rows("stats")), None):
        yield "id", f'"{taken}" is this pool\'s maximum already; remove the stat of that name'
    elif taken := next((name for name in names if name in pack.rows("statuses")), None):
        yield "id", f'"{taken}" is also a status, so self.{taken} could mean either; rename one'
    elif cells["holder"] == "unit":
        for table in vocabulary.units:
            yield from _heading(row.id, table, book)
    if cells["kind"] == "stat" and cells["holder"] == "side":
        yield "holder", "only a pool can be shared by a side; for a stat, put a status on the side"
    if cells["kind"] == "pool" and cells["min"] is not None:
        yield "min", "a pool always stops at 0; leave this blank"
    if cells["shown"] == "bar" and cells["kind"] == "stat":
        yield "shown", "only a pool is a bar; show a stat as a chip"
    for column in ("max", "base"):
        if problem := _circle(book, (row.id, column)):
            yield column, problem
            return


def _circle(book: Rulebook, start: tuple[str, str]) -> str | None:
    """Follows what one cell of a stat reads, a step at a time, with one path to each cell reached."""
    paths = {start: [start]}
    for _ in range(MOST_STATS_DEEP):
        paths = {cell: [*path, cell] for last, path in paths.items() for cell in _read_by(book, *last)}
        if start in paths:
            steps = " → ".join(f"the {column} of {id}" for id, column in paths[start])
            return f"this depends on itself: {steps}; use a plain number for one of them"
    if any(len(set(path)) == len(path) for path in paths.values()):
        return f"stats may be worked out from each other at most {MOST_STATS_DEEP} deep"
    return None


def _read_by(book: Rulebook, id: str, column: str) -> list[tuple[str, str]]:
    """The cells with formulas that a stat's cell needs."""
    known: dict[object, list[tuple[str, str]]] = book.derived.setdefault(_read_by, {})  # type: ignore[assignment]
    if (id, column) not in known:
        rows, kind = book.pack.rows("stats"), _column(book, "stats", column).kind
        assert isinstance(kind, Cell)
        labels = [call.label for call in calls(rows[id][column] and kind.term(rows[id][column], book.pack))]
        cells = [
            (each.id, name) for each in labels if each and each.table == "stats" for name in ("max", "base")
        ]
        cells += [(each.id[4:], "max") for each in labels if each and not each.table and each.id[4:] in rows]
        known[id, column] = [(stat, name) for stat, name in dict.fromkeys(cells) if rows[stat][name]]
    return known[id, column]


def word(row: NamedWord, book: Rulebook) -> Problems:
    if row.id in (*book.vocabulary.spellings, *KEYWORDS):
        yield "id", _reserved(row.id)
    elif row.id[0].isdigit():
        yield "id", "a word can't start with a digit; pick another id"
    elif row.id in book.pack.rows("tables"):
        yield "id", f'"{row.id}" is also a table; rename one'
    try:
        book.pack.derive(Words).measure(row.id)
    except CellError as error:
        yield "means", str(error)


def own_column(row: OwnColumn, book: Rulebook) -> Problems:
    cells, tables, pack = row.cells, book.layout.by_name, book.pack
    kind = kind_of(cells, tables)
    if row.index >= MOST_COLUMNS:
        yield "id", f"a pack has at most {MOST_COLUMNS} columns of its own"
        return
    if kind is None:
        yield "type", unknown("type or table", cells["type"], [*TYPES, *tables])
        return
    if cells["many"] and cells["type"] in TYPES:
        yield "many", "only a column of ids can hold several; give its type as a table"
    plain = [name for name in tables if takes_own_columns(name, pack)]
    for name in cells["tables"]:
        is_fact = row.id in (*book.vocabulary.facts_by_name, *book.vocabulary.stats, "kind")
        if name not in plain:
            yield (
                "tables",
                f"{name} can't have more columns" if name in tables else unknown("table", name, plain),
            )
        elif name in book.vocabulary.units and (is_fact or row.id in pack.rows("statuses")):
            yield "id", f"self.{row.id} means something else already; pick another id"
        elif name in book.vocabulary.units and row.id in pack.rows("stats"):
            yield "id", f'"{row.id}" is a stat, so {name} has this column already; remove this row'
        elif problems := [*_heading(row.id, name, book)]:
            yield from problems
        elif cells["default"]:
            yield from _default(cells["default"], _column(book, name, row.id), book)
            return


def _default(text: str, column: Column, book: Rulebook) -> Problems:
    try:
        column.kind.check(column.kind.parse(text), book.pack)
    except CellError as error:
        yield "default", str(error)


def own_table(row: OwnTable, book: Rulebook) -> Problems:
    cells, tables, pack = row.cells, book.layout.by_name, book.pack
    if row.index >= MOST_TABLES:
        yield "id", f"a pack has at most {MOST_TABLES} tables of its own"
    elif len(row.id) > LONGEST_NAME or not row.id[0].isalpha():
        yield "id", f"a table's name starts with a letter, and has at most {LONGEST_NAME} characters"
    elif row.id in (*book.vocabulary.spellings, *KEYWORDS, *TYPES):
        yield "id", _reserved(row.id)
    elif row.id not in tables or book.classes[row.id] not in (Row, Gear) or row.id in book.layout.stock:
        yield "id", f'there is a table "{row.id}" already; pick another id, or add to it in the columns table'
    elif cells["kind"] != "grid":
        yield from ((name, "only a grid has this") for name in ("down", "across", "default") if cells[name])
    elif wrong := [name for name in ("down", "across") if cells[name] and cells[name] not in tables]:
        yield wrong[0], unknown("table", cells[wrong[0]], tables)
    elif len(pack.rows(keys_of(cells)[1])) > MOST_KEYS:
        yield "across", f"a grid has at most {MOST_KEYS} columns"
    elif cells["default"] is None:
        missing = [key for key in pack.rows(keys_of(cells)[0]) if key not in pack.rows(row.id)]
        if missing:
            yield "down", f'the grid {row.id} has no row for "{missing[0]}"; add one, or give it a default'


def grid_row(row: Row, book: Rulebook) -> Problems:
    if _is_grid(row.table, book):
        down = keys_of(book.pack.rows("tables")[row.table])[0]
        if down in book.layout.by_name and row.id not in book.pack.rows(down):
            yield "id", unknown(f"row of {down}", row.id, book.pack.rows(down))


def _is_grid(table: str, book: Rulebook) -> bool:
    declared = book.pack.rows("tables").get(table)
    return declared is not None and declared["kind"] == "grid" and table not in book.layout.stock


def _column(book: Rulebook, table: str, name: str) -> Column:
    return next(column for column in book.layout.by_name[table].columns if column.name == name)


def _heading(name: str, table: str, book: Rulebook) -> Iterator[tuple[str, str]]:
    headings = [column.name for column in book.layout.by_name[table].columns]
    if name not in headings or folded(name) in map(folded, book.layout.stock.get(table, ())):
        yield "id", f'the {table} table has a column "{name}" already; pick another id'


def _reserved(name: str) -> str:
    return f'"{name}" is a word of the cell language; pick another id'
