"""One edit, and so one step to undo, however many files it changes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from fracas.packs.editing.changes import Edit, changed, reheaded, renamed_file
from fracas.packs.editing.errors import CannotEdit, NewerFile
from fracas.packs.editing.saving import replace_file
from fracas.packs.editing.source import NEW_FILE, Source


@dataclass(frozen=True)
class Step:
    """Each file's bytes before and after, where None is no file. The first table is the one to show.

    The `reshaped` tables have other headings or another name afterwards.
    """

    tables: Mapping[str, Path]
    files: Mapping[Path, tuple[bytes | None, bytes | None]]
    images: Mapping[Path, tuple[bytes | None, bytes | None]] = field(default_factory=dict)
    reshaped: Sequence[str] = ()

    @property
    def size(self) -> int:
        return sum(
            len(before or after or b"") for before, after in (*self.files.values(), *self.images.values())
        )

    def reversed(self) -> "Step":
        files, images = (
            {file: (after, before) for file, (before, after) in each.items()}
            for each in (self.files, self.images)
        )
        return Step(self.tables, files, images, self.reshaped)

    def write(self) -> None:
        """All of the files, or none. Raises `CannotEdit`."""
        written: list[tuple[Path, bytes | None, bytes | None]] = []
        try:
            for file, (before, after) in {**self.images, **self.files}.items():
                try:
                    _make_folder(file.parent)
                    replace_file(file, before, after)
                    written.append((file, after, before))
                except NewerFile:
                    # An image that has been painted over since is the designer's to keep.
                    if file in self.files:
                        raise
        except CannotEdit:
            _put_back(written)
            raise


def step_for(edit: Edit, sources: Mapping[str, Source]) -> Step:
    """`sources` has each table that the edit names. Raises `CannotEdit`."""
    held = {source.file: source.data for source in sources.values()}

    def so_far(name: str) -> Source:
        """Tables may share a workbook."""
        source = sources[name]
        return source if held[source.file] == source.data else holding(source, held[source.file])

    for name, changes in edit.rows.items():
        held[sources[name].file] = changed(so_far(name), changes)
    for name, headings in edit.headings.items():
        held[sources[name].file] = reheaded(so_far(name), headings)
    for old, new in edit.names.items():
        if (source := sources[old]).data is not None:
            held[renamed_file(source, new)], held[source.file] = held[source.file], None
    before = {source.file: source.data for source in sources.values()}
    files = {file: (before.get(file), data) for file, data in held.items() if data != before.get(file)}
    tables = {name: source.file for name, source in sources.items() if name not in edit.names}
    return Step(tables, files, reshaped=[*edit.headings, *edit.names, *edit.names.values()])


def holding(source: Source, data: bytes | None) -> Source:
    return replace(source.reread(NEW_FILE if data is None else data), data=data)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotEdit(f"the folder {folder.name} can't be made: {error.strerror}") from None


def _put_back(written: Sequence[tuple[Path, bytes | None, bytes | None]]) -> None:
    for file, now, earlier in written:
        with suppress(CannotEdit):
            replace_file(file, now, earlier)
