"""Brings the images and sounds that cells name into the pack, from its folder or from a save."""

import os.path
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import filetype

from fracas.kernel.schema import Table
from fracas.packs import limits
from fracas.packs.checking.image_formats import VastImage, has_signature, read_header
from fracas.packs.checking.merging import Draft
from fracas.packs.media_paths import SOUND_ENDINGS, is_sound
from fracas.packs.reading.files import read_bytes
from fracas.packs.report import Findings, LinksOutside, Place, Unreadable

_NOT_AN_IMAGE = "this is not a PNG, JPEG, WebP or GIF image; export it again as one of those"
_NOT_A_SOUND = "this is not an MP3, Ogg, WAV or FLAC sound; export it again as one of those"
# Such an image stays in the pack, since saves have been made with it.
_UNDRAWABLE = "this image is damaged and can't be shown; export it again"

# A file's bytes, given its path in the pack. Raises `Unreadable`.
MediaSource: TypeAlias = Callable[[str], bytes]


def format_of(path: str, data: bytes) -> str | None:
    """Such as "png" or "mp3", by its content. The path says only whether it is meant as a sound."""
    if is_sound(path):
        found = filetype.audio_match(data)
        return str(found.extension) if found and f".{found.extension}" in SOUND_ENDINGS else None
    header = read_header(data)
    return header.media_type.removeprefix("image/") if header else None


def data_url(path: str, data: bytes) -> str:
    """A damaged image is not sent, because its size is unknown."""
    family, kind = "audio" if is_sound(path) else "image", format_of(path, data)
    subtype = "mpeg" if kind == "mp3" else kind
    return f"data:{family}/{subtype};base64,{b64encode(data).decode()}" if kind else "data:,"


def _most_bytes(path: str) -> int:
    return limits.SOUND_BYTES if is_sound(path) else limits.IMAGE_BYTES


def media_in(folder: Path, inherited: Path | None = None) -> MediaSource:
    """A mod's own file wins over one in the folder of the pack that it extends."""

    def read(path: str) -> bytes:
        borrowed = inherited and not os.path.lexists(folder / path) and os.path.lexists(inherited / path)
        home = inherited if inherited and borrowed else folder
        return read_bytes(home / path, home, _most_bytes(path))

    return read


def media_among(encoded: Mapping[str, str]) -> MediaSource:
    """The files of `Pack.to_json`."""

    def read(path: str) -> bytes:
        try:
            return b64decode(encoded[path], validate=True)
        except (KeyError, ValueError):
            raise Unreadable(Place(path), "this file is missing or damaged") from None

    return read


def gather_media(
    tables: Sequence[Table], drafts: Mapping[str, Draft], source: MediaSource, findings: Findings
) -> dict[str, bytes]:
    """A faulty file is reported once, at the first cell that names it, and mostly the game does without."""
    media: dict[str, bytes] = {}
    seen = set()
    room = limits.ALL_MEDIA_BYTES
    for path, place in _named(tables, drafts):
        if path in seen or findings.full:
            continue
        seen.add(path)
        try:
            data = source(path)
            problem = media_problem(path, data, room)
            is_fault = problem == _NOT_AN_IMAGE
        except Unreadable as error:
            problem, is_fault = str(error), isinstance(error, LinksOutside)
        if is_fault:
            findings.error(place, f"{path}: {problem}")
        elif problem:
            findings.warn(place, f"{path}: {problem}. Until that is mended, the game uses a stand-in.")
        if problem in (None, _UNDRAWABLE):
            media[path] = data
            room -= len(data)
    return media


def _named(tables: Sequence[Table], drafts: Mapping[str, Draft]) -> Iterator[tuple[str, Place]]:
    for table in tables:
        for row in drafts[table.name].rows.values():
            for column in table.columns:
                value = row.values[column.name]
                if value is not None and (path := column.kind.file(value)):
                    yield path, row.source(column.name).locate(column.name)


def media_problem(path: str, data: bytes, room: int) -> str | None:
    """`room` is the bytes that the pack's other files leave."""
    if len(data) > _most_bytes(path):
        return f"this file is larger than the limit of {_most_bytes(path) // limits.MEGABYTE} MB"
    if len(data) > room:
        most = limits.ALL_MEDIA_BYTES // limits.MEGABYTE
        return f"with this, the pack's images and sounds pass the limit of {most} MB"
    if is_sound(path):
        return None if format_of(path, data) else _NOT_A_SOUND
    return _image_problem(data)


def _image_problem(image: bytes) -> str | None:
    most = f"the most is {limits.IMAGE_PIXELS:,} pixels"
    try:
        header = read_header(image)
    except VastImage:
        return f"this is far too wide or tall; {most}"
    if not has_signature(image):
        return _NOT_AN_IMAGE
    if header and header.width * header.height > limits.IMAGE_PIXELS:
        return f"this is {header.width} by {header.height}; {most}"
    return None if header else _UNDRAWABLE
