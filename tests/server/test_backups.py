"""Stopping, copying and putting back a data folder, and keeping it private."""

import json
import shutil
import signal
import sqlite3
import threading
from contextlib import closing
from functools import partial
from zipfile import ZipFile

import pytest

from fracas.kernel.errors import BadFile
from fracas.server.errors import StorageError
from fracas.server.storage.backup import back_up, restore
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import CareerKey, Store
from tests.serving import Server, run_fracas

DUEL = {"game": "ships", "options": {"first": "big", "second": "big"}, "seats": ["me", "me"]}
REST = [{"verb": "rest"}]
KEY = CareerKey("profile", "party", "party")


def keep(folder, value):
    with closing(Store(SqliteFile(folder))) as store:
        store.set_career(KEY, value)


def kept(folder):
    with closing(Store(SqliteFile(folder))) as store:
        return store.career(KEY)[0]


def contents(folder):
    return {
        file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"
    }


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT], ids=lambda how: how.name)
def test_a_stopped_server_leaves_everything_in_the_two_files(tmp_path, connect, how, request):
    # The tests may have been started with it ignored, and a server would inherit that.
    request.addfinalizer(partial(signal.signal, how, signal.signal(how, signal.default_int_handler)))
    with Server(tmp_path) as server:
        guest, stacker = connect(server), connect(server)
        made = guest.ask("create", **DUEL)
        guest.send(0, REST)
        blocks = stacker.ask("create", game="blocks", seats=["me"])
        tick = stacker.until(lambda update: update["tick"] > 5)["tick"]
        assert server.stop(how) == 0
    assert not (server.data / "fracas.db-wal").exists()
    (tmp_path / "copy").mkdir()
    for name in ("fracas.db", "fracas.key"):
        shutil.copy(server.data / name, tmp_path / "copy")
    with closing(Store(SqliteFile(tmp_path / "copy"))) as store:
        assert store.room(made["room"]).record.number == 1
        assert store.listing(blocks["room"]).length >= tick


@pytest.mark.parametrize("filler", [0, 5_000_000], ids=["one log", "after a checkpoint"])
def test_a_crashs_log_is_replayed_over_its_own_database_and_no_other(tmp_path, filler):
    live, crashed, put_back = tmp_path / "live", tmp_path / "crashed", tmp_path / "put back"
    keep(live, "old")
    old = (live / "fracas.db").read_bytes()
    with closing(Store(SqliteFile(live))) as store:
        store.set_career(KEY._replace(pack="other"), "x" * filler or "x")
        store.set_career(KEY, "new")
        for copy in (crashed, put_back):
            shutil.copytree(live, copy)
    (put_back / "fracas.db").write_bytes(old)
    assert (kept(crashed), kept(put_back)) == ("new", "old")
    assert [len(list(each.glob("fracas.db-wal.*"))) for each in (crashed, put_back)] == [0, 1]


def test_a_backup_of_a_server_in_play_is_restored_elsewhere_with_its_packs(tmp_path, connect):
    file, elsewhere = tmp_path / "all.zip", Server(tmp_path / "elsewhere")
    with Server(tmp_path) as server:
        guest, owner = connect(server), {"X-Fracas-Owner": server.owner}
        pack = {"game": "ships", "name": "mine", "form": "mod"}
        assert guest.http.post("/api/studio/packs", json=pack, headers=owner).is_success
        made = guest.ask("create", **DUEL)
        guest.send(0, REST)
        backing_up = threading.Thread(target=run_fracas, args=("backup", file, "--data", server.data))
        backing_up.start()
        other = connect(server)
        while backing_up.is_alive():
            other.ask("create", **DUEL)
            other.send(0, REST)
        refused = run_fracas("restore", file, "--data", server.data)
        assert (refused.returncode, "stop it, and then restore" in refused.stderr) == (1, True)
    assert file.stat().st_mode & 0o077 == 0
    shutil.rmtree(server.data)
    assert run_fracas("restore", file, "--data", elsewhere.data).returncode == 0
    with elsewhere:
        guest = connect(elsewhere, guest.profile)
        assert guest.ask("join", room=made["room"], token=made["token"])["update"]["number"] == 1
        games = guest.http.get("/api/games", headers=owner).json()
        assert "mine" in [pack["name"] for game in games for pack in game["packs"]]


def test_restoring_keeps_what_it_replaces_and_the_owners_secret(tmp_path):
    data, file = tmp_path / "data", tmp_path / "all.zip"
    keep(data, "old")
    (data / "studio.json").write_text(json.dumps([str(data / "packs" / "mine"), str(tmp_path / "outside")]))
    (data / "edits").mkdir()
    (data / "edits" / "mine.json").write_text("[]")
    assert back_up(data, file) == [tmp_path / "outside"]
    keep(data, "new")
    secret = run_fracas("new-secret", "--data", data).stdout.split("=")[1].strip()
    (replaced,) = restore(file, data)
    assert (kept(data), kept(replaced)) == ("old", "new")
    assert [(each / "edits" / "mine.json").read_text() for each in (data, replaced)] == ["[]", "[]"]
    assert json.loads((replaced / "studio.json").read_text())[0] == str(replaced / "packs" / "mine")
    with closing(Store(SqliteFile(data))) as store:
        assert store.secret("owner") == secret


def with_member(file, name, change):
    with ZipFile(file) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with ZipFile(file, "w") as archive:
        for each, content in members.items():
            archive.writestr(each, change(content) if each == name else content)


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:-40]), "not a whole Fracas backup"),
        (lambda file: with_member(file, "fracas.db", lambda old: old[:9000]), "is damaged"),
        (lambda file: with_member(file, "fracas.db", lambda old: b""), "is damaged"),
        (lambda file: with_member(file, "fracas.key", lambda old: bytes(32)), "not the key"),
        (lambda file: with_member(file, "backup.json", lambda old: old.replace(b":1,", b":9,")), "newer"),
        (lambda file: with_member(file, "fracas.db", lambda old: old[:63] + b"c" + old[64:]), "newer"),
    ],
    ids=range(6),
)
def test_a_bad_backup_changes_nothing(tmp_path, harm, message):
    data, file = tmp_path / "data", tmp_path / "all.zip"
    keep(data, "old")
    back_up(data, file)
    harm(file)
    before = contents(data)
    with pytest.raises(BadFile, match=message):
        restore(file, data)
    assert contents(data) == before


def test_a_backup_replaces_only_a_backup_and_needs_a_database(tmp_path):
    data, file = tmp_path / "data", tmp_path / "all.zip"
    with pytest.raises(StorageError, match=r"there is no fracas\.db"):
        back_up(data, file)
    keep(data, "old")
    with pytest.raises(BadFile, match="is not a Fracas backup"):
        back_up(data, data / "fracas.key")
    back_up(data, file)
    keep(data, "new")
    back_up(data, file)
    assert restore(file, tmp_path / "fresh") == []
    assert kept(tmp_path / "fresh") == "new"


@pytest.mark.parametrize("shared", [False, True])
def test_an_existing_folder_becomes_private_but_one_with_other_things_keeps_its_mode(tmp_path, shared):
    for name in ("packs", "edits"):
        (tmp_path / name).mkdir()
    with closing(sqlite3.connect(tmp_path / "fracas.db")) as db:
        db.execute("PRAGMA journal_mode=WAL")
    others = [tmp_path / "notes.txt"] * shared
    for file in others:
        file.touch()
    for path in [tmp_path, *tmp_path.iterdir()]:
        path.chmod(0o755)
    with closing(Store(SqliteFile(tmp_path))):
        readable = {path for path in [tmp_path, *tmp_path.iterdir()] if path.stat().st_mode & 0o077}
    assert readable == ({tmp_path, *others} if shared else set())


def test_a_new_folder_is_private_and_a_new_secret_works_at_once(tmp_path, connect):
    with Server(tmp_path) as server:
        made = connect(server, owner=True).http.post(
            "/api/studio/packs", json={"game": "ships", "name": "draft"}
        )
        assert made.is_success, made.text
        assert not [path for path in [server.data, *server.data.rglob("*")] if path.stat().st_mode & 0o077]
        http = connect(server).http

        def status(secret):
            return http.post("/api/profile/owner", headers={"X-Fracas-Owner": secret}).status_code

        assert status(server.owner) == 200
        secret = run_fracas("new-secret", "--data", server.data).stdout.split("=")[1].strip()
        assert (status(server.owner), status(secret)) == (403, 200)
