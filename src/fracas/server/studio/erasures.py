"""Notices when another program saves over the grid's edits, as a spreadsheet that was already open does."""

import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fracas.kernel.errors import BadFile
from fracas.kernel.records import parse
from fracas.packs.checking.merging import headings
from fracas.packs.editing.changes import RowChange
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.saving import contents, replace_file, version_of
from fracas.packs.editing.source import Source, as_typed
from fracas.packs.report import Unreadable
from fracas.server.json_text import to_json
from fracas.server.studio.wire import ErasedCell

_log = logging.getLogger(__name__)

_Rows = dict[str, dict[str, str]]


@dataclass
class _Trails:
    """By id and column, each text that a cell has held, ending with the grid's. A blank `id` is no row."""

    file: str
    version: str
    rows: dict[str, dict[str, list[str]]] = field(default_factory=dict)


class Erasures:
    """An edit is followed until another program saves with it, or with something new in its cell.

    It is erased while its cell holds a text from before it. The trails are kept in `file`, since a
    spreadsheet may stay open for longer than the server.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._tables: dict[str, _Trails] = {}
        try:
            self._tables = parse(dict[str, _Trails], json.loads(contents(file) or "{}"), "edits")
        except (BadFile, Unreadable, ValueError):
            _log.warning("%s is damaged, so earlier edits can't be put back if they are saved over", file)

    def tables(self) -> list[str]:
        return list(self._tables)

    def record(self, before: Source, after: Source) -> None:
        """An edit that the Studio has made."""
        trails = self._tables.setdefault(before.table.name, _Trails("", ""))
        trails.file = after.file.name
        for each in self._tables.values():
            if each.file == trails.file:
                each.version = version_of(after.data)
        old, new = _rows(before), _rows(after)
        for was, now in _renamed(before, after, old, new):
            old[now] = old.pop(was)
            trails.rows[now] = trails.rows.pop(was, {})
        for id in (id for id in old | new if old.get(id) != new.get(id)):
            first, second = old.get(id, {}), new.get(id, {})
            for column in first | second:
                was, now = first.get(column, ""), second.get(column, "")
                # An inherited row is there whether or not the file names it.
                if was != now and not (column == "id" and id in after.inherited):
                    cells = trails.rows.setdefault(id, {})
                    cells[column] = [*dict.fromkeys([*cells.get(column, ()), was]), now]
        self._keep()

    def review(self, source: Source) -> list[ErasedCell]:
        """The edits that the file no longer holds."""
        name, trails = source.table.name, self._tables[source.table.name]
        erased = [
            ErasedCell(name, source.file.name, id, column, trail[-1], row.get(column, ""))
            for id, row, column, trail in self._followed(source)
            if _is_erased(row.get(column, ""), trail)
        ]
        if trails.version != (version := version_of(source.data)):
            trails.version = version
            # A row that is missing may be in a file that is half written.
            for id, row, column, trail in list(self._followed(source)):
                if (row or "id" in trails.rows[id]) and not _is_erased(row.get(column, ""), trail):
                    del trails.rows[id][column]
            self._keep()
        return erased

    def changes(self, source: Source) -> list[RowChange]:
        """What puts the erased edits back, and leaves the other program's changes as they are."""
        changes: dict[str, dict[str, str]] = {}
        for id, row, column, trail in self._followed(source):
            if _is_erased(row.get(column, ""), trail):
                changes.setdefault(row.get("id", id), {})[column] = trail[-1]
        return [
            RowChange(id, remove=True) if cells.get("id") == "" else RowChange(id, cells)
            for id, cells in changes.items()
        ]

    def forget(self, erased: Sequence[ErasedCell]) -> None:
        for cell in erased:
            del self._tables[cell.table].rows[cell.id][cell.column]
        self._keep()

    def drop(self, tables: Sequence[str]) -> None:
        self._tables = {name: trails for name, trails in self._tables.items() if name not in tables}
        self._keep()

    def clear(self) -> None:
        self._tables.clear()
        self._keep()

    def _followed(self, source: Source) -> Iterator[tuple[str, dict[str, str], str, list[str]]]:
        """Each trail, with its row as the file now has it. Rows that others took out are passed over."""
        rows, known = _rows(source), headings(source.table)
        for id, cells in self._tables[source.table.name].rows.items():
            row = next((rows[name] for name in (id, *cells.get("id", ())) if name in rows), {})
            if row or "id" in cells or id in source.inherited:
                yield from ((id, row, column, trail) for column, trail in cells.items() if column in known)

    def _keep(self) -> None:
        for trails in self._tables.values():
            trails.rows = {id: cells for id, cells in trails.rows.items() if cells}
        self._tables = {name: trails for name, trails in self._tables.items() if trails.rows}
        try:
            self._file.parent.mkdir(exist_ok=True)
            before, after = contents(self._file), to_json(self._tables).encode()
            if before or self._tables:
                replace_file(self._file, before, after if self._tables else None)
        except (CannotEdit, OSError, Unreadable) as error:
            _log.warning("the Studio's edits are followed only until the server stops: %s", error)


def _is_erased(text: str, trail: list[str]) -> bool:
    return text in trail and text != trail[-1]


def _rows(source: Source) -> _Rows:
    rows: _Rows = {}
    for row in source.sheet.rows:
        if id := source.id_of(row["id"]):
            rows.setdefault(id, {name: as_typed(text) for name, text in row.cells.items()} | {"id": id})
    return rows


def _renamed(before: Source, after: Source, old: _Rows, new: _Rows) -> Iterator[tuple[str, str]]:
    """Rows that kept their place and their cells under another id."""
    ids = {row.number: before.id_of(row["id"]) for row in before.sheet.rows}
    gone, added = ({*one} - {*other, *after.inherited} for one, other in ((old, new), (new, old)))
    for row in after.sheet.rows:
        was, now = ids.get(row.number, ""), after.id_of(row["id"])
        if was in gone and now in added and old.get(was, {}) | {"id": now} == new[now]:
            gone.remove(was)
            added.remove(now)
            yield was, now
