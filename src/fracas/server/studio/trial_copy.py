"""Tries a step on a copy of a pack's folder, before any of its own files changes."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.packs.editing.errors import CannotEdit
from fracas.packs.loader import inspect
from fracas.packs.report import Report
from fracas.packs.writing.archive import pack_files


def refuse_new_faults(folder: Path, now: Report, files: Mapping[Path, bytes | None]) -> None:
    """`files` are those that would change, where None is no file. Raises `CannotEdit`."""
    with TemporaryDirectory(prefix="fracas-") as scratch:
        copy = Path(scratch, folder.name)
        try:
            for file in (each for each in {*pack_files(folder), *files} if files.get(each, b"") is not None):
                target = copy / file.relative_to(folder)
                target.parent.mkdir(parents=True, exist_ok=True)
                if (data := files.get(file)) is not None:
                    target.write_bytes(data)
                elif file.is_file():
                    shutil.copyfile(file, target)
        except OSError as error:
            raise CannotEdit(f"this can't be tried on a copy of the pack: {error.strerror}") from None
        before, after = (
            [each for each in report.faults if not each.warning] for report in (now, inspect(copy))
        )
    if len(after) > len(before):
        known = {each.place for each in before}
        fault = next((each for each in after if each.place not in known), after[0])
        raise CannotEdit(
            f"nothing was renamed, since it would leave a fault in {fault.place}: {fault.message}"
        )
