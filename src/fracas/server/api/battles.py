"""Battles as a service. Each is played in a worker process, so that a long one delays no room."""

import logging
from functools import partial

from fracas.kernel.errors import FracasError, UnknownName, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game, game_names
from fracas.server.errors import BotFailed
from fracas.server.rooms.catalog import Catalog
from fracas.server.wire.requests import BattleRequest
from fracas.server.workers.battle_job import play_battle
from fracas.server.workers.pool import WorkerPool
from fracas.server.workers.worker import Failure

log = logging.getLogger("fracas")


class Battles:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._pool = WorkerPool(nice=10)

    async def play(self, request: BattleRequest, owner: bool) -> bytes:
        """A `BattleOutcome`, as JSON."""
        pack = self._pack_for(request, owner)
        game = find_game(pack.game)
        specs = [None if name is None else self._catalog.bots.spec(game, name) for name in request.bots]
        reply = await self._pool.run(partial(play_battle, request, specs), pack)
        if isinstance(reply, FracasError):
            raise reply
        if isinstance(reply, Failure):
            log.error(
                "a battle of %s with seed %s %s\n%s", game.name, request.seed, reply.what, reply.details
            )
            raise BotFailed(f"this battle {reply.what}; ask for a shorter one, or read the server's log")
        return reply

    def _pack_for(self, request: BattleRequest, owner: bool) -> Pack:
        """A game that is a folder or a template can be asked for by its own name."""
        if request.pack is None and request.game not in game_names():
            packs = {
                name: pack
                for game in game_names()
                for name, pack in self._catalog.listed(game, owner).items()
            }
            if request.game not in packs:
                raise UnknownName(unknown("game", request.game, packs))
            return packs[request.game]
        return self._catalog.offered(request.game, request.pack, owner)
