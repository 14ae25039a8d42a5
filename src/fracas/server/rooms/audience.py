"""The sockets in a room, how long its other members have been away, and the way to tell them all."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from fracas.bots.roster import stand_in_for
from fracas.kernel.event import Event
from fracas.kernel.game import Participant
from fracas.server.rooms.room import Room

# Queues an event, with its data, for some sockets. What is posted goes out in order.
Post: TypeAlias = Callable[[str, object, list[str]], None]


@dataclass(frozen=True)
class Visitor:
    token: str
    name: str


class Audience:
    """`lapses` has the time at which each absent member's grace ends, and `gone` those whose grace has."""

    def __init__(self, room: Room, post: Post) -> None:
        self.room = room
        self.post = post
        self.visitors: dict[str, Visitor] = {}
        self.lapses: dict[str, float] = {}
        self.gone: set[str] = set()

    @property
    def present(self) -> set[str]:
        return {visitor.token for visitor in self.visitors.values()}

    def take_roll(self) -> None:
        """Call after anyone comes or goes, and when a grace ends."""
        record, now = self.room.record, time.monotonic()
        absent = {member.token for member in record.members} - self.present
        ends = {token: self.lapses.get(token, now + record.grace_seconds) for token in absent - self.gone}
        self.gone = self.gone & absent | {token for token, end in ends.items() if end <= now}
        self.lapses = {token: end for token, end in ends.items() if end > now}

    def stood_in_for(self) -> set[str]:
        record = self.room.record
        playing = record.started and self.room.match.result is None
        seated = {seat.token for seat in record.seats if not seat.resigned}
        return self.gone & seated if playing and len(record.players) > 1 else set()

    def bot_in(self, seat: int) -> str | None:
        held = self.room.record.seats[seat]
        return stand_in_for(self.room.match.game) if held.token in self.stood_in_for() else held.bot

    def watchers(self) -> list[str]:
        players = self.room.record.players
        return list(
            {each.token: each.name for each in self.visitors.values() if each.token not in players}.values()
        )

    def viewers(self, but: str = "") -> dict[int | None, list[str]]:
        """The sockets that look through each seat."""
        viewers: dict[int | None, list[str]] = {}
        for sid, visitor in self.visitors.items():
            if sid != but:
                viewers.setdefault(self.room.viewpoint(visitor.token), []).append(sid)
        return viewers

    def show(self, events: Sequence[Event] = (), but: str = "") -> None:
        """Sends a whole update, built once for each viewpoint."""
        for seat, sids in self.viewers(but).items():
            self.post("update", self.room.update(seat, events), sids)
        self.announce(events)

    def announce(self, events: Sequence[Event]) -> None:
        if not events:
            return
        match, sids = self.room.match, {visitor.token: sid for sid, visitor in self.visitors.items()}
        seats = [
            Participant(sids.get(seat.token or "", f"seat-{at}"), seat.name or seat.bot or f"Player {at + 1}")
            for at, seat in enumerate(self.room.record.seats)
        ]
        for event in match.visible(events, None):
            for name, data in match.game.announce(event, seats):
                self.tell(name, data)

    def tell(self, event: str, data: object) -> None:
        self.post(event, data, list(self.visitors))
