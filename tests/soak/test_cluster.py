"""Three processes under load are killed and frozen at random, and each room still has one history."""

import asyncio
import itertools
import random
import secrets
import signal
import time
from collections import defaultdict
from contextlib import suppress

import aiohttp
import httpx
import socketio

from fracas.kernel.changes import changed
from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack
from tests.loops import apart
from tests.serving import Cluster
from tests.soak.share import share

TABLES = 6
PATIENCE = 90
PROFILE = secrets.token_hex(16)


class Ledger:
    """All that the players were told. Each room's updates are by number."""

    def __init__(self):
        self.acknowledged = defaultdict(dict)
        self.shown = defaultdict(lambda: defaultdict(list))
        self.tokens = {}
        self.moved_at = {}


class Player:
    """Has one seat. After any trouble it reaches a random process, and sends the same `seq` again."""

    def __init__(self, servers, ledger, luck):
        self.servers, self.ledger, self.luck = servers, ledger, luck
        self.socket = self.seat = self.update = None

    def hear(self, update):
        self.ledger.shown[update["room"]][update["number"]].append(update["view"])
        if self.seat and update["room"] == self.seat["room"] and update["number"] >= self.update["number"]:
            self.update = update

    async def drop(self):
        if socket := self.socket:
            self.socket = None
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.disconnect(), 0.2)
            await self.http.close()

    async def call(self, event, data):
        reply = await self.socket.call(event, data, timeout=3)
        if not reply["ok"]:
            assert reply["error"]["code"] == "storage", reply
            raise ConnectionError
        if "update" in reply:
            self.seat, self.update = {"room": reply["room"], "token": reply["token"]}, reply["update"]
            self.hear(self.update)
        return reply

    async def ask(self, event, data):
        while True:
            try:
                if not (self.socket and self.socket.connected):
                    await self.drop()
                    self.http = aiohttp.ClientSession()
                    self.socket = socketio.AsyncClient(
                        reconnection=False, handle_sigint=False, http_session=self.http
                    )
                    self.socket.on("update", self.hear)
                    origin = self.luck.choice(self.servers).origin
                    connecting = self.socket.connect(
                        origin, auth={"profile": PROFILE}, transports=["websocket"]
                    )
                    await asyncio.wait_for(connecting, 1.5)
                    if self.seat:
                        await self.call("join", self.seat)
                return await self.call(event, data)
            except (socketio.exceptions.SocketIOError, OSError):
                await self.drop()
                await asyncio.sleep(0.05)


async def play(players, ledger, luck, ending):
    """Two sockets share both seats of one match after another. Most are on different processes."""
    while not ending.is_set():
        request = {
            "game": "party",
            "options": {"first": "cinder golem", "second": "cinder golem"},
            "seats": ["me", "me"],
        }
        host = players[0]
        made = await host.ask("create", request)
        room = made["room"]
        ledger.tokens[room] = made["token"]
        await players[1].ask("join", host.seat)
        for seq in itertools.count(1):
            player = luck.choice(players)
            update = (await player.ask("join", host.seat))["update"]
            if update["result"]:
                break
            commands = [{"verb": "resign", "args": []} if ending.is_set() else luck.choice(update["choices"])]
            reply = await player.ask("command", {"seat": update["seat"], "commands": commands, "seq": seq})
            assert reply["number"] == update["number"] + 1 == seq
            ledger.acknowledged[room][seq] = commands
            ledger.moved_at[id(players)] = time.monotonic()
            await asyncio.sleep(0.05)
    for player in players:
        await player.drop()


async def harm(servers, ledger, luck, tables):
    """Each harm lasts until every table has played on without its victim."""

    async def all_have_moved():
        since = time.monotonic() + 0.1
        async with asyncio.timeout(PATIENCE):
            while not all(ledger.moved_at.get(id(each), 0) > since for each in tables):
                await asyncio.sleep(0.05)
        return time.monotonic() - since

    await all_have_moved()
    waits = defaultdict(list)
    for how in itertools.islice(itertools.cycle([signal.SIGSTOP, signal.SIGKILL]), share(50, least=2)):
        await asyncio.sleep(luck.random())
        victim = max(
            luck.sample(servers, 2), key=lambda each: httpx.get(f"{each.origin}/healthz").json()["rooms"]
        )
        victim.process.send_signal(how)
        waits[how.name].append(await all_have_moved())
        if how == signal.SIGSTOP:
            victim.process.send_signal(signal.SIGCONT)
        else:
            victim.kill()
            await asyncio.to_thread(victim.start)
    print({how: f"every room had played on after at most {max(each):.1f} s" for how, each in waits.items()})


def test_no_acknowledged_turn_is_lost_or_repeated_and_no_room_has_two_histories(tmp_path, postgres):
    ledger, luck = Ledger(), random.Random(21)

    async def trial(servers):
        ending = asyncio.Event()
        tables = [[Player(servers, ledger, luck) for _ in range(2)] for _ in range(TABLES)]
        async with asyncio.TaskGroup() as group:
            for players in tables:
                group.create_task(play(players, ledger, luck, ending))
            await harm(servers, ledger, luck, tables)
            ending.set()

    with Cluster(tmp_path, postgres.new_database(), 3) as servers:
        apart(trial(servers))
        for room, token in ledger.tokens.items():
            file = httpx.get(
                f"{luck.choice(servers).origin}/api/matches/{room}/replay?token={token}", timeout=60
            )
            replay = read_replay(file.text)
            assert first_difference(replay, restore_pack) is None
            stored = [step["commands"] for step in file.json()["steps"]]
            assert stored == list(ledger.acknowledged[room].values())
            view = replay.view
            for number, step in enumerate(replay.steps, 1):
                view = changed(view, step.changes)
                assert all(shown["fighters"] == view["fighters"] for shown in ledger.shown[room][number])
    print(f"{sum(map(len, ledger.acknowledged.values()))} turns in {len(ledger.tokens)} rooms")
