"""People in a room: arranging it, dropping out, coming back, and what they are not told."""

import subprocess
import sys
from pathlib import Path

import pytest

from fracas.kernel.replay import read_replay
from tests.serving import Server

REST = {"verb": "rest"}
DUEL = {"game": "ships", "options": {"first": ["big"], "second": ["big"]}}


@pytest.fixture
def pair(connect):
    """A host and a guest in a duel."""

    def pair(**settings):
        host, guest = connect(), connect()
        host.made = host.ask("create", **DUEL | {"seats": ["me", "open"], "name": "Ann"} | settings)
        guest.made = guest.ask("join", room=host.made["room"], name="Bo")
        return host, guest

    return pair


def back(guest):
    return {"room": guest.made["room"], "token": guest.made["token"]}


def names(state):
    return [place["bot"] or place["name"] for place in state["places"]]


def listed(guest):
    return {room["room"]: room for room in guest.http.get("/api/rooms").json()["rooms"]}


def test_the_lobby_lists_public_rooms_while_someone_is_in_them(connect):
    public, private, stranger = connect(), connect(), connect()
    shown = public.ask(
        "create", game="blocks", seats=["me", "open", "easy"], start=False, public=True, name="Ann"
    )
    hidden = private.ask("create", game="blocks", seats=["me", "open"], start=False)
    rooms = listed(stranger)
    assert hidden["room"] not in rooms
    assert (rooms[shown["room"]]["host"], [seat["open"] for seat in rooms[shown["room"]]["seats"]]) == (
        "Ann",
        [False, True, False],
    )
    assert shown["token"] not in str(rooms)
    public.drop()
    stranger.wait(lambda: shown["room"] not in listed(stranger))


def test_a_start_waits_for_every_seat_to_be_filled_and_ready(connect):
    host, guest = connect(), connect()
    room = host.ask("create", **DUEL, seats=["me", "open"], start=False, ready_check=True)["room"]
    assert "still open" in host.refusal("start")["message"]
    guest.ask("join", room=room)
    assert "not everyone is ready" in host.refusal("start")["message"]
    guest.ask("ready")
    host.ask("configure", options={"mode": "advanced"})
    assert "not everyone is ready" in host.refusal("start")["message"]
    guest.ask("ready")
    host.ask("start")
    assert guest.until(lambda update: update["started"])["view"]["stage"] == "shop"
    assert host.refusal("configure", public=True)["message"] == "the match has started"


def test_the_host_sets_the_preset_and_the_seats_and_people_keep_or_change_places(connect):
    host, guest, third = connect(), connect(), connect()
    room = host.ask("create", game="blocks", seats=["me", "open"], start=False, name="Ann")["room"]
    guest.ask("join", room=room, name="Bo")
    assert third.ask("join", room=room, name="Cy")["state"]["watchers"] == ["Cy"]
    assert guest.refusal("configure", public=True)["code"] == "not_your_seat"
    host.ask("configure", options={"preset": "versus"}, seats=["open", "smart", "open", "open"])
    state = guest.state(lambda state: len(state["places"]) == 4)
    assert (names(state), state["mine"], state["options"]) == (
        ["Ann", "smart", "Bo", ""],
        [2],
        {"preset": "versus", "players": 4},
    )
    assert third.refusal("sit", seat=2)["message"] == "seat 2 is not open"
    third.ask("sit", seat=3)
    host.ask("sit")
    assert (names(host.state()), host.state()["watchers"]) == (["", "smart", "Bo", "Cy"], ["Ann"])
    assert host.refusal("configure", seats=["open"] * 9)["code"] == "bad_option"
    assert len(host.state()["places"]) == 4


def test_the_hosts_pack_is_what_the_room_plays(tmp_path, connect):
    (tmp_path / "pack.toml").write_text('extends = "ships"\nname = "tough"')
    (tmp_path / "ships.csv").write_text("id,hp\nbig,77\n")
    with Server(tmp_path, arguments=["--pack", tmp_path]) as server:
        host, guest = connect(server), connect(server)
        made = host.ask("create", **DUEL, seats=["me", "open"], start=False, pack="ships")
        host.ask("configure", pack="tough")
        joined = guest.ask("join", room=made["room"])
        assert (joined["pack_name"], joined["update"]["view"]["ships"][0]["hp"]) == ("tough", 77)


def test_a_dropped_player_returns_by_token_and_is_caught_up(pair, connect):
    host, guest = pair()
    guest.drop()
    assert not host.state(lambda state: state["places"][1]["away"])["places"][1]["stand_in"]
    number = host.send(0, [REST])
    assert connect().ask("join", room=guest.made["room"])["mine"] == []
    joined = connect().ask("join", **back(guest))
    assert (joined["mine"], joined["update"]["number"], joined["update"]["waiting"]) == ([1], number, [1])
    host.state(lambda state: not state["places"][1]["away"])


def test_after_the_grace_a_bot_stands_in_until_the_player_returns(pair, connect):
    host, guest = pair(grace_seconds=1)
    guest.drop()
    number = host.send(0, [REST])
    host.until(lambda update: update["number"] > number and update["waiting"] == [0])
    assert host.state()["places"][1]["stand_in"]
    returned = connect()
    assert not returned.ask("join", **back(guest))["state"]["places"][1]["stand_in"]
    host.send(0, [REST])
    returned.send(1, [REST])


def test_a_turn_timer_plays_the_turn_of_someone_who_dawdles(pair):
    host, guest = pair(turn_seconds=1, start=False)
    assert host.state()["places"][0]["due_in"] is None
    host.ask("start")
    assert 0 <= host.state()["places"][0]["due_in"] <= 1000
    guest.wait(lambda: any(update["events"] and update["waiting"] == [1] for update in guest.updates))
    assert not host.state()["places"][0]["stand_in"]


@pytest.mark.parametrize(("how", "start"), [("leaves", False), ("drops", True), ("drops", False)])
def test_a_host_who_goes_hands_over(pair, how, start):
    host, guest = pair(start=start, grace_seconds=1 if how == "drops" else 600)
    host.drop() if how == "drops" else host.ask("leave")
    first = guest.state(lambda state: state["host"])["places"][0]
    assert (first["stand_in"], first["open"]) == (start, not start)


def test_a_room_that_never_started_goes_with_its_last_person(pair):
    host, guest = pair(start=False)
    guest.ask("leave")
    assert (guest.http.get("/api/matches").json(), len(host.http.get("/api/matches").json())) == ([], 1)
    host.ask("leave")
    assert host.refusal("join", **back(host))["code"] == "no_room"


def test_an_abandoned_room_goes_after_ten_graces_and_a_begun_match_stays(connect):
    waiting, playing = connect(), connect()
    for guest, start in ((waiting, False), (playing, True)):
        guest.ask("create", **DUEL, seats=["me", "open"], start=start, grace_seconds=1)
        guest.drop()
    assert len(waiting.http.get("/api/matches").json()) == 1
    waiting.wait(lambda: waiting.http.get("/api/matches").json() == [])
    assert len(playing.http.get("/api/matches").json()) == 1


def test_chat_reaches_the_room_as_text_and_latecomers_too(pair, connect):
    host, guest = pair()
    guest.ask("chat", text="<b>hi</b>\n\x1b[2J你好")
    (line,) = host.wait(lambda: host.events("chat"))
    assert (line["name"], line["seat"], line["text"]) == ("Bo", 1, "<b>hi</b>  [2J你好")
    assert connect().ask("join", room=host.made["room"])["chat"] == [line]
    assert guest.refusal("chat", text="x" * 301)["code"] == "bad_request"
    replies = [guest.call("chat", {"text": "spam"}) for _ in range(30)]
    assert {reply["error"]["code"] for reply in replies if not reply["ok"]} == {"too_fast"}


def test_a_rematch_keeps_the_settings_and_everyones_seat(connect):
    host, guest, spectator = connect(), connect(), connect()
    made = host.ask("create", game="blocks", options={"preset": "hard"}, seats=["me", "open"], name="Ann")
    guest.ask("join", room=made["room"], name="Bo")
    spectator.ask("join", room=made["room"], name="Cy")
    assert guest.refusal("rematch")["message"] == "the match is not over"
    host.send(0, [{"verb": "resign"}])
    spectator.state(lambda state: state["over"])
    assert spectator.refusal("rematch")["code"] == "not_your_seat"
    again = guest.ask("rematch")
    assert (again["mine"], again["options"]["preset"], again["update"]["started"]) == ([1], "hard", False)
    assert host.state(lambda state: state["next"])["next"] == again["room"] != made["room"]
    assert (spectator.ask("rematch")["mine"], host.ask("rematch")["mine"]) == ([], [0])
    assert names(host.state()) == ["Ann", "Bo"]


@pytest.mark.parametrize("game", ["ships", "party"])
def test_a_rival_and_a_spectator_are_sent_no_token_profile_or_seed(connect, game):
    host, rival, spectator = connect(), connect(), connect()
    options = DUEL["options"] if game == "ships" else {"first": "wren", "second": "pip"}
    made = host.ask("create", game=game, options=options, seats=["me", "open"])
    joined = rival.ask("join", room=made["room"])
    spectator.ask("join", room=made["room"])
    host.ask("chat", text="good luck")
    update = spectator.latest()
    while not update["result"]:
        seat = update["waiting"][0]
        player = (host, rival)[seat]
        number = player.send(seat, player.ask("suggest", seat=seat)["commands"])
        update = spectator.until(lambda update, number=number: update["number"] == number)
    seed = str(read_replay(host.http.get(f"/api/matches/{made['room']}/replay").content).seed)
    secrets = [made["token"], host.profile, seed]
    assert [each for each in secrets if each in rival.everything()] == []
    assert [
        each for each in (*secrets, joined["token"], rival.profile) if each in spectator.everything()
    ] == []


def test_orders_not_yet_committed_look_alike_to_a_rival_and_a_spectator(connect):
    heard = []
    for order in ([REST], [{"verb": "use", "args": [0]}, {"verb": "target", "args": [5]}]):
        host, rival, spectator = connect(), connect(), connect()
        room = host.ask("create", game="ships", seats=["me", "open"])["room"]
        for other in (rival, spectator):
            other.ask("join", room=room)
        number = host.send(0, order)
        seen = [other.until(lambda update, n=number: update["number"] == n) for other in (rival, spectator)]
        heard.append(str(seen).replace(room, ""))
    assert heard[0] == heard[1]


def test_the_example_client_plays_a_match(server):
    client = Path(__file__).parents[2] / "examples" / "client.py"
    assert len(client.read_text().splitlines()) <= 30
    run = subprocess.run([sys.executable, client, server.origin], capture_output=True, text=True, timeout=120)
    assert run.stdout.startswith("The winner is side"), run.stderr
