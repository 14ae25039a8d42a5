"""A run: its stages, what carries over, two who go through it together, and its dead ends."""

import json

import pytest

from fracas.conformance import CHECKS, Subject
from fracas.kernel.errors import BadOption
from fracas.lab.batch import plan, play
from tests.games.battle.games import choices, faults, game, match, of, send, told

UNITS = "id|hp|loot|price\nhero|10|folk|3\nrat|2|folk|2"
BOONS = "id|price|aimed|effect\nstew|1|yes|grow(5)"
ALL_KINDS = """id|kind|enemies|waves|offers|count|gold|reroll|effect|next|wits
    market|shop|||folk stew|3|7|1
    fork|scene||||||||inn road
    inn|rest|||||||heal(1)
    road|fight|rat|rat|||2||||50%
    prize|choice|||stew rat|2
    gate|fight|rat hero"""


def run(stages, settings="", mode="run", **tables):
    rules = {
        "settings": settings or "id|company\nstandard|hero",
        "units": UNITS,
        "boons": BOONS,
        "run": stages,
    }
    return match(options={"mode": mode}, **rules | tables)


def company(playing, seat=0):
    return playing.view(seat)["run"]["companies"][seat]


def win(playing):
    events = []
    while playing.view()["run"]["outcome"] is None:
        events += send(playing, choices(playing)[0])
    return events


@pytest.mark.parametrize(("carries", "hp"), [("hp", 9), ("", 10)])
def test_the_pack_says_whether_wounds_last(carries, hp):
    playing = run(
        "id|kind|enemies\none|fight|rat\ntwo|fight|rat", f"id|company|carries\nstandard|hero|{carries}"
    )
    assert told(win(playing), "fought", "winner") == [0]
    assert (playing.result, choices(playing)) == (None, ["leave"])
    send(playing, "leave")
    assert of(playing, "hp") == [hp, 2]
    assert told(win(playing), "end", "winner") == [0]


def test_a_wave_comes_when_the_last_has_fallen():
    playing = run("id|kind|enemies|waves\none|fight|rat|pair", teams="id|units\npair|rat rat")
    events = win(playing)
    assert (told(events, "wave", "wave"), told(events, "death", "unit")) == ([2], [1, 2, 3])


def test_a_defeat_costs_a_life_and_nothing_else():
    playing = run(
        "id|kind|enemies|enemies_get|if_lost|gold\none|fight|rat|grow(99)|one|5",
        "id|company|lives|carries\nstandard|hero|2|hp",
    )
    win(playing)
    send(playing, "leave")
    assert (company(playing)["lives"], company(playing)["gold"], of(playing, "hp")) == (1, 0, [10, 101])
    win(playing)
    assert playing.result.winner == 1


def test_a_shop_sells_what_can_be_paid_for_and_what_it_does_lasts():
    playing = run(ALL_KINDS, "id|company\nstandard|")
    assert choices(playing) == ["take 0", "take 1"]
    send(playing, "take 0", "take 0", "reroll", "take 2 1", "swap 0")
    assert (of(playing, "kind"), of(playing, "hp"), company(playing)["gold"]) == (["rat", "hero"], [7, 10], 0)
    send(playing, "sell 1")
    assert (choices(playing), company(playing)["gold"]) == (["reroll", "leave"], 1)
    send(playing, "leave")
    assert choices(playing) == ["go inn", "go road"]
    send(playing, "go road")
    assert of(playing, "max_hp") == [7, 2]


def test_a_choice_must_be_made_unless_it_is_optional():
    def open_at(optional):
        return choices(run(f"id|kind|offers|optional\nprize|choice|rat|{optional}"))

    assert (open_at("no"), open_at("yes")) == (["take 0"], ["take 0", "leave"])


def test_a_rival_sees_nothing_of_the_shopping_until_the_fight():
    start = run(ALL_KINDS, "id|versus\nstandard|yes", "versus")
    worlds = set()
    for choice in start.choices(0):
        playing = start.clone()
        events = playing.send(0, choice)
        worlds.add(json.dumps([[playing.view(seat), playing.visible(events, seat)] for seat in (1, None)]))
    assert (len(start.choices(0)), len(worlds)) == (2, 1)


@pytest.mark.parametrize("mode", ["run", "versus"])
def test_a_run_conforms(mode):
    pack = game(
        run=ALL_KINDS, units=UNITS, boons=BOONS, settings="id|lives|versus|carries\nstandard|2|yes|hp"
    )
    for check in CHECKS:
        check(Subject("battle", {"mode": mode}, pack))


def test_smart_wins_a_run_more_often_than_random():
    pack = game(run=ALL_KINDS, units=UNITS, boons=BOONS, settings="id|carries\nstandard|hp")
    smart, random = (play(plan(pack, {"mode": "run"}, [bot], 12, 0)).wins[0] for bot in ("smart", "random"))
    assert smart > random


@pytest.mark.parametrize(
    ("stages", "where", "what"),
    [
        ("id|kind|next\na|scene|b c\nb|scene|b\nc|scene", "(b, next)", "can never reach the end"),
        ("id|kind|enemies\na|fight|rat", "(a, kind)", "a player can get here with no units"),
        (
            "id|kind|offers|gold|enemies\na|shop|folk|2\nb|fight|||rat",
            "(b, kind)",
            "can get here with no units",
        ),
        ("id|kind\na|fight", "(a, enemies)", "a fight needs someone to fight"),
        ("id|kind|offers\na|choice|flok", "(a, offers)", 'did you mean "folk"?'),
        ("id|kind|offers\na|choice|poke", "(a, offers)", "no zone holds cards"),
    ],
)
def test_a_dead_end_is_refused(stages, where, what):
    first = faults(run=stages, units=UNITS)[0]
    assert where in first
    assert what in first


def test_a_pack_with_no_run_says_so():
    with pytest.raises(BadOption, match="tiny has no run; add rows to its run table"):
        match(options={"mode": "run"})
