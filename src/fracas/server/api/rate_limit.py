"""How often one socket may send."""

import asyncio

from fracas.server.errors import TooFast
from fracas.server.token_bucket import TokenBucket

MESSAGES_A_SECOND = 100
MOST_WAITING = 50
CHAT_BURST = 5


class RateLimit:
    """Messages over the rate wait their turn, so a client that awaits each reply is never refused."""

    def __init__(self) -> None:
        self._messages = TokenBucket(MESSAGES_A_SECOND, MESSAGES_A_SECOND)
        self._chat = TokenBucket(1, CHAT_BURST)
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
