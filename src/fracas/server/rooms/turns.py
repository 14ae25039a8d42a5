"""Drives a turn-based match: its people's turns, its bots' turns, and its timers."""

import asyncio
import time
from collections.abc import Callable

from fracas.bots.roster import stand_in_for
from fracas.kernel.command import RESIGN
from fracas.server.errors import BadRequest, BotFailed, StorageError
from fracas.server.rooms.audience import Audience
from fracas.server.rooms.bots import Bots
from fracas.server.rooms.driver import Driver, log
from fracas.server.rooms.room import Turn
from fracas.server.wire.requests import CommandRequest, commands_of

_RETRY_SECONDS = 2


class Turns(Driver):
    def __init__(self, audience: Audience, changed: Callable[[], None], bots: Bots) -> None:
        super().__init__(audience, changed, bots)
        self._deadlines: dict[int, float] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._thinking = asyncio.Lock()

    def take(self, token: str, request: CommandRequest) -> None:
        if not request.commands:
            raise BadRequest("commands is empty; send at least one")
        self._play(self.room.turn(request.seat, commands_of(request.commands)), token, request.seq)

    def resign(self, seat: int) -> None:
        self._play(self.room.turn(seat, [RESIGN]))

    def review(self) -> None:
        self._set_timers()
        super().review()

    async def run(self) -> None:
        while self.audience.visitors and not self.room.deleted and self._due(self.room.record.paced):
            try:
                await self._bot_turn(self.room.record.paced)
            except StorageError as error:
                log.error("room %s is waiting: %s", self.room.record.code, error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def step(self) -> None:
        self.room.check_sound()
        try:
            await self._bot_turn(False)
        except BotFailed as error:
            self.fail(error)
            raise

    def due_in(self, seat: int) -> int | None:
        deadline = self._deadlines.get(seat)
        return None if deadline is None else max(round(1000 * (deadline - time.monotonic())), 0)

    def _due(self, paced: bool) -> tuple[int, str] | None:
        """A seat that a bot should play now, and the bot."""
        record, now = self.room.record, time.monotonic()
        for seat in self.room.match.waiting if record.started else ():
            if self._deadlines.get(seat, now + 1) <= now:
                return seat, stand_in_for(self.room.match.game)
            if (bot := self.audience.bot_in(seat)) and not (paced and record.seats[seat].bot):
                return seat, bot
        return None

    async def _bot_turn(self, paced: bool) -> None:
        async with self._thinking:
            if due := self._due(paced):
                before = self.room.match
                turn = await self.bots.turn(before, *due)
                # Meanwhile someone may have moved, or come back for the seat, or everyone may have left.
                if self.room.match is before and self._due(paced) == due and self.audience.visitors:
                    self._play(turn, by_bot=True)

    def _play(self, turn: Turn, token: str | None = None, seq: int = 0, by_bot: bool = False) -> None:
        self.room.accept(turn, token, seq, by_bot)
        self.audience.show(turn.events)
        # A turn sent in parts has one timer for them all.
        if turn.events:
            self._deadlines.pop(turn.seat, None)
        self.review()
        if self.room.record.turn_seconds or turn.match.result is not None or turn.match.resigned:
            self.changed()
        if turn.match.result is None and turn.match.resigned and (bots := self.room.deserted_bots()):
            self.resign(bots[0])

    def _set_timers(self) -> None:
        record, now = self.room.record, time.monotonic()
        timed = record.turn_seconds and record.started and self.audience.visitors
        people = [seat for seat in self.room.match.waiting if timed and not self.audience.bot_in(seat)]
        self._deadlines = {seat: self._deadlines.get(seat, now + record.turn_seconds) for seat in people}
        if self._alarm is not None:
            self._alarm.cancel()
        if coming := [deadline - now for deadline in self._deadlines.values() if deadline > now]:
            self._alarm = asyncio.get_running_loop().call_later(min(coming), self.review)
