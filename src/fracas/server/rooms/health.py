"""How the server is doing, for `/healthz`."""

import logging
import time
from collections import deque

from fracas.server.wire.responses import Lag

_WINDOW_SECONDS = 10


class Health(logging.Handler):
    """As a log handler, it counts errors. A tick is late if its update is, by more than one tick's length."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.errors = self.ticks = self.late_ticks = 0
        self._lags: deque[tuple[float, float]] = deque(maxlen=20_000)

    def emit(self, record: logging.LogRecord) -> None:
        self.errors += 1

    def note_pulse(self, ticks: int, lag: float, tick_rate: int) -> None:
        self.ticks += ticks
        self.late_ticks += ticks if lag > 1 / tick_rate else 0
        self._lags.append((time.monotonic(), lag))

    def lag(self) -> Lag:
        since = time.monotonic() - _WINDOW_SECONDS
        lags = sorted(round(1000 * max(lag, 0), 1) for at, lag in self._lags if at >= since) or [0.0]
        return Lag(lags[len(lags) // 2], lags[len(lags) * 99 // 100], lags[-1])
