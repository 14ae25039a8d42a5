"""A page finds its room's process among several on one port, and follows the room when that process stops."""

import os
import signal
import subprocess

from playwright.sync_api import expect

from tests.serving import Server


def test_a_page_leaves_a_frozen_process_and_ends_up_on_its_room_s_own(visit, tmp_path, postgres):
    with Server(tmp_path, arguments=["--database", postgres.new_database(), "--workers", "2"]) as server:
        player = visit(at=server)
        heard = []
        player.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
        player.play()
        found = subprocess.check_output(["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"])
        for worker in map(int, found.split()):
            os.kill(worker, signal.SIGSTOP)
            try:
                player.auto_turn()
            finally:
                os.kill(worker, signal.SIGCONT)
        player.auto_turn()
        expect(player.page.locator(".top-title h1")).to_have_text("Round 4")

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
        for _ in range(300):
            if entries() == [True, False]:
                break
            player.page.wait_for_timeout(100)
        assert entries() == [True, False]
        player.auto_turn()
