"""The rooms that have someone in them, and which one each socket is in."""

import asyncio
from contextlib import suppress

from fracas.kernel.errors import FracasError
from fracas.server.errors import NoRoom, ServerFull
from fracas.server.rooms.audience import Post, Visitor
from fracas.server.rooms.health import Health
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.open_room import OpenRoom
from fracas.server.rooms.room import Room
from fracas.server.rooms.room_state import public_room
from fracas.server.wire import messages, requests, responses

# An empty room that never started is kept this many grace periods: a phone drops its socket to send the link.
EMPTY_GRACES = 10
MOST_LISTED = 200
# A server's capacity is counted in turn-based rooms. A running real-time room weighs this much for each seat.
CAPACITY = 600
LIVE_SEAT_WEIGHT = 5


class OpenRooms:
    def __init__(self, lobby: Lobby, post: Post, capacity: int = CAPACITY) -> None:
        self.capacity = capacity
        self.health = Health()
        self._lobby = lobby
        self._post = post
        self._open: dict[str, OpenRoom] = {}
        self._whereabouts: dict[str, OpenRoom] = {}
        self._removals: dict[str, asyncio.TimerHandle] = {}

    @property
    def rooms(self) -> int:
        return len(self._open)

    def load(self) -> int:
        return sum(_weight(open_room.room) for open_room in self._open.values())

    def get(self, code: str) -> OpenRoom | None:
        return self._open.get(code)

    def check_space(self, code: str | None = None) -> None:
        """Before a room is made, opened or started. One that is already running is never refused."""
        if code not in self._open and self.load() >= self.capacity:
            raise ServerFull(
                "this server has as many matches as it can run smoothly; try again when one ends"
            )

    def enter(self, sid: str, room: Room, request: requests.JoinRequest, profile: str) -> messages.Joined:
        code, before = room.record.code, self._whereabouts.get(sid)
        open_room = self._open.get(code) or OpenRoom(room, self._lobby, self._post, self.health)
        joined = open_room.enter(sid, request, profile)
        if before is not open_room:
            self.exit(sid)
        self._open[code] = self._whereabouts[sid] = open_room
        if removal := self._removals.pop(code, None):
            removal.cancel()
        return joined

    def leave(self, sid: str) -> None:
        if open_room := self._whereabouts.get(sid):
            open_room.leave(sid)
        self.exit(sid, for_good=True)

    def exit(self, sid: str, for_good: bool = False) -> None:
        open_room = self._whereabouts.pop(sid, None)
        if open_room is None:
            return
        try:
            open_room.exit(sid, for_good)
        finally:
            if not open_room.audience.visitors:
                open_room.driver.retire()
                self._close(open_room.room)

    def is_live(self, sid: str) -> bool:
        open_room = self._whereabouts.get(sid)
        return open_room is not None and open_room.room.span is not None

    def place_of(self, sid: str) -> tuple[OpenRoom, Visitor]:
        open_room = self._whereabouts.get(sid)
        if open_room is None or open_room.room.deleted:
            raise NoRoom("you are not in a room; create or join one first")
        return open_room, open_room.audience.visitors[sid]

    def room_with(self, code: str, token: str) -> Room:
        """For someone who is playing or watching there now."""
        open_room = self._open.get(code.strip().upper())
        if open_room is None or open_room.room.deleted or token not in open_room.audience.present:
            raise NoRoom("you are not in that room; join it first")
        return open_room.room

    def public_rooms(self) -> list[responses.PublicRoom]:
        """Those not yet started come first."""
        listed = [
            each.audience
            for each in self._open.values()
            if each.room.record.public and each.room.match.result is None and not each.room.deleted
        ]
        listed.sort(key=lambda audience: audience.room.record.started)
        return [public_room(audience) for audience in listed[:MOST_LISTED]]

    def _close(self, room: Room) -> None:
        record = room.record
        del self._open[record.code]
        if room.failed:
            self._lobby.discard(room)
        elif not record.started and not room.deleted:
            wait = EMPTY_GRACES * record.grace_seconds
            self._removals[record.code] = asyncio.get_running_loop().call_later(wait, self._remove, room)

    def _remove(self, room: Room) -> None:
        del self._removals[room.record.code]
        with suppress(FracasError):
            self._lobby.remove(room)


def _weight(room: Room) -> int:
    ticking = room.span is not None and room.record.started and room.match.result is None
    return LIVE_SEAT_WEIGHT * len(room.record.seats) if ticking else 1
