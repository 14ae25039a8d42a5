"""Finds a place in a pack's folder for an image or a sound that a designer has chosen."""

import os.path
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal
from unicodedata import normalize

from fracas.kernel.errors import CellError, printable
from fracas.kernel.schema import Kind
from fracas.packs import limits
from fracas.packs.checking.media import format_of, media_in, media_problem
from fracas.packs.editing.errors import BadImage, CannotEdit
from fracas.packs.media_paths import media_path
from fracas.packs.reading.files import portable_name
from fracas.packs.report import Unreadable

Medium = Literal["image", "sound"]

# The folder that each goes to, and the name of a file that has none.
_USUAL: dict[Medium, str] = {"image": "art/image.png", "sound": "sound/sound.mp3"}


def medium_of(kind: Kind) -> Medium | None:
    """What a column's cells can name, if they can name a file."""
    for medium, path in _USUAL.items():
        with suppress(CellError, RecursionError):
            if kind.file(kind.parse(path)):
                return medium
    return None


def place_file(folder: Path, medium: Medium, name: str, data: bytes, others: Mapping[str, bytes]) -> str:
    """A path that is free, or has these very bytes. `name` is the file's own, or the path that is wanted.

    `others` are the files that the pack will also have. Raises `BadImage` and `CannotEdit`.
    """
    room = limits.ALL_MEDIA_BYTES - sum(len(each) for each in others.values() if each != data)
    if problem := media_problem(_USUAL[medium], data, room):
        raise BadImage(printable(f"{name[:100]}: {problem}"))
    wanted = _wanted(PurePosixPath(_USUAL[medium]), name, data)
    if not (folder / wanted.parent).resolve().is_relative_to(folder.resolve()):
        raise CannotEdit(f"{wanted.parent} links to a folder outside the pack's; make it a folder of its own")
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(str(path) for path in chain([wanted], numbered) if _suits(folder, str(path), data, others))


def _wanted(usual: PurePosixPath, name: str, data: bytes) -> PurePosixPath:
    """With the ending of the format that the file really has."""
    given, parents = PureWindowsPath(normalize("NFC", name)), [usual.parent.name]
    with suppress(CellError):
        if 1 < len(parts := media_path(name).split("/")) <= limits.FOLDER_DEPTH and len(name) < 150:
            parents = [portable_name(part) for part in parts[:-1]]
    stem = re.sub(r"[^\w .()-]+", "-", given.stem).lstrip(" .()-")[:50].rstrip("-") or usual.stem
    kind = format_of(usual.name, data)
    endings = (".jpg", ".jpeg") if kind == "jpeg" else (f".{kind}",)
    ending = given.suffix if given.suffix.lower() in endings else endings[0]
    return PurePosixPath(*parents, portable_name(stem) + ending)


def _suits(folder: Path, path: str, data: bytes, others: Mapping[str, bytes]) -> bool:
    """A name that differs only in case is taken too, since the pack may move to a disk that ignores case."""
    file = folder / path
    if os.path.lexists(file):
        with suppress(Unreadable):
            return media_in(folder)(path) == data
        return False
    beside = os.listdir(file.parent) if file.parent.is_dir() else []
    return path not in others and file.name.casefold() not in map(str.casefold, beside)
