"""Makes what has been written outlast a power cut."""

import errno
import os
import sys
from pathlib import Path


def flush(descriptor: int) -> None:
    """On macOS, `fsync` stops at the drive's cache. Some of its file systems can do no more."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
    os.fsync(descriptor)


def flush_names(folder: Path) -> None:
    """After making or renaming a file in it. Windows can't open a folder."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)
