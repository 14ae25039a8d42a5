"""A bot's turn, as a job for a worker process."""

import traceback
from dataclasses import dataclass

from fracas.bots.roster import load_bot
from fracas.bots.turns import finish_draft, play_turn
from fracas.kernel.command import Command, as_command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.rng import stream
from fracas.kernel.save import resume
from fracas.server.workers.worker import Failure


@dataclass(frozen=True)
class Question:
    """With a `draft`, how the bot would finish it. Otherwise its turn, or in real time its next command."""

    save: Json
    seat: int
    spec: str
    seed: int
    draft: list[Command] | None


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
