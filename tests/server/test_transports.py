"""Every way that Engine.IO carries a connection, and how one ends."""

import asyncio
import json
import sys

import httpx
import pytest
import socketio
from engineio.payload import Payload
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect as open_websocket

from tests.loops import apart
from tests.serving import Server

HASTY = """
from fracas.cli.main import main
from fracas.server.http import transport

transport.PING_SECONDS, transport.PONG_SECONDS = 0.2, 3
main()
"""


def bare_socket(server):
    return open_websocket(f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket")


@pytest.mark.parametrize("transports", [["polling"], ["polling", "websocket"], ["websocket"]], ids="+".join)
def test_a_room_is_made_over(server, transports):
    async def create():
        client = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        await client.connect(server.origin, transports=transports, wait_timeout=60)
        try:
            return client.transport(), (await client.call("create", {"game": "ships"}))["ok"]
        finally:
            # A polite goodbye would wait for the last poll to time out.
            await client.eio.disconnect(abort=True)

    assert apart(create()) == (transports[-1], True)


@pytest.mark.parametrize("transports", [["polling"], ["polling", "websocket"], ["websocket"]], ids="+".join)
def test_every_message_is_answered_in_order_whatever_it_holds(server, transports):
    async def talk():
        client = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        await client.connect(server.origin, transports=transports, wait_timeout=60)
        try:
            heard = []
            client.on("chat", lambda line: heard.append(line["text"]))
            await client.call("create", {"game": "ships"})
            for text in ["x" * 3_000_000, b"bytes", "\ud800", *[None] * 30, "hello"]:
                reply = await client.call("chat", {"text": text}, timeout=20)
                heard.append(reply["ok"] or reply["error"]["code"])
            return heard
        finally:
            await client.eio.disconnect(abort=True)

    assert apart(talk()) == ["too_large", *["bad_request"] * 32, "hello", True]


def test_a_client_that_stops_polling_is_dropped(server, connect):
    host = connect()
    fleets = {side: ["concatenation"] * 50 for side in ("first", "second")}
    room = host.ask("create", game="ships", seats=["me", "me"], options=fleets)["room"]
    address = f"{server.origin}/socket.io/?EIO=4&transport=polling"
    address += "&sid=" + json.loads(httpx.get(address).text[1:])["sid"]
    httpx.post(address, content=f"40\x1e421{json.dumps(['join', {'room': room}])}")
    host.state(lambda state: state["watchers"])
    for _ in range(99):
        host.send(0, [{"verb": "rest"}])
        if httpx.get(f"{server.origin}/healthz").json()["dropped_clients"]:
            break
    host.state(lambda state: not state["watchers"])
    assert httpx.get(address).status_code == 400


@pytest.mark.parametrize("count", [17, 100])
def test_a_polling_client_may_send_many_messages_at_once(server, monkeypatch, count):
    # As in a client's own process, which has not imported the server.
    monkeypatch.setattr(Payload, "max_decode_packets", 16)

    async def burst():
        client = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        await client.connect(server.origin, transports=["polling"], wait_timeout=60)
        try:
            return await asyncio.gather(*(client.call("leave", {}, timeout=20) for _ in range(count)))
        finally:
            await client.eio.disconnect(abort=True)

    assert ["ok" in reply for reply in apart(burst())] == [True] * count


def test_a_request_with_too_many_packets_is_refused_and_not_lost(server):
    address = f"{server.origin}/socket.io/?EIO=4&transport=polling"
    address += "&sid=" + json.loads(httpx.get(address).text[1:])["sid"]
    assert httpx.post(address, content="\x1e".join("3" * 1000), timeout=60).status_code == 200
    assert httpx.post(address, content="\x1e".join("3" * 1001), timeout=60).status_code == 400


@pytest.mark.parametrize("frame", ["", "x", "9"])
def test_a_frame_that_is_not_engine_io_ends_the_connection(server, frame):
    with bare_socket(server) as socket, pytest.raises(ConnectionClosed):
        socket.recv()
        socket.send(frame)
        while True:
            assert socket.recv(60) == "2"


def test_a_client_stays_while_it_answers_pings_and_is_dropped_when_it_stops(tmp_path):
    (tmp_path / "hasty.py").write_text(HASTY)
    with Server(tmp_path, fracas=(sys.executable, "hasty.py")) as server, bare_socket(server) as socket:
        socket.recv()
        socket.send("40")
        for _ in range(18):
            while socket.recv(60) != "2":
                pass
            socket.send("3")
        assert httpx.get(f"{server.origin}/healthz").json()["clients"] == 1
        with pytest.raises(ConnectionClosed):
            while True:
                socket.recv(60)
        assert httpx.get(f"{server.origin}/healthz").json()["clients"] == 0
