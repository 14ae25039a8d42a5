"""Notices saves in the open packs' folders."""

import logging
import os.path
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from watchfiles import watch

from fracas.server.studio.project import Project

# Folders are also looked at this often, for changes that the system doesn't announce: those on a network
# drive, and those in a folder that was replaced whole.
_LOOK_MS = 400
# A save is over when nothing has been written for this long.
_QUIET_MS = 60

_log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, projects: Callable[[], Sequence[Project]]) -> None:
        self._projects = projects
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="studio watcher")
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping.is_set():
            if folders := self._folders():
                try:
                    self._follow(folders)
                    continue
                except (OSError, RuntimeError) as error:
                    _log.debug("can't watch the packs' folders: %r", error)
            self._stopping.wait(_LOOK_MS / 1000)
            self._refresh()

    def _follow(self, folders: list[Path]) -> None:
        """Until other folders are to be watched."""
        for _ in watch(
            *folders,
            watch_filter=None,
            debounce=_LOOK_MS,
            step=_QUIET_MS,
            stop_event=self._stopping,
            rust_timeout=_LOOK_MS,
            yield_on_timeout=True,
            recursive=False,
        ):
            self._refresh()
            if self._folders() != folders:
                return

    def _folders(self) -> list[Path]:
        return [project.folder for project in self._projects() if os.path.isdir(project.folder)]

    def _refresh(self) -> None:
        for project in self._projects():
            project.refresh()
