"""Moving units and cards between zones."""

from tests.games.battle.games import choices, match, of, send, told

BENCH = "id|holds|size\nfield|units|1\nbench|units|2"
CARDS = "id|holds|size|seen|played|overflow\npile|cards||nobody\nhand|cards|2|owner|heap|heap\nheap|cards"


def piles(duel, seat=0):
    return {pile["zone"]: pile["cards"] for pile in duel.view(seat)["piles"] if pile["side"] == 0}


def benched(**tables):
    skills = "id|targets|aims|effect\nswap|ally|bench|switch_to(target)\npoke|||damage(10)"
    options = {"first": "hero,rat", "second": "rat,hero,rat"}
    return match(
        options=options, zones=BENCH, skills=skills, settings="id|basics\nstandard|poke swap", **tables
    )


def test_a_bench_is_out_of_reach_until_a_switch():
    duel = benched(passives="id|everyone|triggers\ntoll|yes|on(leave, lose(1)); on(enter, lose(2))")
    assert choices(duel) == ["use 0 poke 2", "use 0 swap 1"]
    send(duel, "use 0 swap 1")
    assert (of(duel, "zone")[:2], of(duel, "hp")[:2]) == (["bench", "field"], [7, 8])


def test_cancelling_leave_traps_a_unit():
    duel = benched(units="id|triggers\nrat|before(enemy.leave, cancel)")
    assert told(send(duel, "use 0 swap 1"), "intercept", "trigger") == ["leave"]
    assert of(duel, "zone")[:2] == ["field", "bench"]


def test_the_fallen_are_replaced_in_their_phase():
    duel = benched(phases="id|turns\nreplacing|replace")
    send(duel, "use 0 poke 2")
    assert (duel.waiting, choices(duel, 1)) == ([1], ["send 3", "send 4"])
    send(duel, "send 4")
    assert (of(duel, "zone")[2:], duel.length) == ([None, "bench", "field"], 2)


def test_moving_to_a_taken_slot_changes_places():
    duel = match(options={"second": "rat,_,hero"}, skills="id|effect\npoke|damage(1); move(target, field, 3)")
    send(duel, "use 0 poke 1")
    assert of(duel, "slot") == [0, 2, 0]


def test_a_line_closes_up_and_a_dying_units_summons_takes_its_place():
    duel = match(
        options={"second": "rat,egg,rat,rat"},
        zones="id|closes\nfield|yes",
        units="id|hp|triggers\negg|1|on(death, summon(hero))",
        skills="id|effect\npoke|damage(10); damage(10, first(enemies))",
    )
    send(duel, "use 0 poke 2")
    line = sorted((unit["slot"], unit["kind"]) for unit in duel.view()["units"][1:] if unit["zone"])
    assert line == [(0, "hero"), (1, "rat"), (2, "rat")]


def test_the_revived_have_no_statuses_and_act_from_the_next_round():
    duel = match(
        options={"first": "hero,rat"},
        statuses="id\nmark",
        skills="id|targets|aims|effect\npoke|ally||apply(mark); kill(target); revive(target.max_hp * 30%)",
    )
    send(duel, "use 0 poke 1")
    assert (of(duel, "hp")[1], of(duel, "statuses")[1], of(duel, "due")[1]) == (3, [], False)


def cards(effect, deck="3 slash"):
    return match(
        zones=CARDS,
        phases="!id|side|turns|effect\nours|first|side|move(first(pile, 2), hand)",
        units=f"id|cards\nhero|{deck}",
        skills=f"id|effect\nslash|{effect}",
    )


def test_a_card_is_in_no_zone_while_it_is_played():
    duel = cards("damage(count(hand) + count(pile) + count(heap))")
    send(duel, "use 0 slash 1")
    assert (of(duel, "hp")[1], piles(duel)) == (8, {"pile": ["slash"], "hand": ["slash"], "heap": ["slash"]})


def test_what_does_not_fit_overflows():
    duel = cards("damage(1); repeat(2, move(poke, hand))")
    send(duel, "use 0 slash 1")
    assert piles(duel) == {"pile": ["slash"], "hand": ["slash", "poke"], "heap": ["poke", "slash"]}


def test_a_card_can_be_given_to_the_other_side():
    duel = cards("damage(1); move(first(hand), heap(target))")
    send(duel, "use 0 slash 1")
    assert [(pile["side"], pile["count"]) for pile in duel.view()["piles"] if pile["zone"] == "heap"] == [
        (0, 1),
        (1, 1),
    ]
