"""The packs that are open in the Studio. New ones are made in the data folder, and all are remembered."""

import json
import logging
import os.path
import threading
import time
from collections.abc import Collection, Mapping
from itertools import chain, count
from pathlib import Path, PureWindowsPath

from fracas.kernel.errors import BadFile, printable
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.saving import contents, replace_file
from fracas.packs.reading.files import portable_name
from fracas.packs.reading.manifest import MANIFEST, manifest_text
from fracas.packs.report import Unreadable
from fracas.packs.writer import copy_files, write_folder
from fracas.packs.writing.archive import unzip_pack
from fracas.server.errors import StorageError
from fracas.server.json_text import to_json
from fracas.server.rooms.catalog import Catalog
from fracas.server.studio.errors import BadName, NameTaken, NotAPack, PackClosed
from fracas.server.studio.project import Project
from fracas.server.studio.rehearsals import Rehearsals
from fracas.server.studio.watcher import Watcher

_LONGEST_NAME = 60
# An open page of the Studio asks for news more often than this.
_VISIT_SECONDS = 30

_log = logging.getLogger(__name__)


class OpenPacks:
    """`given` are the start-up packs by folder. They are open and shared, but only for this run."""

    def __init__(self, data: Path, catalog: Catalog, given: Mapping[Path, Pack]) -> None:
        """The remembered packs are opened by `recall`."""
        self.catalog = catalog
        self.data = data
        self.closed = False
        self.rehearsals = Rehearsals()
        self._visited_until = 0.0
        self._home = data.resolve() / "packs"
        self._list = data / "studio.json"
        self._edits = data / "edits"
        self._lock = threading.RLock()
        self._remembered: dict[Path, bool] = {}
        self._given = {folder.resolve(): pack for folder, pack in given.items()}
        self.projects = [
            Project(folder, catalog, self._edits, pack, shared=True) for folder, pack in self._given.items()
        ]
        self._watcher = Watcher(lambda: self.projects)

    def recall(self) -> None:
        """Of the processes that share a database, only the one that serves the Studio does this."""
        with self._lock:
            self._remembered = self._read_list()
            opened = {each.folder: each for each in self.projects}
            projects = {
                folder: opened.get(folder) or Project(folder, self.catalog, self._edits, shared=shared)
                for folder, shared in self._remembered.items()
            }
            self.projects = list((projects | opened).values())

    def forget(self) -> None:
        """Undoes `recall`, and leaves the list as it is."""
        with self._lock:
            recalled = self.recalled()
            self.projects = [each for each in self.projects if each not in recalled]
            for project in recalled:
                project.close()

    def recalled(self) -> list[Project]:
        return [each for each in self.projects if each.folder not in self._given]

    def has_list(self) -> bool:
        return self._list.exists()

    def close(self) -> None:
        self.closed = True
        self._watcher.stop()
        self.rehearsals.close()

    def note_visit(self) -> None:
        self._visited_until = time.monotonic() + _VISIT_SECONDS

    def is_visited(self) -> bool:
        return time.monotonic() < self._visited_until

    def find(self, key: str) -> Project:
        self.note_visit()
        for project in self.projects:
            if project.key == key:
                return project
        raise PackClosed("that pack is not open in the Studio; open its folder again")

    def copy(self, pack: Pack, typed: str, form: str, reserved: Collection[str] = ()) -> Project:
        """`pack` is a game's own, or a template. Its copy can't have a name that is `reserved`."""
        rules, name = find_game(pack.game), " ".join(printable(typed).split())
        if not 0 < len(name) <= _LONGEST_NAME:
            raise BadName(f"a pack's name has 1 to {_LONGEST_NAME} characters, and this has {len(name)}")
        if name.casefold() in map(str.casefold, reserved):
            raise NameTaken(f'"{name}" is a game that comes with Fracas; choose another name')
        files = {} if form == "mod" else dict(copy_files(pack, rules, xlsx=form == "xlsx"))
        with self._lock:
            named = (each.reading.manifest for each in self.projects)
            if any(each and each.name.casefold() == name.casefold() for each in named):
                raise NameTaken(f'a pack called "{name}" is open already; choose another name')
            folder = self._free_folder(name)
            manifest = manifest_text(rules.name, form == "mod", "" if folder.name == name else name)
            return self._write(folder, files | {MANIFEST: manifest.encode()})

    def open(self, typed: str) -> Project:
        try:
            folder = Path(typed.strip().strip('"')).expanduser().resolve()
            found = (folder / MANIFEST).is_file()
        except (OSError, RuntimeError, ValueError):
            found = False
        if not found:
            raise NotAPack(printable(f"{typed[:200]} is not a folder with a {MANIFEST} in it"))
        return self._add(folder)

    def unzip(self, data: bytes, filename: str) -> Project:
        unpacked = unzip_pack(data)
        return self.adopt(unpacked.name or PureWindowsPath(filename).stem, unpacked.files)

    def adopt(self, name: str, files: Mapping[str, bytes]) -> Project:
        """Into a folder of its own, never over an earlier one."""
        with self._lock:
            return self._write(self._free_folder(name), files)

    def _free_folder(self, name: str) -> Path:
        stem = portable_name(printable(name)[:_LONGEST_NAME]) or "pack"
        names = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return next(self._home / each for each in names if not os.path.lexists(self._home / each))

    def _write(self, folder: Path, files: Mapping[str, bytes]) -> Project:
        try:
            write_folder(folder, files)
        except BadFile as error:
            raise StorageError(str(error)) from None
        return self._add(folder)

    def share(self, project: Project, shared: bool) -> None:
        with self._lock:
            if project.folder in self._remembered:
                self._remember(self._remembered | {project.folder: shared})
            project.share(shared)

    def put_away(self, project: Project) -> None:
        """Its files stay where they are."""
        with self._lock:
            self._remember(
                {folder: on for folder, on in self._remembered.items() if folder != project.folder}
            )
            self.projects = [each for each in self.projects if each is not project]
            project.close()

    def _add(self, folder: Path) -> Project:
        with self._lock:
            for project in self.projects:
                if project.folder == folder:
                    project.refresh()
                    return project
            self._remember(self._remembered | {folder: False})
            self.projects = [*self.projects, Project(folder, self.catalog, self._edits)]
            return self.projects[-1]

    def _read_list(self) -> dict[Path, bool]:
        """Whether each folder is shared. Fracas 0.1 wrote a plain list of them."""
        try:
            listed = json.loads(contents(self._list) or "{}")
            sharing = listed if isinstance(listed, dict) else dict.fromkeys(listed)
            return {Path(folder): how == "shared" for folder, how in sharing.items()}
        except (Unreadable, ValueError, TypeError):
            _log.warning("%s is damaged, so the Studio's packs must be opened again", self._list)
            return {}

    def _remember(self, folders: dict[Path, bool]) -> None:
        listed = {str(folder): "shared" if shared else "private" for folder, shared in folders.items()}
        try:
            replace_file(self._list, contents(self._list), to_json(listed).encode())
        except (CannotEdit, Unreadable) as error:
            raise StorageError(str(error)) from None
        self._remembered = folders
