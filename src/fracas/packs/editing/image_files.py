"""Finds a place in a pack's folder for an image that a designer has chosen."""

import os.path
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath, PureWindowsPath
from unicodedata import normalize

from fracas.kernel.errors import CellError, printable
from fracas.kernel.schema import Kind
from fracas.packs import limits
from fracas.packs.checking.image_formats import read_header
from fracas.packs.checking.images import image_problem
from fracas.packs.editing.errors import BadImage, CannotEdit
from fracas.packs.image_paths import image_path
from fracas.packs.reading.files import portable_name, read_bytes
from fracas.packs.report import Unreadable

_FOLDER = "art"


def image_named(kind: Kind, text: str) -> str | None:
    try:
        return kind.image(kind.parse(text)) if "." in text else None
    except (CellError, RecursionError):
        return None


def takes_images(kind: Kind) -> bool:
    return image_named(kind, f"{_FOLDER}/any.png") is not None


def place_image(folder: Path, name: str, image: bytes, others: Mapping[str, bytes]) -> str:
    """A path that is free, or has these very bytes. `name` is the file's own, or the path that is wanted.

    `others` are the images that the pack will also have. Raises `BadImage` and `CannotEdit`.
    """
    room = limits.ALL_IMAGES_BYTES - sum(len(each) for each in others.values() if each != image)
    if problem := image_problem(image, room):
        raise BadImage(printable(f"{name[:100]}: {problem}"))
    wanted = _wanted(name, image)
    if not (folder / wanted.parent).resolve().is_relative_to(folder.resolve()):
        raise CannotEdit(f"{wanted.parent} links to a folder outside the pack's; make it a folder of its own")
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(str(path) for path in chain([wanted], numbered) if _suits(folder, str(path), image, others))


def _wanted(name: str, image: bytes) -> PurePosixPath:
    """With the ending of the format that the image really has."""
    given, parents = PureWindowsPath(normalize("NFC", name)), [_FOLDER]
    with suppress(CellError):
        if 1 < len(parts := image_path(name).split("/")) <= limits.FOLDER_DEPTH and len(name) < 150:
            parents = [portable_name(part) for part in parts[:-1]]
    stem = portable_name(re.sub(r"[^\w .()-]+", "-", given.stem).lstrip(" .()-")[:50].rstrip("-") or "image")
    header = read_header(image)
    assert header, "it has been checked"
    kind = header.media_type.removeprefix("image/")
    endings = (".jpg", ".jpeg") if kind == "jpeg" else (f".{kind}",)
    return PurePosixPath(*parents, stem + (given.suffix if given.suffix.lower() in endings else endings[0]))


def _suits(folder: Path, path: str, image: bytes, others: Mapping[str, bytes]) -> bool:
    """A name that differs only in case is taken too, since the pack may move to a disk that ignores case."""
    file = folder / path
    if os.path.lexists(file):
        with suppress(Unreadable):
            return read_bytes(file, folder, limits.IMAGE_BYTES) == image
        return False
    beside = os.listdir(file.parent) if file.parent.is_dir() else []
    return path not in others and file.name.casefold() not in map(str.casefold, beside)
