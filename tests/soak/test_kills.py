"""SIGKILL at random moments of turn-based play, 100 times at full size."""

import asyncio
import random
import secrets
import sqlite3
from contextlib import closing, suppress

import httpx
import socketio

from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack
from tests.loops import apart
from tests.serving import Server
from tests.soak.share import share

MATCHES = (
    {"game": "ships", "seats": ["me", "random"]},
    {"game": "party", "options": {"first": "wren pip", "second": "wolf wolf"}, "seats": ["me", "random"]},
    {"game": "dungeon", "career": True},
)


class Player:
    """Plays as fast as it is answered, and remembers all that was acknowledged."""

    def __init__(self, request):
        self.request, self.profile = request, secrets.token_hex(16)
        self.room, self.seq, self.number = None, 0, 0
        self.moves, self.finished = 0, set()

    async def play(self, origin, ready):
        socket, news, updates = (
            socketio.AsyncClient(reconnection=False, handle_sigint=False),
            asyncio.Event(),
            [],
        )
        socket.on("update", lambda update: (updates.append(update), news.set()))

        async def ask(event, **data):
            reply = await socket.call(event, data)
            assert reply["ok"], reply
            return reply

        await socket.connect(
            origin, auth={"profile": self.profile}, transports=["websocket"], wait_timeout=60
        )
        try:
            while True:
                joined = await (ask("join", **self.room) if self.room else ask("create", **self.request))
                assert joined["seq"] >= self.seq and joined["update"]["number"] >= self.number
                self.room, self.seq = {name: joined[name] for name in ("room", "token")}, joined["seq"]
                updates.append(joined["update"])
                ready.set()
                while not (update := _newest(updates, joined["room"]))["result"]:
                    if update["choices"]:
                        commands = (await ask("suggest", seat=0, bot="random"))["commands"]
                        reply = await ask("command", seat=0, commands=commands, seq=self.seq + 1)
                        self.seq, self.number, self.moves = self.seq + 1, reply["number"], self.moves + 1
                    while _newest(updates, joined["room"]) is update:
                        news.clear()
                        await news.wait()
                self.finished.add(joined["room"])
                self.room, self.seq, self.number = None, 0, 0
        finally:
            await socket.disconnect()

    def check(self, origin):
        with httpx.Client(
            base_url=f"{origin}/api", headers={"X-Fracas-Profile": self.profile}, timeout=60
        ) as http:
            ended = {match["room"] for match in http.get("/matches").json() if match["result"]}
            assert self.finished <= ended or len(ended) >= 199
            for room in ended:
                replay = read_replay(http.get(f"/matches/{room}/replay").content)
                assert first_difference(replay, restore_pack) is None
            if self.request.get("career"):
                career = http.get(f"/games/{self.request['game']}/career").json()["view"]
                assert sum(each["runs"] for each in career["characters"]) >= max(
                    len(ended), len(self.finished)
                )


def _newest(updates, room):
    return max((update for update in updates if update["room"] == room), key=lambda update: update["number"])


async def play_until_killed(server, players, seconds):
    readies = [asyncio.Event() for _ in players]
    tasks = [
        asyncio.create_task(player.play(server.origin, ready))
        for player, ready in zip(players, readies, strict=True)
    ]
    began = asyncio.gather(*(ready.wait() for ready in readies))
    await asyncio.wait([began, *tasks], timeout=60, return_when=asyncio.FIRST_COMPLETED)
    await asyncio.sleep(seconds)
    server.kill()
    for task in tasks:
        # `wait_for`, in the client, swallows a cancellation that comes with a reply.
        while task.cancel():
            await asyncio.wait([task], timeout=0.1)
        with suppress(asyncio.CancelledError):
            await task


def test_nothing_that_was_acknowledged_is_lost(tmp_path):
    luck, players, server = random.Random(0), [Player(request) for request in MATCHES], Server(tmp_path)
    for _ in range(share(100, least=3)):
        server.start()
        apart(play_until_killed(server, players, luck.uniform(0.1, 0.6)))
    with server:
        for player in players:
            player.check(server.origin)
        apart(play_until_killed(server, players, 0))
    assert sum(player.moves for player in players) > 0
    with closing(sqlite3.connect(tmp_path / "data" / "fracas.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
