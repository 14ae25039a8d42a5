"""A server under strain: too many rooms, a client that stops reading, a bad disk, a second server."""

import json
import os
import resource
import socket
import subprocess

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.serving import Server

DUEL = {"game": "ships", "options": {"first": "big", "second": "big"}, "seats": ["me", "me"]}
REST = [{"verb": "rest"}]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strained"), arguments=["--capacity", "11"]) as running:
        yield running


def health(guest):
    return guest.http.get("/healthz").json()


@pytest.fixture
def watcher(connect):
    guest = connect()
    guest.wait(lambda: health(guest)["rooms"] == 0)
    return guest


def test_past_capacity_new_rooms_are_refused_and_running_ones_go_on(watcher, connect):
    stacker, captain = connect(), connect()
    live = stacker.ask("create", game="blocks", seats=["me", "open"])
    captain.ask("create", **DUEL)
    assert health(watcher).items() >= {"rooms": 2, "load": 11, "capacity": 11, "errors": 0}.items()
    assert watcher.refusal("create", **DUEL)["code"] == "server_full"
    assert watcher.http.get("/api/matches").json() == []
    assert watcher.ask("join", room=live["room"])["mine"] == [1]
    assert captain.send(0, REST) == 1
    watcher.wait(lambda: health(watcher)["ticks"] > 0)
    assert health(watcher)["tick_lag_ms"].keys() == {"median", "p99", "most"}
    captain.ask("leave")
    assert connect().ask("create", **DUEL)["ok"]


def test_a_client_that_stops_reading_is_dropped_and_its_room_plays_on(server, watcher):
    fleets = {side: ["concatenation"] * 50 for side in ("first", "second")}
    room = watcher.ask("create", **DUEL | {"options": fleets})["room"]
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"))
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        protocol.send_request(protocol.connect())
        deaf.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(deaf.recv(4096))

        def say(text):
            protocol.send_text(text.encode())
            deaf.sendall(b"".join(protocol.data_to_send()))

        say("40")
        say(f"421{json.dumps(['join', {'room': room}])}")
        watcher.state(lambda state: state["watchers"])
        # Each part of a turn sends everyone the whole view.
        for _ in range(99):
            watcher.send(0, REST)
            if health(watcher)["dropped_clients"]:
                break
        watcher.state(lambda state: not state["watchers"])
        assert health(watcher)["dropped_clients"] == 1


def test_a_full_disk_refuses_moves_until_there_is_room_and_loses_none(tmp_path, connect):
    with Server(tmp_path) as server:
        guest = connect(server)
        made = guest.ask("create", **DUEL)
        guest.send(0, REST)
        _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, most))
        for refusal in (
            guest.refusal("command", seat=1, commands=REST, seq=2),
            guest.refusal("create", **DUEL),
        ):
            assert (refusal["code"], "check the server's data folder and disk" in refusal["message"]) == (
                "storage",
                True,
            )
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
        assert guest.send(1, REST) == 2
        server.kill()
        server.start()
        assert connect(server).ask("join", room=made["room"], token=made["token"])["update"]["number"] == 2


def refused_start(server, *before):
    done = subprocess.run(
        [*before, *server.command, "--port", "0"],
        capture_output=True,
        text=True,
        timeout=60,
        env=server.environment,
    )
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (1, "", False)
    return done.stderr


def test_a_second_server_is_kept_out_of_the_data_folder(server, watcher):
    assert "another Fracas server is using" in refused_start(server)
    assert watcher.ask("create", **DUEL)["ok"]


@pytest.mark.parametrize("used", [False, True])
def test_a_read_only_data_folder_is_refused_at_the_start(tmp_path, used):
    server, data = Server(tmp_path), tmp_path / "data"
    data.mkdir()
    if used:
        with server:
            pass
    for path in (*data.iterdir(), data):
        path.chmod(0o555)
    # Root may write anywhere, unless it gives that up.
    humbly = ["setpriv", "--bounding-set", "-dac_override"] if os.getuid() == 0 else []
    assert "choose another folder with --data" in refused_start(server, *humbly)
