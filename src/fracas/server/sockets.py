"""Rooms over Socket.IO."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

import socketio

from fracas.bots.roster import roster
from fracas.bots.turns import finish_draft
from fracas.kernel.command import Command
from fracas.kernel.errors import FracasError
from fracas.kernel.event import Event
from fracas.kernel.records import Json, plain
from fracas.server import wire
from fracas.server.errors import BadRequest, NoRoom, RoomFailed, StorageError
from fracas.server.lobby import Lobby
from fracas.server.requests import read_profile, read_request
from fracas.server.room import Room, wire_commands

MOST_MESSAGE_BYTES = 2_000_000
_RETRY_SECONDS = 2

log = logging.getLogger("fracas")


@dataclass
class _Audience:
    """A room's connected sockets, with each one's token. `lock` keeps its turns and updates in order."""

    room: Room
    tokens: dict[str, str] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    bots: asyncio.Task[None] | None = None


class Sockets:
    def __init__(self, lobby: Lobby) -> None:
        # `guard` checks the Origin of every request, so Socket.IO's own check is off.
        self.server = socketio.AsyncServer(
            async_mode="asgi", max_http_buffer_size=MOST_MESSAGE_BYTES, cors_allowed_origins=[]
        )
        self._lobby = lobby
        self._profiles: dict[str, str] = {}
        self._audiences: dict[str, _Audience] = {}
        self._whereabouts: dict[str, _Audience] = {}
        self._handlers: dict[str, Callable[[str, Json], Awaitable[object]]] = {
            "create": self._create,
            "join": self._join,
            "start": self._start,
            "command": self._command,
            "preview": self._preview,
            "suggest": self._suggest,
            "next": self._next,
        }
        self.server.on("connect", self._connect)
        self.server.on("disconnect", self._disconnect)
        self.server.on("*", self._answer)

    async def _connect(self, sid: str, environ: object, auth: object = None) -> None:
        self._profiles[sid] = read_profile(auth.get("profile") if isinstance(auth, dict) else None)

    async def _disconnect(self, sid: str, reason: object = None) -> None:
        self._profiles.pop(sid, None)
        self._leave(sid)

    async def _answer(self, event: object, sid: str, data: Json = None, *extra: object) -> Json:
        try:
            if not isinstance(event, str) or event not in self._handlers:
                raise BadRequest(f"unknown event; choose from {', '.join(self._handlers)}")
            return {"ok": True, **plain(await self._handlers[event](sid, data))}
        except FracasError as error:
            problem = wire.Problem(error.code, str(error))
        except Exception:
            log.exception("%s failed", event)
            problem = wire.Problem(RoomFailed.code, "the game failed on the server; its log has the details")
        return {"ok": False, "error": plain(problem)}

    async def _create(self, sid: str, data: Json) -> wire.Joined:
        room, token = self._lobby.create(read_request(wire.CreateRequest, data), self._profiles.get(sid, ""))
        self._wake_bots(self._enter(sid, room, token))
        return room.joined(token)

    async def _join(self, sid: str, data: Json) -> wire.Joined:
        request = read_request(wire.JoinRequest, data)
        room = self._lobby.find(request.room)
        number = room.record.number
        token = room.admit(request.token, request.name, self._profiles.get(sid, ""))
        audience = self._enter(sid, room, token)
        joined = room.joined(token)
        if room.record.number != number:
            async with audience.lock:
                await self._broadcast(audience, (), but=sid)
        self._wake_bots(audience)
        return joined

    async def _start(self, sid: str, data: Json) -> Json:
        audience, token = self._place_of(sid)
        async with audience.lock:
            audience.room.start(token)
            await self._broadcast(audience, ())
        self._wake_bots(audience)
        return {}

    async def _command(self, sid: str, data: Json) -> Json:
        request = read_request(wire.CommandRequest, data)
        audience, token = self._place_of(sid)
        room = audience.room
        async with audience.lock:
            room.check_seat(token, request.seat)
            if not room.is_repeat(token, request.seq):
                turn = room.turn(request.seat, _commands(request.commands))
                room.accept(turn, token, request.seq)
                await self._broadcast(audience, turn.events)
            number = room.record.number
        self._wake_bots(audience)
        return {"number": number}

    async def _preview(self, sid: str, data: Json) -> wire.Previewed:
        request = read_request(wire.DraftRequest, data)
        audience, token = self._place_of(sid)
        audience.room.check_seat(token, request.seat)
        preview = await asyncio.to_thread(audience.room.match.preview, request.seat, _commands(request.draft))
        return wire.Previewed(wire_commands(preview.choices), preview.view, preview.outcomes)

    async def _suggest(self, sid: str, data: Json) -> wire.Suggested:
        request = read_request(wire.SuggestRequest, data)
        audience, token = self._place_of(sid)
        audience.room.check_seat(token, request.seat)
        match = audience.room.match
        bot = request.bot or list(roster(match.game))[-1]
        draft, seed = _commands(request.draft), secrets.randbits(64)
        return wire.Suggested(
            wire_commands(await asyncio.to_thread(finish_draft, match, request.seat, draft, bot, seed))
        )

    async def _next(self, sid: str, data: Json) -> Json:
        audience, token = self._place_of(sid)
        audience.room.check_host(token)
        await self._bot_turn(audience)
        return {"number": audience.room.record.number}

    def _wake_bots(self, audience: _Audience) -> None:
        if not audience.room.record.paced and (audience.bots is None or audience.bots.done()):
            audience.bots = asyncio.create_task(self._run_bots(audience))

    async def _run_bots(self, audience: _Audience) -> None:
        """Bots play while anyone is connected, and carry on when someone joins."""
        code = audience.room.record.code
        while audience.tokens and audience.room.bot_due() is not None and self._lobby.is_open(audience.room):
            try:
                await self._bot_turn(audience)
            except StorageError as error:
                log.error("room %s is waiting: %s", code, error)
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                log.exception("a bot failed in room %s", code)
                return

    async def _bot_turn(self, audience: _Audience) -> None:
        async with audience.lock:
            room = audience.room
            seat = room.bot_due()
            if seat is not None:
                before = room.match
                turn = await asyncio.to_thread(room.bot_turn, seat)
                # If everyone left and came back meanwhile, a new audience may have played this turn already.
                if room.match is before:
                    room.accept(turn)
                    await self._broadcast(self._audiences.get(room.record.code, audience), turn.events)

    async def _broadcast(self, audience: _Audience, events: Sequence[Event], but: str = "") -> None:
        """Builds each viewpoint's update once."""
        room = audience.room
        viewers: dict[int | None, list[str]] = {}
        for sid, token in audience.tokens.items():
            if sid != but:
                viewers.setdefault(room.viewpoint(token), []).append(sid)
        for update, sids in [(plain(room.update(seat, events)), sids) for seat, sids in viewers.items()]:
            await self.server.emit("update", update, to=sids)

    def _enter(self, sid: str, room: Room, token: str) -> _Audience:
        if sid in self._whereabouts and self._whereabouts[sid].room is not room:
            self._leave(sid)
        audience = self._audiences.setdefault(room.record.code, _Audience(room))
        audience.tokens[sid] = token
        self._whereabouts[sid] = audience
        if sid not in self._profiles:
            # It disconnected before this request was handled.
            self._leave(sid)
        return audience

    def _leave(self, sid: str) -> None:
        audience = self._whereabouts.pop(sid, None)
        if audience is not None:
            del audience.tokens[sid]
            if not audience.tokens:
                del self._audiences[audience.room.record.code]

    def _place_of(self, sid: str) -> tuple[_Audience, str]:
        audience = self._whereabouts.get(sid)
        if audience is None or not self._lobby.is_open(audience.room):
            raise NoRoom("you are not in a room; create or join one first")
        return audience, audience.tokens[sid]


def _commands(draft: list[wire.WireCommand]) -> list[Command]:
    return [Command(command.verb, *command.args) for command in draft]
