"""Runs one function in a process of its own, where it can't hold up a room or use up the server's memory."""

import asyncio
import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, cast

from fracas.kernel.errors import BadFile, FracasError
from fracas.server.background import IN_BROWSER
from fracas.server.errors import TooLarge

T = TypeVar("T")

MOST_BYTES = 1_000_000_000
MOST_SECONDS = 300
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"
# Their own, so that waiting for a worker never keeps a bot from a thread.
_threads = ThreadPoolExecutor(8, "worker")


async def in_worker(job: Callable[[], T]) -> T:
    """Raises `TooLarge`, or `BadFile` if the job refuses its input. The job must be one that pickles."""
    if IN_BROWSER:
        return job()
    loop = asyncio.get_running_loop()
    process = await loop.run_in_executor(_threads, _start)
    try:
        async with asyncio.timeout(MOST_SECONDS):
            result, refusal = await loop.run_in_executor(_threads, _exchange, process, job)
    except TimeoutError:
        raise TooLarge(f"this takes the server more than {MOST_SECONDS} seconds to open") from None
    finally:
        process.kill()
    if refusal is not None:
        raise refusal
    return cast(T, result)


def _start() -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-c", _PROGRAM, *sys.path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _exchange(process: "subprocess.Popen[bytes]", job: object) -> tuple[object, FracasError | None]:
    assert process.stdin is not None and process.stdout is not None
    with suppress(OSError, EOFError, pickle.UnpicklingError), process:
        pickle.dump(job, process.stdin)
        process.stdin.flush()
        # Unlike `loads`, this lets go of the GIL at every read.
        return cast(tuple[object, FracasError | None], pickle.load(process.stdout))
    return None, TooLarge("the process that was opening this has ended, perhaps for lack of memory")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # JSON has no cycles, and the collector would double the time that reading it takes.
    gc.disable()
    if sys.platform == "linux":
        import resource

        os.nice(10)
        # It fails if the limit is lower already.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    # A plugin may print.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    outcome: tuple[object, FracasError | None]
    try:
        outcome = pickle.load(sys.stdin.buffer)(), None
    except TooLarge as error:
        outcome = None, error
    except FracasError as error:
        outcome = None, BadFile(str(error))
    except MemoryError:
        outcome = None, TooLarge(f"opening this takes over {MOST_BYTES // 1_000_000} MB of memory")
    with suppress(BrokenPipeError), answers:
        pickle.dump(outcome, answers)
