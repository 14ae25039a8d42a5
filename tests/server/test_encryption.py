"""Stored matches can't be read or changed, and one that is damaged is named and can be put right."""

import json
import sqlite3
from contextlib import closing

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.server.errors import StorageError
from fracas.server.storage.migrations import MIGRATIONS
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import Store
from tests.serving import Server

SEED = 7_654_321_987


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sealing")) as running:
        yield running


@pytest.fixture
def db(own):
    with closing(sqlite3.connect(own.folder / "data" / "fracas.db", isolation_level=None)) as opened:
        yield opened


def begun(guest, turns=3):
    """A run a few commands in, which the server no longer holds in memory."""
    made = guest.ask("create", game="dungeon", seed=SEED)
    for _ in range(turns):
        last = guest.play_turn(0)
    guest.ask("create", game="dungeon")
    return {"room": made["room"], "token": made["token"]}, last


def flipped(blob):
    return blob[:40] + bytes([blob[40] ^ 1]) + blob[41:]


def stored(db, room, table="rooms"):
    key = "code" if table == "rooms" else "room"
    return db.execute(f"SELECT save FROM {table} WHERE {key} = ?", (room,)).fetchone()[0]


def test_the_files_hold_neither_the_seed_nor_the_commands_of_a_run(own, connect):
    begun(connect(own))
    content = b"".join(file.read_bytes() for file in (own.folder / "data").glob("fracas.db*"))
    assert b'"game":"dungeon"' in content
    assert [
        word for word in (str(SEED), '"commands"', '"rng"', "fracas-save") if word.encode() in content
    ] == []


@pytest.mark.parametrize("harm", ["a bit", "cut short", "plain text", "another room's", "an earlier one"])
def test_a_harmed_save_is_named_and_goes_back_to_the_last_good_one(own, db, connect, harm):
    guest = connect(own)
    other, _ = begun(guest)
    place, _ = begun(guest)
    earlier = stored(db, place["room"])
    guest.ask("join", **place)
    last = guest.play_turn(0)
    guest.ask("join", **other)
    save = stored(db, place["room"])
    harmed = {
        "a bit": flipped(save),
        "cut short": save[:5],
        "plain text": '{"hp": 999}',
        "another room's": stored(db, other["room"]),
        "an earlier one": earlier,
    }[harm]
    db.execute("UPDATE rooms SET save = ? WHERE code = ?", (harmed, place["room"]))

    assert guest.refusal("join", **place)["code"] == "damaged_save"
    info = guest.http.get(f"/api/matches/{place['room']}").json()
    assert (info["damaged"], info["view"]) == (True, last["view"])
    assert stored(db, place["room"]) == harmed
    assert guest.http.post(f"/api/matches/{place['room']}/recover").json()["damaged"] is False
    assert guest.ask("join", **place)["update"]["view"] == last["view"]


def test_with_no_good_copy_a_save_stays_until_it_is_cleared(own, db, connect):
    guest = connect(own)
    place, _ = begun(guest)
    room, path = place["room"], f"/api/matches/{place['room']}"
    db.execute("UPDATE rooms SET save = ? WHERE code = ?", (flipped(stored(db, room)), room))
    db.execute("UPDATE backups SET save = ? WHERE room = ?", (flipped(stored(db, room, "backups")), room))
    assert guest.http.get(path).json()["view"] is None
    assert "can only be cleared" in guest.http.post(f"{path}/recover").json()["error"]["message"]
    assert connect(own).http.delete(path).status_code == 403
    assert guest.http.delete(path).is_success
    assert guest.refusal("join", **place)["code"] == "no_room"


def test_a_missing_or_foreign_key_stops_the_server_and_an_empty_one_is_made_anew(tmp_path):
    Store(SqliteFile(tmp_path)).close()
    key = tmp_path / "fracas.key"
    assert key.stat().st_mode & 0o077 == 0
    key.write_bytes(bytes(32))
    with pytest.raises(StorageError, match="not the key of the database"):
        Store(SqliteFile(tmp_path))
    key.unlink()
    with pytest.raises(StorageError, match="is missing"):
        Store(SqliteFile(tmp_path))
    key.touch()
    Store(SqliteFile(tmp_path)).close()
    assert len(key.read_bytes()) == 32


def test_a_database_from_before_sealing_opens_whole_and_is_sealed(tmp_path, connect):
    recorder = fracas.Recorder(fracas.start("ships", SEED, options={"first": "big", "second": "big"}))
    recorder.send(0, fracas.Command("rest"))
    match, pack = recorder.match, recorder.match.pack
    record = {
        "code": "OLDONE",
        "seats": [{"name": "", "bot": None, "token": "t"}] * 2,
        "members": [{"token": "t", "profile": "", "host": True, "seq": 1}],
        "paced": False,
        "started": True,
        "number": 1,
        "career": False,
    }
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "fracas.db")) as db, db:
        db.executescript(";".join([*MIGRATIONS[:2], "PRAGMA user_version=2"]))
        db.execute("INSERT INTO packs VALUES (?, ?)", (pack.digest, json.dumps(pack.to_json())))
        row = (pack.digest, json.dumps(record), json.dumps(match.save(pack=False)))
        db.execute("INSERT INTO rooms VALUES ('OLDONE', 'ships', ?, '{}', ?, 0, 'null', 1, ?)", row)
        db.execute("INSERT INTO openings VALUES ('OLDONE', ?)", (json.dumps(recorder.first_view),))
        db.execute("INSERT INTO steps VALUES ('OLDONE', 1, ?)", (json.dumps(plain(recorder.steps[0])),))

    with Server(tmp_path) as server:
        assert not [file for file in (tmp_path / "data").iterdir() if str(SEED).encode() in file.read_bytes()]
        guest = connect(server)
        assert guest.ask("join", room="OLDONE", token="t")["update"]["view"] == match.view(1)
        guest.play_out()
        replay = guest.http.get("/api/matches/OLDONE/replay", params={"token": "t"}).json()
        assert (replay["seed"], replay["steps"][0]) == (SEED, plain(recorder.steps[0]))
