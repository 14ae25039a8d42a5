"""Keeps the interpreter's own pauses short while a thread works on something large."""

import gc
import sys
import threading
import time
from collections.abc import Callable

# The loop gives up the GIL a dozen times for each move, and each time waits this long for a busy thread.
_SWITCH_SECONDS = 0.0005
# A collection holds the GIL throughout, for about a millisecond for each 2,000 objects that it walks.
_MOST_WALKED = 30_000
_LOOK_SECONDS = 10
# About 400 MB. If memory has doubled and grown by this much, it is worth a pause to get some back.
_SPARE_BLOCKS = 5_000_000


def shorten_pauses(idle: Callable[[], bool]) -> None:
    """For the rest of the process. `idle` says that nobody would notice a long one."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    frozen = threading.Event()
    survivors = 0

    def freeze_survivors(phase: str, details: dict[str, int]) -> None:
        """Frozen objects still die with their last reference. Only those in a cycle wait to be thawed."""
        nonlocal survivors
        # Not `gc.get_objects`: it would take hold of a tuple that another thread is still resizing.
        survivors = max(0, survivors + (gc.get_count()[0] if phase == "start" else -details["collected"]))
        if phase == "stop" and survivors > _MOST_WALKED:
            gc.freeze()
            frozen.set()
            survivors = 0

    gc.callbacks.append(freeze_survivors)
    threading.Thread(target=_thaw, args=(frozen, idle), name="collector", daemon=True).start()


def _thaw(frozen: threading.Event, idle: Callable[[], bool]) -> None:
    while True:
        blocks = sys.getallocatedblocks()
        while not (frozen.is_set() and (idle() or sys.getallocatedblocks() > 2 * blocks + _SPARE_BLOCKS)):
            time.sleep(_LOOK_SECONDS)
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        frozen.clear()
