"""The bots that a server offers, and where each does its thinking.

A name from a socket is only ever looked up here. What gets imported comes from the owner's command line.
"""

import asyncio
import logging
import re
import secrets
from collections.abc import Sequence
from functools import partial

from fracas.bots.roster import SEARCH, find_bot, load_bot, roster
from fracas.bots.turns import finish_draft, play_turn
from fracas.kernel.command import Command
from fracas.kernel.errors import FracasError, UnknownName, unknown
from fracas.kernel.game import Game
from fracas.kernel.match import Match
from fracas.kernel.registry import find_game, game_names
from fracas.server.background import IN_BROWSER
from fracas.server.errors import BotFailed, CannotServe
from fracas.server.rooms.room import Turn
from fracas.server.storage.room_record import ME, OPEN
from fracas.server.workers.bot_job import Question, answer
from fracas.server.workers.pool import WorkerPool
from fracas.server.workers.worker import Failure

_OFFER = re.compile(r"(?:(?P<game>[^/=]+)/)?(?P<name>\w[\w-]{0,23})=(?P<spec>.+)")

log = logging.getLogger("fracas")


class Bots:
    """Each of the owner's `offers` is `NAME=SPEC` for every game that can load it, or `GAME/NAME=SPEC`."""

    def __init__(self, offers: Sequence[str] = ()) -> None:
        self._specs: dict[str, dict[str, str]] = {}
        self._pool = WorkerPool()
        for offer in offers:
            self._add(offer)

    def names(self, game: Game) -> list[str]:
        return [*(quick_bots(game) if IN_BROWSER else roster(game)), *self._specs.get(game.name, ())]

    def check(self, game: Game, name: str) -> None:
        if name not in self.names(game):
            raise UnknownName(unknown("bot", name, self.names(game)))

    def spec(self, game: Game, name: str) -> str:
        """What `load_bot` takes for a name that is offered."""
        self.check(game, name)
        return self._specs.get(game.name, {}).get(name, name)

    def is_quick(self, game: Game, name: str) -> bool:
        """Whether it runs in the server's own process."""
        return name in quick_bots(game)

    async def turn(self, match: Match, seat: int, name: str) -> Turn:
        """Played on a copy of the match."""
        if self.is_quick(match.game, name):
            return await asyncio.to_thread(_quick_turn, match, seat, name)
        commands, copy = await self.ask(match, seat, name), match.clone()
        return Turn(copy, seat, commands, [event for each in commands for event in copy.send(seat, each)])

    async def suggest(self, match: Match, seat: int, name: str, draft: list[Command]) -> list[Command]:
        self.check(match.game, name)
        if self.is_quick(match.game, name):
            bot = find_bot(match.game, name)
            return await asyncio.to_thread(finish_draft, match, seat, draft, bot, secrets.randbits(64))
        # A draft that is refused is its sender's mistake, not the bot's.
        await asyncio.to_thread(match.drafted, seat, draft)
        return await self.ask(match, seat, name, draft)

    async def ask(
        self, match: Match, seat: int, name: str, draft: list[Command] | None = None
    ) -> list[Command]:
        """What a bot in a worker process would send. The match is read at once, and may then move on."""
        game = match.game
        if name not in self.names(game):
            raise BotFailed(f'the bot "{name}" is no longer offered; start the server with its --bot')
        question = Question(match.save(pack=False), seat, self.spec(game, name), secrets.randbits(64), draft)
        reply = await self._pool.run(partial(answer, question), match.pack)
        if isinstance(reply, Failure):
            where = f"seat {seat} of {game.name}, seed {match.seed}"
            log.error('the bot "%s" %s in %s\n%s', name, reply.what, where, reply.details)
            raise BotFailed(f'the bot "{name}" {reply.what}; the server\'s log has the details')
        return reply

    def _add(self, offer: str) -> None:
        parts = _OFFER.fullmatch(offer)
        if parts is None:
            raise CannotServe(
                f'--bot "{offer}": write NAME=FILE.py:CLASS or GAME/NAME=FILE.py:CLASS, '
                "with a name of at most 24 letters, digits and dashes"
            )
        name, games = parts["name"], [parts["game"]] if parts["game"] else game_names()
        refusals: list[FracasError] = []
        for game in map(find_game, games):
            try:
                load_bot(game, parts["spec"])
            except FracasError as refusal:
                refusals.append(refusal)
                continue
            if name in (ME, OPEN, *self.names(game)):
                raise CannotServe(f'--bot "{offer}": the name "{name}" is taken; choose another')
            self._specs.setdefault(game.name, {})[name] = parts["spec"]
        if len(refusals) == len(games):
            raise refusals[-1]


def quick_bots(game: Game) -> list[str]:
    """Those that need no worker process, which are all that an exported game has."""
    return [name for name in roster(game) if name != SEARCH]


def _quick_turn(match: Match, seat: int, name: str) -> Turn:
    copy = match.clone()
    return Turn(copy, seat, *play_turn(copy, seat, find_bot(match.game, name), secrets.randbits(64)))
