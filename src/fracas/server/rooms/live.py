"""Drives a real-time match: keeps its clock, and plays each command and bot at its tick."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from fracas.bots.roster import find_bot
from fracas.kernel.bot import Bot
from fracas.kernel.command import CLOCK, RESIGN
from fracas.kernel.errors import IllegalCommand, Runaway
from fracas.kernel.replay import PULSES
from fracas.kernel.rng import stream
from fracas.server.errors import BadRequest, RoomFailed, TooFast
from fracas.server.rooms.audience import Audience
from fracas.server.rooms.batches import Batch, read_batch
from fracas.server.rooms.bots import Bots
from fracas.server.rooms.driver import Driver
from fracas.server.rooms.health import Health
from fracas.server.rooms.pulses import Pulses
from fracas.server.rooms.stand_ins import Pace
from fracas.server.token_bucket import TokenBucket
from fracas.server.wire.messages import Problem, Refused
from fracas.server.wire.requests import CommandRequest, commands_of

MOST_COMMANDS_A_SECOND = 600
MOST_SECONDS_EARLY = 2
CHECKPOINT_SECONDS = 5
# A busy match is stored sooner, since a large write would hold up every room.
_MOST_BACKLOG_BYTES = 500_000
# Further behind than this, the match slows down. Rushing ahead would overtake commands still to be read.
_MOST_DEBT = 0.1


class Live(Driver):
    """Ticks are played when something needs them: a pulse, or a command. `_epoch` is when tick 0 fell due."""

    def __init__(self, audience: Audience, changed: Callable[[], None], bots: Bots, health: Health) -> None:
        super().__init__(audience, changed, bots)
        self._health = health
        self._rate = self.room.match.game.tick_rate
        self._epoch: float | None = None
        self._starts = 0.0
        self._bots: dict[int, Bot] = {}
        # The seats whose bots think in worker processes.
        self._remote: dict[int, asyncio.Task[None]] = {}
        self._pace = Pace()
        self._held: dict[int, deque[Batch]] = {}
        self._buckets: dict[int, TokenBucket] = {}
        self._pulses = Pulses(audience)
        self._stored = time.monotonic()
        # A match that was stored while it was too large must still open.
        self._limited = self.room.match.game.excess(self.room.match.state) is None
        # Batches still held when the room last emptied will never be applied.
        self.room.acks = [self.room.seqs.get(seat.token or "", 0) for seat in self.room.record.seats]

    def take(self, token: str, request: CommandRequest) -> None:
        seat = request.seat
        batch = read_batch(token, request, self.room.match.game.own_clocks, at_rest=not self._is_ticking())
        self._guarded(self._catch_up)
        if self.room.match.result is not None:
            raise IllegalCommand("the match is over")
        if batch.tick > self.room.tick + MOST_SECONDS_EARLY * self._rate:
            raise BadRequest(f"tick {batch.tick} is too far ahead of the match, which is at {self.room.tick}")
        held = self._held.setdefault(seat, deque())
        bucket = self._buckets.setdefault(seat, TokenBucket(MOST_COMMANDS_A_SECOND, MOST_COMMANDS_A_SECOND))
        if len(held) >= MOST_COMMANDS_A_SECOND or not bucket.spend(len(request.commands)):
            raise TooFast(f"a seat sends at most {MOST_COMMANDS_A_SECOND} commands a second; slow down")
        self.room.seqs[token] = request.seq
        resigns = commands_of(request.commands) == [RESIGN]
        if resigns and self._is_ticking() and batch.tick < 0:
            # Or it would be acknowledged, and then lost with them if its sender left at once.
            held.clear()
        if resigns and not self._is_ticking():
            self._guarded(lambda: self._resign(seat, batch))
        elif held or batch.tick > self.room.tick or not self._is_ticking():
            held.append(batch)
        else:
            self._guarded(lambda: self._apply(seat, batch))

    def resign(self, seat: int) -> None:
        self._guarded(self._catch_up)
        self._held.pop(seat, None)
        self._guarded(lambda: self._apply(seat, Batch("", self.room.acks[seat], 0, [RESIGN], True)))

    def review(self) -> None:
        record, now = self.room.record, time.monotonic()
        # A match for one waits for them, even if someone is watching.
        attended = (
            record.players <= self.audience.present if len(record.players) == 1 else self.audience.visitors
        )
        if not (record.started and attended) or self.paused or self.room.deleted:
            self._epoch = None
            if not attended:
                self._call_off_if_lost()
            self._store()
        elif self._epoch is None:
            self._starts = now + record.countdown
            self._epoch = self._starts - self.room.tick / self._rate
        self._seat_bots()
        self._pulses.reset()
        super().review()

    def _call_off_if_lost(self) -> None:
        """Once its people are all out and gone, nobody will come back to it, so the bots resign."""
        room, state = self.room, self.room.match.state
        if room.span is None or room.deleted or room.failed or state.result is not None:
            return
        try:
            standing = [seat for seat in range(len(room.record.seats)) if not state.is_out(seat)]
            if room.record.players and all(room.record.seats[seat].bot for seat in standing):
                for seat in standing:
                    if state.result is None:
                        room.span.send(seat, RESIGN)
                self.settle()
        except Exception as error:
            self.fail(error)

    def _seat_bots(self) -> None:
        record, seated, self._bots = self.room.record, self._bots, {}
        self._pace.seat(record, self.audience.stood_in_for())
        for seat in range(len(record.seats)) if record.started else ():
            name = self.audience.bot_in(seat)
            if name and self.bots.is_quick(self.room.match.game, name):
                self._bots[seat] = seated.get(seat) or self._bot_for(seat, name)
            elif name and (seat not in self._remote or self._remote[seat].done()):
                self._remote[seat] = asyncio.create_task(self._play_remotely(seat, name))

    async def _play_remotely(self, seat: int, name: str) -> None:
        """The match doesn't wait. As for a person, a command lands when it arrives, if it is still legal."""
        room = self.room

        def playing() -> bool:
            return self._epoch is not None and room.match.result is None and not (room.deleted or room.failed)

        try:
            while playing():
                if self._is_ticking() and room.match.choices(seat):
                    [command] = await self.bots.ask(room.match, seat, name)
                    if playing():
                        self._catch_up()
                    if playing() and room.span is not None:
                        with suppress(IllegalCommand):
                            room.span.send(seat, command)
                await asyncio.sleep(1 / self._rate)
        except Exception as error:
            self.fail(error)

    def _bot_for(self, seat: int, name: str) -> Bot:
        match = self.room.match
        return find_bot(match.game, name)(match.sight(seat), stream(secrets.randbits(64), "bot"))

    def pause(self, paused: bool) -> None:
        if len(self.room.record.players) > 1:
            raise BadRequest("a match with other people in it can't be paused")
        self.room.set_paused(paused)

    def starts_in(self) -> int:
        return 0 if self._epoch is None else max(round(1000 * (self._starts - time.monotonic())), 0)

    async def run(self) -> None:
        try:
            await self._keep_time()
        except asyncio.CancelledError:
            self.room.store_at_exit()
            raise

    async def _keep_time(self) -> None:
        room, due, told = self.room, time.monotonic(), self.room.tick
        while self._epoch is not None and not (room.deleted or room.failed):
            if room.match.result is not None and not room.backlog and not room.is_mid_step():
                return
            due = max(due + 1 / PULSES, time.monotonic())
            await asyncio.sleep(due - time.monotonic())
            if self._epoch is None or room.failed:
                return
            self._catch_up()
            self.settle()
            self._health.note_pulse(room.tick - told, time.monotonic() - due, self._rate)
            told = room.tick
            overdue = time.monotonic() - self._stored >= CHECKPOINT_SECONDS
            if overdue or (not room.unsaved and sum(map(len, room.backlog)) > _MOST_BACKLOG_BYTES):
                self._store()

    def settle(self) -> None:
        room = self.room
        if room.failed or not room.is_mid_step():
            return
        assert room.span is not None
        if self._limited and (excess := room.match.game.excess(room.match.state)):
            self.fail(Runaway(f"on a server, {excess}; make fewer, or give them a shorter life"))
            return
        events, before, step = room.span.events, room.span.view, room.cut()
        if room.match.result is not None:
            self._store()
            self.audience.show(events)
            self.changed()
            return
        self._pulses.send(events, before, step)
        self.audience.announce(events)

    def finish(self) -> None:
        held = [batch.tick for batches in self._held.values() for batch in batches]
        if self._is_ticking() and not self.room.failed:
            with suppress(RoomFailed):
                self._guarded(lambda: self._play_until(max([self.room.tick, *held])))
        self.settle()

    def _is_ticking(self) -> bool:
        return self._epoch is not None and time.monotonic() >= self._starts

    def _resign(self, seat: int, batch: Batch) -> None:
        """In a pause or a countdown. What was played before it still counts."""
        played = self._held[seat] = deque(each for each in self._held[seat] if not each.at_rest)
        if played:
            self._play_until(max(each.tick for each in played))
        self._apply(seat, replace(batch, commands=[each for each in batch.commands if each.verb != CLOCK]))

    def _catch_up(self) -> None:
        if self._epoch is None or not self._is_ticking():
            return
        now = time.monotonic()
        self._epoch = max(self._epoch, now - _MOST_DEBT - (self.room.tick + 1) / self._rate)
        self._play_until(int((now - self._epoch) * self._rate))

    def _play_until(self, reached: int) -> None:
        match, state, span = self.room.match, self.room.match.state, self.room.span
        assert span is not None
        self._release()
        while state.length < reached and state.result is None:
            for seat, bot in self._bots.items():
                if state.result is None and self._pace.allows(seat) and match.choices(seat):
                    span.send(seat, self._pace.spend(seat, bot.choose()))
            if state.result is None:
                span.advance()
            self._release()

    def _release(self) -> None:
        for seat, held in self._held.items():
            while held and held[0].tick <= self.room.tick and self.room.match.result is None:
                batch = held.popleft()
                try:
                    self._apply(seat, batch)
                except IllegalCommand as error:
                    refused = Refused(self.room.record.code, batch.seq, Problem(error.code, str(error)))
                    sids = [sid for sid, each in self.audience.visitors.items() if each.token == batch.token]
                    self.audience.post("refused", refused, sids)

    def _apply(self, seat: int, batch: Batch) -> None:
        """Applies all that it can, and then raises the first refusal."""
        assert self.room.span is not None
        self.room.acks[seat] = batch.seq
        refusal = None
        for command in batch.commands:
            try:
                if self.room.match.result is None:
                    self.room.span.send(seat, command)
            except IllegalCommand as error:
                refusal = refusal or error
        self._pace.earn(batch.commands, self.room.match)
        if RESIGN in batch.commands:
            self._after_resignation()
        if refusal is not None:
            raise refusal

    def _after_resignation(self) -> None:
        """Only a whole update says who has resigned, and it is stored at once."""
        room = self.room
        assert room.span is not None
        for seat in room.deserted_bots():
            if room.match.result is None:
                room.span.send(seat, RESIGN)
        self._pulses.reset()
        self.settle()
        if room.match.result is None:
            self._store()
            self.changed()

    def _guarded(self, play: Callable[[], None]) -> None:
        """The match is played in place, so after a fault in its rules it must not go on."""
        try:
            play()
        except IllegalCommand:
            raise
        except Exception as error:
            self.fail(error)
            self.room.check_sound()

    def _store(self) -> None:
        self._stored = time.monotonic()
        self.room.checkpoint()
