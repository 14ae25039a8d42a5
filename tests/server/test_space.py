"""How much disk matches take, and what happens when there is none."""

import asyncio
import os
import resource
from contextlib import closing
from dataclasses import replace

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.server.json_text import to_json
from fracas.server.rooms.careers import CareerUpdater
from fracas.server.storage.room_record import Member, RoomRecord, Seat
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import FINISHED_A_PAGE, Store
from tests.serving import Server

PROFILE = "p" * 16
RESIGN = [{"verb": "resign"}]
TEAMS = {"first": "kestrel pim ione", "second": "brannoch vesper morrow"}


def limit_files(server, size):
    """The system then refuses its writes past that size in any file, as it would on a full disk."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def add(store, code, match):
    record = RoomRecord(code, [Seat(token="t")] * len(match.sides), [Member("t", PROFILE, True)])
    store.add_room(record, match)
    return record


def tidied_size(store, folder):
    asyncio.run(store.tidy())
    asyncio.run(store.tidy())
    return sum(file.stat().st_size for file in folder.glob("fracas.db*") if "shm" not in file.name)


@pytest.mark.parametrize(("game", "options"), [("blocks", {"players": 1}), ("arena", TEAMS)])
def test_steps_shrink_to_a_tenth_and_deleting_frees_them_and_their_pack(tmp_path, game, options):
    recorder = fracas.Recorder(fracas.start(game, 1, options=options))
    match = recorder.match
    bots = [fracas.seat_bot(match, seat, "smart") for seat in range(len(match.sides))]
    while match.result is None and match.length < 120 * match.game.tick_rate // len(bots) * 2:
        for seat, bot in enumerate(bots):
            if match.result is None and match.choices(seat):
                recorder.send(seat, bot.choose())
        recorder.advance()
    steps = [to_json(step) for step in recorder.replay().steps]
    with closing(Store(SqliteFile(tmp_path))) as store:
        empty = tidied_size(store, tmp_path)
        record = add(store, "LONG", match)
    with closing(Store(SqliteFile(tmp_path))) as store:
        begun = tidied_size(store, tmp_path)
        for at in range(0, len(steps), 100):
            record = replace(record, number=at + 1)
            store.update_room(
                record, match, match.pack.digest, steps[at : at + 100], CareerUpdater(match, record)
            )
    with closing(Store(SqliteFile(tmp_path))) as store:
        assert tidied_size(store, tmp_path) - begun < sum(map(len, steps)) / 10
        _, runs = asyncio.run(store.history.read("LONG"))
        assert [step for run in runs for step in run.steps()] == plain(recorder.steps)
        store.unlist(PROFILE, "LONG")
        assert (tidied_size(store, tmp_path), store.pack_bytes(match.pack.digest)) == (empty, None)


def test_files_that_a_crash_left_half_written_are_removed(tmp_path, connect):
    folder = tmp_path / "data" / "packs" / "mine"
    folder.mkdir(parents=True)
    stale, fresh, own = (folder / name for name in (f".{'a' * 16}.tmp", f".{'b' * 16}.tmp", "notes.tmp"))
    for file in (stale, fresh, own):
        file.touch()
    for file in (stale, own):
        os.utime(file, (0, 0))
    with Server(tmp_path) as server:
        connect(server).wait(lambda: not stale.exists())
    assert set(folder.iterdir()) == {fresh, own}


def test_a_match_that_ends_on_a_full_disk_says_so_and_is_stored_after_everyone_has_left(tmp_path, connect):
    with Server(tmp_path) as server:
        guest = connect(server)
        room = guest.ask("create", game="blocks", seats=["me"])["room"]
        limit_files(server, 0)
        guest.until(lambda update: update["tick"] > 5)
        guest.send(0, [{"verb": "drop"}, *RESIGN])
        last = guest.until(lambda update: update["result"])
        guest.state(lambda state: state["unsaved"] and state["over"])
        guest.ask("leave")

        def listed():
            (match,) = guest.http.get("/api/matches").json()
            assert (match["result"], match["length"]) == (last["result"], last["tick"])
            return match

        assert listed()["unsaved"]
        replay = guest.http.get(f"/api/matches/{room}/replay").json()
        limit_files(server, resource.RLIM_INFINITY)
        guest.wait(lambda: not listed()["unsaved"])
        server.kill()
        server.start()
        assert not listed()["unsaved"]
        assert guest.http.get(f"/api/matches/{room}/replay").json() == replay


def test_deleting_a_match_works_on_a_full_disk_and_makes_room(tmp_path, connect):
    with Server(tmp_path) as server:
        guest = connect(server)
        rooms = [guest.ask("create", game="ships", seats=["me", "me"])["room"] for _ in range(5)]
        limit_files(server, (server.data / "fracas.db-wal").stat().st_size)
        assert guest.refusal("create", game="ships")["code"] == "storage"
        assert guest.http.delete(f"/api/matches/{rooms[0]}").is_success
        assert [match["room"] for match in guest.http.get("/api/matches").json()] == rooms[:0:-1]
        guest.ask("create", game="ships")


def test_an_unfinished_match_stays_listed_and_older_finished_ones_can_be_reached(tmp_path, connect):
    match = fracas.start("blocks", 1, options={"players": 1})
    finished = [f"F{number}" for number in range(FINISHED_A_PAGE + 2)]
    with closing(Store(SqliteFile(tmp_path / "data"))) as store:
        add(store, "OPEN", match)
        match.send(0, RESIGN[0])
        match.advance()
        for code in finished:
            add(store, code, match)
    with Server(tmp_path) as server:
        http = connect(server, PROFILE).http

        def listed(**query):
            return [match["room"] for match in http.get("/api/matches", params=query).json()]

        assert listed() == [*finished[:1:-1], "OPEN"]
        assert listed(skip=FINISHED_A_PAGE) == ["F1", "F0"]
        assert (listed(room="f0"), listed(room="NONE")) == (["F0"], [])
        assert connect(server).http.get("/api/matches", params={"room": "F0"}).json() == []
        assert http.get("/api/matches", params={"skip": "-1"}).json()["error"]["code"] == "bad_request"
