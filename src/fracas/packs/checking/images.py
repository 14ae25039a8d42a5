"""Brings the images that cells name into the pack, from its folder or from a save."""

import os.path
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from fracas.kernel.schema import Table
from fracas.packs import limits
from fracas.packs.checking.image_formats import VastImage, has_signature, read_header
from fracas.packs.checking.merging import Draft
from fracas.packs.reading.files import read_bytes
from fracas.packs.report import Findings, Place, Unreadable

# Only a warning in a pack, so that the pack and its saves still open.
_UNDRAWABLE = "this image is damaged and can't be shown; export it again"

# An image's bytes, given its path in the pack. Raises `Unreadable`.
ImageSource: TypeAlias = Callable[[str], bytes]


def data_url(image: bytes) -> str:
    """A damaged image is not sent, because its size is unknown."""
    header = read_header(image)
    return f"data:{header.media_type};base64,{b64encode(image).decode()}" if header else "data:,"


def images_in(folder: Path, inherited: Path | None = None) -> ImageSource:
    """A mod's own file wins over one in the folder of the pack that it extends."""

    def read(path: str) -> bytes:
        borrowed = inherited and not os.path.lexists(folder / path) and os.path.lexists(inherited / path)
        home = inherited if inherited and borrowed else folder
        return read_bytes(home / path, home, limits.IMAGE_BYTES)

    return read


def images_among(encoded: Mapping[str, str]) -> ImageSource:
    """The images of `Pack.to_json`."""

    def read(path: str) -> bytes:
        try:
            return b64decode(encoded[path], validate=True)
        except (KeyError, ValueError):
            raise Unreadable(Place(path), "this image is missing or damaged") from None

    return read


def gather_images(
    tables: Sequence[Table], drafts: Mapping[str, Draft], source: ImageSource, findings: Findings
) -> dict[str, bytes]:
    """Each faulty image is reported once, at the first cell that names it."""
    images: dict[str, bytes] = {}
    seen = set()
    room = limits.ALL_IMAGES_BYTES
    for path, place in _named(tables, drafts):
        if path in seen or findings.full:
            continue
        seen.add(path)
        try:
            image = source(path)
            problem = image_problem(image, room)
        except Unreadable as error:
            problem = str(error)
        if problem and problem != _UNDRAWABLE:
            findings.error(place, f"{path}: {problem}")
            continue
        if problem:
            findings.warn(place, f"{path}: {problem}")
        images[path] = image
        room -= len(image)
    return images


def _named(tables: Sequence[Table], drafts: Mapping[str, Draft]) -> Iterator[tuple[str, Place]]:
    for table in tables:
        for row in drafts[table.name].rows.values():
            for column in table.columns:
                value = row.values[column.name]
                if value is not None and (path := column.kind.image(value)):
                    yield path, row.source(column.name).locate(column.name)


def image_problem(image: bytes, room: int) -> str | None:
    """`room` is the bytes that the pack's other images leave."""
    if len(image) > limits.IMAGE_BYTES:
        return f"this file is larger than the limit of {limits.IMAGE_BYTES // limits.MEGABYTE} MB"
    most = f"the most is {limits.IMAGE_PIXELS:,} pixels"
    try:
        header = read_header(image)
    except VastImage:
        return f"this is far too wide or tall; {most}"
    if not has_signature(image):
        return "this is not a PNG, JPEG, WebP or GIF image; export it again as one of those"
    if header and header.width * header.height > limits.IMAGE_PIXELS:
        return f"this is {header.width} by {header.height}; {most}"
    if len(image) > room:
        return (
            f"with this, the pack's images pass the limit of {limits.ALL_IMAGES_BYTES // limits.MEGABYTE} MB"
        )
    return None if header else _UNDRAWABLE
