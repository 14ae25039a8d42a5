"""A bot's whole turn, for hosts that show a match turn by turn."""

from collections.abc import Iterable

from fracas.bots.roster import find_bot, stream_name
from fracas.kernel.bot import BotMaker
from fracas.kernel.command import Command, as_command
from fracas.kernel.event import Event
from fracas.kernel.match import Match
from fracas.kernel.records import Json
from fracas.kernel.rng import stream

MOST_COMMANDS = 20_000


def play_turn(match: Match, seat: int, name: str | BotMaker, seed: int) -> tuple[list[Command], list[Event]]:
    """Plays until something happens or the seat stops waiting. Returns what it sent and what that did."""
    bot = _maker(match, name)(match.sight(seat), stream(seed, stream_name(seat)))
    commands: list[Command] = []
    events: list[Event] = []
    while seat in match.waiting and not events and len(commands) < MOST_COMMANDS:
        commands.append(as_command(bot.choose()))
        events = match.send(seat, commands[-1])
    return commands, events


def finish_draft(
    match: Match, seat: int, draft: Iterable[Command | Json], name: str | BotMaker, seed: int
) -> list[Command]:
    """The commands with which a bot would finish a draft. The match is not touched."""
    trial = match.drafted(seat, draft)
    bot = _maker(match, name)(trial.sight(seat), stream(seed, "suggestion"))
    happened: list[Event] = []
    trial.events = happened
    commands: list[Command] = []
    while trial.result is None and trial.choices(seat) and not happened and len(commands) < MOST_COMMANDS:
        commands.append(as_command(bot.choose()))
        trial.pencil(seat, commands[-1])
    return commands


def _maker(match: Match, name: str | BotMaker) -> BotMaker:
    return find_bot(match.game, name) if isinstance(name, str) else name
