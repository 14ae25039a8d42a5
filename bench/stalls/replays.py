"""A player opens, downloads and uploads the replay of a long match."""

import asyncio
import io
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from aiohttp import ClientSession

import fracas
from fracas.bots.turns import play_turn
from fracas.kernel.records import Json
from fracas.kernel.replay import PULSES, Recorder, step_of
from fracas.server.json_text import to_json
from fracas.server.rooms.careers import CareerUpdater
from fracas.server.rooms.live import CHECKPOINT_SECONDS
from fracas.server.storage.room_record import Member, RoomRecord, Seat
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import Store
from fracas.server.storage.wal import connect_to
from stalls.harness import Stage
from stalls.large_packs import SKILLS, ask, write_armoury

ROOM, TOKEN = "REPLAY", "token"
CROWD = 20
READERS = 3


def store_match(data: Path, game: str, options: Json, bot: str, seconds: int = 0) -> None:
    """As a room would store it. After `seconds` the players resign."""
    recorder = Recorder(fracas.start(game, 1, options=options))
    match, rate = recorder.match, recorder.match.game.tick_rate
    record = RoomRecord(ROOM, [Seat(token=TOKEN)] * len(match.sides), [Member(TOKEN, host=True)])
    bots = [fracas.seat_bot(match, seat, bot) for seat in range(len(match.sides))]
    with closing(Store(SqliteFile(data))) as store:
        store.add_room(record, match)
        while match.result is None and not rate:
            seat = match.waiting[0]
            before = match.view(None)
            recorder.steps.append(step_of(match, before, seat, *play_turn(match, seat, bot, match.length)))
        while match.result is None:
            for seat, each in enumerate(bots):
                if match.result is None and match.choices(seat):
                    late = match.length >= seconds * rate
                    recorder.send(seat, fracas.Command("resign") if late else each.choose())
            recorder.advance()
        steps = [to_json(step) for step in recorder.replay().steps]
        each_row = PULSES * CHECKPOINT_SECONDS if rate else 1
        for at in range(0, len(steps), each_row):
            record = replace(record, number=at + 1)
            row = steps[at : at + each_row]
            store.update_room(record, match, match.pack.digest, row, CareerUpdater(match, record))
    length = f"{match.length / rate:.0f} s" if rate else f"{match.length} rounds"
    print(f"{game}, {length}: {sum(map(len, steps)) / 1e6:.1f} MB of steps")


def megabytes(data: Path) -> float:
    return (data / "fracas.db").stat().st_size / 1e6


async def fetch(http: ClientSession, what: str, room: str = ROOM) -> bytes:
    async with http.get(f"/api/matches/{room}/{what}", params={"token": TOKEN}) as reply:
        return await reply.read()


async def read_log(http: ClientSession) -> None:
    before, after = -1, 0
    while after > before:
        async with http.get(f"/api/matches/{ROOM}/log", params={"token": TOKEN, "after": after}) as reply:
            before, after = after, (await reply.json())["number"]


async def upload(http: ClientSession, file: bytes) -> int:
    async with http.post("/api/screenings", data=io.BytesIO(file), raise_for_status=False) as reply:
        await reply.read()
        return reply.status


async def replaying(stage: Stage, game: str, options: Json, bot: str, seconds: int = 0) -> bytes:
    served = stage.served
    served.stop()
    empty = megabytes(served.data)
    await asyncio.to_thread(store_match, served.data, game, options, bot, seconds)
    loose = megabytes(served.data) - empty
    await asyncio.to_thread(served.restart)
    async with stage.watch("The server compresses it"):
        with closing(connect_to(served.data / "fracas.db", "ro")) as db:
            while db.execute("SELECT 1 FROM steps WHERE room = ?", (ROOM,)).fetchall():
                await asyncio.sleep(0.5)
            ((packed,),) = db.execute("SELECT sum(length(data)) FROM step_blocks WHERE room = ?", (ROOM,))
    http = await stage.http()
    player = await stage.player()
    await player.ask("join", room=ROOM, token=TOKEN)
    async with stage.watch(f"{READERS} tabs read its log"):
        await asyncio.gather(*(read_log(http) for _ in range(READERS)))
    async with stage.watch("Opens its replay"):
        await fetch(http, "screening")
    async with stage.watch("Downloads it"):
        file = await fetch(http, "replay")
    async with stage.watch(f"Uploads it ({len(file) / 1e6:.0f} MB)"):
        assert await upload(http, file) == 200
    print(f"On disk it took {loose:.2f} MB as it was played, and its steps now take {packed / 1e6:.2f} MB")
    return file


async def arena(stage: Stage) -> None:
    teams = {"first": "kestrel pim ione", "second": "brannoch vesper morrow"}
    file, http = await replaying(stage, "arena", teams, "smart", 3600), await stage.http()
    async with stage.watch(f"{CROWD} people open it, and {CROWD} upload it, all at once"):
        opened = (fetch(http, "screening") for _ in range(CROWD))
        await asyncio.gather(*opened, *(upload(http, file) for _ in range(CROWD)), return_exceptions=True)


async def blocks(stage: Stage) -> None:
    await replaying(stage, "blocks", {"players": 1}, "smart", 3600)


async def ships(stage: Stage) -> None:
    fleet = ["heal"] * 200
    await replaying(stage, "ships", {"first": fleet, "second": fleet}, "random")


async def large_pack(stage: Stage) -> None:
    owner = await stage.player(owner=True)
    http = await stage.http(owner)
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(write_armoury, Path(folder))
        pack = await ask(http, "POST", "studio/opened", {"folder": folder})
        rout = {"options": {"first": "big", "second": "small"}, "seats": ["random", "random"]}
        made = await owner.ask("create", game="ships", pack=pack["name"], **rout)
        while not owner.update["result"]:
            await asyncio.sleep(0.1)
    async with stage.watch(f"Downloads a replay whose pack has {SKILLS:,} skills"):
        file = await fetch(http, "replay", made["room"])
    async with stage.watch("Uploads it"):
        assert await upload(http, file) == 200


async def junk(stage: Stage) -> None:
    http = await stage.http()
    async with stage.watch("Uploads 60 MB of empty lists"):
        assert await upload(http, b"[" + b"[]," * 20_000_000 + b"[]]") in (400, 413)


SCENARIOS = [arena, blocks, ships, large_pack, junk]
