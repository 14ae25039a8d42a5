"""A pack as one zip file. Only the kinds of file that a pack reads, and plain notes, go in or come out."""

import os
import re
import stat
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePath, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from fracas.kernel.errors import BadFile, printable
from fracas.packs import limits
from fracas.packs.media_paths import IMAGE_ENDINGS, SOUND_ENDINGS
from fracas.packs.reading.encoding import decode
from fracas.packs.reading.files import DELIMITED, SET_ASIDE, WORKBOOKS, read_bytes
from fracas.packs.reading.front import LOCALES
from fracas.packs.reading.manifest import MANIFEST
from fracas.packs.report import Place, Unreadable
from fracas.packs.text import LANGUAGE_TAG

_KEPT = (*DELIMITED, *WORKBOOKS, *IMAGE_ENDINGS, *SOUND_ENDINGS, ".md")
_UNSAFE = re.compile(
    r'^/|(^|/)\.\.(/|$)|[\0-\x1f:*?"<>|]|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)', re.IGNORECASE
)
_UTF8_NAMES = 0x800


@dataclass(frozen=True)
class Unpacked:
    """`name` is that of the folder inside the zip, if there is one. `files` are by path in the pack."""

    name: str
    files: dict[str, bytes]


def pack_files(folder: Path) -> Iterator[Path]:
    """The files that may be part of a pack. Links to folders are not followed."""
    seen = 0
    for parent, folders, names in os.walk(folder):
        deep = len(Path(parent).relative_to(folder).parts) >= limits.FOLDER_DEPTH
        folders[:] = [] if deep else sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if _belongs(Path(parent, name)))
        seen += len(names) + len(folders)
        if seen > 10 * limits.FILES:
            return


def zip_pack(folder: Path, media: Collection[str] = ()) -> bytes:
    """Leaves out what has been set aside, except the `media` that cells name. Raises `BadFile`."""
    output, room, count = BytesIO(), limits.UNPACKED_BYTES, 0
    # Some disks find a file under a name in another case.
    named = {path.casefold() for path in media}
    with ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in pack_files(folder):
            path = file.relative_to(folder)
            if (
                any(part.startswith(SET_ASIDE) for part in path.parts)
                and path.as_posix().casefold() not in named
            ):
                continue
            try:
                shared = _shared(folder, path)
            except Unreadable as problem:
                raise BadFile(printable(f"{problem.place}: {problem}")) from None
            for name, data in shared.items():
                room, count = room - len(data), count + 1
                _check_totals(count, room)
                archive.writestr(f"{folder.name}/{name.as_posix()}", data)
    return output.getvalue()


def _shared(folder: Path, path: Path) -> dict[Path, bytes]:
    """A file as it is exported, or nothing."""
    data = read_bytes(folder / path, folder, limits.FILE_BYTES)
    if path.suffix.lower() not in WORKBOOKS:
        return {path: data}
    from fracas.packs.writing.public_workbook import public_workbook

    public = public_workbook(data, Place(path.as_posix()), SET_ASIDE)
    # A copy has no macros, and Excel won't open it under a name that says it has.
    if public is not data and not (folder / path.with_suffix(".xlsx")).exists():
        path = path.with_suffix(".xlsx")
    return {path: public} if public else {}


def unzip_pack(data: bytes) -> Unpacked:
    """Reads it into memory, so that a refused zip leaves nothing behind. Raises `BadFile`."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = archive.infolist()
            _check_totals(len(entries), limits.UNPACKED_BYTES - sum(entry.file_size for entry in entries))
            paths = {_path(entry): entry for entry in entries if not entry.is_dir()}
            root = _root(list(paths))
            inside = {
                path.relative_to(root): entry for path, entry in paths.items() if path.is_relative_to(root)
            }
            kept = {path: entry for path, entry in inside.items() if _belongs(path) and not _hidden(path)}
            return Unpacked(
                root.name, {str(path): _read(archive, path, entry) for path, entry in kept.items()}
            )
    except (BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError, OverflowError, Unreadable):
        raise BadFile(
            "this is not a zip file, or it is damaged or has a password; export the pack again"
        ) from None


def _belongs(path: PurePath) -> bool:
    if path.parent.name == LOCALES and path.suffix == ".json" and LANGUAGE_TAG.fullmatch(path.stem):
        return True
    return path.name == MANIFEST or (
        path.name.lower().endswith(_KEPT) and not path.name.startswith((".", "~"))
    )


def _hidden(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)


def _check_totals(files: int, room: int) -> None:
    if files > limits.FILES:
        raise BadFile(f"a pack's zip may hold at most {limits.FILES:,} files")
    if room < 0:
        raise BadFile(f"a pack's zip may unpack to at most {limits.UNPACKED_BYTES // limits.MEGABYTE} MB")


def _path(entry: ZipInfo) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAMES:
        # Windows writes names in the system's own encoding, and macOS in UTF-8 without saying so.
        name = decode(name.encode("cp437"), Place(name))[0]
    name = name.replace("\\", "/")
    if _UNSAFE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
        raise BadFile(
            printable(f'"{name[:80]}" in this zip could lead outside the pack\'s folder; take it out')
        )
    return PurePosixPath(name)


def _root(paths: list[PurePosixPath]) -> PurePosixPath:
    roots = [path.parent for path in paths if path.name == MANIFEST and not _hidden(path)]
    if len(roots) != 1:
        raise BadFile(f"a pack's zip holds one {MANIFEST}, and this has {len(roots)}; zip one pack's folder")
    return roots[0]


def _read(archive: ZipFile, path: PurePosixPath, entry: ZipInfo) -> bytes:
    if len(path.parts) > limits.FOLDER_DEPTH + 1:
        raise BadFile(f"a pack's folders may be nested at most {limits.FOLDER_DEPTH} deep")
    if entry.file_size > limits.FILE_BYTES:
        raise BadFile(
            printable(f"{path} is larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB")
        )
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadFile(
            printable(f"{path} is compressed in an unusual way; zip it again with the usual settings")
        )
    # Asking for a size keeps zipfile from inflating more than the entry declares.
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)
