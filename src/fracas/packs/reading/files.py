"""Opens one file of a pack, within the limits."""

import re
from collections.abc import Sequence
from pathlib import Path

from fracas.packs import limits
from fracas.packs.reading.delimited import read_delimited
from fracas.packs.reading.grid import Grid
from fracas.packs.report import LinksOutside, Place, Unreadable

# Excel's Unicode Text and its other tab-delimited formats, but also anyone's notes.
PLAIN_TEXT = ".txt"
DELIMITED = (".csv", ".tsv", PLAIN_TEXT)
WORKBOOKS = (".xlsx", ".xlsm")
# How a name starts if the reader passes over its file or its sheet.
SET_ASIDE = ("~", ".", "#", "_")

_FORBIDDEN = re.compile(r'[\0-\x1f\\/:*?"<>|]+')
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


def portable_name(name: str) -> str:
    """As near to it as a file or folder may be called on every system. It may be empty."""
    return _DEVICE.sub(r"\1_", _FORBIDDEN.sub("-", name).strip(" ."))


def read_bytes(file: Path, folder: Path | None, most: int) -> bytes:
    """Given a `folder`, refuses a link that leads out of it. Raises `Unreadable`."""
    place = Place(file.name)
    try:
        if folder is not None and not file.resolve().is_relative_to(folder.resolve()):
            raise LinksOutside(place, "this links to a file outside the pack's folder; copy that file in")
        if not file.is_file():
            raise Unreadable(place, "this is not a file" if file.exists() else "there is no such file")
        with file.open("rb") as stream:
            data = stream.read(min(file.stat().st_size, most) + 1)
    except OSError as error:
        raise Unreadable(place, f"this file can't be read: {error.strerror}") from None
    except (RuntimeError, ValueError):  # A loop of links, or a name that no file can have.
        raise Unreadable(place, "there is no such file") from None
    if len(data) > most:
        size = f"{most // limits.MEGABYTE} MB" if most >= limits.MEGABYTE else f"{most // 1024} KB"
        raise Unreadable(place, f"this file is larger than the limit of {size}")
    return data


def read_grids(file: Path, folder: Path | None, columns: Sequence[str]) -> list[Grid]:
    """A CSV file's one grid, or one for each sheet of a workbook. Raises `Unreadable`."""
    return parse_grids(read_bytes(file, folder, limits.FILE_BYTES), file, columns)


def parse_grids(data: bytes, file: Path, columns: Sequence[str]) -> list[Grid]:
    """As `read_grids`, for bytes that are or will be in `file`."""
    if file.suffix.lower() in DELIMITED:
        return [read_delimited(data, Place(file.name), columns)]
    if file.suffix.lower() not in WORKBOOKS:
        raise Unreadable(Place(file.name), "this kind of file can't be read; save it as .xlsx or .csv")
    from fracas.packs.reading.workbook import read_workbook

    return read_workbook(data, Place(file.name))
