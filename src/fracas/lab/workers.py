"""Worker processes that leave Ctrl-C to their parent."""

import signal
import threading
from collections.abc import Callable
from multiprocessing import get_context
from multiprocessing.pool import Pool


def start_workers(count: int, setup: Callable[..., None] | None = None, *arguments: object) -> Pool:
    """A process inherits an ignored signal, so workers are deaf to it even while they are still importing."""
    if threading.current_thread() is not threading.main_thread():
        return get_context("spawn").Pool(count, setup, arguments)
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return get_context("spawn").Pool(count, setup, arguments)
    finally:
        signal.signal(signal.SIGINT, handler)
