"""Mods of Ships, and images and a sound for them."""

import struct
import wave
import zlib
from io import BytesIO
from pathlib import Path

from fracas.packs.loader import inspect


def write_mod(folder: Path, **tables: str) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "pack.toml").write_text('extends = "ships"')
    for name, text in tables.items():
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")
    return folder


def faults(folder: Path) -> list[str]:
    return [f"{fault.place}: {fault.message}" for fault in inspect(folder).faults]


def strip(*colors: bytes, side: int = 8) -> bytes:
    """A PNG with a square of each RGB colour, left to right."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side * len(colors), side, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"".join(color * side for color in colors)) * side)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def _beep() -> bytes:
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes((b"\x70" * 8 + b"\x90" * 8) * 100)
    return file.getvalue()


BEEP = _beep()
