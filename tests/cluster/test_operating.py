"""Starting many processes, putting nginx in front of them, and moving their data."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import psycopg
import pytest
import websockets

from fracas.server.storage.migrations import DATA_TABLES
from fracas.server.storage.postgres import Address, Postgres
from scripts.postgres import PASSWORD, free_port
from scripts.programs import FETCHED, environment, program
from tests.loops import apart
from tests.serving import Server, run_fracas

ROOT = Path(__file__).parents[2]


def play_the_example(origin, *room):
    told = subprocess.check_output(
        [sys.executable, ROOT / "examples/client.py", origin, *room], text=True, timeout=120
    )
    assert told.startswith("The winner is side")


def test_workers_share_a_port_are_replaced_and_end_with_their_supervisor(tmp_path, postgres, connect):
    def processes():
        with suppress(httpx.TransportError):
            return set(re.findall(r'process="(\w+)"', httpx.get(f"{server.origin}/metrics").text))

    with Server(
        tmp_path, arguments=["--database", url := postgres.new_database(), "--workers", "2"]
    ) as server:
        before = processes()
        assert len(before) == 2
        play_the_example(server.origin)
        found = subprocess.check_output(["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"])
        os.kill(int(found.split()[0]), signal.SIGTERM)
        connect(server).wait(lambda: len(now := processes() or ()) == 2 and len(now & before) == 1)
    with psycopg.connect(url) as db:
        assert db.execute("SELECT count(*) FROM processes").fetchone() == (0,)


def test_the_nginx_recipe_carries_any_client_and_takes_a_socket_to_its_room(tmp_path, pair, connect):
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/many-processes.md").read_text(), re.DOTALL)[1]
    ports = iter(each.port for each in pair)
    recipe = re.sub(r"10\.0\.0\.\d:8470", lambda _: f"127.0.0.1:{next(ports)}", recipe)
    recipe = recipe.replace("listen 80;", f"listen 127.0.0.1:{(port := free_port())};")
    folders = "".join(
        f"{each}_temp_path {each};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} {recipe} }}"
    )
    front = SimpleNamespace(origin=f"http://127.0.0.1:{port}")
    ann = connect(pair[1])
    room = ann.ask("create", game="ships", seats=["random", "open"])["room"]

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(f"{front.origin}/healthz").is_success

    async def is_relayed():
        address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket&room={room}"
        async with websockets.connect(address, proxy=None) as socket:
            for frame in ("40", f'421["join",{{"room":"{room}","watch":true}}]'):
                await socket.recv()
                await socket.send(frame)
            return '"relayed":false' not in await socket.recv()

    nginx = program("nginx")
    with subprocess.Popen(
        [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"], env=environment(FETCHED / "nginx")
    ) as running:
        try:
            ann.wait(is_up)
            assert [apart(is_relayed()) for _ in range(4)] == [False] * 4
            play_the_example(front.origin, room)
        finally:
            running.terminate()


def rows_in(folder):
    with closing(sqlite3.connect(folder / "fracas.db")) as db:
        return {table: sorted(db.execute(f"SELECT * FROM {table}"), key=repr) for table in DATA_TABLES}


def test_a_server_moves_to_postgres_and_back_whole(tmp_path, postgres, connect):
    def fracas(*arguments):
        done = run_fracas(*arguments)
        assert done.returncode == 0 and PASSWORD not in done.stdout + done.stderr, done.stderr
        return done.stdout

    with Server(tmp_path) as alone:
        ann = connect(alone, owner=True)
        finished = ann.ask("create", game="party", seats=["me", "random"])["room"]
        ann.play_out()
        replay = ann.http.get(f"/api/matches/{finished}/replay").json()
        run = ann.ask("create", game="dungeon", career=True)
        view = ann.play_turn(0)["view"]
        ann.http.post("/api/profile/code").raise_for_status()
        ann.http.post("/api/studio/packs", json={"game": "ships", "name": "mine"}).raise_for_status()
    (tmp_path / "many").mkdir()
    many = Server(tmp_path / "many", arguments=["--database", url := postgres.new_database()])
    there = "--data", many.data, "--database", url
    fracas("backup", tmp_path / "a.zip", "--data", alone.data)
    fracas("restore", tmp_path / "a.zip", *there)
    fracas("backup", tmp_path / "b.zip", *there)
    fracas("restore", tmp_path / "b.zip", "--data", tmp_path / "back")
    assert rows_in(tmp_path / "back") == rows_in(alone.data)

    with many:
        ann = connect(many, ann.profile, owner=True)
        assert many.owner == alone.owner and ann.http.get(f"/api/matches/{finished}/replay").json() == replay
        assert ann.ask("join", room=run["room"], token=run["token"])["update"]["view"] == view
        assert [each["name"] for each in ann.http.get("/api/studio/packs").json()] == ["mine"]
        newer = ann.ask("create", game="ships")["room"]
        assert "stop them all" in run_fracas("restore", tmp_path / "a.zip", *there).stderr
    kept = Path(
        re.search("What it replaced is in (.*)\\. You", fracas("restore", tmp_path / "a.zip", *there))[1]
    )
    assert newer in [row[0] for row in rows_in(kept)["rooms"]] and (kept / "fracas.key").exists()


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("unreachable", "can't reach the database"),
        ("password", "password authentication failed"),
        ("at sign", "percent-encoded"),
        ("slash", "percent-encoded"),
        ("percent", "percent-encoded"),
        ("no key", "fracas.key is missing"),
        ("wrong key", "not the key of this database"),
        ("newer", "newer Fracas"),
    ],
)
def test_a_bad_start_says_why_and_never_shows_the_password(tmp_path, postgres, fault, told):
    url = postgres.new_database()
    with closing(Postgres(Address(url), tmp_path / "first")) as db:
        if fault == "newer":
            db.read("UPDATE schema_version SET version = 99 RETURNING 1")
    if fault == "wrong key":
        (tmp_path / "fracas.key").write_bytes(bytes(32))
    mistyped = {"password": "x", "at sign": "x@", "slash": "x/", "percent": "%zz"}.get(fault, "")
    url = url.replace(PASSWORD, mistyped + PASSWORD)
    if fault == "unreachable":
        url = url.replace(str(postgres.port), str(free_port()))
    workers = "2" if fault == "wrong key" else "1"
    done = run_fracas(
        "serve", "--no-open", "--port=0", "--data", tmp_path, "--database", url, "--workers", workers
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert told in done.stderr and "swordfish" not in done.stdout + done.stderr
