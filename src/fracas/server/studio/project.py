"""One pack folder that is open in the Studio: its faults, its last good pack, and its edits."""

import logging
import math
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from fracas.kernel.errors import BadFile, Fault, UnknownName, printable, unknown
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.kernel.schema import Table
from fracas.packs.checking.merging import find_game_tables
from fracas.packs.editing.changes import Edit, RowChange
from fracas.packs.editing.errors import CannotEdit, NewerFile
from fracas.packs.editing.media_files import medium_of, place_file
from fracas.packs.editing.renaming import removing, renaming
from fracas.packs.editing.saving import contents, version_of
from fracas.packs.editing.source import Source, open_source
from fracas.packs.editing.workbook_links import refuse_linked_formulas
from fracas.packs.loader import inspect
from fracas.packs.reading.folder import Contents
from fracas.packs.reading.manifest import Manifest, read_manifest
from fracas.packs.report import Findings, Report, Unreadable
from fracas.packs.writing.archive import pack_files, zip_pack
from fracas.server.publishing.output import zipped
from fracas.server.publishing.site import site_files
from fracas.server.rooms.catalog import Catalog
from fracas.server.studio.erasures import Erasures
from fracas.server.studio.errors import CannotExport
from fracas.server.studio.trial_copy import refuse_new_faults
from fracas.server.studio.undo_steps import Step, holding, step_for
from fracas.server.studio.wire import ErasedCell

MOST_UNDO_STEPS = 200
MOST_UNDO_BYTES = 64_000_000
# Seconds between readings of a folder with faults. A pack that takes over a fifth of a second waits longer.
_FIRST_PAUSE, _LONGEST_PAUSE, _SLOWER = 0.5, 4.0, 5

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    """The folder as it was at one moment. `own` has the tables that it has files for."""

    revision: int
    manifest: Manifest | None
    report: Report
    own: Sequence[str]
    erased: Sequence[ErasedCell] = ()


class Project:
    """Any thread may call it. `pack` is the last good one, as the catalog offers it.

    `edits` is the folder in which it notes what the grid has changed.
    """

    def __init__(
        self, folder: Path, catalog: Catalog, edits: Path, offered: Pack | None = None, shared: bool = False
    ) -> None:
        self.folder = folder
        slug = re.sub(r"[^a-z0-9]+", "-", folder.name.lower()).strip("-")[:30] or "pack"
        self.key = f"{slug}-{sha256(bytes(folder)).hexdigest()[:6]}"
        self.pack = offered
        self.shared = shared
        # The copy of it in which a row was last lent to a unit.
        self.playtested: Pack | None = None
        self.reading = Reading(0, None, Report(None, ()), ())
        self.done: deque[Step] = deque(maxlen=MOST_UNDO_STEPS)
        self.undone: deque[Step] = deque()
        self._catalog = catalog
        self._lock = threading.RLock()
        self._erasures = Erasures(edits / f"{self.key}.json")
        self._stamp: object = None
        self._retry_at = math.inf
        self._pause = _FIRST_PAUSE
        self._contents = Contents()
        self._closed = False
        self.refresh()

    def refresh(self) -> None:
        """Reads the folder again if any file in it has changed, and now and then while it has faults.

        A file that was locked or half written when it was read may be whole later, with no other sign.
        """
        with self._lock:
            stamp, began = _stamp(self.folder), time.monotonic()
            if self._closed or (stamp == self._stamp and began < self._retry_at):
                return
            reading, unchanged = self._read(), stamp == self._stamp
            self._stamp, self._pause = (
                stamp,
                min(2 * self._pause, _LONGEST_PAUSE) if unchanged else _FIRST_PAUSE,
            )
            now, whole = (
                time.monotonic(),
                reading.report.pack and reading.manifest and not self._contents.lost,
            )
            self._retry_at = math.inf if whole else now + self._pause * max(1, _SLOWER * (now - began))
            if not (unchanged and reading == self.reading):
                self.reading = replace(reading, revision=reading.revision + 1)

    def _read(self) -> Reading:
        report, manifest = _inspect(self.folder), None
        with suppress(Unreadable, UnknownName):
            read = read_manifest(self.folder, self.folder.name, Findings())
            report = replace(report, tables=report.tables or find_game(read.game).tables)
            manifest, self._contents = read, find_game_tables(self.folder, report.tables, Findings())
        if report.pack and not (self.pack and self.pack.digest == report.pack.digest):
            self.pack = self._catalog.offer(report.pack, self.pack, self.shared)
        if self.pack:
            self._catalog.faults[self.pack] = [each for each in report.faults if not each.warning]
        own = list(self._contents.grids) if manifest else []
        erased: list[ErasedCell] = []
        for name in self._erasures.tables():
            with suppress(BadFile, Unreadable, UnknownName):
                erased += self._erasures.review(self._open(name, manifest, report.tables))
        return Reading(self.reading.revision, manifest, report, own, erased)

    def share(self, shared: bool) -> None:
        with self._lock:
            self.shared = shared
            if self.pack and not self._closed:
                self._catalog.offer(self.pack, self.pack, shared)
            self.reading = replace(self.reading, revision=self.reading.revision + 1)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._erasures.clear()
            if self.pack:
                self._catalog.withdraw(self.pack)

    def game(self) -> Game:
        return _game(self.reading.manifest)

    def table(self, name: str) -> Table:
        return _table(self.tables(), name)

    def tables(self) -> Sequence[Table]:
        """With those that the pack declares, even while it has faults."""
        return self.reading.report.tables or self.game().tables

    def current_pack(self) -> Pack:
        """What the files now hold. Raises `PackError` rather than give an earlier version."""
        with self._lock:
            self.refresh()
            read = self.reading.report.require()
            return self.pack or read

    def export(self) -> bytes:
        with self._lock:
            try:
                return zip_pack(self.folder, self.current_pack().media)
            except BadFile as error:
                raise CannotExport(str(error)) from None

    def publish(self) -> bytes:
        with self._lock:
            try:
                return zipped(site_files(self.current_pack(), self.folder).files)
            except BadFile as error:
                raise CannotExport(str(error)) from None

    def source(self, name: str) -> Source:
        """Raises `Unreadable`."""
        with self._lock:
            self.refresh()
            return self._open(name, self.reading.manifest, self.reading.report.tables)

    def _open(self, name: str, manifest: Manifest | None, tables: Sequence[Table]) -> Source:
        game, extends = _game(manifest), bool(manifest and manifest.extends)
        return open_source(self.folder, game, _table(tables, name), extends, self._contents, tables)

    def _editable(self, name: str) -> Source:
        try:
            return self.source(name)
        except Unreadable as problem:
            raise CannotEdit(f"{problem.place}: {problem}") from None

    def edit(self, name: str, changes: Sequence[RowChange], version: str | None) -> None:
        """With no `version`, the changes are made in the file as it now is."""
        with self._lock:
            self._check_version(name, version)
            self._make(Edit({name: changes}))

    def rename(self, name: str, change: RowChange, version: str | None, known: Callable[[], Pack]) -> None:
        """A change to a row's id, which every table follows. `known` gives a pack with all the rows."""
        with self._lock:
            self._check_version(name, version)
            self._make(renaming(self.game(), self._editable, known(), name, change))

    def remove(
        self, name: str, changes: Sequence[RowChange], version: str | None, known: Callable[[], Pack]
    ) -> None:
        """Changes that take rows out, and with them any columns that those rows make."""
        with self._lock:
            self._check_version(name, version)
            self._make(removing(self.game(), known(), name, changes))

    def add_file(self, name: str, id: str, column: str, filename: str, data: bytes) -> None:
        """Stores an image or a sound in the folder, and names it in a cell."""
        with self._lock:
            source = self._editable(name)
            medium = next(
                (medium_of(each.kind) for each in source.table.columns if each.name == column), None
            )
            if medium is None:
                raise CannotEdit(printable(f"the column {column} of {name} doesn't take an image or a sound"))
            if id not in source.inherited and all(source.id_of(row["id"]) != id for row in source.sheet.rows):
                raise CannotEdit(printable(f'the row "{id[:100]}" is no longer in {name}'))
            path = place_file(self.folder, medium, filename, data, self.pack.media if self.pack else {})
            file = self.folder / path
            self._make(Edit({name: [RowChange(id, {column: path})]}), {} if file.exists() else {file: data})

    def _check_version(self, name: str, version: str | None) -> None:
        source = self._editable(name)
        if version not in (None, version_of(source.data)):
            raise NewerFile(f"{source.file.name} was saved by another program after it was shown here")

    def _make(self, edit: Edit, images: Mapping[Path, bytes] = {}) -> None:
        sources = {name: self._editable(name) for name in {**edit.rows, **edit.headings, **edit.names}}
        step = replace(
            step_for(edit, sources), images={file: (None, image) for file, image in images.items()}
        )
        if not step.files and not images:
            return
        if edit.is_risky:
            files = {file: after for file, (_, after) in step.files.items()}
            refuse_new_faults(self.folder, self.reading.report, files)
        self._write(step, list(sources.values()))
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(step.size for step in self.done) > MOST_UNDO_BYTES:
            self.done.popleft()

    def put_back(self) -> None:
        """Makes the erased edits again."""
        with self._lock:
            self.refresh()
            for name in dict.fromkeys(cell.table for cell in self.reading.erased):
                source = self._editable(name)
                self.edit(name, self._erasures.changes(source), version_of(source.data))

    def give_up_erased(self) -> None:
        with self._lock:
            self._erasures.forget(self.reading.erased)
            self.reading = replace(self.reading, revision=self.reading.revision + 1, erased=())

    def undo(self) -> str:
        """Returns the name of the table that changed, as `redo` does."""
        return self._reverse(self.done, self.undone, "undo")

    def redo(self) -> str:
        return self._reverse(self.undone, self.done, "redo")

    def _reverse(self, steps: deque[Step], reversals: deque[Step], verb: str) -> str:
        with self._lock:
            if not steps:
                raise CannotEdit(f"there is nothing to {verb}")
            step, saved = steps[-1].reversed(), []
            try:
                saved = [file for file, (now, _) in step.files.items() if contents(file) != now]
                sources = [] if saved else [self._editable(name) for name in step.tables]
                saved += [
                    file
                    for file, each in zip(step.tables.values(), sources, strict=False)
                    if each.file != file
                ]
                if saved:
                    raise NewerFile
                self._write(step, sources)
            except Unreadable as problem:
                raise CannotEdit(f"{problem.place}: {problem}") from None
            except (NewerFile, UnknownName):
                # Every step in this file is stale now, and would stand in the way of those in other files.
                file = (saved or list(step.files))[0]
                for stale in [each for each in steps if file in (*each.tables.values(), *each.files)]:
                    steps.remove(stale)
                raise CannotEdit(f"can't {verb}: another program has saved {file.name} since") from None
            steps.pop()
            reversals.append(step)
            return next(iter(step.tables))

    def _write(self, step: Step, sources: Sequence[Source]) -> None:
        edits = [
            (each, holding(each, step.files[each.file][1])) for each in sources if each.file in step.files
        ]
        for before, after in edits:
            refuse_linked_formulas(before, after)
        step.write()
        for before, after in edits:
            self._erasures.record(before, after)
        if step.reshaped:
            self._erasures.drop(step.reshaped)
        self._stamp = None
        self.refresh()


def _game(manifest: Manifest | None) -> Game:
    if manifest is None:
        raise BadFile("this pack's pack.toml can't be read; fix it first")
    return find_game(manifest.game)


def _table(among: Sequence[Table], name: str) -> Table:
    tables = {table.name: table for table in among}
    if name not in tables:
        raise UnknownName(unknown("table", name, tables))
    return tables[name]


def _stamp(folder: Path) -> object:
    """Differs whenever a file that a pack may read has been saved, added or removed."""
    stamps = []
    for file in pack_files(folder):
        with suppress(OSError):
            status = file.stat()
            stamps.append((file, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return stamps


def _inspect(folder: Path) -> Report:
    try:
        return inspect(folder)
    except Exception as error:
        _log.exception("checking %r failed", str(folder))
        return Report(None, (Fault("pack", f"the game's own checks failed on this pack: {error!r}"),))
