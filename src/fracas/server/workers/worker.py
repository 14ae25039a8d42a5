"""The program of a pool's worker: it is sent a job and a pack, and answers with what the job makes of it."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import BinaryIO, TypeAlias

from fracas.kernel.pack import Pack

# A job, the place in which its pack is held, and the pack unless it is there already.
_Order: TypeAlias = tuple[Callable[[Pack], object], int, Pack | None]


@dataclass(frozen=True)
class Failure:
    """`what` may be told to the room. `details` may hold secrets."""

    what: str
    details: str = ""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A bot may print, so the answers get an output of their own.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    asked: SimpleQueue[_Order] = SimpleQueue()
    threading.Thread(target=_listen, args=(_take_stdin(), asked), daemon=True).start()
    packs: dict[int, Pack] = {}
    while True:
        job, place, pack = asked.get()
        if pack is not None:
            packs[place] = pack
        try:
            reply = job(packs[place])
        except Exception:
            reply = Failure("raised an error", traceback.format_exc())
        pickle.dump(reply, answers)
        answers.flush()


def _take_stdin() -> BinaryIO:
    """Leaves an empty one in its place.

    On Windows, whatever looks at a pipe waits for any read of it to end. NumPy looks at stdin as it loads,
    and so does a new Python process, so a bot that used either would wait for the next question for ever.
    """
    questions = os.fdopen(os.dup(0), "rb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return questions


def _listen(questions: BinaryIO, asked: SimpleQueue[_Order]) -> None:
    """Ends the process when the server has gone, even if a bot never returns."""
    try:
        while True:
            asked.put(pickle.load(questions))
    finally:
        os._exit(0)
