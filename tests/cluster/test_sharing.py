"""Whichever process a player reaches, it is the same server."""

import asyncio
import json

import httpx
import pytest
import websockets
import websockets.sync.client
from prometheus_client.parser import text_string_to_metric_families

import fracas
from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack
from tests.loops import apart
from tests.serving import Cluster


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres):
    with Cluster(tmp_path_factory.mktemp("pair"), postgres.new_database(), 2, ["--capacity", "3"]) as servers:
        yield servers
        assert [httpx.get(f"{each.origin}/healthz").json()["errors"] for each in servers] == [0, 0]


def answer_to_deep_nesting(server, room):
    """A stock client can't write such a message."""
    address = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    watch = f'421["join",{{"room":"{room}","watch":true}}]'
    deep = f'422["chat",{{"text":{"[" * 600}{"]" * 600}}}]'
    with websockets.sync.client.connect(address, proxy=None) as socket:
        socket.recv(60)
        for frame, reply in (("40", "40"), (watch, "431"), (deep, "432")):
            socket.send(frame)
            while not (answer := socket.recv(60)).startswith(reply):
                pass
        return answer


def test_two_on_different_processes_find_each_other_play_and_have_a_rematch(pair, connect):
    ann, bob = map(connect, pair)
    options = {"first": "cinder", "second": "golem"}
    made = ann.ask("create", game="party", options=options, seats=["me", "open"], public=True, name="Ann")
    room = made["room"]
    bob.wait(lambda: [each["room"] for each in bob.http.get("/api/rooms").json()["rooms"]] == [room])
    joined = bob.ask("join", room=room.lower(), name="Bob")
    assert (made["relayed"], joined["relayed"], joined["mine"]) == (False, True, [1])
    assert "bad_request" in answer_to_deep_nesting(pair[1], room)
    bob.ask("chat", text="hello")
    ann.wait(lambda: [line["text"] for line in ann.events("chat")] == ["hello"])
    assert bob.refusal("command", seat=0, commands=[{"verb": "resign"}], seq=1)["code"] == "not_your_seat"

    number = 0
    while not (update := ann.until(lambda update, least=number: update["number"] >= least))["result"]:
        seat = update["waiting"][0]
        mover = (ann, bob)[seat]
        number = mover.send(seat, mover.ask("suggest", seat=seat)["commands"])
    bob.until(lambda update: update["result"])
    log = bob.http.get(f"/api/matches/{room}/log", params={"token": joined["token"], "seat": 1}).json()
    assert log["events"] == [event for update in bob.updates for event in update["events"]]
    assert [each["room"] for each in bob.http.get("/api/matches").json()] == [room]
    assert (
        first_difference(read_replay(bob.http.get(f"/api/matches/{room}/replay").text), restore_pack) is None
    )
    assert bob.ask("rematch")["room"] == ann.ask("rematch")["room"] != room


def test_a_career_s_match_is_rejoined_and_deleted_from_another_process(pair, connect):
    ann = connect(pair[0])
    tab = connect(pair[1], ann.profile)
    room = ann.ask("create", game="dungeon", career=True)["room"]
    assert tab.http.get("/api/games/dungeon/career").json()["room"] == room
    assert tab.ask("create", game="dungeon", career=True)["room"] == room
    assert tab.http.delete(f"/api/matches/{room}").is_success
    for guest in (ann, tab):
        assert guest.state(lambda state: state["failure"])["failure"]["code"] == "no_room"


def test_a_new_room_goes_to_a_process_with_space_until_none_has_any(pair, connect):
    guests = [connect(pair[0]) for _ in range(7)]
    guests[0].wait(lambda: all(httpx.get(f"{each.origin}/healthz").json()["rooms"] == 0 for each in pair))
    guests[0].wait(lambda: sum(metric(pair[0], "fracas_load").values()) == 0)
    assert [each.ask("create", game="party")["relayed"] for each in guests[:6]] == [False] * 3 + [True] * 3
    assert guests[6].refusal("create", game="party")["code"] == "server_full"
    guests[0].wait(lambda: list(metric(pair[1], "fracas_rooms").values()) == [3, 3])


def metric(server, name):
    families = text_string_to_metric_families(httpx.get(f"{server.origin}/metrics").text)
    return {
        each.labels["process"]: each.value
        for family in families
        for each in family.samples
        if each.name == name
    }


def test_only_a_room_s_process_accepts_a_socket_that_asks_for_it(pair, connect):
    ann = connect(pair[0])
    made = ann.ask("create", game="party")

    async def accepts(server):
        address = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket&room={made['room']}"
        try:
            async with websockets.connect(address, proxy=None):
                return True
        except websockets.InvalidStatus as refused:
            return refused.response.status_code

    assert [apart(accepts(each)) for each in pair] == ([403, True] if made["relayed"] else [True, 403])


def test_the_studio_is_the_same_everywhere_and_its_packs_are_offered_once_shared(pair, connect):
    owners, guests = [connect(each, owner=True) for each in pair], [connect(each) for each in pair]

    pack = (
        owners[1].http.post("/api/studio/packs", json={"game": "ships", "name": "mine", "form": "csv"}).json()
    )
    path = f"/api/studio/packs/{pack['key']}"
    assert [[each["key"] for each in owner.http.get("/api/studio/packs").json()] for owner in owners] == [
        [pack["key"]]
    ] * 2
    assert len(owners[1].http.get(f"{path}/site").content) > 5_000_000
    assert owners[1].ask("create", game="ships", pack="mine")["pack_name"] == "mine"
    assert guests[1].refusal("create", game="ships", pack="mine")["code"] == "unknown_name"
    for shared in (True, False):
        owners[1].http.put(f"{path}/sharing", json={"shared": shared}).raise_for_status()
        for guest in guests:
            guest.wait(lambda guest=guest, shared=shared: ("mine" in names(guest)) == shared)


def names(guest):
    return [pack["name"] for game in guest.http.get("/api/games").json() for pack in game["packs"]]


def test_an_uploaded_replay_s_pack_is_found_from_another_process(pair, connect, tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "ships"')
    (tmp_path / "ships.csv").write_text("id,hp\nbig,41\n")
    recorder = fracas.Recorder(fracas.start("ships", 1, fracas.load_pack(tmp_path)))
    ann, bob = map(connect, pair)
    digest = ann.http.post("/api/screenings", content=recorder.replay().dumps()).json()["pack"]
    assert [bob.http.get(f"/api/packs/{each}/codex").status_code for each in (digest, "0" * 24)] == [200, 404]


def test_a_polling_session_is_served_through_any_process(pair):
    first, second = (f"{each.origin}/socket.io/?EIO=4&transport=polling" for each in pair)
    session = f"&sid={json.loads(httpx.get(first).text[1:])['sid']}"
    httpx.post(second + session, content="40").raise_for_status()
    assert httpx.get(second + session).text.startswith("40")

    async def upgraded():
        address = (second + session).replace("http", "ws", 1).replace("polling", "websocket")
        async with websockets.connect(address, proxy=None) as socket, asyncio.timeout(60):
            await socket.send("2probe")
            assert await socket.recv() == "3probe"
            await socket.send("5")
            await socket.send('421["beat",{}]')
            while (frame := await socket.recv()) == "6":
                pass
            return frame

    assert apart(upgraded()) == '431[{"ok":true}]'
