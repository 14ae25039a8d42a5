"""The rooms that have someone in them, and which one each socket is in."""

import asyncio
from contextlib import suppress

from fracas.kernel.errors import FracasError
from fracas.server import wire
from fracas.server.errors import NoRoom, ServerFull
from fracas.server.rooms.audience import Post, Visitor
from fracas.server.rooms.health import Health
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.open_room import Gathering
from fracas.server.rooms.room import Room
from fracas.server.rooms.room_state import public_room

# An empty room that never started is kept this many grace periods: a phone drops its socket to send the link.
EMPTY_GRACES = 10
MOST_LISTED = 200
# A server's capacity is counted in turn-based rooms. A running real-time room weighs this much for each seat.
CAPACITY = 600
LIVE_SEAT_WEIGHT = 5


class Hall:
    def __init__(self, lobby: Lobby, post: Post, capacity: int = CAPACITY) -> None:
        self.capacity = capacity
        self.health = Health()
        self._lobby = lobby
        self._post = post
        self._gatherings: dict[str, Gathering] = {}
        self._whereabouts: dict[str, Gathering] = {}
        self._removals: dict[str, asyncio.TimerHandle] = {}

    @property
    def rooms(self) -> int:
        return len(self._gatherings)

    def load(self) -> int:
        return sum(_weight(gathering.room) for gathering in self._gatherings.values())

    def check_space(self, room: Room | None = None) -> None:
        """Before a room is made, opened or started. One that is already running is never refused."""
        running = room is not None and room.record.code in self._gatherings
        if not running and self.load() >= self.capacity:
            raise ServerFull(
                "this server has as many matches as it can run smoothly; try again when one ends"
            )

    def enter(self, sid: str, room: Room, request: wire.JoinRequest, profile: str) -> wire.Joined:
        code, before = room.record.code, self._whereabouts.get(sid)
        gathering = self._gatherings.get(code) or Gathering(room, self._lobby, self._post, self.health)
        joined = gathering.enter(sid, request, profile)
        if before is not gathering:
            self.exit(sid)
        self._gatherings[code] = self._whereabouts[sid] = gathering
        if removal := self._removals.pop(code, None):
            removal.cancel()
        return joined

    def leave(self, sid: str) -> None:
        if gathering := self._whereabouts.get(sid):
            gathering.leave(sid)
        self.exit(sid, for_good=True)

    def exit(self, sid: str, for_good: bool = False) -> None:
        gathering = self._whereabouts.pop(sid, None)
        if gathering is None:
            return
        try:
            gathering.exit(sid, for_good)
        finally:
            if not gathering.audience.visitors:
                gathering.driver.retire()
                self._close(gathering.room)

    def is_live(self, sid: str) -> bool:
        gathering = self._whereabouts.get(sid)
        return gathering is not None and gathering.room.span is not None

    def place_of(self, sid: str) -> tuple[Gathering, Visitor]:
        gathering = self._whereabouts.get(sid)
        if gathering is None or gathering.room.deleted:
            raise NoRoom("you are not in a room; create or join one first")
        return gathering, gathering.audience.visitors[sid]

    def room_with(self, code: str, token: str) -> Room:
        """For someone who is playing or watching there now."""
        gathering = self._gatherings.get(code.strip().upper())
        if gathering is None or gathering.room.deleted or token not in gathering.audience.present:
            raise NoRoom("you are not in that room; join it first")
        return gathering.room

    def public_rooms(self) -> list[wire.PublicRoom]:
        """Those not yet started come first."""
        listed = [
            each.audience
            for each in self._gatherings.values()
            if each.room.record.public and each.room.match.result is None and not each.room.deleted
        ]
        listed.sort(key=lambda audience: audience.room.record.started)
        return [public_room(audience) for audience in listed[:MOST_LISTED]]

    def _close(self, room: Room) -> None:
        record = room.record
        del self._gatherings[record.code]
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
