"""How much one socket may send."""

import asyncio
import re
from contextlib import suppress

import orjson
from socketio.packet import EVENT, Packet

from fracas.server.allowance import Allowance
from fracas.server.errors import TooFast

MOST_MESSAGE_BYTES = 2_000_000
# The transport closes a connection that sends more than this in one piece.
MOST_FRAME_BYTES = 16_000_000
MESSAGES_A_SECOND = 100
MOST_WAITING = 50
CHAT_BURST = 5

# What a message is delivered as, when it isn't read.
TOO_LARGE = "too large"
UNREADABLE = "unreadable"

_EVENT_HEAD = re.compile(r"2[0-9]{0,20}")


class CheckedPacket(Packet):  # type: ignore[misc]
    """Keeps the acknowledgement id of an event that is too large or malformed, so that it can be answered."""

    def decode(self, encoded_packet: str | bytes) -> int:
        head = _EVENT_HEAD.match(encoded_packet) if isinstance(encoded_packet, str) else None
        if head is None:
            return int(super().decode(encoded_packet[:MOST_MESSAGE_BYTES]))
        if len(encoded_packet) > MOST_MESSAGE_BYTES:
            return int(super().decode(f'{head[0]}["{TOO_LARGE}"]'))
        # The usual form is read here, and faster.
        with suppress(orjson.JSONDecodeError):
            data = orjson.loads(encoded_packet[head.end() :])
            if isinstance(data, list) and data and isinstance(data[0], str):
                self.packet_type, self.id, self.data = (
                    EVENT,
                    int(head[0][1:]) if head.end() > 1 else None,
                    data,
                )
                return 0
        try:
            super().decode(encoded_packet)
            if isinstance(self.data, list) and self.data and isinstance(self.data[0], str):
                return 0
        except (ValueError, RecursionError):
            pass
        return int(super().decode(f'{head[0]}["{UNREADABLE}"]'))


class Gate:
    """Messages over the rate wait their turn, so a client that awaits each reply is never refused."""

    def __init__(self) -> None:
        self._messages = Allowance(MESSAGES_A_SECOND, MESSAGES_A_SECOND)
        self._chat = Allowance(1, CHAT_BURST)
        self._line = asyncio.Lock()
        self._waiting = 0

    def admits_at_once(self) -> bool:
        """If so, the message has been counted."""
        return not self._waiting and self._messages.spend()

    async def admit(self, cost: int) -> None:
        if self._waiting >= MOST_WAITING:
            raise TooFast(f"send at most {MESSAGES_A_SECOND} messages a second; this one was dropped")
        self._waiting += 1
        try:
            async with self._line:
                if delay := self._messages.borrow(cost):
                    await asyncio.sleep(delay)
        finally:
            self._waiting -= 1

    def admit_chat(self) -> None:
        if not self._chat.spend():
            raise TooFast("that is too much chat at once; wait a moment")
