"""Drives the system's Firefox over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from websockets.sync.client import ClientConnection, connect

from scripts.programs import FETCHED, environment, program

PATIENCE_SECONDS = 180


class Tab:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def add_init_script(self, script: str) -> None:
        self._ask("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}")

    def goto(self, url: str) -> None:
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function: str, argument: object = None) -> Any:
        expression = f"(async () => JSON.stringify((await ({function})({json.dumps(argument)})) ?? null))()"
        reply = self._ask(
            "script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for(self, selector: str) -> None:
        waiting = "while (!document.querySelector(it)) await new Promise((go) => setTimeout(go, 100));"
        self.evaluate(f"async (it) => {{ {waiting} }}", selector)

    def _ask(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def firefox() -> Iterator[Tab]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        subprocess.Popen(
            [program("firefox"), "--headless", "--profile", profile, "--remote-debugging-port", "0"],
            env=environment(FETCHED / "firefox") | {"HOME": profile},
            stderr=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        try:
            address = next(
                found[0] for line in process.stderr or () if (found := re.search(r"ws://\S+", line))
            )
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
