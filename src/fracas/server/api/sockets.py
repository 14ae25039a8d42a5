"""Socket events: each is checked, handed to its room, and answered."""

import asyncio
import inspect
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from fracas.bots.roster import default_bot
from fracas.kernel.errors import FracasError
from fracas.kernel.match import Match
from fracas.kernel.records import Json, plain
from fracas.server.api.outbox import Outbox
from fracas.server.api.owner import Owner
from fracas.server.api.rate_limit import RateLimit
from fracas.server.background import when_ready
from fracas.server.errors import BadRequest, Elsewhere, NoRoom, RoomFailed, TooLarge
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.open_rooms import CAPACITY, OpenRooms
from fracas.server.rooms.room import Room
from fracas.server.wire import messages, requests, responses
from fracas.server.wire.requests import Reader, commands_of, read_profile, wire_commands

MOST_MESSAGE_BYTES = 2_000_000

# What a message is delivered as, when it isn't read.
TOO_LARGE = "too large"
UNREADABLE = "unreadable"

# These write to the disk or try a room's code, so each counts as this many messages.
COSTS = dict.fromkeys(("create", "join", "rematch", "configure"), 10)
_STORING_NOTHING = ("preview", "suggest", "chat", "beat")

log = logging.getLogger("fracas")


@dataclass(frozen=True)
class _Client:
    profile: str
    # What it sent as the owner's secret.
    claim: object
    # An event that is waiting for a pack holds up this client's later ones.
    in_order: asyncio.Lock = field(default_factory=asyncio.Lock)
    rate_limit: RateLimit = field(default_factory=RateLimit)
    # One suggestion at a time, so that nobody can fill the workers' queue.
    asking: asyncio.Lock = field(default_factory=asyncio.Lock)
    answering: set[asyncio.Task[None]] = field(default_factory=set)


def refused(event: str, error: Exception) -> Json:
    if isinstance(error, FracasError):
        problem = messages.Problem(error.code, str(error))
    else:
        log.error("%r failed", event, exc_info=error)
        problem = messages.Problem(RoomFailed.code, "the game failed on the server; its log has the details")
    return {"ok": False, "error": plain(problem)}


class Sockets:
    def __init__(self, lobby: Lobby, owner: Owner, read: Reader, capacity: int = CAPACITY) -> None:
        self._read = read
        self._lobby = lobby
        self._owner = owner
        self.outbox = Outbox()
        self.open_rooms = OpenRooms(lobby, self.outbox.post, capacity)
        self._clients: dict[str, _Client] = {}
        self._is_deaf = False
        self._handlers: dict[str, Callable[[str, Json], object]] = {
            "create": self._create,
            "join": self._join,
            "configure": self._configure,
            "sit": self._sit,
            "ready": self._ready,
            "start": self._start,
            "command": self._command,
            "preview": self._preview,
            "suggest": self._suggest,
            "next": self._next,
            "pause": self._pause,
            "chat": self._chat,
            "rematch": self._rematch,
            "leave": self._leave,
            "beat": lambda sid, data: None,
        }

    def report(self, studio_in_use: bool) -> responses.HealthReport:
        open_rooms, health = self.open_rooms, self.open_rooms.health
        return responses.HealthReport(
            idle=not (open_rooms.rooms or studio_in_use),
            rooms=open_rooms.rooms,
            clients=len(self._clients),
            load=open_rooms.load(),
            capacity=open_rooms.capacity,
            tick_lag_ms=health.lag(),
            ticks=health.ticks,
            late_ticks=health.late_ticks,
            dropped_clients=self.outbox.dropped,
            errors=health.errors,
            cpu_seconds=round(time.process_time(), 3),
        )

    def is_in_room_with(self, profile: str, digest: str) -> bool:
        """Whether a profile is now playing or watching a match with this pack."""
        for sid, client in self._clients.items():
            with suppress(NoRoom):
                if client.profile == profile and self.open_rooms.place_of(sid)[0].room.pack == digest:
                    return True
        return False

    def connect(self, sid: str, auth: object) -> None:
        secrets = auth if isinstance(auth, dict) else {}
        self._clients[sid] = _Client(read_profile(secrets.get("profile")), secrets.get("owner"))

    def is_owner(self, sid: str) -> bool:
        return self._owner.has_secret(self._clients[sid].claim)

    def stop_hearing(self) -> None:
        """As the process stops. What is sent from now on is not answered, so its sender sends it again."""
        self._is_deaf = True

    def hang_up_all(self) -> None:
        for sid in self._clients:
            self.outbox.hang_up(sid)

    def disconnect(self, sid: str) -> None:
        self._clients.pop(sid, None)
        self.open_rooms.exit(sid)

    async def receive(self, sid: str, ack: int | None, event: str, data: Json) -> None:
        """Beats and real-time commands are most of what a server hears. They never wait, so get no task."""
        client = self._clients.get(sid)
        if client is None or self._is_deaf:
            return
        live = event == "command" and self.open_rooms.is_live(sid)
        if event == "beat" and client.rate_limit.admits_at_once():
            self.outbox.reply(sid, self.outbox.reserve(sid), ack, {"ok": True})
        elif live and not client.answering and client.rate_limit.admits_at_once():
            await self._answer(sid, ack, event, self._command_now(sid, data), stores=False)
        else:
            stores = not live and event not in _STORING_NOTHING
            task = asyncio.create_task(self._answer(sid, ack, event, self._handle(event, sid, data), stores))
            client.answering.add(task)
            task.add_done_callback(client.answering.discard)

    async def _answer(
        self, sid: str, ack: int | None, event: str, handling: Awaitable[object], stores: bool
    ) -> None:
        slot = None
        try:
            reply = {"ok": True, **plain(await handling or {})}
            slot = self.outbox.reserve(sid)
            if stores:
                await self._lobby.synced()
        except Exception as error:
            reply = refused(event, error)
        self.outbox.reply(sid, slot or self.outbox.reserve(sid), ack, reply)

    async def outcome(self, sid: str, event: str, data: Json) -> Json:
        """The reply to an event, for the caller to send. Raises `Elsewhere`."""
        try:
            return {"ok": True, **plain(await self._handle(event, sid, data) or {})}
        except Elsewhere:
            raise
        except Exception as error:
            return refused(event, error)

    async def _command_now(self, sid: str, data: Json) -> object:
        return self._command(sid, data)

    async def _handle(self, event: str, sid: str, data: Json) -> object:
        client = self._clients.get(sid)
        if client is None:
            raise BadRequest("the connection has closed")
        await client.rate_limit.admit(COSTS.get(event, 1))
        async with client.in_order:
            reply = await when_ready(lambda: self._dispatch(event, sid, data))
        return await reply if inspect.isawaitable(reply) else reply

    def _dispatch(self, event: str, sid: str, data: Json) -> object:
        if self._is_deaf:
            return asyncio.Future()
        if sid not in self._clients:
            raise BadRequest("the connection has closed")
        if event == TOO_LARGE:
            raise TooLarge(f"a message is at most {MOST_MESSAGE_BYTES // 1_000_000} MB")
        if event == UNREADABLE:
            raise BadRequest("the message is not an event's name and its data in JSON")
        if event not in self._handlers:
            raise BadRequest(f"unknown event; choose from {', '.join(self._handlers)}")
        return self._handlers[event](sid, data)

    def _enter(
        self, sid: str, room: Room, token: str | None, name: str = "", watch: bool = False
    ) -> messages.Joined:
        request = requests.JoinRequest(room=room.record.code, token=token, name=name, watch=watch)
        return self.open_rooms.enter(sid, room, request, self._clients[sid].profile)

    def _create(self, sid: str, data: Json) -> messages.Joined:
        request = self._read(requests.CreateRequest, data)
        self.open_rooms.check_space()
        return self._enter(sid, *self._lobby.create(request, self._clients[sid].profile, self.is_owner(sid)))

    def _join(self, sid: str, data: Json) -> messages.Joined:
        request = self._read(requests.JoinRequest, data)
        self.open_rooms.check_space(code := self._lobby.locate(request.room))
        return self._enter(sid, self._lobby.find(code), request.token, request.name, request.watch)

    def _configure(self, sid: str, data: Json) -> None:
        open_room, visitor = self.open_rooms.place_of(sid)
        open_room.configure(visitor.token, self._read(requests.ConfigureRequest, data), self.is_owner(sid))

    def _sit(self, sid: str, data: Json) -> None:
        open_room, visitor = self.open_rooms.place_of(sid)
        open_room.sit(visitor, self._clients[sid].profile, self._read(requests.SitRequest, data or {}).seat)

    def _ready(self, sid: str, data: Json) -> None:
        open_room, visitor = self.open_rooms.place_of(sid)
        open_room.ready(visitor.token, self._read(requests.ReadyRequest, data or {}).ready)

    def _start(self, sid: str, data: Json) -> None:
        open_room, visitor = self.open_rooms.place_of(sid)
        if open_room.room.span is not None and not open_room.room.record.started:
            self.open_rooms.check_space()
        open_room.start(visitor.token)

    def _command(self, sid: str, data: Json) -> messages.Acknowledged:
        request = self._read(requests.CommandRequest, data)
        open_room, visitor = self.open_rooms.place_of(sid)
        room = open_room.room
        room.check_seat(visitor.token, request.seat)
        if not room.is_repeat(visitor.token, request.seq):
            open_room.driver.take(visitor.token, request)
        return messages.Acknowledged(room.record.number, room.tick)

    def _drafting(self, sid: str, seat: int) -> Match:
        open_room, visitor = self.open_rooms.place_of(sid)
        open_room.room.check_seat(visitor.token, seat)
        if open_room.room.span is not None:
            raise BadRequest("a real-time match has no drafts; send the commands")
        return open_room.room.match

    async def _preview(self, sid: str, data: Json) -> messages.Previewed:
        request = self._read(requests.DraftRequest, data)
        match = self._drafting(sid, request.seat)
        preview = await asyncio.to_thread(match.preview, request.seat, commands_of(request.draft))
        return messages.Previewed(wire_commands(preview.choices), preview.view, preview.outcomes)

    async def _suggest(self, sid: str, data: Json) -> messages.Suggested:
        request = self._read(requests.SuggestRequest, data)
        match = self._drafting(sid, request.seat)
        bot, draft = request.bot or default_bot(match.game), commands_of(request.draft)
        async with self._clients[sid].asking:
            if sid not in self._clients:
                raise BadRequest("the connection has closed")
            commands = await self._lobby.bots.suggest(match, request.seat, bot, draft)
        return messages.Suggested(wire_commands(commands))

    async def _next(self, sid: str, data: Json) -> Json:
        open_room, visitor = self.open_rooms.place_of(sid)
        open_room.room.check_host(visitor.token)
        await open_room.driver.step()
        return {"number": open_room.room.record.number}

    def _pause(self, sid: str, data: Json) -> None:
        open_room, visitor = self.open_rooms.place_of(sid)
        open_room.pause(visitor.token, self._read(requests.PauseRequest, data or {}).paused)

    def _leave(self, sid: str, data: Json) -> None:
        if self._read(requests.LeaveRequest, data or {}).resign:
            self.open_rooms.leave(sid)
        else:
            self.open_rooms.exit(sid)

    def _chat(self, sid: str, data: Json) -> None:
        request = self._read(requests.ChatRequest, data)
        open_room, visitor = self.open_rooms.place_of(sid)
        self._clients[sid].rate_limit.admit_chat()
        open_room.chat(visitor, request.text)

    def _rematch(self, sid: str, data: Json) -> messages.Joined:
        open_room, visitor = self.open_rooms.place_of(sid)
        self.open_rooms.check_space(open_room.room.record.next)
        sequel = open_room.rematch(visitor.token, self.is_owner(sid))
        kept, played = sequel.record.member(visitor.token), visitor.token in open_room.room.record.players
        return self._enter(sid, sequel, visitor.token if kept else None, visitor.name, watch=not played)
