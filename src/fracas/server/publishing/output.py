"""Writes an export as a folder or a zip file, over nothing but an earlier export."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from fracas.kernel.errors import BadFile
from fracas.kernel.records import parse

# The digest of each file that the last export wrote.
RECORD = "fracas-export.json"

_ZIP_COMMENT = b"Exported by Fracas"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        archive.comment = _ZIP_COMMENT
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return output.getvalue()


def write_export(files: Mapping[str, bytes], folder: Path | None, archive: Path | None) -> None:
    """Raises `BadFile`, and has then written nothing."""
    if archive is not None and os.path.lexists(archive) and not _is_our_zip(archive):
        raise _in_the_way(archive)
    if folder is not None:
        _write_folder(files, folder)
    if archive is not None:
        archive.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".fracas-", dir=archive.parent) as scratch:
            Path(scratch, "draft").write_bytes(zipped(files))
            Path(scratch, "draft").replace(archive)


def _write_folder(files: Mapping[str, bytes], folder: Path) -> None:
    ours = _unchanged_in(folder)
    for name, data in files.items():
        file = folder / name
        for parent in (folder / each for each in Path(name).parents):
            if os.path.lexists(parent) and not (
                parent.is_dir() and (parent == folder or not parent.is_symlink())
            ):
                raise _in_the_way(parent)
        if os.path.lexists(file) and name not in ours and _digest_of(file) != _digest(data):
            raise _in_the_way(file)
    folder.mkdir(parents=True, exist_ok=True)
    record = json.dumps({"files": {name: _digest(data) for name, data in files.items()}}, indent=1).encode()
    # All are staged first, so that a full disk leaves the earlier export whole.
    with TemporaryDirectory(prefix=".fracas-", dir=folder) as scratch:
        staged = {folder / name: Path(scratch, str(at)) for at, name in enumerate([*files, RECORD])}
        for draft, data in zip(staged.values(), [*files.values(), record], strict=True):
            draft.write_bytes(data)
        for file, draft in staged.items():
            file.parent.mkdir(exist_ok=True)
            draft.replace(file)
    for name in ours - files.keys():
        (folder / name).unlink()


def _unchanged_in(folder: Path) -> set[str]:
    """The files of the last export that nobody has edited since."""
    if not os.path.lexists(folder / RECORD):
        return set()
    try:
        listed = parse(dict[str, str], json.loads((folder / RECORD).read_bytes())["files"], RECORD)
    except (BadFile, OSError, ValueError, LookupError, TypeError):
        raise _in_the_way(folder / RECORD) from None
    inside = (name for name in listed if (folder / name).resolve() == folder.resolve() / name.lstrip("/"))
    return {name for name in inside if _digest_of(folder / name) == listed[name]}


def _is_our_zip(file: Path) -> bool:
    with suppress(OSError, BadZipFile), ZipFile(file) as archive:
        return archive.comment == _ZIP_COMMENT
    return False


def _digest_of(file: Path) -> str | None:
    return _digest(file.read_bytes()) if file.is_file() and not file.is_symlink() else None


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _in_the_way(path: Path) -> BadFile:
    return BadFile(
        f"{path} is not as an export left it, so nothing was written; move it, or export elsewhere"
    )
