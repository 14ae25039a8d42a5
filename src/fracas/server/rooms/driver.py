"""What keeps a room's match moving while anyone is there."""

import asyncio
import logging
from collections.abc import Callable

from fracas.kernel.errors import Runaway
from fracas.server.errors import BadRequest, BotFailed, RoomFailed
from fracas.server.rooms.audience import Audience
from fracas.server.rooms.bots import Bots
from fracas.server.wire.messages import Problem
from fracas.server.wire.requests import CommandRequest

log = logging.getLogger("fracas")


class Driver:
    """`changed` is called when there is news for the room's state: a timer, a result or a failure."""

    def __init__(self, audience: Audience, changed: Callable[[], None], bots: Bots) -> None:
        self.bots = bots
        self.audience = audience
        self.room = audience.room
        self.changed = changed
        self.room.on_news = changed
        self.problem = Problem(RoomFailed.code, "the game failed on the server; its log has the details")
        self._task: asyncio.Task[None] | None = None

    @property
    def paused(self) -> bool:
        return self.room.record.paused and len(self.room.record.players) <= 1

    def take(self, token: str, request: CommandRequest) -> None:
        """Commands for a seat that the token holds, which are not a repeat."""
        raise NotImplementedError

    def resign(self, seat: int) -> None:
        """For someone who is leaving."""
        raise NotImplementedError

    async def run(self) -> None:
        """Plays for as long as there is something to do."""
        raise NotImplementedError

    def review(self) -> None:
        """Call after any change to the people or the record."""
        if not self.room.failed and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run_alone())

    def settle(self) -> None:
        """Sends whatever has happened since the last update."""

    def finish(self) -> None:
        """Plays all that has been acknowledged, so that another process can take over."""

    def pause(self, paused: bool) -> None:
        raise BadRequest("a turn-based match waits for you; it has no pause")

    async def step(self) -> None:
        raise BadRequest("a real-time match moves by itself")

    def starts_in(self) -> int:
        """The countdown, in ms."""
        return 0

    def due_in(self, seat: int) -> int | None:
        """A seat's turn timer, in ms."""
        return None

    def retire(self) -> None:
        """Breaks the cycle with its `OpenRoom`, so that an empty room is freed at once."""
        self.changed = self.room.on_news = lambda: None

    def fail(self, error: Exception) -> None:
        """A pack's or a bot's fault is told to the room. Any other may hold secrets, and is only logged."""
        if isinstance(error, Runaway | BotFailed):
            self.problem = Problem(error.code, str(error))
        trace = None if isinstance(error, BotFailed) else error
        log.error("room %s has stopped: %s", self.room.record.code, error, exc_info=trace)
        self.room.failed = True
        self.changed()

    async def _run_alone(self) -> None:
        try:
            await self.run()
        except Exception as error:
            self.fail(error)
