"""Modes, money, and how the `random` bot chooses."""

from collections import Counter

import pytest

import fracas
from fracas.kernel.command import Command
from fracas.kernel.errors import BadOption, IllegalCommand
from tests.games.rolls import choice
from tests.games.ships.scenes import scene

SHIPS = fracas.start("ships").pack.rows("ships")


def start(seed=0, **options):
    return fracas.start("ships", seed=seed, options=options)


def fleets(match):
    return [[ship["kind"] for ship in match.view()["ships"] if ship["side"] == side] for side in (0, 1)]


def cost(fleet):
    return sum(SHIPS[ship]["cost"] for ship in fleet)


def all_but(*allowed):
    return [ship for ship in SHIPS if ship not in allowed]


def test_battle_mode_has_fixed_fleets():
    assert fleets(start(mode="battle")) == [["middle"] * 3 + ["small"], ["middle"] * 4]


def test_sandbox_mode_takes_any_fleets():
    match = start(mode="sandbox", first="concatenation small", second="heal")
    assert fleets(match) == [["concatenation", "small"], ["heal"]]


@pytest.mark.parametrize(("money", "first"), [(2, 1), (7, 5), (20, 17), (21, 17), (1000, 850)])
def test_the_first_side_gets_85_percent_rounded_down(money, first):
    shops = start(mode="advanced", money=money, computers=[0]).view()["shops"]
    assert [shop["budget"] for shop in shops] == [first, money]


@pytest.mark.parametrize(("computers", "percent"), [([], 85), ([0], 124), ([1], 65), ([0, 1], 95)])
@pytest.mark.parametrize("money", [2, 33, 1000])
def test_random_modes_share_depends_on_who_is_a_computer(computers, percent, money):
    match = start(mode="random", money=money, computers=computers)
    assert [cost(fleet) for fleet in fleets(match)] == [money * percent // 100, money]


@pytest.mark.parametrize("mode", ["advanced", "random"])
@pytest.mark.parametrize("money", [-5, 0, 1, 1001])
def test_money_runs_from_2_to_1000(mode, money):
    with pytest.raises(BadOption, match="2 to 1000"):
        start(mode=mode, money=money)


def test_a_fleet_needs_a_ship():
    with pytest.raises(IllegalCommand, match="needs a ship"):
        start(mode="advanced").send(0, Command("ready"))
    with pytest.raises(BadOption, match="needs a ship"):
        start(mode="sandbox", first=[])
    with pytest.raises(BadOption, match="cheapest"):
        start(mode="random", money=4, bans=all_but("big"))


@pytest.mark.parametrize("mode", ["advanced", "random", "boss"])
def test_not_every_ship_may_be_banned(mode):
    with pytest.raises(BadOption, match="every ship"):
        start(mode=mode, bans=all_but("concatenation"))


@pytest.mark.parametrize(("ship", "money"), [("concatenation", 100), ("heal", 100), ("big", 4)])
def test_the_shop_refuses_bosses_banned_ships_and_debt(ship, money):
    with pytest.raises(IllegalCommand):
        start(mode="advanced", money=money, bans="heal").send(0, Command("buy", ship))


def test_the_battle_begins_with_what_was_bought():
    match = start(mode="advanced")
    match.commit(1, [Command("buy", "heal"), Command("ready")])
    match.commit(0, [Command("buy", "small"), Command("buy", "big"), Command("ready")])
    assert (fleets(match), match.waiting) == ([["small", "big"], ["heal"]], [0])


def test_bosses_and_banned_ships_are_never_drawn():
    drawn = fleets(start(mode="random", money=1000, bans="heal"))
    assert {*drawn[0], *drawn[1]} == set(all_but("heal", "concatenation"))


def test_a_random_fleet_stops_only_when_nothing_is_affordable():
    for seed in range(20):
        assert cost(fleets(start(seed, mode="random", money=20, bans=all_but("big", "crit")))[1]) > 20 - 3


def test_a_random_fleet_draws_evenly_from_what_it_can_afford():
    leaders = Counter(fleets(start(seed, mode="random", money=2))[1][0] for seed in range(800))
    assert set(leaders) == {"small", "middle", "small_explosive", "medium_explosive"}
    assert all(150 < count < 250 for count in leaders.values())


def test_the_boss_meets_a_random_fleet_worth_65_percent_of_its_cost():
    challengers, boss = fleets(start(mode="boss", bans="heal"))
    assert (cost(challengers), boss, "heal" in challengers) == (26, ["concatenation"], False)


def test_test_mode_points_to_the_scenario_file():
    with pytest.raises(BadOption, match="--scenarios"):
        start(mode="test")


def bot_choices(duel, count):
    return {str(duel.bot_chooses("random", choice(at, count))) for at in range(count)}


def test_the_random_bot_picks_evenly_among_rest_and_each_copy_of_a_weapon():
    assert bot_choices(scene("torpedo", "big"), 4) == {"rest", "use 0", "use 1", "use 2"}


def test_the_random_bot_leaves_out_what_is_cooling_disabled_or_dormant():
    duel = scene("assassin", "big", first={"hp": 2}).fire("cannon1").rest()
    assert bot_choices(duel, 2) == {"rest", "use 4"}


def test_the_random_bot_leaves_out_what_an_earlier_slot_took():
    duel = scene("bomb", "big")
    duel.match.commit(0, [Command("use", 1), Command("target", 1)])
    assert bot_choices(duel, 4) == {"rest", "use 0", "use 2", "use 3"}


def test_the_random_bot_aims_evenly_at_living_enemies_repeats_allowed():
    duel = scene("wizard", "big big big", second=[{}, {"hp": 0}])
    duel.match.commit(0, [Command("use", 0), Command("target", 1)])
    assert bot_choices(duel, 2) == {"target 1", "target 3"}


def test_the_random_bot_helps_living_allies_evenly_itself_included():
    duel = scene("heal big big", "big", first=[{}, {"hp": 0}])
    duel.match.send(0, Command("use", 1))
    assert bot_choices(duel, 2) == {"target 0", "target 2"}
