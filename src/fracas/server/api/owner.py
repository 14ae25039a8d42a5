"""Tells the server's owner, and a backend that holds its key, from guests."""

import secrets
from collections.abc import Callable

from fracas.server.storage.secrets import BATTLE_KEY, OWNER


class Owner:
    """Asks for a `secret` each time, so that one which has been replaced stops working at once.

    Call it only on the event loop, where the store is read.
    """

    def __init__(self, secret: Callable[[str], str]) -> None:
        self._secret = secret

    def has_secret(self, claim: object) -> bool:
        return self._matches(OWNER, claim)

    def has_key(self, claim: object) -> bool:
        return self._matches(BATTLE_KEY, claim)

    def _matches(self, name: str, claim: object) -> bool:
        if not (isinstance(claim, str) and claim and claim.isascii()):
            return False
        return secrets.compare_digest(claim, self._secret(name))
