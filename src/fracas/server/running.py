"""Runs the server until it is stopped."""

import errno
import socket
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import uvicorn

from fracas.kernel.pack import Pack
from fracas.server.app import build_app
from fracas.server.errors import CannotServe
from fracas.server.sockets import MOST_MESSAGE_BYTES
from fracas.server.store import Store


def run(host: str, port: int, data: Path, packs: Sequence[Pack], on_ready: Callable[[str], None]) -> None:
    """`on_ready` is given the owner's link, once connections are being accepted."""
    with _listen(host, port) as listener, closing(Store(data)) as store:
        config = uvicorn.Config(
            build_app(store, packs, host),
            log_level="warning",
            lifespan="off",
            ws_per_message_deflate=False,
            ws_max_size=2 * MOST_MESSAGE_BYTES,
            timeout_graceful_shutdown=1,
        )
        name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        on_ready(f"http://{name}:{listener.getsockname()[1]}/?owner={store.owner_secret()}")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            problem = (
                f"port {port} is in use, perhaps by another Fracas; stop that, or choose another with --port"
            )
        else:
            problem = f"can't listen on {host} port {port} ({error}); check --host and --port"
        raise CannotServe(problem) from None
