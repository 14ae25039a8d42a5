"""Keeps the stored data small while the server runs."""

import asyncio
import logging
from collections.abc import Callable
from itertools import count
from pathlib import Path

from fracas.server.errors import StorageError
from fracas.server.storage.data_folder import remove_leftovers
from fracas.server.storage.store import Store

_REST_SECONDS = 2
# Files that were staged just before the server started are not yet known to be stale.
_ROUNDS_A_SWEEP = 900

log = logging.getLogger("fracas")


async def keep_tidy(store: Store, data: Path, pack_folders: Callable[[], list[Path]]) -> None:
    """Until it is cancelled. What can't be done for lack of room is tried again."""
    failing = False
    for number in count():
        if number % _ROUNDS_A_SWEEP == 0:
            await asyncio.to_thread(remove_leftovers, data, pack_folders())
        try:
            await store.tidy()
            failing = False
        except StorageError as error:
            if not failing:
                log.warning("the stored matches can't be tidied for now: %s", error)
            failing = True
        await asyncio.sleep(_REST_SECONDS)
