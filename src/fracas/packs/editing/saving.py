"""Replaces a file in one step, and only if it is still the one that was read."""

import os
import secrets
import shutil
import stat
from hashlib import sha256
from pathlib import Path

from fracas.packs import limits
from fracas.packs.editing.errors import CannotEdit, NewerFile
from fracas.packs.reading.files import read_bytes
from fracas.packs.report import Unreadable
from fracas.packs.writing.disk import flush


def version_of(data: bytes | None) -> str:
    """None is a file that doesn't exist."""
    return "" if data is None else sha256(data).hexdigest()[:24]


def contents(file: Path) -> bytes | None:
    """Raises `Unreadable`."""
    return read_bytes(file, file.parent, limits.FILE_BYTES) if os.path.lexists(file) else None


def replace_file(file: Path, before: bytes | None, after: bytes | None) -> None:
    """Raises `NewerFile` unless the file holds `before`, and `CannotEdit`. None is no file."""
    # The reader skips a name that starts with a dot.
    staged = file.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        if after is not None:
            with staged.open("xb") as stream:
                stream.write(after)
                stream.flush()
                flush(stream.fileno())
        if contents(file) != before:
            raise NewerFile(f"{file.name} was saved by another program meanwhile; look at it, and try again")
        _check_free(file)
        if after is None:
            file.unlink()
            return
        if before is not None:
            shutil.copymode(file, staged)
        staged.replace(file.resolve())
    except Unreadable as problem:
        raise CannotEdit(f"{file.name}: {problem}") from None
    except OSError as error:
        advice = "if a spreadsheet has it open, close it there"
        raise CannotEdit(f"{file.name} can't be written: {error.strerror}; {advice}") from None
    finally:
        if os.path.lexists(staged):
            staged.unlink()


def _check_free(file: Path) -> None:
    """A rename ignores the file's permissions, and outside Windows also that a spreadsheet has it open."""
    real = file.resolve()
    # Excel's and LibreOffice's. Office may write its mark over the first two letters of a long name.
    for name in (f"~${real.name}", f"~${real.name[2:]}", f".~lock.{real.name}#"):
        if os.path.lexists(real.with_name(name)):
            advice = f"make the change there, or close it and save again (if it isn't open, delete {name})"
            raise CannotEdit(f"{file.name} is open in a spreadsheet; {advice}")
    if real.exists() and not (real.stat().st_mode & stat.S_IWUSR and os.access(real, os.W_OK)):
        raise CannotEdit(f"{file.name} is read-only; make it writable, and save again")
