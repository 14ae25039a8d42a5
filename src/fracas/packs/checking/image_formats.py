"""Tells an image's format and size, without decoding it."""

import re
import sys
import warnings
from io import BytesIO
from typing import NamedTuple

import filetype

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_PNG_HEADER = re.compile(rb"\x89PNG.{29}", re.DOTALL)
_SIGNATURE = re.compile(rb"\x89PNG.{20}|GIF8|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


class Header(NamedTuple):
    media_type: str
    width: int
    height: int


class VastImage(Exception):
    """It has so many pixels that Pillow won't even open it."""


def has_signature(data: bytes) -> bool:
    """Whether this begins as a PNG, JPEG, WebP or GIF does, even if the rest is damaged."""
    return _SIGNATURE.match(data) is not None


def read_header(data: bytes) -> Header | None:
    """None unless this is a PNG, JPEG, WebP or GIF. Raises `VastImage`."""
    if sys.platform == "emscripten":
        # An exported game has no Pillow. The sizes of its images were checked as it was exported.
        return Header(filetype.guess_mime(data), 0, 0) if has_signature(data) else None
    # Most packs have no images, and needn't wait for this import.
    from PIL import Image

    # Pillow refuses a PNG for faults in its metadata that browsers ignore, so it isn't shown any.
    if png := _PNG_HEADER.match(data):
        data = png[0] + b"\0\0\0\0IDAT"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=_FORMATS) as image,
        ):
            # A camera's JPEG with a second picture in it is an MPO to Pillow, and a JPEG to a browser.
            kind = "JPEG" if image.format == "MPO" else image.format
            return Header(f"image/{kind}".lower(), *image.size)
    except Image.DecompressionBombError:
        raise VastImage from None
    except (OSError, ValueError, EOFError, MemoryError):
        return None
