"""What `make run` does while the wheel is out of date: it serves the source at once, and compiles meanwhile.

    python scripts/first_run.py BUILD_COMMAND PLAIN_FRACAS COMPILED_FRACAS serve [OPTION]...

The compiled server takes over, on the same port, once nobody is using the first.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

POLL_SECONDS = 0.5
# The server's first line ends with its link.
GREETING = "Fracas is at "


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


@contextmanager
def ending(process: subprocess.Popen[str], whole_group: bool = False) -> Iterator[subprocess.Popen[str]]:
    try:
        yield process
    finally:
        if process.poll() is None:
            (os.killpg if whole_group else os.kill)(process.pid, signal.SIGTERM)
        process.wait()


def link_of(server: subprocess.Popen[str]) -> str | None:
    """Passes on all that the server prints."""
    assert server.stdout is not None
    lines = server.stdout
    for line in lines:
        print(line, end="", flush=True)
        if line.startswith(GREETING):
            threading.Thread(target=lambda: [print(each, end="", flush=True) for each in lines]).start()
            return line.removeprefix(GREETING).strip()
    return None


def is_idle(link: str) -> bool:
    with suppress(OSError):
        connection = HTTPConnection(urlsplit(link).netloc, timeout=5)
        connection.request("GET", "/healthz")
        return bool(json.load(connection.getresponse())["idle"])
    return False


def build_beside(server: subprocess.Popen[str], command: str) -> bool:
    """At the lowest priority, so that play stays smooth. Its output is shown only if it fails."""
    with tempfile.TemporaryFile("w+") as log:
        arguments = ["nice", "-n", "19", *shlex.split(command)]
        started = subprocess.Popen(arguments, stdout=log, stderr=log, text=True, process_group=0)
        with ending(started, whole_group=True) as build:
            while server.poll() is None and build.poll() is None:
                time.sleep(POLL_SECONDS)
            if build.poll():
                log.seek(0)
                say(f"{log.read()}\nThe build failed, so Fracas goes on uncompiled.")
            return build.returncode == 0


def main(build: str, plain: str, compiled: str, *arguments: str) -> int:  # noqa: RET503
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    with ending(subprocess.Popen([plain, *arguments], stdout=subprocess.PIPE, text=True)) as server:
        link = link_of(server)
        if link is None:
            return server.wait()
        say("You can play now. Meanwhile the rules are compiled, in a few minutes, to make bots quicker.")
        if not build_beside(server, build):
            return server.wait()
        say("The build is done. The server will restart on it when no match, Studio or lab is in use.")
        while not is_idle(link):
            if server.poll() is not None:
                return server.returncode
            time.sleep(POLL_SECONDS)
    os.execv(compiled, [compiled, *arguments, "--no-open", f"--port={urlsplit(link).port}"])


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main(*sys.argv[1:]))
