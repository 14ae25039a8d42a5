import json

import pytest

from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack

REST = {"verb": "rest"}


@pytest.mark.parametrize("mode", ["battle", "advanced", "random", "boss"])
def test_a_person_plays_a_bot_to_the_end_and_the_replay_verifies(connect, mode):
    guest = connect()
    options = {"mode": mode, "bans": ["heal", "defense"] if mode != "battle" else []}
    room = guest.ask("create", game="ships", options=options, seats=["me", "random"], start=True)["room"]
    last = guest.play_out()
    assert [update["number"] for update in guest.updates] == list(range(len(guest.updates)))
    replay = read_replay(guest.http.get(f"/api/matches/{room}/replay").content)
    assert replay.ranks == last["result"]["ranks"]
    assert first_difference(replay, restore_pack) is None
    assert not any(str(replay.seed) in json.dumps(update) for update in guest.updates)


def test_a_game_starts_with_nothing_but_its_name(connect):
    joined = connect().ask("create", game="ships")
    assert (joined["mine"], [seat["bot"] for seat in joined["update"]["seats"]]) == ([0], [None, "smart"])


def test_one_token_holds_two_seats_and_sees_through_the_one_that_is_waiting(connect):
    guest = connect()
    guest.ask("create", game="ships", seats=["me", "me"])
    guest.send(0, [REST] * 4)
    update = guest.until(lambda update: update["number"] == 1)
    assert (update["seat"], update["view"]["decision"]["ship"]) == (1, 4)


def test_bots_play_each_other_by_themselves_or_one_turn_at_a_time(connect):
    free, paced = connect(), connect()
    paced.ask("create", game="ships", seats=["smart", "random"], paced=True)
    free.ask("create", game="ships", seats=["smart", "random"])
    assert free.until(lambda update: update["result"])["view"]["stage"] == "over"
    assert [paced.ask("next")["number"] for _ in range(2)] == [1, 2]


def test_random_mode_is_told_which_seats_are_computers(connect):
    joined = connect().ask("create", game="ships", options={"mode": "random"}, seats=["me", "random"])
    assert joined["options"]["computers"] == [1]


def test_a_command_sent_twice_is_applied_once(connect):
    guest = connect()
    guest.ask("create", game="ships", seats=["me", "me"])
    assert [guest.ask("command", seat=0, commands=[REST], seq=1)["number"] for _ in range(2)] == [1, 1]
    assert len(guest.ask("preview", seat=0)["view"]["orders"]) == 1


def test_a_rival_and_a_spectator_get_no_orders_purchases_or_tokens(connect):
    host, rival, spectator = connect(), connect(), connect()
    made = host.ask("create", game="ships", options={"mode": "advanced"}, seats=["me", "open"], start=False)
    assert rival.ask("join", room=made["room"].lower(), name="<b>\nrival")["mine"] == [1]
    assert spectator.ask("join", room=made["room"], name="")["mine"] == []
    assert (
        host.refusal("command", seat=0, commands=[REST], seq=1)["message"]
        == "the host has not started the match"
    )
    assert rival.refusal("start")["code"] == "not_your_seat"
    host.ask("start")
    number = host.send(0, [{"verb": "buy", "args": ["wizard"]}, {"verb": "ready"}])
    for other in (rival, spectator):
        update = other.until(lambda update: update["number"] == number)
        assert update["view"]["shops"][0] == {"budget": 17, "money": None, "bought": None, "ready": True}
        assert update["seats"][1]["name"] == "<b> rival"
        assert made["token"] not in json.dumps(other.updates)
        for event in ("preview", "suggest"):
            assert other.refusal(event, seat=0)["code"] == "not_your_seat"
        assert other.refusal("command", seat=0, commands=[REST], seq=1)["code"] == "not_your_seat"


@pytest.mark.parametrize(
    ("event", "data", "code", "message"),
    [
        (
            "command",
            {"seat": 0, "commands": [REST, {"verb": "use", "args": [9]}], "seq": 1},
            "illegal_command",
            "use 9",
        ),
        ("command", {"seat": 1, "commands": [REST], "seq": 1}, "not_your_seat", "seat 1"),
        ("command", {"seat": 0, "commands": [], "seq": 1}, "bad_request", "commands"),
        ("command", {"seat": 0, "commands": [REST]}, "bad_request", "seq: Field required"),
        ("command", "rest", "bad_request", "the message"),
        ("command", None, "bad_request", "the message"),
        ("suggest", {"seat": 0, "bot": "genius"}, "unknown_name", "choose from random, smart"),
        ("create", {"game": "chess"}, "unknown_name", 'unknown game "chess"'),
        ("create", {"game": "ships", "options": {"first": ["bgi"]}}, "bad_option", 'did you mean "big"'),
        ("create", {"game": "ships", "options": {"first": [{}]}}, "bad_option", "unknown ship"),
        ("create", {"game": "ships", "seats": ["me"]}, "bad_request", "has 2 seats"),
        ("create", {"game": "ships", "pack": "../x"}, "unknown_name", "unknown pack"),
        ("join", {"room": "'; DROP TABLE rooms; --"}, "no_room", "no such room"),
        ("dance", {}, "bad_request", "unknown event"),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(connect, event, data, code, message):
    guest = connect()
    made = guest.ask("create", game="ships", seats=["me", "smart"])
    error = guest.call(event, data)["error"]
    assert error["code"] == code
    assert message in error["message"]
    assert guest.ask("join", room=made["room"], token=made["token"])["update"] == made["update"]
    assert len(guest.http.get("/api/matches").json()) == 1


def test_a_socket_needs_a_room_and_a_token_its_own_room(connect):
    guest = connect()
    assert guest.refusal("preview", seat=0)["code"] == "no_room"
    first, second = guest.ask("create", game="ships"), guest.ask("create", game="ships")
    assert guest.refusal("join", room=first["room"], token=second["token"])["code"] == "not_your_seat"
