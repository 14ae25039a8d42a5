"""Carries an HTTP request or a WebSocket to another process.

Each ASGI call waits for its answer, so a slow client holds up the sender, and nothing piles up in between.
"""

import asyncio
from contextlib import closing, suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.server.cluster.mesh import Broken, Mesh, Pipe

SERVICE = "asgi"

_PLAIN = (
    "type",
    "http_version",
    "method",
    "scheme",
    "path",
    "raw_path",
    "query_string",
    "headers",
    "subprotocols",
)


async def forward(mesh: Mesh, process: str, scope: Scope, receive: Receive, send: Send) -> None:
    """Returns when the other process has finished, or is gone. Raises `Broken` if it never answered."""
    answered, receiving = False, set()

    async def pass_on() -> None:
        pipe.put(("received", await receive()))

    with closing(mesh.open(process, SERVICE)) as pipe:
        pipe.put({key: scope[key] for key in _PLAIN if key in scope})
        try:
            while True:
                kind, message = await pipe.get()
                if kind == "receive":
                    receiving.add(task := asyncio.create_task(pass_on()))
                    task.add_done_callback(receiving.discard)
                else:
                    answered = True
                    await send(message)
                    pipe.put(("sent", None))
        except Broken:
            if not answered:
                raise
        except (OSError, RuntimeError):
            # The client has gone.
            pass
        finally:
            for task in receiving:
                task.cancel()


async def serve(app: ASGIApp, pipe: Pipe) -> None:
    scope = await pipe.get()
    gone = {"type": f"{scope['type']}.disconnect", "code": 1006}
    answers: dict[str, asyncio.Queue[Message]] = {"received": asyncio.Queue(), "sent": asyncio.Queue()}

    async def call(kind: str, message: Message | None, answer: str) -> Message:
        if pipe.closed:
            return gone
        pipe.put((kind, message))
        return await answers[answer].get()

    async def receive() -> Message:
        return await call("receive", None, "received")

    async def send(message: Message) -> None:
        await call("send", message, "sent")

    async def sort_answers() -> None:
        """Once the pipe has broken, the application finds that its client has left."""
        with suppress(Broken):
            while True:
                kind, message = await pipe.get()
                answers[kind].put_nowait(message)
        for queue in answers.values():
            queue.put_nowait(gone)

    sorting = asyncio.create_task(sort_answers())
    try:
        await app(scope, receive, send)
    finally:
        sorting.cancel()
