"""A token bucket."""

import time


class TokenBucket:
    """It fills at `rate` a second, up to `most`."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate = rate
        self._most = self._left = most
        self._filled = time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        """False, with nothing spent, if there is too little."""
        self._fill()
        if amount > self._left:
            return False
        self._left -= amount
        return True

    def borrow(self, amount: float) -> float:
        """Spends it anyway, and returns the seconds until that is paid for."""
        self._fill()
        self._left -= amount
        return max(-self._left / self._rate, 0)

    def _fill(self) -> None:
        now = time.monotonic()
        self._left = min(self._left + (now - self._filled) * self._rate, self._most)
        self._filled = now
