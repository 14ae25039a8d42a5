"""Arena over real sockets."""

import json

import pytest

import fracas
from fracas.kernel.playout import play_out
from tests.games.mods import write_mod
from tests.serving import Server

SHROUD = {"verb": "cast", "args": [2]}


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arena")
    tables = {
        "settings": [{"id": "rules", "ready_time": 0}],
        "statuses": [{"id": "veiled", "triggers": "on(second, lose(3, self))"}],
        "skills": [{"id": "rivet", "effect": "spawn(rivet, 301, 360)"}],
        "effects": [
            {"id": "rivet", "speed": 0.1, "lifetime": 60},
            {"id": "shroud", "radius": 30, "lifetime": 60},
            {"id": "spark", "lifetime": 0, "on_end": "spawn(spark, 2)"},
        ],
    }
    with Server(folder, arguments=["--pack", write_mod(folder, "arena", **tables)]) as running:
        yield running


def fighting(guest):
    return guest.until(lambda update: update["view"]["phase"] == "fight")


def test_nothing_about_a_shrouded_unit_reaches_an_opponents_socket(arena, connect):
    hider, rival, spectator = connect(arena), connect(arena), connect(arena)
    made = hider.ask(
        "create", game="arena", options={"first": "vesper", "second": "pim"}, seats=["me", "open"]
    )
    for other in (rival, spectator):
        other.ask("join", room=made["room"])
    fighting(hider)
    hider.send(0, [SHROUD])
    marks = []
    for other in (rival, spectator):
        other.until(lambda update: len(update["view"]["units"]) == 1)
        marks.append(len(other.heard))

    hider.send(0, [{"verb": "move", "args": [37]}, {"verb": "cast", "args": [3, -700, 123]}])
    lived = hider.until(lambda update: (me := update["view"]["units"][0])["max_hp"] - me["hp"] >= 6)
    assert lived["view"]["units"][0]["hidden"]
    for other, mark in zip((rival, spectator), marks, strict=True):
        other.until(lambda update: update["number"] >= lived["number"])
        pulses = [data for _, data in other.heard[mark:]]
        assert {change["path"][0] for pulse in pulses for change in pulse["changes"]} == {"time"}
        assert {json.dumps([pulse["events"], pulse["acks"]]) for pulse in pulses} == {"[[], [0, 0]]"}
    again = rival.ask("join", room=made["room"])["update"]["view"]
    assert [unit["unit"] for unit in again["units"]] == [1]


@pytest.mark.parametrize("aim", [float("nan"), float("inf"), 1.5, "NaN"])
def test_an_aim_that_is_no_finite_whole_number_is_refused(arena, connect, aim):
    guest = connect(arena)
    guest.ask("create", game="arena", options={"mode": "practice"}, seats=["me"])
    error = guest.refusal("command", seat=0, commands=[{"verb": "cast", "args": [1, aim, 0]}], seq=1)
    assert error["code"] in ("bad_request", "illegal_command")
    guest.ask("command", seat=0, commands=[{"verb": "cast", "args": [1, 0, 0]}], seq=2)


@pytest.mark.parametrize(("hero", "row"), [("ione", "spark"), ("pim", "rivet")])
def test_too_many_effects_stop_their_room_with_the_rows_name_and_the_server_goes_on(
    arena, connect, hero, row
):
    guest, other = connect(arena), connect(arena)
    other.ask("create", game="arena", options={"mode": "practice"}, seats=["me"])
    guest.ask("create", game="arena", options={"mode": "practice", "first": hero}, seats=["me"])
    guest.send(0, [{"verb": "cast", "args": [0]}])
    failure = guest.state(lambda state: state["failure"])["failure"]
    assert (failure["code"], f'effects, row "{row}"' in failure["message"]) == ("runaway", True)
    now = other.latest()["tick"]
    other.until(lambda update: update["tick"] > now)


def test_a_seat_that_is_sent_anothers_view_would_have_had_the_same():
    match = fracas.start("arena", 1, options={"first": "vesper vesper", "second": "vesper pim"})
    bots = [fracas.seat_bot(match, seat, "smart") for seat in range(4)]
    vantages = set()
    for _ in range(60):
        play_out(match.state, bots, 8)
        for seat in range(4):
            vantage = match.game.vantage(match.state, seat)
            assert match.view(vantage) == match.view(seat)
            vantages.add(vantage)
    assert vantages == {None, 0, 2}
