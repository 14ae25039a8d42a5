"""One match and its record. A room knows nothing of sockets, and stores each turn before making it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from fracas.kernel.command import Command
from fracas.kernel.errors import FracasError, IllegalCommand
from fracas.kernel.event import Event
from fracas.kernel.match import Match
from fracas.kernel.records import Json, plain
from fracas.kernel.replay import Player, Replay, Span, Step, step_of
from fracas.server.errors import BadRequest, NotYourSeat, RoomFailed, StorageError
from fracas.server.replays.explanations import Beginning
from fracas.server.replays.logs import Stretch, seen_apart, stored_step
from fracas.server.replays.screenings import StoredReplay
from fracas.server.rooms.careers import CareerUpdater
from fracas.server.storage.history import Run
from fracas.server.storage.room_record import RoomRecord
from fracas.server.storage.store import Store
from fracas.server.wire.messages import SeatInfo, Update, ranking
from fracas.server.wire.requests import wire_commands

# A longer wait between turns is someone away from the screen, and counts as this much play.
LONGEST_THOUGHT = 60
_RETRY_SECONDS = 1

log = logging.getLogger("fracas")


@dataclass(frozen=True)
class Turn:
    """Commands played on a copy of the room's match. They count once the room has accepted them."""

    match: Match
    seat: int
    commands: Sequence[Command]
    events: list[Event]


class Room:
    """A turn-based `match` is replaced and never changed, so another thread may read or copy it.

    A real-time one is played in place through `span`. Its steps wait in `backlog` until it is next stored,
    as JSON text, which the garbage collector needn't walk.
    `seqs` has each token's last accepted command, and `acks` each real-time seat's last applied one.
    """

    def __init__(self, record: RoomRecord, match: Match, pack: str, store: Store) -> None:
        self.record = record
        self.seqs = {member.token: member.seq for member in record.members}
        self.backlog: list[str] = []
        self.deleted = False
        self.failed = False
        # While the disk refuses its backlog, the task that keeps trying. That also keeps the room in memory.
        self._retrying: asyncio.Task[None] | None = None
        # Called when it is deleted, and when `unsaved` changes.
        self.on_news: Callable[[], None] = lambda: None
        self._record_unstored = False
        self._store = store
        self._last_turn = time.monotonic()
        self._adopt(match, pack)

    def _adopt(self, match: Match, pack: str) -> None:
        self.match, self.pack = match, pack
        self.span = Span(match) if match.game.tick_rate else None
        self.acks = [self.seqs.get(seat.token or "", 0) for seat in self.record.seats] if self.span else []

    @property
    def unsaved(self) -> bool:
        return self._retrying is not None

    def check_host(self, token: str) -> None:
        member = self.record.member(token)
        if member is None or not member.host:
            raise NotYourSeat("only the host can do that")

    def check_seat(self, token: str, seat: int) -> None:
        if seat not in self.record.seats_of(token):
            raise NotYourSeat(f"seat {seat} is not yours")
        if not self.record.started:
            raise IllegalCommand("the host has not started the match")
        self.check_sound()

    def check_sound(self) -> None:
        if self.failed:
            raise RoomFailed(
                "the game failed on the server; leave and come back to resume from its last save"
            )

    def is_repeat(self, token: str, seq: int) -> bool:
        return seq <= self.seqs.get(token, 0)

    def turn(self, seat: int, commands: Sequence[Command]) -> Turn:
        match = self.match.clone()
        return Turn(match, seat, commands, match.commit(seat, commands))

    def deserted_bots(self) -> list[int]:
        """The bots that play on for a side whose people have all resigned."""
        match, seats = self.match, self.record.seats
        people = [at for at, seat in enumerate(seats) if not seat.bot]
        staying = {match.sides[at] for at in people if at not in match.resigned}
        left = {match.sides[at] for at in people} - staying
        return [at for at, side in enumerate(match.sides) if side in left and at not in match.resigned]

    def accept(self, turn: Turn, token: str | None = None, seq: int = 0, by_bot: bool = False) -> None:
        now = time.monotonic()
        played = self.record.played + round(1000 * min(now - self._last_turn, LONGEST_THOUGHT))
        record = replace(self.record, number=self.record.number + 1, played=played)
        if by_bot and (helped := record.seats[turn.seat].token):
            record = record.helped([helped])
        if turn.match.resigned:
            record = record.with_resigned(turn.match.resigned)
        step = step_of(turn.match, self.match.view(None), turn.seat, turn.commands, turn.events)
        if seen := seen_apart(turn.match, record, turn.events):
            record = replace(record, secrets=True)
        stored = stored_step(step, record.number, seen)
        self._keep(record, turn.match, [stored], self.seqs | ({token: seq} if token else {}))
        self._last_turn = now

    def change(self, record: RoomRecord) -> None:
        """Stores a new record as the next update. A real-time match must have no step under way."""
        self._keep(replace(record, number=record.number + 1), self.match, self.backlog, self.seqs)

    def change_match(self, record: RoomRecord, match: Match) -> None:
        """Before the start."""
        record = replace(record, number=record.number + 1)
        self._store.replace_match(record, match)
        self.record = record
        self._adopt(match, match.pack.digest)

    def cut(self) -> Step:
        """Ends a real-time match's step, as the next update."""
        assert self.span is not None
        seen = {} if self.match.game.one_view else seen_apart(self.match, self.record, self.span.events)
        step = self.span.close()
        self.backlog.append(stored_step(step, self.record.number + 1, seen))
        played = 1000 * self.match.length // self.match.game.tick_rate
        self.record = replace(self.record, number=self.record.number + 1, played=played)
        if seen and not self.record.secrets:
            self.record = replace(self.record, secrets=True)
        if self.match.resigned:
            self.record = self.record.with_resigned(self.match.resigned)
        return step

    def set_paused(self, paused: bool) -> None:
        """It is stored with the next checkpoint, so a full disk can't refuse a pause."""
        if paused != self.record.paused:
            self.record, self._record_unstored = replace(self.record, paused=paused), True

    def mark_deleted(self) -> None:
        self.deleted = True
        self.on_news()

    def checkpoint(self) -> None:
        """Stores a real-time match that has no step under way: now, or once the disk has room."""
        try:
            self._store_backlog()
        except StorageError as error:
            if self._retrying is None:
                log.error("room %s is not stored yet: %s", self.record.code, error)
                self._retrying = asyncio.create_task(self._store_when_possible())
                self.on_news()

    def store_at_exit(self) -> None:
        """The last chance, as the server stops."""
        if self.is_mid_step() and not self.failed:
            self.cut()
        try:
            self._store.even_if_full(self._store_backlog)
        except FracasError as error:
            log.error("room %s goes back to its last save: %s", self.record.code, error)

    def is_mid_step(self) -> bool:
        return self.span is not None and bool(self.span.ticks or self.span.inputs)

    async def _store_when_possible(self) -> None:
        try:
            while self._owes_steps():
                await asyncio.sleep(_RETRY_SECONDS)
                if not self.is_mid_step():
                    with suppress(FracasError):
                        self._store_backlog()
        except asyncio.CancelledError:
            self.store_at_exit()
            raise
        self._retrying = None
        self.on_news()

    def _owes_steps(self) -> bool:
        return (bool(self.backlog) or self._record_unstored) and not self.deleted and not self.failed

    def _store_backlog(self) -> None:
        if self._owes_steps():
            self._keep(self.record, self.match, self.backlog, self.seqs)

    def _keep(self, record: RoomRecord, match: Match, steps: list[str], seqs: dict[str, int]) -> None:
        self.check_sound()
        record = replace(
            record, members=[replace(each, seq=seqs.get(each.token, 0)) for each in record.members]
        )
        self._store.update_room(record, match, self.pack, steps, CareerUpdater(match, record))
        self.record, self.match, self.seqs, self.backlog = record, match, seqs, []
        self._record_unstored = False

    def viewpoint(self, token: str) -> int | None:
        """The seat that a token sees through: the first of its seats that is waiting, or else its first."""
        mine = self.record.seats_of(token)
        return next((seat for seat in self.match.waiting if seat in mine), mine[0] if mine else None)

    def update(self, seat: int | None, events: Sequence[Event] = ()) -> Update:
        """A whole update for one seat. With `Live`'s pulses, it is all that is sent about a running match."""
        match, record = self.match, self.record
        choices = match.choices(seat) if seat is not None and record.started else []
        token = "" if seat is None else record.seats[seat].token or ""
        return Update(
            room=record.code,
            number=record.number,
            seat=seat,
            events=plain(match.visible(events, seat)),
            view=match.view(seat),
            waiting=match.waiting,
            choices=wire_commands(choices),
            result=ranking(match.result),
            seats=seat_infos(record),
            started=record.started,
            seconds=record.played // 1000,
            seed=str(match.seed) if match.result and seat is not None and len(match.sides) == 1 else None,
            tick=self.tick,
            acks=self.acks_for(seat),
            own_log=record.secrets and len(record.seats_of(token)) > 1,
        )

    def acks_for(self, seat: int | None) -> list[int]:
        """Where views differ, even that a rival is sending commands may be a secret."""
        public = self.match.game.one_view
        return [ack if public or at == seat else 0 for at, ack in enumerate(self.acks)]

    @property
    def tick(self) -> int:
        return self.match.length if self.span else 0

    def opening(self) -> Json:
        return self._store.history.opening(self.record.code)

    def steps_after(self, number: int) -> Stretch:
        """As many as make a page of the log."""
        if stored := self._store.history.following(self.record.code, number):
            return Stretch(*stored)
        return Stretch(Run(",".join(self.backlog).encode()), number + 1, self.record.number)

    def check_over(self) -> None:
        if self.match.result is None:
            raise BadRequest("a replay holds the match's seed, so it is ready only when the match is over")

    def history_size(self) -> int:
        """About how many bytes its steps take."""
        return self._store.history.size(self.record.code) + sum(map(len, self.backlog))

    def beginning(self) -> Beginning:
        return Beginning(self.match.pack, dict(self.match.options), self.match.seed)

    async def history(self) -> tuple[Json, list[Run]]:
        """A spectator's first view, and every step so far."""
        opening, runs = await self._store.history.read(self.record.code)
        return opening, [*runs, Run(",".join(self.backlog).encode())] if self.backlog else runs

    async def replay(self) -> StoredReplay:
        match = self.match
        assert match.result is not None
        opening, runs = await self.history()
        players = [Player(seat.name, seat.bot, seat.resigned, seat.helped) for seat in self.record.seats]
        head = Replay(None, dict(match.options), match.seed, players, opening, [], list(match.result.ranks))
        return StoredReplay(head, match.pack, self.pack, runs)


def new_token() -> str:
    return secrets.token_hex(16)


def seat_infos(record: RoomRecord) -> list[SeatInfo]:
    return [SeatInfo(seat.name, seat.bot, seat.is_open, seat.resigned, seat.helped) for seat in record.seats]
