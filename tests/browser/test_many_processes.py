"""A page finds its room's process among several on one port, and follows the room when that process stops."""

import os
import re
import signal
import subprocess
import time

import httpx
from playwright.sync_api import expect

from tests.serving import Server


def processes(server):
    """None are found if the request reaches a worker that is frozen."""
    try:
        return set(re.findall(r'process="(\w+)"', httpx.get(f"{server.origin}/metrics", timeout=30).text))
    except httpx.TransportError:
        return set()


def until(player, holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        player.page.wait_for_timeout(200)


def test_a_page_leaves_a_frozen_process_and_ends_up_on_its_room_s_own(visit, tmp_path, postgres):
    with Server(tmp_path, arguments=["--database", postgres.new_database(), "--workers", "2"]) as server:
        player = visit(at=server)
        heard = []
        player.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
        player.play()
        before = processes(server)
        found = subprocess.check_output(["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"])
        for replaced, worker in enumerate(map(int, found.split()), 1):
            os.kill(worker, signal.SIGSTOP)
            player.auto_turn()
            until(player, lambda replaced=replaced: len(processes(server) - before) == replaced)
        player.auto_turn()
        expect(player.page.locator(".top-title h1")).to_have_text("Round 7")

        # Each reload reaches either process.
        def entries():
            return ['"relayed":true' in frame for frame in heard if '"relayed"' in frame]

        for _ in range(30):
            heard.clear()
            player.page.reload()
            expect(player.dock).to_be_visible()
            if entries()[0]:
                break
        player.auto_turn()
        until(player, lambda: entries() == [True, False])
        player.auto_turn()
