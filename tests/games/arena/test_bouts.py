"""Commands, statuses, rounds and the practice range."""

import pytest

import fracas
from fracas import BadOption, Command, IllegalCommand
from tests.games.arena.scenes import Bout, cell, pack_with, plain_pack, trying


def duel(pack=None, gap=6):
    return Bout([("kestrel", 0, 0)], [("pim", gap, 0)], pack)


def afflicted(logic):
    """Seat 1, just after the logic has run on it."""
    return duel(trying(f"each(enemies, {logic})")).cast(1).tick()


def test_logic_runs_at_the_keyframe_and_the_cooldown_starts_there():
    bout, windup = duel().cast(1), round(30 * cell("skills", "echo", "keyframe"))
    assert (bout.tick(windup - 1).effects("echo"), len(bout.tick().effects("echo"))) == ([], 1)
    bout.place(1, 0, 9)
    cooldown = round(30 * cell("skills", "echo", "cooldown"))
    assert (bout.tick(cooldown - 1).is_ready(1), bout.tick().is_ready(1)) == (False, True)


def test_a_stun_cancels_a_wind_up_at_no_cost_and_refuses_casts_and_steps():
    bout = duel(trying("apply(stunned, 1, enemies)")).cast(4, seat=1).cast(1).send("move", 0, seat=1).tick(2)
    before = bout.unit(1)["x"]
    with pytest.raises(IllegalCommand, match="stunned"):
        bout.cast(0, seat=1)
    assert (len(bout.all("interrupt")), bout.tick(28).unit(1)["x"]) == (1, before)
    assert bout.tick().is_ready(4, seat=1)


def test_a_skill_cuts_short_a_basic_attack_but_not_another_skill():
    bout = duel().cast(0).cast(1)
    with pytest.raises(IllegalCommand, match="still casting"):
        bout.cast(2)
    assert [event.skill for event in bout.wait(1).all("keyframe")] == ["echo"]


@pytest.mark.parametrize("x", [30, 10**7, 10**400])
def test_an_aim_out_of_range_is_brought_in(x):
    bout = Bout([("morrow", 0, 0)], [("pim", 6, 6)]).send("cast", 1, 100 * x, 0)
    assert (bout.unit(0)["cast"]["x"], bout.unit(0)["cast"]["y"]) == (
        cell("skills", "poison_flask", "range"),
        0,
    )


@pytest.mark.parametrize(
    "command",
    [
        {"verb": "cast", "args": [1, float("nan"), 0]},
        {"verb": "cast", "args": [1, 0, float("inf")]},
        Command("cast", 1, float("nan"), 0),
        Command("cast", 1, float("-inf"), 0),
        Command("cast", 1, "nan", 0),
        Command("cast", 1, 5),
        Command("cast", 5),
        Command("cast", -1),
        Command("move", 360),
        Command("pick", "pim"),
        Command("reset"),
    ],
    ids=range(11),
)
def test_a_bad_command_is_refused_and_changes_nothing(command):
    match = duel().match
    before = match.save(pack=False)
    with pytest.raises(IllegalCommand):
        match.send(0, command)
    assert match.save(pack=False) == before


def test_sending_more_moves_no_faster():
    calm, frantic = duel().send("move", 90), duel()
    for _ in range(30):
        for _ in range(20):
            frantic.send("move", 90)
        frantic.tick()
    assert (
        frantic.unit(0)["y"]
        == calm.wait(1).unit(0)["y"]
        == pytest.approx(cell("heroes", "kestrel", "speed"), 0.01)
    )


def test_a_walker_slides_round_an_obstacle_and_stops_at_a_wall():
    bout, nearest = duel(pack_with(obstacles=[{"id": "r", "map": "open", "x": 3, "y": 0.2, "radius": 1}])), 9
    bout.send("move", 0)
    for _ in range(240):
        unit = bout.tick().unit(0)
        nearest = min(nearest, ((unit["x"] - 3) ** 2 + (unit["y"] - 0.2) ** 2) ** 0.5)
    assert (nearest, unit["x"]) == (pytest.approx(1.5, abs=0.001), 29.5)


def test_a_slow_lasts_its_seconds():
    bout = afflicted("apply(slowed, 2)")
    slowed, after = bout.tick(59).unit(1)["stride"], bout.tick().unit(1)["stride"]
    assert slowed == pytest.approx(0.6 * after, 0.01)


def test_a_knock_back_leads_away_from_its_source():
    unit = afflicted("apply(knocked, 0.5)").wait(1).unit(1)
    assert (unit["x"], unit["y"]) == (pytest.approx(6 + 13 * 0.5, abs=0.01), 0)


def test_damage_over_time_hurts_once_for_each_second():
    assert afflicted("apply(envenomed, 3)").wait(5).lost(1) == 3 * 4


def test_a_shield_lets_through_what_it_cannot_hold():
    assert afflicted("apply(shielded, 10); damage(25)").lost(1) == 15


def test_a_round_is_won_by_elimination_and_two_win_the_match():
    bout = afflicted("damage(9999)")
    assert (bout.match.view()["rounds"], bout.all("fell")[0].by) == ([0], 0)
    assert (bout.until("round").lost(1), bout.match.result) == (0, None)
    bout.cast(1).until("end")
    score = bout.match.view()["scores"][0]
    assert (bout.match.result.winner, score["kills"], score["damage"]) == (
        0,
        2,
        2 * cell("heroes", "pim", "hp"),
    )


def test_the_ring_closes_hurts_those_outside_and_ends_a_round_in_which_nobody_fights():
    bout = Bout([("pim", 1, 0)], [("pim", 12, 6)], where="glade").until("damage")
    assert (bout.lost(0), bout.lost(1)) == (0, round(0.08 * cell("heroes", "pim", "hp")))
    assert bout.until("round_end").match.view()["rounds"] == [0]


def test_a_match_of_drawn_rounds_ends_in_a_draw():
    bout = duel(trying("kill(enemies); kill(self)"))
    for _ in range(4):
        bout.cast(1).until("round")
    assert bout.cast(1).until("end").match.result.ranks == (0, 0)


def test_a_seat_that_does_not_pick_is_given_a_hero():
    match = fracas.start("arena", 1)
    with pytest.raises(IllegalCommand, match="unknown hero"):
        match.send(0, Command("pick", "dummy"))
    match.send(0, Command("pick", "vesper"))
    while match.choices(1)[0].verb == "pick":
        match.advance()
    assert (match.view()["units"][0]["hero"], match.view()["phase"], match.length) == (
        "vesper",
        "ready",
        45 * 30,
    )


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ({}, (0, 1)),
        ({"players": 5}, (0, 0, 0, 1, 1)),
        ({"first": "pim ione"}, (0, 0, 1, 1)),
        ({"first": "pim", "players": 4}, (0, 1, 1, 1)),
        ({"mode": "practice"}, (0,)),
    ],
)
def test_the_options_make_the_sides(options, sides):
    assert fracas.start("arena", 1, options=options).sides == sides


@pytest.mark.parametrize(
    "options", [{"players": 7}, {"first": "pim " * 4}, {"wins": 0}, {"mode": "practice", "second": "pim"}]
)
def test_impossible_options_are_refused(options):
    with pytest.raises(BadOption):
        fracas.start("arena", 1, options=options)


def test_the_range_has_dummies_that_get_up_a_reset_slow_motion_and_a_change_of_hero():
    match = fracas.start("arena", 1, plain_pack(), {"mode": "practice", "first": "kestrel"})

    def play(ticks, *commands):
        for command in commands:
            match.send(0, command)
        for _ in range(ticks):
            match.advance()
        return match.view(0)

    match.state.field.fighters[1].hp = 1
    assert play(30, Command("cast", 1))["units"][1]["hp"] == 0
    assert Command("cast", 1) not in match.choices(0)
    assert play(60, Command("reset"))["units"][1]["hp"] == cell("heroes", "dummy", "hp")
    assert Command("cast", 1) in match.choices(0)
    assert play(0)["time"] + 10 == play(40, Command("slow", 1))["time"]
    assert (play(1, Command("pick", "ione"))["units"][0]["hero"], match.result) == ("ione", None)
