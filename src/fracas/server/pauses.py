"""Keeps the interpreter's own pauses short while a thread works on something large."""

import sys
from collections.abc import Callable

# The loop gives up the GIL a dozen times for each move, and each time waits this long for a busy thread.
_SWITCH_SECONDS = 0.0005


def shorten_pauses(idle: Callable[[], bool]) -> None:
    """For the rest of the process. `idle` says that nobody would notice a long one."""
    sys.setswitchinterval(_SWITCH_SECONDS)
