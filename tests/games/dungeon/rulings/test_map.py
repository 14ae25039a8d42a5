"""Areas, the paths through them, what is revealed, and the way down."""

from itertools import permutations

import pytest

import fracas
from tests.games.dungeon.scenes import FLOORS, dungeon, fresh, scene

PATHS = sorted(set(permutations(["right", "right", "down", "down"])))


def test_a_run_starts_at_the_top_left_with_only_that_room_revealed():
    run = fresh()
    assert (run.floor, run.area, run.at, run.revealed) == (1, 1, 0, [0])


def test_clearing_a_room_reveals_those_to_its_right_and_below():
    run = scene().send("leave")
    assert run.revealed == [0, 1, 3]
    assert run.send("move right").revealed == [0, 1, 3]
    assert run.send("leave").revealed == [0, 1, 2, 3, 4]


def test_a_room_at_the_edge_reveals_nothing_in_the_next_row():
    assert scene(at=2).send("leave").revealed == [2, 5]


@pytest.mark.parametrize(
    ("at", "ways"), [(0, {"right", "down"}), (4, {"right", "down"}), (2, {"down"}), (6, {"right"})]
)
def test_the_only_ways_are_right_and_down_within_the_grid(at, ways):
    assert scene(at=at).send("leave").options("move") == ways


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_every_path_plays_four_rooms_and_ends_at_an_empty_exit(path):
    run = scene()
    for way in path:
        run.send("leave").send(f"move {way}")
    assert (run.at, run.stage, run.room(8)["event"]) == (8, "exit", None)
    assert [room["state"] for room in run.rooms if room["at"] < 8].count("cleared") == 4


def test_the_built_in_dungeon_has_four_floors_of_2_2_3_and_3_areas():
    assert [row["areas"] for row in fracas.load_pack("dungeon").tables["floors"]] == [2, 2, 3, 3]


def test_the_boss_stands_at_the_exit_of_a_floors_last_area():
    run = scene(area=2).walk_to_the_exit()
    assert (run.stage, run.room(8)["event"], run.foe.enemy) == ("fight", "lair", "chief")


def test_the_exit_leads_to_the_next_area_for_one_supply():
    run = scene(supply=3).walk_to_the_exit().descend()
    assert (run.floor, run.area, run.at, run.revealed) == (1, 2, 0, [0])
    assert (run.hero.supply, run.hero.hp) == (2, 20)


def test_without_supply_the_way_down_costs_3_hp():
    run = scene(supply=0).walk_to_the_exit().descend()
    assert (run.area, run.hero.supply, run.hero.hp) == (2, 0, 17)


def test_hunger_can_kill():
    run = scene(supply=0, hp=3).walk_to_the_exit().descend()
    assert (run.stage, run.ending["won"], run.ending["cause"]["id"]) == ("over", False, "hunger")


def test_a_beaten_boss_opens_the_next_floor_for_one_supply():
    run = scene(area=2).walk_to_the_exit().attack(5).descend()
    assert (run.floor, run.area, run.hero.supply) == (2, 1, 2)


def test_beating_the_last_boss_wins_before_any_supply_is_due():
    run = scene(floor=4, area=3, supply=0, hp=1).walk_to_the_exit().attack(5)
    assert (run.stage, run.ending["won"], run.hero.hp) == ("over", True, 1)
    assert run.match.result is not None


@pytest.mark.parametrize(("floor", "values"), [(1, (10, 1)), (2, (20, 2)), (4, (40, 4))])
def test_an_enemy_has_the_values_of_its_floor(floor, values):
    pack = dungeon(enemies=[{"id": "dummy", "hp": "10 20 30 40", "damage": "1 2 3 4"}])
    foe = scene("brawl", pack, floor=floor).foe
    assert (foe.hp, foe.attack) == values


def test_the_floors_difficulty_multiplies_an_enemys_values_which_are_rounded():
    pack = dungeon(floors=[{"id": FLOORS[0], "difficulty": 1.1}], enemies=[{"id": "dummy", "hp": "17 1 1 1"}])
    foe = scene("brawl", pack).foe
    assert (foe.hp, foe.attack) == (19, 4)


def test_rooms_are_drawn_by_weight():
    pack = dungeon(events=[{"id": "camp", "weight": 30}])
    firsts = [fresh(pack, seed).room(0)["event"] for seed in range(400)]
    assert set(firsts) == {"nook", "camp"}
    assert 260 < firsts.count("camp") < 340


def test_an_event_is_drawn_only_on_its_floors():
    pack = dungeon(events=[{"id": "camp", "weight": 10_000, "floors": FLOORS[1]}])
    assert {fresh(pack, seed).room(0)["event"] for seed in range(20)} == {"nook"}


def test_a_seed_deals_the_same_rooms_whichever_way_is_taken():
    pack = dungeon(events=[{"id": f"nook{n}", "type": "event_convert", "offers": "barter"} for n in range(9)])
    seconds = []
    for path in (PATHS[0], PATHS[-1]):
        run = fresh(pack, seed=3)
        for way in path:
            run.send("leave").send(f"move {way}")
        seconds.append(run.descend().send("leave").rooms)
    assert seconds[0] == seconds[1]


def test_a_hidden_room_leaves_no_trace_in_the_view_or_the_events():
    plain, other = scene(), scene(rooms={2: "snare", 4: "stall", 6: "brawl", 7: "wheel"})
    assert other.send("leave").match.view(0) == plain.send("leave").match.view(0)
    assert other.events == plain.events


def test_abandoning_is_a_loss_and_is_open_though_never_listed():
    run = scene("brawl").roll(3)
    assert "abandon" not in run.verbs
    run.send("abandon")
    assert (run.stage, run.ending["won"], run.ending["cause"]["id"]) == ("over", False, "abandon")
