"""The built-in skills that show what rows can do."""

import re

import pytest

from fracas import IllegalCommand
from tests.games.arena.scenes import Bout, cell


def damage(table, row, column="on_hit"):
    return int(re.search(r"damage\((\d+)", cell(table, row, column))[1])


def marked(*rivals, allies=()):
    bout = Bout([("kestrel", 0, 0), *allies], rivals or [("pim", 6, 0), ("pim", 8, 0)])
    return bout.cast(1).until("stage")


def key(bout, seat=0):
    return bout.unit(seat)["keys"][1]["skill"]


def test_the_strike_hits_only_the_first_enemy_and_turns_its_key_into_a_leap():
    bout = marked().wait(1)
    assert (bout.lost(1), bout.lost(2), key(bout)) == (damage("effects", "echo"), 0, "echo_leap")


def test_the_leap_follows_its_mark_and_adds_a_share_of_the_hp_missing_before_it_hit():
    bout = marked()
    bout.hurt(1, 100 - bout.lost(1)).place(1, 3, 9).cast(1, -20, 0).until("keyframe", skill="echo_blow")
    assert bout.lost(1) == 100 + damage("skills", "echo_blow", "effect") + 8
    assert (bout.unit(0)["y"] > 7.9, bout.lost(2)) == (True, 0)


def test_a_recast_resets_the_key_to_its_cooldown():
    bout = marked().cast(1).wait(1)
    assert key(bout) == "echo"
    with pytest.raises(IllegalCommand, match="on cooldown"):
        bout.cast(1)


def test_the_second_stage_lapses_after_three_seconds():
    bout = marked()
    assert (key(bout.tick(89)), key(bout.tick())) == ("echo_leap", "echo")


def test_the_marks_death_resets_the_key():
    bout = marked()
    bout.hurt(1, bout.unit(1)["hp"] - 1).place(0, 4.5, 0).cast(0).until("death")
    assert key(bout) == "echo"


def test_a_miss_gives_no_second_stage():
    assert key(Bout([("kestrel", 0, 0)], [("pim", 6, 3)]).cast(1).wait(1)) == "echo"


def test_two_of_one_hero_do_not_share_a_stage():
    bout = marked(("kestrel", 6, 0), allies=[("kestrel", 0, 3)])
    assert [key(bout, seat) for seat in range(3)] == ["echo_leap", "echo", "echo"]


def test_the_axe_flies_back_to_wherever_its_thrower_is_and_clears_the_cooldown_on_arrival():
    bout = Bout([("brannoch", 0, 0), ("pim", 3, 2)], [("pim", 6, 0)]).cast(1).until("hit")
    assert not bout.place(0, 0, 4).wait(0.3).is_ready(1)
    bout.until("refresh")
    assert (bout.is_ready(1), bout.effects("axe_back")) == (True, [])
    assert [bout.lost(seat) for seat in range(3)] == [0, 0, damage("effects", "axe_out")]


def test_an_axe_that_misses_does_not_come_back():
    assert not Bout([("brannoch", 0, 0)], [("pim", 6, 3)]).cast(1).wait(3).is_ready(1)


def seen_by(bout, seat):
    return [each["unit"] for each in bout.match.view(seat)["units"]]


def test_the_shroud_hides_its_owner_alone_and_only_while_inside():
    bout = Bout([("vesper", 0, 0), ("vesper", 1, 0)], [("pim", 2, 0)]).cast(2).until("vanish")
    assert (seen_by(bout, 1), seen_by(bout, 2), seen_by(bout, None)) == ([0, 1, 2], [1, 2], [1, 2])
    assert seen_by(bout.place(0, -9, 0).tick(), 2) == [0, 1, 2]
    assert seen_by(bout.place(0, 0, 1).tick(), 2) == [1, 2]
    assert seen_by(bout.until("gone", effect="shroud"), 2) == [0, 1, 2]


def test_casting_shows_a_shrouded_hero_for_a_moment():
    bout = Bout([("vesper", 0, 0)], [("pim", 9, 0)]).cast(2).wait(1).cast(0)
    assert (seen_by(bout, 1), seen_by(bout.wait(0.7), 1)) == ([0, 1], [1])


def test_the_cloud_hurts_once_a_second_starting_a_second_after_the_flask_lands():
    bout = Bout([("morrow", 0, 0), ("pim", 7, 1)], [("pim", 7, 0), ("pim", 3, 0)])
    bout.cast(1, 7, 0).until("spawn", effect="cloud")
    dose = damage("effects", "cloud", "on_interval")
    assert [bout.tick(ticks).lost(2) for ticks in (29, 1, 29, 1, 200)] == [0, dose, dose, 2 * dose, 4 * dose]
    assert (bout.lost(1), bout.lost(3)) == (0, 0)


def test_the_cluster_rocket_bursts_into_ten_that_ignore_its_first_victim():
    bout = Bout([("pim", 0, 0)], [("ione", 6, 0), ("ione", 9, 0)]).cast(1).until("hit")
    assert len({(each["dx"], each["dy"]) for each in bout.effects("bomblet")}) == 10
    assert sum(each["dx"] for each in bout.effects("bomblet")) == pytest.approx(0)
    assert (bout.wait(1).lost(1), bout.lost(2)) == (damage("effects", "rocket"), damage("effects", "bomblet"))


def with_orbs(count, *rivals):
    bout = Bout([("ione", 0, 0)], rivals)
    for at in range(count):
        bout.cast(1, 2, 2 * at).wait(cell("skills", "call_orb", "cooldown") + 0.3)
        bout.field.fighters[0].ready_at[1] = 0
        for shot in bout.field.shots:
            shot.born = bout.field.time
    return bout


def test_a_resting_orb_is_only_drawn():
    bout = with_orbs(1, ("pim", 9, 9)).place(1, 2, 0).wait(1)
    assert (bout.lost(1), [(each["x"], each["active"]) for each in bout.effects("orb")]) == (0, [(2, False)])


def test_hurl_needs_an_orb_sends_it_through_enemies_stunning_and_leaves_it_resting():
    with pytest.raises(IllegalCommand, match="condition"):
        with_orbs(0, ("pim", 5, 0)).cast(2)
    bout = with_orbs(1, ("pim", 5, 0), ("pim", 7, 0)).cast(2, 12, 0).until("hit", unit=2)
    assert (bout.statuses(1), bout.statuses(2)) == (["stunned"], ["stunned"])
    assert [(each["x"], each["active"]) for each in bout.wait(1).effects("orb")] == [(9, False)]
    bout.field.fighters[0].ready_at[2] = 0
    assert bout.cast(2, -5, 0).wait(1).lost(1) == 2 * damage("effects", "orb")


def test_the_ultimate_grows_with_each_orb():
    lost = [with_orbs(count, ("pim", -8, 0)).cast(4, -8, 0).until("hit").lost(1) for count in (0, 1, 3)]
    assert lost[2] - lost[0] == 3 * (lost[1] - lost[0]) > 0


def test_the_wall_destroys_enemy_missiles_and_lets_all_else_by():
    bout = Bout([("pim", 0, 0)], [("pim", 6, 0), ("morrow", 6, 1)]).cast(2).wait(0.3)
    bout.cast(1, 0, 0, seat=1).cast(1, 0, 0, seat=2).cast(0, 6, 0).until("spawn", effect="cloud").wait(0.5)
    assert [each.why for each in bout.all("gone", effect="rocket")] == ["destroyed"]
    assert (bout.lost(0), bout.all("spawn", effect="bomblet"), bout.lost(1)) == (
        0,
        [],
        damage("effects", "rivet"),
    )
