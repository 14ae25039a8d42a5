"""One hit: crit, dodge, stun, damage and healing, and the statuses that change them."""

import pytest

from tests.games.rolls import NO_LUCK, choice, die, fails, maybe, passes
from tests.games.ships.scenes import scene

STUN_LANDS, NO_MISHAP = passes(50), fails(15)
DODGES, IS_HIT = passes(25), fails(25)
BOMBS = ["time_bomb", "untimed_bomb", "small_bomb", "big_bomb"]


def hp(fleet):
    return [ship.hp for ship in fleet]


def test_fury_doubles_an_attack_and_uses_one_stack():
    duel = scene("big", "big", first={"hp": 10, "fury": 2}).fire("cannon3")
    assert (duel.second.hp, duel.first.fury, duel.first.hp) == (14, 1, 11)


@pytest.mark.parametrize(("weapon", "left"), [("crit_cannon", 16), ("super_crit", 14)])
def test_fury_takes_the_place_of_a_weapons_crit_roll(weapon, left):
    assert scene("crit", "big", first={"fury": 1}).fire(weapon, rolls=[]).second.hp == left


@pytest.mark.parametrize("held", [{"grown_crit": 3, "fury": 1}, {"fury": 1, "grown_crit": 3}])
def test_fury_takes_the_place_of_a_grown_crit(held):
    duel = scene("development", "big", first=held).fire("cannon3", rolls=[choice(2, 3), maybe(passes(30))])
    assert (duel.second.hp, duel.first.fury) == (14, 0)


@pytest.mark.parametrize(
    ("ship", "order", "rolls", "left"),
    [
        ("wizard", ("split", 0, 1, 2), [], [18, 18, 18]),
        ("wizard", ("explosive", 1), [], [16, 12, 16]),
        ("grapeshot", "grapeshot", [], [16, 16, 16]),
        ("specter", "specter_explode", [], [16, 20, 20]),
        ("assassin", "sacrifice", [], [16, 20, 20]),
        (
            "random",
            "random_cannon",
            [die(2, 1, 3), die(1, 1, 5), choice(0, 3), die(5, 1, 5), choice(2, 3)],
            [18, 20, 10],
        ),
    ],
)
def test_one_stack_of_fury_covers_the_whole_action(ship, order, rolls, left):
    duel = scene(ship, "big big big", first={"fury": 2}).play(order, rolls=rolls)
    assert (hp(duel.seconds), duel.first.fury) == (left, 1)


def test_fury_covers_only_one_of_a_ships_actions():
    assert scene("concatenation", "big", first={"fury": 1}).play("cannon1", "cannon3").second.hp == 15


def test_fury_does_not_double_burn_or_sacrifices_price():
    assert scene("igniting", "big", first={"fury": 1}).fire("burning_cannon").second.burn == 2
    assert scene("assassin", "big", first={"fury": 1}).fire("sacrifice").first.hp == 10
    blown = scene("igniting", "big", first={"fury": 1}, second={"burn": 3}).fire("blow").second
    assert (blown.hp, blown.burn) == (14, 6)


@pytest.mark.parametrize(
    ("ship", "weapon", "rolls"),
    [
        ("torpedo", "torpedo", [fails(30)]),
        ("big", "cannon1", [DODGES]),
        ("igniting", "blow", [maybe(IS_HIT)]),
    ],
)
def test_fury_is_spent_even_on_a_miss(ship, weapon, rolls):
    duel = scene(ship, "swift", first={"fury": 1}).fire(weapon, rolls=rolls)
    assert (duel.second.hp, duel.first.fury) == (15, 0)


@pytest.mark.parametrize(
    ("ship", "ability"),
    [
        ("wizard", "stunning"),
        ("heal", "heal_cannon"),
        ("random", "random_heal"),
        ("igniting", "ignite"),
        ("defense", "shield"),
        ("bomb", "small_bomb"),
    ],
)
def test_what_is_not_an_attack_leaves_fury_alone(ship, ability):
    assert scene(ship, "big big", first={"fury": 1}).fire(ability, rolls=NO_LUCK).first.fury == 1


@pytest.mark.parametrize(("size", "left"), [("small", 15), ("medium", 12), ("big", 8)])
def test_a_self_destruct_ignores_fury_and_cannot_be_dodged(size, left):
    duel = scene(f"{size}_explosive", "big", first={"fury": 1}, second={"hide": 9}).rest(6)
    assert duel.fire(f"{size}_explode").second.hp == left
    assert duel.happened("crit") == []


def test_fury_does_not_carry_over_to_upkeep_damage():
    assert scene("big", "big", first={"fury": 1, "burn": 2}).fire("cannon1").first.hp == 18


@pytest.mark.parametrize(
    ("ship", "held", "percent"),
    [
        ("swift", {}, 25),
        ("big", {"dodge": 2}, 25),
        ("swift", {"dodge": 2}, 50),
        ("specter", {"specter": 3}, 30),
        ("specter", {"specter": 5, "dodge": 1}, 75),
        ("development", {"grown_evasion": 2, "dodge": 1}, 45),
        ("concatenation", {}, 25),
    ],
)
def test_the_dodge_chance_is_the_ships_own_plus_25_under_dodge(ship, held, percent):
    assert scene("big", ship, second=held).fire("cannon1", rolls=[passes(percent)]).happened("damage") == []


def test_hide_always_dodges():
    assert scene("big", "big", second={"hide": 1}).fire("cannon5").second.hp == 20


@pytest.mark.parametrize("held", [{"lock": 1, "hide": 1, "dodge": 1}, {"hide": 1, "lock": 1}])
def test_lock_beats_hide_and_dodge(held):
    assert scene("big", "swift", second=held).fire("cannon5").second.hp == 10


def test_dodge_is_rolled_for_each_target_and_each_shot():
    assert hp(scene("grapeshot", "swift swift").fire("grapeshot", rolls=[DODGES, IS_HIT]).seconds) == [15, 13]
    assert scene("wizard", "swift").fire("split", rolls=[IS_HIT, DODGES, IS_HIT]).second.hp == 13


@pytest.mark.parametrize(
    ("ship", "ability", "rolls"),
    [
        ("big", "cannon2", [maybe(STUN_LANDS), DODGES, maybe(STUN_LANDS)]),
        ("igniting", "burning_cannon", [DODGES]),
        ("igniting", "blow", [DODGES]),
        ("igniting", "ignite", [DODGES, DODGES]),
        ("wizard", "stunning", [DODGES, DODGES]),
    ],
)
def test_one_dodge_stops_damage_stun_and_burn(ship, ability, rolls):
    duel = scene(ship, "swift big", second={"burn": 1}).fire(ability, rolls=rolls)
    assert (duel.second.hp, duel.second.held) == (15, [("burn", 1)])


def test_a_dodge_does_not_stop_what_the_user_gains_or_pays():
    def user(ship, ability, **held):
        return scene(ship, "big", first=held, second={"hide": 1}).fire(ability).first

    assert user("big", "cannon5", hp=15).hp == 18
    assert user("specter", "specter_cannon").specter == 1
    assert user("specter", "specter_explode", specter=3).specter == 0
    assert user("specter", "super_specter_explode", specter=3).specter == 0
    assert user("assassin", "sacrifice").hp == 10
    assert "blow" not in scene("igniting", "big", second={"hide": 1}).fire("blow").rest(3).first.ready


def test_lock_cannot_be_dodged():
    assert scene("assassin", "swift", first={"hp": 8}, second={"hide": 1}).fire("lock").second.lock == 1


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_bomb_cannot_be_dodged(bomb):
    assert getattr(scene("bomb", "swift", second={"hide": 1}).fire(bomb, rolls=[NO_MISHAP]).second, bomb)


def test_only_the_target_can_dodge_a_splash():
    assert hp(scene("wizard", "swift swift swift").fire("explosive", 1, rolls=[IS_HIT]).seconds) == [
        13,
        11,
        13,
    ]
    assert hp(scene("wizard", "big swift big").fire("explosive", 1, rolls=[DODGES]).seconds) == [20, 15, 20]


def test_help_from_an_ally_and_damage_with_no_attacker_are_never_dodged():
    duel = scene("swift heal", "wizard", first={"hp": 5, "hide": 2, "burn": 2}).play("cannon1", "heal_cannon")
    assert duel.first.hp == 5 - 1 + 5 - 2


def test_a_shield_broken_by_the_shot_still_blocks_its_stun():
    duel = scene("middle", "big big", second={"shield": 1}, rolls=[STUN_LANDS])
    duel.fire("cannon2")
    assert (duel.second.shield, duel.second.stunned, duel.second.hp) == (0, 0, 20)


def test_a_stun_costs_its_target_one_turn():
    duel = scene("middle", "big").fire("cannon2", rolls=[STUN_LANDS])
    assert (duel.round, duel.rest().match.waiting) == (3, [1])


def test_a_shield_takes_the_unreduced_damage():
    target = scene("big", "defense", second={"shield": 5}).fire("cannon3").second
    assert (target.shield, target.hp) == (2, 15)


def test_a_reflecting_shield_deals_back_the_full_damage_overflow_included():
    duel = scene("big", "wizard", first={"fury": 1}, second={"shield": 1}).fire("cannon4")
    assert (duel.first.hp, duel.second.hp, duel.second.shield) == (20 - 8 + 2, 15, 0)


def test_reflection_has_no_attacker_so_it_is_not_reflected_again():
    duel = scene("wizard", "wizard").fire("explosive")
    assert (duel.first.shield, duel.second.shield) == (1, 1)


def test_reflection_is_reduced_like_any_hit_on_the_hull():
    assert scene("defense", "wizard", first={"hp": 12}).fire("cannon3").first.hp == 12 - 1 + 1


def test_splash_is_reflected():
    assert scene("wizard", "big wizard", first={"shield": 0}).fire("explosive").first.hp == 13


def test_there_is_no_reflection_without_a_shield_or_under_lock():
    for held in ({"shield": 0}, {"lock": 1}):
        duel = scene("big", "wizard", second=held).fire("cannon1")
        assert (duel.first.hp, duel.second.hp) == (20, 14)


def test_a_ship_sunk_by_reflection_is_not_healed_by_its_shot():
    assert not scene("middle", "wizard", first={"hp": 6, "fury": 1, "suck": 1}).fire("cannon3").first.alive


@pytest.mark.parametrize(
    ("ship", "held", "weapon", "left"),
    [
        ("defense", {"hp": 12}, "cannon3", 11),
        ("defense", {"hp": 11.9999}, "cannon3", 9.9999),
        ("defense", {"hp": 13}, "cannon1", 13),
        ("assassin", {"hp": 5}, "cannon3", 2.6),
        ("assassin", {"hp": 4.9999}, "cannon3", 2.9999),
        ("specter", {"specter": 3}, "cannon3", 12.9),
        ("development", {"grown_resist": 5}, "cannon3", 10.5),
        ("concatenation", {"hp": 30.0001}, "cannon3", 28.0001),
        ("concatenation", {"hp": 30}, "cannon3", 27.6),
    ],
)
def test_the_hull_takes_damage_less_flat_and_percent_reductions(ship, held, weapon, left):
    assert scene("big", ship, second={**held, "shield": 0}).fire(weapon, rolls=NO_LUCK).second.hp == left


def test_suck_heals_by_the_unreduced_damage():
    for target, held in (("defense", {}), ("big", {"shield": 1}), ("big", {"hp": 1}), ("big", {"hp": 0})):
        duel = scene("wizard", f"{target} small", first={"hp": 8, "suck": 1}, second=held).fire("split")
        assert duel.first.hp == 11


def test_suck_counts_crits_splash_and_wrecks():
    duel = scene("wizard", "big big", first={"max_hp": 50, "hp": 8, "suck": 1, "fury": 1}, second={"hp": 0})
    assert duel.fire("explosive", 1).first.hp == 8 + 8 + 4


def test_suck_gives_nothing_for_a_dodged_hit():
    assert scene("big", "swift", first={"hp": 5, "suck": 1}).fire("cannon1", rolls=[DODGES]).first.hp == 5


def test_a_shield_does_not_block_burn_but_takes_its_damage():
    duel = scene("igniting", "big", second={"shield": 5}).fire("burning_cannon")
    assert (duel.second.shield, duel.second.burn) == (3, 2)
    assert (duel.rest().second.shield, duel.second.hp) == (1, 20)


@pytest.mark.parametrize(
    ("status", "stacks", "damage"), [("burn", 4, 4), ("small_bomb", 1, 3), ("big_bomb", 1, 3.75)]
)
def test_upkeep_damage_meets_shields_lock_and_reductions(status, stacks, damage):
    def after(**held):
        ship = scene("defense", "big", first={status: stacks, **held}).fire("cannon1").first
        return ship.hp, ship.shield

    assert after() == (15 - damage + 2, 0)
    assert after(shield=5) == (15, 5 - damage)
    assert after(shield=5, lock=1) == (15 - damage + 2, 5)


def test_a_reflecting_shield_has_no_one_to_reflect_burn_to():
    duel = scene("wizard", "big", first={"burn": 2}).rest()
    assert (duel.first.shield, duel.first.hp, duel.second.hp) == (3, 15, 20)


def test_a_shield_takes_the_mishap():
    ship = scene("bomb", "big", first={"shield": 1}).rest(rolls=[passes(15)]).first
    assert (ship.hp, ship.shield) == (16, 0)


def test_sacrifice_costs_exactly_2_past_shield_and_reduction():
    duel = scene("assassin", "big", first={"shield": 5}).fire("sacrifice")
    assert (duel.first.hp, duel.first.shield, duel.second.hp) == (10, 5, 18)


@pytest.mark.parametrize(("bomb", "rolls"), [("time_bomb", []), ("untimed_bomb", [passes(30)])])
def test_time_and_untimed_bombs_kill_outright(bomb, rolls):
    duel = scene("defense", "big", first={bomb: 1, "shield": 99, "immune": 5, "hide": 5})
    assert not duel.fire("cannon1", rolls=rolls).first.alive


def test_immune_removes_stun_burn_and_lock_but_not_bombs():
    held = {"stunned": 3, "burn": 3, "lock": 3, "small_bomb": 1, "fury": 1}
    duel = scene("big wizard", "big", first=held).fire("immune", 0, 1)
    assert duel.first.held == [("small_bomb", 1), ("fury", 1), ("immune", 2)]


@pytest.mark.parametrize(
    ("ship", "ability"),
    [
        ("wizard", "stunning"),
        ("igniting", "ignite"),
        ("assassin", "lock"),
        *(("bomb", bomb) for bomb in BOMBS),
    ],
)
def test_immune_blocks_stun_burn_lock_and_new_bombs(ship, ability):
    duel = scene(ship, "big big", first={"hp": 8}, second={"immune": 1}).fire(ability, rolls=NO_LUCK)
    assert duel.second.held == [("immune", 1)]


@pytest.mark.parametrize("held", [{"shield": 1}, {"shield": 1, "lock": 2}])
@pytest.mark.parametrize(("ship", "ability"), [("wizard", "stunning"), *(("bomb", bomb) for bomb in BOMBS)])
def test_a_shield_blocks_new_stuns_and_bombs_lock_or_not(ship, ability, held):
    duel = scene(ship, "big big", second=held).fire(ability, rolls=NO_LUCK)
    assert [name for name, _ in duel.second.held] == list(held)


def test_a_new_shield_does_not_lift_a_stun():
    assert scene("big defense", "big", first={"stunned": 2}).fire("shield", 0).first.stunned == 1
