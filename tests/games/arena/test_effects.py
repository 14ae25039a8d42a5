"""Motions, collisions and the logic that an effect carries."""

import math

import pytest

from fracas import FracasError
from fracas.games.arena.rules.space import SINES
from tests.games.arena.scenes import Bout, trying

ME = [("kestrel", 0, 0)]
MISSILE = {"motion": "straight", "speed": 30, "range": 25, "missile": "yes", "on_hit": "damage(1)"}


def bout_with(effect, *rivals, allies=(), logic="spawn(e)", **tables):
    rows = [{"id": "e", **effect}, *tables.pop("effects", ())]
    rivals = [("pim", x, y) for x, y in rivals]
    return Bout([*ME, *(("pim", x, y) for x, y in allies)], rivals, trying(logic, effects=rows, **tables))


def hits(bout):
    return [event.unit for event in bout.all("hit")]


def where(bout):
    (effect,) = bout.effects("e")
    return effect["x"], effect["y"]


def test_the_sines_are_right():
    assert [round(10_000 * math.sin(math.radians(degrees))) for degrees in range(360)] == SINES


def test_nothing_fast_passes_through_and_the_nearest_is_hit_first():
    bout = bout_with(MISSILE | {"speed": 300, "max_hits": 2}, (8, 0), (2, 0.6), (5, 0)).cast(1).wait(1)
    assert hits(bout) == [2, 3]


def test_a_unit_that_dashes_across_a_path_within_a_tick_is_hit():
    rush = {"id": "rocket_jump", "keyframe": 0, "effect": "dash(300)"}
    bout = bout_with({"offset": 5, "on_hit": "damage(1)"}, (5, -3), skills=[rush]).cast(1).tick()
    assert (hits(bout.cast(3, 5, 3, seat=1).tick(2)), bout.unit(1)["y"]) == ([1], 3)


def test_with_no_limit_each_target_is_hit_once():
    bout = bout_with(MISSILE | {"speed": 5, "max_hits": -1, "radius": 1}, (2, 0), (4, 0), (6, 0))
    assert hits(bout.cast(1).wait(3)) == [1, 2, 3]


@pytest.mark.parametrize(
    ("targets", "hit"), [("enemies", [2]), ("allies", [1]), ("owner", [0]), ("owner enemies", [0, 2])]
)
def test_targets_say_who_is_met(targets, hit):
    bout = bout_with(MISSILE | {"targets": targets, "max_hits": -1}, (6, 0), allies=[(3, 0)])
    assert hits(bout.cast(1).wait(1)) == hit


def test_a_box_lies_along_its_direction():
    bout = bout_with(
        {"length": 8, "offset": 4, "max_hits": -1, "on_hit": "damage(1)"}, (0, 7), (3, 4), (7, 0)
    )
    assert hits(bout.cast(1, 0, 9).wait(0.2)) == [1]


@pytest.mark.parametrize(("missile", "hit"), [("yes", []), ("no", [1])])
def test_an_obstacle_stops_a_missile(missile, hit):
    rock = {"id": "r", "map": "open", "x": 4, "y": 0, "radius": 0.3}
    bout = bout_with(MISSILE | {"speed": 300, "missile": missile}, (6, 0), obstacles=[rock])
    assert hits(bout.cast(1).wait(1)) == hit


def test_a_wall_saves_a_unit_just_behind_it_from_a_missile_that_would_reach_both_in_one_tick():
    bout = bout_with(MISSILE | {"speed": 300}, (8, 0)).cast(2, 0, 0, seat=1).wait(0.3).cast(1).wait(1)
    assert (hits(bout), bout.all("gone", effect="e")[0].why) == ([], "destroyed")


DISPEL = MISSILE | {"targets": "effects", "on_hit": "destroy", "max_hits": -1}


def test_an_effect_can_hit_a_zone_which_lets_go_of_those_inside():
    pack = trying("spawn(e)", effects=[{"id": "e", **DISPEL, "meets": "tar"}])
    bout = Bout([*ME, ("pim", 4, 1)], [("morrow", 8, 0)], pack).cast(2, 4, 0, seat=2).wait(1)
    assert (len(bout.effects("tar")), bout.statuses(1)) == (1, ["mired"])
    bout.cast(1).wait(0.5)
    assert (bout.effects("tar"), bout.statuses(1)) == ([], [])


def test_an_effect_hits_a_wall_anywhere_along_it_and_only_the_rows_that_it_names():
    for meets, left in (("barrier", 0), ("tar", 1)):
        bout = bout_with(DISPEL | {"meets": meets}, (8, 1.8)).cast(2, 0, 1.8, seat=1).wait(0.3)
        assert len(bout.cast(1, 9, 0).wait(0.5).effects("barrier")) == left


@pytest.mark.parametrize(
    ("whose", "senders"), [("enemies", [2]), ("allies", [1]), ("owner", [0]), ("allies enemies", [1, 2])]
)
def test_whose_says_whose_effects_are_hit(whose, senders):
    net = {"targets": "effects", "whose": whose, "radius": 9, "max_hits": -1, "on_hit": "destroy"}
    bout = bout_with(
        net, (0, 6), allies=[(0, -6)], effects=[{"id": "m", **MISSILE}], logic="spawn(e); spawn(m)"
    )
    bout.cast(1).cast(0, 9, -6, seat=1).cast(0, 9, 6, seat=2).wait(1)
    assert sorted(gone.owner for gone in bout.all("gone", why="destroyed")) == senders


def test_an_effect_that_hits_its_own_kind_does_not_hit_itself():
    bout = bout_with(DISPEL | {"meets": "e", "whose": "owner"}, (0, 9)).cast(1).wait(0.3)
    assert len(bout.effects("e")) == 1


def test_a_collision_can_activate_another_effect():
    mine = {"id": "mine", **MISSILE, "active": "no", "on_hit": "damage(5)"}
    bout = bout_with(
        MISSILE | {"on_hit": "activate(mine)"}, (6, 0), effects=[mine], logic="spawn(mine); spawn(e)"
    )
    assert (bout.cast(1).until("hit").lost(1), bout.wait(1).lost(1)) == (0, 5)


def test_a_homing_effect_turns_no_faster_than_it_may():
    bout = bout_with(MISSILE | {"motion": "homing", "speed": 6, "turn": 90}, (0, 9)).cast(1).tick(16)
    (effect,) = bout.effects("e")
    assert math.degrees(math.atan2(effect["dy"], effect["dx"])) == pytest.approx(45, abs=0.5)
    assert hits(bout.wait(4)) == [1]


def test_an_arcing_effect_flies_over_everything_and_ends_at_the_aim():
    bout = bout_with({"motion": "arcing", "speed": 10}, (3, 4)).cast(1, 6, 8).until("gone")
    (gone,) = bout.all("gone")
    assert (gone.x, gone.y, gone.why) == (pytest.approx(6, abs=0.01), pytest.approx(8, abs=0.01), "arrived")


def test_an_orbiting_effect_circles_its_owner_at_its_speed():
    bout = bout_with({"motion": "orbiting", "speed": 3.1416, "offset": 2}, (9, 9)).cast(1).tick()
    assert where(bout.place(0, 5, 0).wait(1)) == pytest.approx((5, 2), abs=0.05)


def test_an_attached_effect_goes_with_its_unit():
    tag = {"id": "tag", **MISSILE, "on_hit": "spawn(e)"}
    bout = bout_with({"motion": "attached", "start": "target"}, (5, 0), effects=[tag], logic="spawn(tag)")
    assert where(bout.cast(1).until("hit").place(1, -3, 7).tick()) == (-3, 7)


def test_an_effect_is_removed_at_its_lifetime():
    bout = bout_with({"lifetime": 2, "on_end": "lose(3, self)"}, (9, 9)).cast(1).tick()
    assert (len(bout.tick(59).effects("e")), bout.tick().effects("e"), bout.lost(0)) == (1, [], 3)


ZONE = {
    "start": "aim",
    "radius": 2,
    "lifetime": 3,
    "on_enter": "apply(mired)",
    "on_exit": "remove(mired, target, 1)",
}


def test_entering_and_leaving_repeat_and_the_zones_end_is_a_leaving():
    bout, mired = bout_with(ZONE, (20, 0)).cast(1, 6, 0).tick(), []
    for x in (6, 20, 6):
        mired.append(bout.place(1, x, 0).tick().statuses(1))
    assert [*mired, bout.wait(3).statuses(1)] == [["mired"], [], ["mired"], []]


def test_overlapping_zones_do_not_cancel_each_other():
    bout = bout_with(ZONE, (6, 0)).cast(1, 5, 0).wait(1).cast(1, 7, 0).until("gone")
    assert (bout.statuses(1), bout.until("gone").statuses(1)) == (["mired"], [])


def test_dying_in_a_zone_is_a_leaving():
    zone = ZONE | {"interval": 0.5, "on_interval": "kill", "on_exit": "lose(7, self)"}
    bout = bout_with(zone, (6, 0), (20, 0)).cast(1, 6, 0).until("death")
    assert (bout.lost(0), bout.wait(3).lost(0)) == (7, 7)


def test_logic_can_make_a_unit_act():
    flinch = {"id": "flinch", "keyframe": 0.5, "effect": "lose(9, self)"}
    bout = (
        bout_with(MISSILE | {"on_hit": "act(flinch, target)"}, (5, 0), skills=[flinch]).cast(1).until("hit")
    )
    assert (bout.unit(1)["cast"]["skill"], bout.wait(0.5).lost(1)) == ("flinch", 9)


@pytest.mark.parametrize(
    ("effect", "cap"),
    [
        ({"lifetime": 0, "on_end": "spawn(e)"}, "link 51"),
        ({"lifetime": 0, "on_end": "spawn(e, 3)"}, "5000 effects"),
        ({"targets": "owner", "on_hit": "spawn(e)"}, "link 51"),
        ({"targets": "owner", "on_enter": "repeat(999999, spawn(e, 999999))"}, "5000 effects"),
    ],
)
def test_effects_that_spawn_each_other_without_end_hit_a_cap_that_names_the_row(effect, cap):
    with pytest.raises(FracasError, match=f'effects, row "e": .*{cap}'):
        bout_with(effect, (9, 9)).cast(1).wait(3)
