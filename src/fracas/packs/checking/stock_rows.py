"""Stock rows: those that come with a table's schema, and that every pack with the table inherits."""

from fracas.kernel.errors import PackError
from fracas.kernel.pack import Row
from fracas.kernel.schema import Table
from fracas.packs.checking.merging import Draft, headings, merge
from fracas.packs.reading.delimited import split_text
from fracas.packs.reading.sheet import read_rows
from fracas.packs.report import Findings, Place


def stock_draft(table: Table, place: Place | None = None) -> Draft:
    """What a table holds before a pack has its say. `place` is where the pack would have had it."""
    if table.stock is None:
        return Draft(place)
    findings, draft = Findings(), Draft()
    for file in table.stock if isinstance(table.stock, tuple) else filter(None, [table.stock]):
        grid = split_text(file.read_text(encoding="utf-8-sig"), Place(file.name), headings(table))
        grid.place = grid.place._replace(pack="stock", table=table.name)
        draft = merge(table, read_rows(grid, headings(table), findings), draft.rows, findings)
    if faults := findings.report().faults:
        raise PackError(faults)
    return draft


def stock_rows(table: Table) -> dict[str, Row]:
    return {id: row.values for id, row in stock_draft(table).rows.items()}
