"""What else must change when a row's id does: the cells that name it, and its text and pictures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack
from fracas.kernel.records import plain
from fracas.kernel.schema import Table
from fracas.packs.checking.merging import id_kind
from fracas.packs.checking.references import References, keyed_rows, replaced
from fracas.packs.editing.changes import RowChange
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.source import Source, as_typed, written_texts
from fracas.packs.escapes import RESET


@dataclass
class _Row:
    """`own` and `inherited` are its texts, and `changes` those that it is to have."""

    id: str
    number: int | None
    own: Mapping[str, str]
    inherited: Mapping[str, str] | None
    changes: dict[str, str] = field(default_factory=dict)

    def text(self, column: str) -> str:
        """Blank if it is the default."""
        text = self.changes.get(column) or self.own.get(column) or (self.inherited or {}).get(column, "")
        return "" if text == RESET else text


def renaming(
    tables: Sequence[Table], source_of: Callable[[str], Source], pack: Pack, name: str, asked: RowChange
) -> dict[str, list[RowChange]]:
    """The changes to each table, given one whose cells have an `id`. `pack` has every row's id."""
    source = source_of(name)
    old, rows = source.id_of(asked.id), _rows(source)
    try:
        new = id_kind(source.table).parse(asked.cells["id"].strip())
    except CellError as error:
        raise CannotEdit(str(error)) from None
    holders = [row for row in rows if row.id == old]
    # Of two rows with one id, the one that keeps it keeps its references.
    if new == old or len(holders) != 1 or not _is_id(source.table, old):
        return {name: [asked]}
    if taken := next((row for row in rows if row.id == new), None):
        needs = any(each.required and not holders[0].text(each.name) for each in source.table.columns)
        # It was meant as a change to that inherited row, and its id was mistyped.
        if needs and taken.number is None:
            return {name: [asked]}
        raise CannotEdit(f'another {source.table.noun} has the id "{new}"; choose one that is free')

    references = References(pack, name, old)
    changes: dict[str, list[RowChange]] = {}
    for table in tables:
        if table.name != name and not table.dotted and all(name not in c.kind.refers for c in table.columns):
            continue
        found = source_of(table.name)
        rows = _rows(found)
        ids = {row.id for row in rows}
        changes[table.name] = []
        for row in rows:
            _follow(table, row, references, new)
            id = row.id
            if (table.name, id) == (name, old):
                id = new
                row.changes |= {column: text for column, text in asked.cells.items() if column != "id"}
            elif table.dotted and (key := _rekeyed(id, tables, pack, (name, old), new)) not in ids:
                id = key
            changes[table.name] += _changes(found, row, id)
    return {table: each for table, each in changes.items() if each}


def _is_id(table: Table, text: str) -> bool:
    try:
        return bool(id_kind(table).parse(text))
    except CellError:
        return False


def _rows(source: Source) -> list[_Row]:
    inherited = {id: written_texts(row) for id, row in source.inherited.items()}
    named = {source.id_of(row["id"]) for row in source.sheet.rows}
    rows = [_Row(id, None, {}, texts) for id, texts in inherited.items() if id not in named]
    for row in source.sheet.rows:
        if not source.removes(row):
            id, own = source.id_of(row["id"]), {name: as_typed(text) for name, text in row.cells.items()}
            rows.append(_Row(id, row.number, own, inherited.get(id)))
    return rows


def _follow(table: Table, row: _Row, references: References, new: str) -> None:
    for column in (each for each in table.columns if each.kind.refers):
        text = row.text(column.name) or (column.kind.format(plain(column.default)) if column.default else "")
        if spans := references.spans(column.kind, text):
            row.changes[column.name] = replaced(text, spans, new)


def _rekeyed(key: str, tables: Sequence[Table], pack: Pack, old: tuple[str, str], new: str) -> str:
    about = keyed_rows(key, tables, pack)
    return ".".join(new if about.get(at) == old else part for at, part in enumerate(key.split(".")))


def _changes(source: Source, row: _Row, id: str) -> Iterator[RowChange]:
    """A pack can't rename a row that it inherits. It takes that out, and adds a whole one of its own."""
    base = written_texts(source.inherited[id]) if id in source.inherited else {}
    if id == row.id:
        cells = {name: "" if text == base.get(name) else text for name, text in row.changes.items()}
        yield from [RowChange(id, cells, row.number)] if cells else []
        return
    texts = {column.name: row.text(column.name) for column in source.table.columns}
    cells = {name: text or RESET for name, text in texts.items() if text != base.get(name, "")}
    if id in source.inherited:
        # Back to the id of a row that had been taken out.
        yield RowChange(row.id, {}, row.number, remove=True)
        yield RowChange(id, dict.fromkeys(texts, "") | cells, remove=False)
        return
    unwritten = {name: text for name, text in cells.items() if text != row.own.get(name)}
    yield RowChange(id if row.number is None else row.id, {"id": id, **unwritten}, row.number)
    if row.inherited is not None:
        yield RowChange(row.id, remove=True)
