"""Tells the server's owner from its guests."""

import secrets
from collections.abc import Callable

from fastapi import Request

from fracas.server.errors import NotOwner


class Owner:
    """Asks for the `secret` each time, so that one which has been replaced stops working at once.

    Call it only on the event loop, where the store is read.
    """

    def __init__(self, secret: Callable[[], str]) -> None:
        self._secret = secret

    def has_secret(self, claim: object) -> bool:
        if not (isinstance(claim, str) and claim and claim.isascii()):
            return False
        return secrets.compare_digest(claim, self._secret())

    def sent(self, request: Request) -> bool:
        return self.has_secret(request.headers.get("x-fracas-owner"))

    def require(self, request: Request, deed: str) -> None:
        if not self.sent(request):
            raise NotOwner(f"only the server's owner can {deed}; open the link that the server printed")
