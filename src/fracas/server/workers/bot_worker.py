"""The program of a worker process: it is sent a match and a bot's name, and answers with commands."""

import os
import pickle
import signal
import sys
import threading
import traceback
from dataclasses import dataclass
from queue import SimpleQueue
from typing import BinaryIO

from fracas.bots.roster import load_bot
from fracas.bots.turns import finish_draft, play_turn
from fracas.kernel.command import Command, as_command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.rng import stream
from fracas.kernel.save import resume


@dataclass(frozen=True)
class Question:
    """With a `draft`, how the bot would finish it. Otherwise its turn, or in real time its next command."""

    game: str
    save: Json
    seat: int
    spec: str
    seed: int
    draft: list[Command] | None


@dataclass(frozen=True)
class Failure:
    """`what` may be told to the room. `details` may hold secrets."""

    what: str
    details: str = ""


def answer(question: Question, pack: Pack) -> list[Command] | Failure:
    seat, seed = question.seat, question.seed
    try:
        match = resume(question.save, lambda _: pack)
        bot = load_bot(match.game, question.spec)
        if question.draft is not None:
            return finish_draft(match, seat, question.draft, bot, seed)
        if not match.game.tick_rate:
            return play_turn(match, seat, bot, seed)[0]
        command = as_command(bot(match.sight(seat), stream(seed, "bot")).choose())
        match.send(seat, command)
        return [command]
    except IllegalCommand:
        return Failure("picked an illegal move", traceback.format_exc())
    except Exception:
        return Failure("raised an error", traceback.format_exc())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A bot may print, so the answers get an output of their own.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    asked: SimpleQueue[tuple[Question, Pack | None]] = SimpleQueue()
    threading.Thread(target=_listen, args=(_take_stdin(), asked), daemon=True).start()
    packs: dict[str, Pack] = {}
    while True:
        question, pack = asked.get()
        if pack is not None:
            packs[question.game] = pack
        pickle.dump(answer(question, packs[question.game]), answers)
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


def _listen(questions: BinaryIO, asked: "SimpleQueue[tuple[Question, Pack | None]]") -> None:
    """Ends the process when the server has gone, even if a bot never returns."""
    try:
        while True:
            asked.put(pickle.load(questions))
    finally:
        os._exit(0)
