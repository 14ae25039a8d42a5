"""`make run` serves at once, builds meanwhile, and moves to the build when that disturbs nobody."""

import os
import sys
import time
from pathlib import Path

import httpx
import pytest

from tests.server.guest import Guest
from tests.serving import Server

SCRIPT = Path(__file__).parents[2] / "scripts" / "first_run.py"
FRACAS = Path(sys.executable).with_name("fracas")


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def health(server):
    try:
        return httpx.get(f"{server.origin}/healthz").json()
    except httpx.TransportError:
        return {}


@pytest.fixture
def first_run(tmp_path):
    """The build waits to be told how it ends. What it "compiles" is a server with a capacity of 7."""
    built = tmp_path / "built"
    built.write_text(f'#!/bin/sh\nexec {FRACAS} "$@" --capacity 7\n')
    built.chmod(0o755)
    build = (
        "sh -c 'echo $$ > pid; until [ -s status ]; do sleep 0.05; done; echo cc said no; exit $(cat status)'"
    )
    return Server(tmp_path, fracas=[sys.executable, SCRIPT, build, FRACAS, built])


def test_the_build_takes_over_on_the_same_port_once_the_match_is_left(first_run, capfd):
    with first_run as server:
        guest = Guest(server)
        guest.ask("create", game="ships")
        (server.folder / "status").write_text("0")
        eventually(lambda: "The build is done" in capfd.readouterr().err)
        assert guest.play_out()["view"]["stage"] == "over"
        assert health(server)["capacity"] == 600
        guest.close()
        eventually(lambda: health(server).get("capacity") == 7)
        assert health(server)["idle"]
        httpx.get(f"{server.origin}/api/studio/packs", headers={"X-Fracas-Owner": server.owner})
        assert not health(server)["idle"]


def test_play_goes_on_if_the_build_fails(first_run, capfd):
    with first_run as server:
        (server.folder / "status").write_text("2")
        eventually(lambda: "cc said no" in capfd.readouterr().err)
        assert health(server)["capacity"] == 600


def test_stopping_it_stops_the_server_and_the_build(first_run):
    with first_run as server:
        pid = server.folder / "pid"
        eventually(lambda: pid.exists() and pid.read_text())
    assert health(server) == {}
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
