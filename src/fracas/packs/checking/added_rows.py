"""Adds rows that a program gives as JSON to a pack, as a mod would."""

from collections.abc import Mapping, Sequence

from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game
from fracas.kernel.schema import by_any_name
from fracas.packs import limits
from fracas.packs.checking.checks import check_added
from fracas.packs.checking.merging import DraftRow, merge
from fracas.packs.reading.sheet import Sheet, SheetRow
from fracas.packs.report import Findings, Place

# In place of a column, the row whose cells a new one begins with.
LIKE = "like"


def with_rows(pack: Pack, name: str, rows: Sequence[Mapping[str, Json]], where: str) -> Pack:
    """A row changes the one with its `id`, or is new. Raises `PackError`, whose places are in `where`."""
    table, known = by_any_name(find_game(pack.game).tables_of(pack))[name], pack.rows(name)
    findings, place = Findings(), Place(where)
    columns = ["id", *(column.name for column in table.columns)]
    written, bases = [], {}
    for number, given in enumerate(rows, 1):
        row = SheetRow(number, {key: _text(value) for key, value in given.items()}, (), place, {})
        for key, text in row.cells.items():
            if key not in (*columns, LIKE):
                findings.error(row.locate(), unknown("column", key, [*columns, LIKE]))
            elif len(text) > limits.CELL_CHARACTERS:
                findings.error(
                    row.locate(key), f"a cell may hold at most {limits.CELL_CHARACTERS:,} characters"
                )
        if base := known.get(row[LIKE] or row["id"]):
            bases[row["id"]] = DraftRow(dict(base), row)
        elif row[LIKE]:
            findings.error(row.locate(LIKE), unknown(table.noun, row[LIKE], known))
        written.append(row)
    findings.report(pack).require()
    added = merge(table, Sheet(tuple(columns), written, place), bases, findings).rows
    merged = {**known, **{id: row.values for id, row in added.items()}}
    changed = Pack(pack.game, pack.name, {**pack.tables, name: list(merged.values())}, pack.media)
    findings.report(changed).require()
    check_added(changed, table, added.values(), findings)
    return findings.report(changed).require()


def _text(value: Json) -> str:
    """As it would be typed in a cell."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(_text, value)) if isinstance(value, list) else "" if value is None else str(value)
