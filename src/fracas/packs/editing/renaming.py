"""What else must change when a row's id does: the cells and headings that name it, and its text."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from fracas.kernel.errors import CellError
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.records import plain
from fracas.kernel.schema import Table
from fracas.packs.checking.merging import id_kind
from fracas.packs.checking.references import keyed_rows
from fracas.packs.editing.changes import Edit, RowChange
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.own_names import DECLARING, NewName, lost_columns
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


def renaming(game: Game, source_of: Callable[[str], Source], pack: Pack, name: str, asked: RowChange) -> Edit:
    """Given a change whose cells have an `id`. `pack` has every row's id."""
    source = source_of(name)
    old, rows = source.id_of(asked.id), _rows(source)
    try:
        new = id_kind(source.table).parse(asked.cells["id"].strip())
    except CellError as error:
        raise CannotEdit(str(error)) from None
    holders = [row for row in rows if row.id == old]
    # Of two rows with one id, the one that keeps it keeps its references.
    if new == old or len(holders) != 1 or not _is_id(source.table, old):
        return Edit({name: [asked]})
    if taken := next((row for row in rows if row.id == new), None):
        needs = any(each.required and not holders[0].text(each.name) for each in source.table.columns)
        # It was meant as a change to that inherited row, and its id was mistyped.
        if needs and taken.number is None:
            return Edit({name: [asked]})
        raise CannotEdit(f'another {source.table.noun} has the id "{new}"; choose one that is free')

    tables, named = game.tables_of(pack), NewName(game, pack, name, old, new)
    headed, is_inherited = named.headed(), holders[0].inherited is not None
    if is_inherited and (name in ("stats", "columns", "tables") or _inherits(map(source_of, headed), old)):
        raise CannotEdit(f'inherited cells depend on "{old}"; give it a new name in the text table instead')
    changes: dict[str, list[RowChange]] = {name: []}
    for table in (each for each in tables if each.dotted or named.may_be_in(each)):
        found = source_of(table.name)
        rows = _rows(found)
        ids = {row.id for row in rows}
        changes[table.name] = []
        for row in rows:
            _follow(table, row, named, is_inherited or name not in DECLARING)
            id = row.id
            if (table.name, id) == (name, old):
                id = new
                row.changes |= {column: text for column, text in asked.cells.items() if column != "id"}
            elif id == old and new not in ids and named.is_key_of(table.name):
                id = new
            elif table.dotted and (key := _rekeyed(id, tables, pack, (name, old), new)) not in ids:
                id = key
            changes[table.name] += _changes(found, row, id)
    return Edit(
        {table: each for table, each in changes.items() if each or table == name},
        {table: {old: new} for table in headed},
        {old: new} if name == "tables" and named.table_named(old) == new else {},
        is_risky=name in (*DECLARING, *pack.rows("tables")) or bool(headed or changes.get("words")),
    )


def removing(game: Game, pack: Pack, name: str, changes: Sequence[RowChange]) -> Edit:
    """A column that goes with a removed row becomes a note, so that its cells are kept."""
    gone = {change.id for change in changes if change.remove}
    rows = [row for row in pack.tables[name] if row["id"] not in gone]
    after = game.tables_of(Pack(pack.game, pack.name, {**pack.tables, name: rows}))
    lost = lost_columns(game.tables_of(pack), {table.name: table for table in after})
    notes = {table: {each: f"#{each}" for each in columns} for table, columns in lost.items() if columns}
    return Edit({name: changes}, notes)


def _inherits(sources: Iterable[Source], column: str) -> bool:
    return any(column in written_texts(row) for source in sources for row in source.inherited.values())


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


def _follow(table: Table, row: _Row, named: NewName, in_inherited: bool) -> None:
    texts = {"id": row.id} | {column.name: row.text(column.name) for column in table.columns}
    for column in (each for each in table.columns if in_inherited or each.name in row.own):
        text = texts[column.name] or (column.kind.format(plain(column.default)) if column.default else "")
        if (followed := named.follow(table.name, texts, column.name, text)) != text:
            row.changes[column.name] = followed


def _rekeyed(key: str, tables: Sequence[Table], pack: Pack, old: tuple[str, str], new: str) -> str:
    about = keyed_rows(key, tables, pack)
    if old[0] == "tables" and key.startswith(f"{old[1]}."):
        about[0] = old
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
