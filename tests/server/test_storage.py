import sqlite3
from contextlib import closing

import pytest

from fracas.server.errors import StorageError
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import Store
from tests.serving import Server

FIRE = [{"verb": "use", "args": [0]}, {"verb": "target", "args": [1]}]


def test_a_killed_server_resumes_the_match_with_the_pack_that_it_began_with(tmp_path, connect):
    mod = tmp_path / "mod"
    mod.mkdir()
    (mod / "pack.toml").write_text('extends = "ships"')
    (mod / "skills.csv").write_text("id,cooldown,effect\ncannon1,0,damage(7)\n")
    duel = {"game": "ships", "options": {"first": ["big"], "second": ["heal"]}, "seats": ["me", "me"]}
    with Server(tmp_path, arguments=["--pack", mod]) as server:
        guest = connect(server)
        made = guest.ask("create", **duel)
        guest.send(0, FIRE)
        guest.send(1, [{"verb": "rest"}])
        before, owner = guest.until(lambda update: update["number"] == 2), server.owner
        server.kill()
        (mod / "skills.csv").write_text("id,effect\ncannon1,damage(1)\n")
        server.start()

        guest = connect(server, guest.profile)
        (listed,) = guest.http.get("/api/matches").json()
        joined = guest.ask("join", room=listed["room"], token=listed["token"])
        assert (joined["update"], joined["seq"], server.owner) == (before | {"events": []}, 2, owner)
        guest.send(0, FIRE)
        assert guest.until(lambda update: update["number"] == 3)["view"]["ships"][1]["hp"] == 30 - 7 + 2 - 7
        codex = guest.http.get(f"/api/packs/{made['pack']}/codex").json()
        assert codex["entries"]["abilities"][0]["text"] == "Deal 7 damage."
        assert guest.ask("create", **duel)["pack"] != made["pack"]


def test_a_command_that_cannot_be_stored_is_not_acknowledged_or_applied(tmp_path, connect):
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / "data" / "fracas.db")) as db:
        guest = connect(server)
        made = guest.ask(
            "create", game="ships", options={"first": "big", "second": "big"}, seats=["me", "me"]
        )
        db.execute("CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
        error = guest.refusal("command", seat=0, commands=FIRE, seq=1)
        assert (error["code"], "nothing was stored" in error["message"]) == ("storage", True)
        assert db.execute("SELECT length FROM rooms").fetchall() == [(0,)]
        assert guest.ask("join", room=made["room"], token=made["token"])["update"] == made["update"]
        db.execute("DROP TRIGGER full")
        assert guest.send(0, FIRE) == 1


def test_a_pack_is_stored_once(tmp_path, connect):
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / "data" / "fracas.db")) as db:
        for _ in range(3):
            connect(server).ask("create", game="ships")
        assert db.execute("SELECT (SELECT count(*) FROM packs), count(*) FROM rooms").fetchone() == (1, 3)


def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path):
    file = tmp_path / "fracas.db"
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version=999")
    for content, message in (
        (file.read_bytes(), "from a newer Fracas"),
        (b"not a database" * 99, "can't open"),
    ):
        file.write_bytes(content)
        with pytest.raises(StorageError, match=message):
            Store(SqliteFile(tmp_path))
        assert file.read_bytes() == content
