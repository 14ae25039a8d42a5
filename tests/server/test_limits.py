"""A bad message gets an error, a faulty game stops one room, and everyone else plays on."""

import asyncio
import json
import sys

import httpx
import ifaddr
import pytest
from websockets.sync.client import connect as open_websocket

from fracas.server.addresses import shared_addresses
from fracas.server.errors import CannotServe
from tests.serving import Server

FAULTY = """
import fracas
from fracas.games.blocks.game import Blocks
from fracas.games.ships.game import Ships

class Broken(fracas.Bot):
    def choose(self):
        raise RuntimeError("a fault")

Blocks.bots = Ships.bots = {"broken": Broken}
"""


@pytest.fixture
def bystander(connect):
    guest = connect()
    guest.room = guest.ask("create", game="blocks", seats=["me", "open"])["room"]
    yield guest
    guest.send(0, [{"verb": "drop"}])
    guest.until(lambda update: update["view"]["boards"][0]["pieces"] == 1)


def test_an_oversized_message_is_answered_and_the_socket_goes_on(bystander, connect):
    guest = connect()
    guest.ask("join", room=bystander.room)
    assert guest.refusal("chat", text="x" * 3_000_000)["code"] == "too_large"
    guest.ask("chat", text="sorry")


@pytest.mark.parametrize(
    "body", ['["chat",{', "[]", "[7]", '{"a":1}', "[" * 100_000, "", '["chat",NaN]'], ids=len
)
def test_a_malformed_message_is_answered(bystander, server, body):
    with open_websocket(f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket") as socket:
        socket.recv()
        socket.send("40")
        socket.recv()
        socket.send(f"427{body}")
        reply = socket.recv(60)
    assert (reply[:3], json.loads(reply[3:])[0]["error"]["code"]) == ("437", "bad_request")


def test_a_flood_is_refused_in_part_and_every_message_is_answered(bystander, connect):
    guest = connect()
    guest.ask("join", room=bystander.room)

    async def flood():
        sent = ({"seat": 1, "commands": [{"verb": "left"}], "seq": seq + 1} for seq in range(1000))
        return await asyncio.gather(*(guest.socket.call("command", each) for each in sent))

    assert {reply.get("error", {}).get("code") for reply in guest.run(flood())} == {None, "too_fast"}
    many = [{"verb": "left"}] * 601
    assert guest.refusal("command", seat=1, commands=many, seq=2000)["code"] == "too_fast"


@pytest.mark.parametrize("game", ["ships", "blocks"])
def test_a_bot_that_raises_stops_its_room_alone(tmp_path, connect, game):
    (tmp_path / "faulty.py").write_text(f"{FAULTY}\nfrom fracas.cli.main import main\nmain()")
    with Server(tmp_path, fracas=(sys.executable, "faulty.py")) as server:
        guest, other = connect(server), connect(server)
        other.ask("create", game="blocks", seats=["me"])
        guest.ask("create", game=game, seats=["broken", "me"])
        assert guest.state(lambda state: state["failure"])["failure"]["code"] == "room_failed"
        assert guest.refusal("command", seat=1, commands=[{"verb": "drop"}], seq=1)["code"] == "room_failed"
        now = other.latest()["tick"]
        other.until(lambda update: update["tick"] > now)


def test_behind_a_proxy_the_public_name_is_answered_printed_and_shared(tmp_path):
    with Server(tmp_path, arguments=["--public-url", "https://Games.example.org/"]) as server:
        assert "https://games.example.org" in server.process.stdout.readline()
        headers = {"Host": "games.example.org", "Origin": "https://games.example.org"}
        assert httpx.get(f"{server.origin}/api/rooms", headers=headers).json()["address"] == headers["Origin"]
        assert (
            httpx.get(f"{server.origin}/api/rooms", headers={"Host": "other.example.org"}).status_code == 403
        )


@pytest.mark.parametrize("url", ["games.example.org", "https://example.org/fracas", "ftp://a", "http://a:b"])
def test_a_public_url_must_be_an_origin(url):
    with pytest.raises(CannotServe, match="a scheme and a name"):
        shared_addresses("127.0.0.1", 80, url)


def test_the_address_to_share_is_this_machines_on_its_network(monkeypatch):
    ips = [ifaddr.IP(ip, 24, "") for ip in ("127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.9")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", ips)])
    assert shared_addresses("0.0.0.0", 8470) == ["http://192.168.1.9:8470", "http://172.17.0.1:8470"]
    assert shared_addresses("127.0.0.1", 8470) == []


@pytest.mark.parametrize(
    "options",
    [{"first": ["defense"] * 51}, {"mode": "advanced", "money": 101}, {"mode": "random", "money": 1000}],
)
def test_a_battle_that_would_hold_up_the_others_is_refused(connect, options):
    refusal = connect().refusal("create", game="ships", options=options)
    assert refusal["code"] == "too_large"
    assert "at most 50 ships, or 100 money" in refusal["message"]


@pytest.mark.parametrize(
    "options", [{"first": ["defense"] * 50}, {"first": ["small"] * 100}, {"mode": "advanced", "money": 100}]
)
def test_the_largest_battles_are_taken(connect, options):
    assert connect().ask("create", game="ships", options=options)["update"]["waiting"]
