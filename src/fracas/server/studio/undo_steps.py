"""One edit, and so one step to undo, however many files it changes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fracas.packs.editing.errors import CannotEdit, NewerFile
from fracas.packs.editing.saving import replace_file


@dataclass(frozen=True)
class Step:
    """Each file's bytes before and after, where None is no file. The first table is the one to show."""

    tables: Mapping[str, Path]
    files: Mapping[Path, tuple[bytes | None, bytes | None]]
    images: Mapping[Path, tuple[bytes | None, bytes | None]] = field(default_factory=dict)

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
        return Step(self.tables, files, images)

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


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotEdit(f"the folder {folder.name} can't be made: {error.strerror}") from None


def _put_back(written: Sequence[tuple[Path, bytes | None, bytes | None]]) -> None:
    for file, now, earlier in written:
        with suppress(CannotEdit):
            replace_file(file, now, earlier)
