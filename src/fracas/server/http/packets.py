"""Reads a Socket.IO event so that it can be answered, even if it is too large or malformed."""

import re
from contextlib import suppress

import orjson
from socketio.packet import BINARY_EVENT, EVENT, Packet

from fracas.kernel.records import Json
from fracas.server.api.sockets import MOST_MESSAGE_BYTES, TOO_LARGE, UNREADABLE

# The one handler that the library is given for all events.
ANY_EVENT = "event"
EVENT_HEAD = re.compile(r"2([0-9]{1,20})?+(?!/)")


def read_event(head: re.Match[str]) -> tuple[int | None, Json]:
    """The acknowledgement's id, and a list of the event's name and arguments."""
    ack = int(head[1]) if head[1] else None
    if len(head.string) > MOST_MESSAGE_BYTES:
        return ack, [TOO_LARGE]
    with suppress(orjson.JSONDecodeError):
        return ack, orjson.loads(head.string[head.end() :])
    return ack, [UNREADABLE]


class CheckedPacket(Packet):  # type: ignore[misc]
    """Makes an event's acknowledgement id an argument, so that the handler can choose when to reply."""

    id: int | None
    data: Json

    def decode(self, encoded_packet: str | bytes) -> int:
        attachments = 0
        if isinstance(encoded_packet, str) and (head := EVENT_HEAD.match(encoded_packet)):
            self.id, self.data = read_event(head)
        else:
            attachments = super().decode(encoded_packet[:MOST_MESSAGE_BYTES])
        if self.packet_type in (EVENT, BINARY_EVENT):
            self.id, self.data = None, [ANY_EVENT, self.id, self.data]
        return attachments
