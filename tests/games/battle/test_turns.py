"""The ways of taking turns, phases, queued hooks and winning."""

import pytest

from tests.games.battle.games import choices, match, of, send, told


def test_phases_run_in_order_each_with_its_effect_and_then_its_hooks():
    duel = match(
        phases="!id|side|effect|turns\nactions|||speed\ndusk|second|lose(2)",
        units="id|triggers\nhero|on(dusk, lose(5))\nrat|on(dusk, heal(1))",
    )
    events = send(duel, "use 0 poke 1", "use 1 poke 0")
    assert [(each["type"], each["hp"]) for each in events if "hp" in each][-2:] == [
        ("damage", 7),
        ("heal", 8),
    ]
    assert of(duel, "hp") == [9, 8]


def test_the_order_is_a_formula():
    assert match(settings="id|order\nstandard|-self.speed").view()["order"] == [1, 0]


def test_ties_by_lot_go_either_way():
    tables = {"settings": "id|ties\nstandard|random", "units": "id|speed\nrat|2"}
    assert {match(seed, **tables).view()["order"][0] for seed in range(8)} == {0, 1}


def test_secret_choices_act_by_priority_and_then_by_speed():
    duel = match(
        phases="id|turns\nactions|secret",
        units="id|skills\nrat|dart",
        skills="id|priority|effect\ndart|1|damage(1)",
    )
    assert duel.waiting == [0, 1]
    assert send(duel, "use 1 dart 0") == []
    assert told(send(duel, "use 0 poke 1"), "action", "unit") == [1, 0]
    assert told(send(duel, "use 1 poke 0", "use 0 poke 1"), "action", "unit") == [0, 1]


def test_a_plan_whose_target_has_fallen_takes_another():
    duel = match(
        options={"first": "hero,hero", "second": "rat,rat"},
        phases="id|turns\nactions|secret",
        units="id|hp\nrat|1",
    )
    events = send(duel, "use 0 poke 2", "use 1 poke 2", "use 2 poke 0", "use 3 poke 0")
    assert (told(events, "death", "unit"), duel.result.winner) == ([2, 3], 0)


SIDES = "!id|side|turns|effect|actions\nours|first|side|reset(vim, 2)\ntheirs|second|side||1"


def test_a_side_acts_for_as_long_as_it_can_pay_and_a_free_skill_is_once_a_turn():
    duel = match(
        phases=SIDES,
        stats="id|kind\nvim|pool",
        units="id|skills\nhero|zap",
        skills="id|cost|effect\nzap|vim 1|damage(2)",
    )
    send(duel, "use 0 zap 1", "use 0 poke 1")
    assert choices(duel) == ["use 0 zap 1", "end"]
    send(duel, "use 0 zap 1")
    assert choices(duel) == ["end"]
    send(duel, "end", "use 1 poke 0")
    assert (duel.length, duel.waiting, of(duel, "hp")) == (2, [0], [9, 5])


def test_on_a_timeline_twice_the_speed_is_twice_the_turns():
    duel = match(phases="id|turns\nactions|timeline", units="id|hp|speed\nhero|99|70\nrat|99|35")
    turns = []
    for _ in range(30):
        turns.append(duel.waiting[0])
        duel.send(turns[-1], duel.choices(turns[-1])[0])
    assert turns.count(0) == 20


def test_an_intent_is_shown_before_it_is_carried_out_and_needs_no_seat():
    duel = match(
        phases="!id|side|turns\nours|first|speed\ntheirs|second|intents",
        units="id|skills\nrat|gnaw",
        skills="id|effect\ngnaw|damage(3)",
        ai="id|units|skill|priority|repeats\nbig|rat|gnaw|1|1\nsmall|rat|poke",
    )
    assert of(duel, "plan") == [None, {"skill": "gnaw", "target": 0}]
    send(duel, "use 0 poke 1")
    assert (of(duel, "hp")[0], of(duel, "plan")[1]["skill"], duel.waiting) == (7, "poke", [0])


def test_a_battle_with_no_choices_is_one_command():
    duel = match(phases="!id|effect\nclash|damage(self.speed, enemies)")
    assert (choices(duel), choices(duel, 1)) == (["begin"], [])
    send(duel, "begin")
    assert (duel.result.winner, duel.length, of(duel, "hp")) == (0, 5, [6, 0])


def test_queued_hooks_wait_for_the_action_and_so_do_deaths():
    def order_of(hooks):
        duel = match(
            settings=f"id|hooks\nstandard|{hooks}",
            skills="id|effect\npoke|repeat(2, damage(6))",
            units="id|triggers\nrat|on(hurt, lose(1, attacker)); on(death, lose(2, enemies))",
        )
        events = send(duel, "use 0 poke 1")
        return [(each["unit"], each.get("amount")) for each in events if each["type"] in ("damage", "death")]

    assert order_of("at_once") == [(1, 6), (0, 1), (1, 6), (1, None), (0, 1), (0, 2)]
    assert order_of("queued") == [(1, 6), (1, 6), (1, None), (0, 2)]


def test_a_unit_that_is_healed_while_it_is_down_does_not_die():
    duel = match(settings="id|hooks\nstandard|queued", skills="id|effect\npoke|damage(12); heal(5)")
    send(duel, "use 0 poke 1")
    assert of(duel, "hp") == [10, 3]


def test_later_waits_for_the_rest_of_the_action():
    duel = match(skills="id|effect\npoke|x = 4; later(heal(x)); x = 0; damage(3); damage(3)")
    send(duel, "use 0 poke 1")
    assert of(duel, "hp") == [10, 8]


def test_a_side_wins_by_its_condition():
    duel = match(settings="id|second_wins\nstandard|now >= 2")
    send(duel, "use 0 poke 1", "use 1 poke 0")
    assert (duel.result.winner, duel.length) == (1, 2)


def test_if_both_fall_it_is_a_draw_or_the_actor_wins():
    def winner(both):
        duel = match(settings=f"id|both_win\nstandard|{both}", skills="id|effect\npoke|damage(10, everyone)")
        send(duel, "use 0 poke 1")
        return duel.result.winner

    assert (winner("draw"), winner("actor")) == (None, 0)


def test_a_skill_that_was_kept_can_be_used_in_its_user_s_turn_which_goes_on():
    duel = match(units="id|skills\nhero|burst", skills="id|cuts_in|uses|effect\nburst|yes|1|damage(4)")
    send(duel, "end")
    assert choices(duel) == ["use 0 poke 1", "use 0 burst 1"]
    send(duel, "use 0 burst 1")
    assert (choices(duel), of(duel, "hp")) == (["use 0 poke 1"], [10, 6])


@pytest.mark.parametrize("moment", ["turn", "turn_end"])
def test_a_stun_that_is_counted_in_turns_costs_that_many_however_slow_its_giver(moment):
    duel = match(
        units="id|skills\nrat|daze",
        skills="id|effect\ndaze|apply(dazed, 2)",
        statuses=f"id|fades|modifiers\ndazed|{moment}|add(stunned, 1)",
    )
    send(duel, "use 0 poke 1", "use 1 daze 0", "use 1 poke 0", "use 1 poke 0")
    assert (duel.view()["round"], duel.waiting, of(duel, "statuses")) == (4, [0], [[], []])
