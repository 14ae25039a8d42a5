"""Real-time rooms, played with Blocks."""

import time

import pytest

import fracas
from fracas.kernel.replay import first_difference, read_replay
from fracas.kernel.rng import stream
from fracas.packs.loader import restore_pack
from tests.games.mods import write_mod
from tests.serving import Server

LEFT, RIGHT, DROP, RESIGN = ({"verb": verb} for verb in ("left", "right", "drop", "resign"))
# Three squares side by side clear two lines.
DOUBLE = [LEFT, LEFT, DROP, DROP, RIGHT, RIGHT, DROP]
SQUARES = {
    "settings": [{"id": "rules", "columns": 6}],
    "pieces": [{"id": name, "shape": "xx xx", "column": 3} for name in "IOTSZJL"],
}


@pytest.fixture(scope="module")
def narrow(tmp_path_factory):
    folder = tmp_path_factory.mktemp("narrow")
    with Server(folder, arguments=["--pack", write_mod(folder, "blocks", **SQUARES)]) as running:
        yield running


def board(update, seat=0):
    return update["view"]["boards"][seat]


def replay_of(guest, room):
    return read_replay(guest.http.get(f"/api/matches/{room}/replay").content)


def test_a_stock_client_gets_line_cleared_and_player_attacked(narrow, connect):
    host, rival, spectator = connect(narrow), connect(narrow), connect(narrow)
    room = host.ask("create", game="blocks", seats=["me", "open"], name="Ann")["room"]
    rival.ask("join", room=room, name="Bo")
    spectator.ask("join", room=room)
    host.send(0, DOUBLE)
    ann, bo = host.socket.get_sid(), rival.socket.get_sid()
    for guest in (host, rival, spectator):
        assert guest.wait(lambda guest=guest: guest.events("playerAttacked")) == [
            {
                "attackerID": ann,
                "attackerName": "Ann",
                "targetID": bo,
                "targetName": "Bo",
                "attackPower": 1,
                "combo": 1,
            }
        ]
        assert guest.events("lineCleared") == [
            {"socketID": ann, "userName": "Ann", "lineNumbers": [20, 21], "linesCleared": 2, "combo": 1}
        ]
        assert board(guest.latest(), 1)["rows"][0].count("#") == 5


def test_pulses_add_up_to_the_match_and_its_replay_verifies(connect):
    host, spectator = connect(), connect()
    made = host.ask("create", game="blocks", options={"preset": "mayhem"}, seats=["me", "smart"])
    for tick in (5, 20, 35):
        host.seq += 1
        host.ask("command", seat=0, commands=[LEFT | {"tick": tick - 2}, DROP], seq=host.seq, tick=tick)
    spectator.ask("join", room=made["room"])
    folded = spectator.until(lambda update: update["acks"][0] == 3 and "changes" in update)
    host.send(0, [RESIGN])
    assert host.until(lambda update: update["result"])["result"]["winner"] == 1
    assert [update["number"] for update in host.updates] == list(range(len(host.updates)))

    replay = replay_of(host, made["room"])
    assert first_difference(replay, restore_pack) is None
    rerun = fracas.start("blocks", replay.seed, options=replay.options)
    for step in replay.steps[: folded["number"]]:
        for tick in range(step.ticks + 1):
            for each in step.inputs:
                if each.after == tick:
                    rerun.send(each.seat, each.command)
            if tick < step.ticks:
                rerun.advance()
    assert folded["view"] == rerun.view()
    assert [each for each in (str(replay.seed), made["token"]) if each in spectator.everything()] == []


def test_no_piece_is_sent_before_someone_has_it_in_their_previews(connect):
    host, spectator = connect(), connect()
    made = host.ask("create", game="blocks", seats=["me", "open"])
    spectator.ask("join", room=made["room"], watch=True)
    host.send(0, [DROP, RESIGN])
    spectator.until(lambda update: update["result"])
    seed = replay_of(host, made["room"]).seed

    def sent(luck):
        """What a match that is the same up to the last preview, and differs after it, would show."""
        match = fracas.start("blocks", seed)
        match.send(0, DROP)
        match.state.redraw(1, stream(luck, "other"))
        match.send(0, RESIGN)
        return [(each["next"], each["hold"], each["rows"]) for each in match.view()["boards"]]

    boards = spectator.latest()["view"]["boards"]
    assert sent(1) == sent(2) == [(each["next"], each["hold"], each["rows"]) for each in boards]
    assert [
        word for word in ('"bag"', '"drawn"', '"luck"', str(seed)) if word in spectator.everything()
    ] == []


def test_a_command_sent_twice_is_applied_once_and_only_for_its_own_seat(connect):
    host, rival = connect(), connect()
    rival.ask("join", room=host.ask("create", game="blocks", seats=["me", "open"])["room"])
    for seq in (1, 1, 2, 1):
        host.ask("command", seat=0, commands=[DROP], seq=seq)
    assert rival.refusal("command", seat=0, commands=[DROP], seq=9)["code"] == "not_your_seat"
    host.ask("command", seat=0, commands=[LEFT], seq=3)
    assert board(rival.until(lambda update: update["acks"] == [3, 0]))["pieces"] == 2


def test_early_commands_wait_for_their_tick_and_a_refusal_follows_them(connect):
    guest = connect()
    guest.ask("create", game="blocks", seats=["me"], countdown=1)
    hold = {"verb": "hold", "tick": 30}
    assert guest.ask("command", seat=0, commands=[hold, hold], seq=1)["tick"] < 30
    assert "too far ahead" in guest.refusal("command", seat=0, commands=[], seq=2, tick=9999)["message"]
    (refused,) = guest.wait(lambda: guest.events("refused"))
    assert (refused["seq"], refused["error"]["code"]) == (1, "illegal_command")
    assert board(guest.until(lambda update: update["acks"] == [1]))["hold"] is not None
    assert min(update["tick"] for update in guest.updates if update["acks"] == [1]) >= 30


def test_only_a_match_for_one_pauses_and_it_waits_when_they_drop(connect):
    solo, spectator, host = connect(), connect(), connect()
    made = solo.ask("create", game="blocks", seats=["me", "easy"])
    spectator.ask("join", room=made["room"])
    host.ask("create", game="blocks", seats=["me", "open"])
    connect().ask("join", room=host.state()["room"])
    assert "can't be paused" in host.refusal("pause")["message"]
    assert spectator.refusal("pause")["code"] == "not_your_seat"

    def is_still():
        """Another room's clock is the measure of time."""
        before, now = spectator.ask("join", room=made["room"])["update"]["tick"], host.latest()["tick"]
        host.until(lambda update: update["tick"] > now + 15)
        return spectator.ask("join", room=made["room"])["update"]["tick"] == before

    solo.ask("pause")
    assert is_still()
    solo.ask("pause", paused=False)
    assert not is_still()
    solo.drop()
    spectator.state(lambda state: state["places"][0]["away"])
    assert is_still()


@pytest.mark.parametrize("seats", [["me"], ["me", "easy"]])
@pytest.mark.parametrize("paused", [False, True])
def test_resigning_alone_waits_for_no_countdown_or_pause(connect, seats, paused):
    guest = connect()
    made = guest.ask("create", game="blocks", seats=seats, countdown=10)
    guest.ask("pause", paused=paused)
    guest.send(0, [DROP])
    guest.send(0, [RESIGN])
    last = guest.until(lambda update: update["result"])
    assert (last["tick"] <= 1, board(last)["pieces"]) == (True, 0)
    assert first_difference(replay_of(guest, made["room"]), restore_pack) is None


@pytest.mark.parametrize(("commands", "ranks"), [([RESIGN], [2, 1, 0]), ([DROP], None)])
def test_a_match_ends_when_its_only_person_leaves_it_only_if_they_were_out(connect, commands, ranks):
    guest = connect()
    made = guest.ask("create", game="blocks", seats=["me", "easy", "easy"])
    sent = guest.ask("command", seat=0, commands=commands, seq=1)["tick"]
    assert guest.until(lambda update: update["tick"] > sent + 1)["result"] is None
    guest.ask("leave")
    (listed,) = guest.http.get("/api/matches").json()
    assert (listed["result"] and listed["result"]["ranks"]) == ranks
    if ranks:
        assert first_difference(replay_of(guest, made["room"]), restore_pack) is None


def test_a_drop_that_was_ahead_of_the_server_at_a_pause_counts_when_the_game_is_ended(connect):
    guest = connect()
    made = guest.ask("create", game="blocks", seats=["me"])
    ahead = guest.until(lambda update: update["tick"] > 0)["tick"] + 100
    guest.seq += 1
    guest.ask("command", seat=0, seq=guest.seq, commands=[{**DROP, "tick": ahead}], tick=ahead)
    guest.ask("pause")
    guest.send(0, [RESIGN])
    assert board(guest.until(lambda update: update["result"]))["pieces"] == 1
    assert first_difference(replay_of(guest, made["room"]), restore_pack) is None


def test_a_bot_stands_in_and_earns_its_player_nothing(tmp_path, connect):
    write_mod(tmp_path, "blocks", achievements=[{"id": "survivor", "when": "1", "streak": 1}])
    with Server(tmp_path, arguments=["--pack", tmp_path]) as server:
        host, rival = connect(server), connect(server)
        rival.ask(
            "join", room=host.ask("create", game="blocks", seats=["me", "open"], grace_seconds=1)["room"]
        )
        rival.drop()
        host.state(lambda state: state["places"][1]["stand_in"])
        while not board(host.latest(), 1)["achievements"]:
            host.send(0, [{"verb": "left"}, {"verb": "right"}])
            time.sleep(0.05)
        host.send(0, [DROP, RESIGN])
        host.until(lambda update: update["result"])
        careers = [guest.http.get("/api/games/blocks/career").json()["view"] for guest in (host, rival)]
    assert [(list(each["achievements"]), each["scores"]) for each in careers] == [
        (["survivor"], []),
        ([], []),
    ]


def test_a_solo_game_keeps_its_score_and_achievements(narrow, connect):
    guest = connect(narrow)
    for doubles in (10, 1):
        guest.ask("create", game="blocks", seats=["me"])
        guest.send(0, [*DOUBLE * doubles, RESIGN])
        guest.until(lambda update: update["result"])
    career = guest.http.get("/api/games/blocks/career").json()["view"]
    assert [(each["score"], each["lines"]) for each in career["scores"]] == [(4250, 20), (200, 2)]
    assert list(career["achievements"]) == ["combo_master"]


def test_a_killed_server_resumes_from_its_checkpoint_and_the_replay_verifies(tmp_path, connect):
    with Server(tmp_path) as server:
        guest = connect(server)
        made = guest.ask("create", game="blocks", seats=["me", "smart"])
        guest.send(0, [DROP])
        guest.until(lambda update: update["tick"] > 10)
        guest.ask("pause")
        stored = guest.latest()
        guest.ask("pause", paused=False)
        guest.until(lambda update: update["tick"] > stored["tick"])
        server.kill()
        server.start()
        guest = connect(server, guest.profile)
        assert guest.ask("join", room=made["room"], token=made["token"])["update"]["view"] == stored["view"]
        guest.send(0, [RESIGN])
        guest.until(lambda update: update["result"])
        assert first_difference(replay_of(guest, made["room"]), restore_pack) is None


def test_a_pause_outlasts_its_player_and_the_server(tmp_path, connect):
    with Server(tmp_path) as server:
        guest = connect(server)
        made = guest.ask("create", game="blocks", options={"players": 1}, seats=["me"], countdown=10)
        guest.ask("pause", paused=True)
        server.kill()
        server.start()
        guest = connect(server)
        assert guest.ask("join", room=made["room"], token=made["token"])["state"]["paused"]


def test_a_temporary_match_is_not_listed_and_the_next_deletes_it_once_it_is_empty(connect):
    first = connect()
    second = connect(profile=first.profile)
    visit = {"game": "arena", "options": {"mode": "practice"}, "seats": ["me"], "temporary": True}

    def exists(made):
        return bool(first.http.get("/api/matches", params={"room": made["room"]}).json())

    kept = first.ask("create", game="ships")
    occupied, left = first.ask("create", **visit), second.ask("create", **visit)
    second.ask("leave")
    second.wait(lambda: second.ask("create", **visit) and not exists(left))
    assert exists(occupied)
    assert [match["room"] for match in first.http.get("/api/matches").json()] == [kept["room"]]
