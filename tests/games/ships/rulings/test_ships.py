"""Each ship's numbers, and what each weapon, skill, passive and bomb does."""

import pytest

from tests.games.rolls import NO_LUCK, choice, die, fails, maybe, passes
from tests.games.ships.scenes import scene

NO_MISHAP = fails(15)
GUNS = "cannon1 cannon2 cannon3"
FLEET = {
    "big": (20, 4, f"{GUNS} cannon4 cannon5"),
    "middle": (10, 2, GUNS),
    "small": (5, 1, "cannon1 cannon2"),
    "defense": (15, 5, f"{GUNS} shield super_shield"),
    "wizard": (15, 5, "split split stunning explosive immune"),
    "heal": (30, 5, "cannon1 heal_cannon suck heal super_heal"),
    "crit": (15, 3, "crit_cannon crit_cannon super_crit fury"),
    "swift": (15, 3, f"{GUNS} dodge"),
    "grapeshot": (18, 4, f"{GUNS} grapeshot super_grapeshot"),
    "small_explosive": (5, 1, "small_explode"),
    "medium_explosive": (10, 2, "medium_explode"),
    "big_explosive": (15, 3, "big_explode"),
    "torpedo": (15, 3, "cannon1 torpedo torpedo"),
    "igniting": (20, 4, "burning_cannon burning_cannon ignite blow"),
    "random": (11, 3, "biased random_cannon random_heal random_buff"),
    "specter": (15, 4, "specter_cannon specter_cannon specter hide specter_explode super_specter_explode"),
    "assassin": (12, 3, "cannon1 cannon2 sacrifice lock stab"),
    "development": (12, 3, GUNS),
    "bomb": (16, 4, "time_bomb untimed_bomb small_bomb big_bomb"),
    "concatenation": (
        60,
        40,
        f"{GUNS} cannon4 cannon5 split stunning explosive heal_cannon crit_cannon super_crit torpedo "
        "shield heal fury dodge grapeshot",
    ),
}
UNSTUNNABLE = {"wizard", "small_explosive", "medium_explosive", "big_explosive", "assassin", "concatenation"}
ATTACK_SKILLS = {
    *("grapeshot", "super_grapeshot", "small_explode", "medium_explode", "big_explode", "blow"),
    *("specter_explode", "super_specter_explode", "sacrifice", "stab"),
}
CANNONS = {
    *("cannon1", "cannon2", "cannon3", "cannon4", "cannon5", "split", "stunning", "explosive", "heal_cannon"),
    *("crit_cannon", "super_crit", "torpedo", "burning_cannon", "biased", "random_cannon", "random_heal"),
    "specter_cannon",
}


def hp(fleet):
    return [ship.hp for ship in fleet]


def test_there_are_19_ships_and_a_boss():
    assert list(scene("big", "big").match.pack.rows("ships")) == list(FLEET)


@pytest.mark.parametrize("ship", FLEET)
def test_a_ships_hp_cost_arms_and_shield(ship):
    duel = scene(ship, "big")
    cost = duel.match.pack.rows("ships")[ship]["cost"]
    assert (duel.first.hp, cost, " ".join(duel.first.abilities)) == FLEET[ship]
    assert duel.first.shield == {"wizard": 5, "random": 1, "concatenation": 20}.get(ship, 0)


@pytest.mark.parametrize("ship", FLEET)
def test_which_ships_cannot_be_stunned(ship):
    duel = scene("wizard", f"{ship} big", second={"shield": 0}).fire("stunning", 0, 0, rolls=NO_LUCK)
    assert duel.second.stunned == (0 if ship in UNSTUNNABLE else 2)


@pytest.mark.parametrize("ship", FLEET)
def test_which_ships_regenerate_and_which_reflect(ship):
    duel = scene(ship, "big", first={"hp": 1, "shield": 1}).rest(rolls=NO_LUCK).fire("cannon1", rolls=NO_LUCK)
    assert duel.first.hp == (3 if ship in ("heal", "concatenation") else 1)
    assert duel.second.hp == (19 if ship in ("wizard", "concatenation") else 20)


def test_which_step_each_ability_resolves_in():
    for name, row in scene("big", "big").match.pack.rows("skills").items():
        assert row["phase"] == (
            "cannon" if name in CANNONS else "attack" if name in ATTACK_SKILLS else "support"
        )


@pytest.mark.parametrize(
    ("ship", "order", "rolls", "damage", "held"),
    [
        ("big", ("cannon1", 1), [], [0, 1, 0], []),
        ("big", ("cannon2", 1), [fails(50)], [0, 2, 0], []),
        ("big", ("cannon2", 1), [passes(50)], [0, 2, 0], [("stunned", 1)]),
        ("big", ("cannon3", 1), [], [0, 3, 0], []),
        ("big", ("cannon4", 1), [], [0, 4, 0], []),
        ("big", ("cannon5", 1), [], [0, 5, 0], []),
        ("wizard", ("split", 0, 1, 2), [], [1, 1, 1], []),
        ("wizard", ("stunning", 0, 1), [], [0, 0, 0], [("stunned", 1)]),
        ("wizard", ("explosive", 1), [], [2, 4, 2], []),
        ("wizard", ("explosive", 0), [], [4, 2, 0], []),
        ("wizard", ("explosive", 2), [], [0, 2, 4], []),
        ("crit", ("crit_cannon", 1), [fails(30)], [0, 2, 0], []),
        ("crit", ("crit_cannon", 1), [passes(30)], [0, 4, 0], []),
        ("crit", ("super_crit", 1), [passes(40)], [0, 6, 0], []),
        ("crit", ("super_crit", 1), [fails(40), passes(20, out_of=60)], [0, 9, 0], []),
        ("crit", ("super_crit", 1), [fails(40), fails(20, out_of=60)], [0, 3, 0], []),
        ("grapeshot", "grapeshot", [], [2, 2, 2], []),
        ("grapeshot", "super_grapeshot", [], [4, 4, 4], []),
        ("torpedo", ("torpedo", 1), [passes(30)], [0, 8, 0], [("burn", 3)]),
        ("torpedo", ("torpedo", 1), [fails(30)], [0, 0, 0], []),
        ("igniting", ("burning_cannon", 1), [], [0, 2, 0], [("burn", 2)]),
        ("igniting", ("ignite", 0, 1), [], [0, 0, 0], [("burn", 1)]),
        ("igniting", ("blow", 1), [], [0, 0, 0], []),
        ("random", ("biased", 1), [passes(50)], [0, 3, 0], []),
        ("random", ("biased", 1), [fails(50), passes(25, out_of=50)], [3, 0, 0], []),
        ("random", ("biased", 1), [fails(50), fails(25, out_of=50)], [0, 0, 3], []),
        ("random", ("biased", 0), [fails(50), passes(25, out_of=50)], [0, 0, 0], []),
        ("random", ("biased", 2), [fails(50), fails(25, out_of=50)], [0, 0, 0], []),
        ("specter", ("specter_cannon", 1), [], [0, 1, 0], []),
    ],
)
def test_what_an_attack_does_to_a_line_of_three(ship, order, rolls, damage, held):
    duel = scene(ship, "big big big").play(order, rolls=rolls)
    assert ([20 - each for each in hp(duel.seconds)], duel.seconds[1].held) == (damage, held)


@pytest.mark.parametrize(
    ("weapon", "gain"), [("cannon1", 0), ("cannon2", 0), ("cannon3", 1), ("cannon4", 2), ("cannon5", 3)]
)
def test_heavy_cannons_heal_their_ship_up_to_its_maximum(weapon, gain):
    assert scene("big", "big", first={"hp": 15}).fire(weapon, rolls=NO_LUCK).first.hp == 15 + gain
    assert scene("big", "big").fire(weapon, rolls=NO_LUCK).first.hp == 20


@pytest.mark.parametrize(
    ("ship", "order", "status", "once"),
    [
        ("defense", ("shield", 2), "shield", 5),
        ("defense", "super_shield", "shield", 2),
        ("wizard", ("immune", 0, 2), "immune", 2),
        ("heal", ("suck", 2), "suck", 2),
        ("heal", ("heal", 2), "heal", 3),
        ("crit", ("fury", 2), "fury", 1),
        ("swift", ("dodge", 2), "dodge", 2),
    ],
)
def test_what_a_support_skill_gives_and_that_it_adds_up(ship, order, status, once):
    assert scene(f"{ship} {ship} big", "big").play(order).firsts[2].held == [(status, once)]
    assert scene(f"{ship} {ship} big", "big").play(order, order).firsts[2].held == [(status, 2 * once)]


@pytest.mark.parametrize(
    ("ship", "order", "rolls", "after"),
    [
        ("heal", ("heal_cannon", 1), [], [3, 6, 1]),
        ("heal", "super_heal", [], [7, 5, 5]),
        ("random", ("random_heal", 1), [die(4, 1, 5)], [1, 5, 1]),
    ],
)
def test_what_healing_restores(ship, order, rolls, after):
    assert hp(scene(f"{ship} big big", "big", first=[{"hp": 1}] * 3).play(order, rolls=rolls).firsts) == after


def test_the_heal_status_gives_2_in_each_of_three_upkeeps():
    assert scene("big heal", "big", first={"hp": 1}).play("rest", "heal").rest(10).first.hp == 7


def test_burn_deals_its_stacks_as_they_count_down():
    assert scene("big", "big", first={"burn": 3}).rest(10).first.hp == 20 - 3 - 2 - 1


def test_grapeshot_hits_living_ships_only():
    duel = scene("grapeshot", "big big", first={"hp": 5, "suck": 1}, second={"hp": 0}).fire("grapeshot")
    assert duel.first.hp == 7


def test_splash_does_not_jump_over_a_wreck_and_spreads_from_one():
    assert hp(scene("wizard", "big big big", second=[{}, {"hp": 0}]).fire("explosive", 0).seconds) == [
        16,
        0,
        20,
    ]
    assert hp(scene("wizard", "big big big", second=[{}, {"hp": 0}]).fire("explosive", 1).seconds) == [
        18,
        0,
        18,
    ]


@pytest.mark.parametrize(
    ("size", "shield", "after"),
    [
        ("small", 0, [20, 15, 20]),
        ("small", 3, [20, 12, 20]),
        ("medium", 0, [16, 12, 16]),
        ("medium", 3, [14.5, 9, 14.5]),
        ("big", 0, [14, 8, 14]),
        ("big", 3, [12.5, 5, 12.5]),
    ],
)
def test_a_self_destruct_adds_its_shield_and_splashes_half_the_sum(size, shield, after):
    duel = scene(f"{size}_explosive", "big big big", first={"shield": shield}).rest(6)
    assert (hp(duel.fire(f"{size}_explode", 1).seconds), duel.first.alive) == (after, False)


def test_a_self_destructs_splash_counts_the_shield_that_reflection_then_breaks():
    duel = scene("medium_explosive", "wizard big", first={"shield": 2}).rest(4).fire("medium_explode")
    assert duel.seconds[1].hp == 15


def test_a_torpedo_rolls_before_the_dodge():
    scene("torpedo", "swift").fire("torpedo", rolls=[fails(30)])
    target = scene("torpedo", "swift").fire("torpedo", rolls=[passes(30), passes(25)]).second
    assert (target.hp, target.burn) == (15, 0)


def test_blow_deals_the_burn_and_then_doubles_it():
    target = scene("igniting", "big", second={"burn": 3}).fire("blow").second
    assert (target.hp, target.burn) == (17, 6)


def test_a_biased_shot_at_a_dead_neighbour_does_nothing():
    duel = scene("random", "big big", first={"hp": 5, "suck": 1}, second={"hp": 0})
    assert duel.fire("biased", 1, rolls=[fails(50), passes(50)]).first.hp == 5


def test_the_ship_that_a_biased_shot_goes_for_is_the_one_that_may_dodge():
    to_the_left = [fails(50), passes(50)]
    assert hp(scene("random", "big swift").fire("biased", 1, rolls=to_the_left).seconds) == [17, 15]
    assert hp(scene("random", "swift big").fire("biased", 1, rolls=[*to_the_left, passes(25)]).seconds) == [
        15,
        20,
    ]


def test_random_shots_may_repeat_a_living_target_and_are_dodged_one_by_one():
    shots = [roll for dodge in (fails, passes, fails) for roll in (die(4, 1, 5), choice(0, 2), dodge(25))]
    duel = scene("random", "big swift big", second={"hp": 0}).fire(
        "random_cannon", rolls=[die(3, 1, 3), *shots]
    )
    assert hp(duel.seconds) == [0, 7, 20]


def test_a_random_shot_does_not_go_for_a_ship_that_the_last_one_sank():
    rolls = [die(2, 1, 3), die(5, 1, 5), choice(0, 2), die(2, 1, 5)]
    assert hp(scene("random", "small big").fire("random_cannon", rolls=rolls).seconds) == [0, 18]


def test_a_random_ships_rolled_hp_is_its_maximum():
    duel = scene("random", "big", launch_rolls=[die(14, 11, 20), die(5, 1, 5)])
    duel.fire("random_heal", rolls=[die(5, 1, 5)])
    assert (duel.first.hp, duel.first.max_hp, duel.first.shield) == (14, 14, 5)


def buffs(**held):
    duels = [scene("random big", "big", first=[{}, held]) for _ in range(9)]
    return [duel.fire("random_buff", 1, rolls=[choice(at, 9)]).firsts[1] for at, duel in enumerate(duels)]


def test_random_buff_gives_2_of_one_of_nine_statuses():
    nine = ["shield", "immune", "suck", "heal", "fury", "dodge", "hide", "stunned", "burn"]
    assert sorted(ship.held for ship in buffs()) == sorted([(name, 2)] for name in nine)


def test_random_buff_meets_the_usual_blocks():
    assert not any(ship.stunned for ship in buffs(shield=1))
    assert not any(ship.stunned or ship.burn for ship in buffs(immune=5))


@pytest.mark.parametrize(
    ("ability", "before", "after"),
    [("specter_cannon", 0, 1), ("specter_cannon", 5, 5), ("specter", 0, 2), ("specter", 4, 5)],
)
def test_specter_stacks_build_up_to_five(ability, before, after):
    assert scene("specter", "big", first={"specter": before}).fire(ability).first.specter == after


def test_hide_costs_a_specter_stack_and_covers_one_enemy_round():
    duel = scene("specter", "big", first={"specter": 2}).fire("hide").fire("cannon5")
    assert (duel.first.hp, duel.first.specter, duel.rest().first.hide) == (15, 1, 0)


def test_hide_with_no_specter_stack_may_be_picked_and_does_nothing():
    assert scene("specter", "big").fire("hide").first.held == []


@pytest.mark.parametrize(
    ("ability", "stacks", "after"),
    [
        ("specter_explode", 0, [20, 18, 20]),
        ("specter_explode", 5, [20, 13, 20]),
        ("super_specter_explode", 0, [20, 15, 20]),
        ("super_specter_explode", 3, [15.8, 6, 15.8]),
    ],
)
def test_a_specter_blast_uses_every_stack(ability, stacks, after):
    duel = scene("specter", "big big big", first={"specter": stacks}).fire(ability, 1)
    assert (hp(duel.seconds), duel.first.specter) == (after, 0)


@pytest.mark.parametrize(
    ("left", "skill"), [(9, "sacrifice"), (8.9999, "lock"), (5, "lock"), (4.9999, "stab")]
)
def test_an_assassins_hp_decides_its_one_skill(left, skill):
    assert scene("assassin", "big", first={"hp": left}).first.ready == ["cannon1", "cannon2", skill]


def test_development_grows_one_of_three_traits_for_each_cannon():
    duels = [
        scene("development", "big").fire("cannon1", rolls=[choice(at, 3), maybe(fails(10))])
        for at in range(3)
    ]
    assert [duel.first.held for duel in duels] == [
        [(f"grown_{each}", 1)] for each in ("crit", "evasion", "resist")
    ]


def test_development_grows_before_its_crit_roll():
    assert scene("development", "big").fire("cannon3", rolls=[choice(0, 3), passes(10)]).second.hp == 14


def test_development_grows_only_traits_below_50_percent():
    full = {"grown_crit": 5, "grown_evasion": 5}
    assert scene("development", "big", first=full).fire("cannon1", rolls=[fails(50)]).first.grown_resist == 1
    duel = scene("development", "big", first={**full, "grown_resist": 5}).fire("cannon1", rolls=[fails(50)])
    assert [stacks for _, stacks in duel.first.held] == [5, 5, 5]


@pytest.mark.parametrize(("shield", "left"), [(0, 9), (1, 12)])
def test_development_grows_after_a_hit_on_hull_or_shield(shield, left):
    target = (
        scene("big", "development", second={"shield": shield}).fire("cannon3", rolls=[choice(2, 3)]).second
    )
    assert (target.hp, target.grown_resist) == (left, 1)


def test_development_grows_from_reflection_burn_and_bombs():
    duel = scene("development", "wizard", first={"burn": 1, "small_bomb": 1})
    assert duel.fire("cannon1", rolls=[choice(1, 3)] * 4).first.grown_evasion == 4


def test_development_does_not_grow_without_damage():
    assert scene("igniting", "development").fire("blow").second.held == []
    assert scene("big", "development", second={"hide": 1}).fire("cannon1").second.held == [("hide", 1)]


@pytest.mark.parametrize("blast", ["specter_explode", "super_specter_explode"])
@pytest.mark.parametrize(
    ("held", "left"),
    [
        ({"burn": 4}, 10 - 2),
        ({"burn": 4, "small_bomb": 1}, 10 - 2 - 3),
        ({"heal": 1, "burn": 4}, 10 + 2 - 4),
    ],
)
def test_spent_specter_stacks_soften_only_the_first_thing_in_that_upkeep(blast, held, left):
    """The reference rows of igniting against specter agree only with this."""
    assert scene("specter", "heal", first={"hp": 10, "specter": 5, **held}).fire(blast).first.hp == left


def test_spent_specter_stacks_are_no_help_in_the_enemys_round():
    duel = scene("specter", "big", first={"specter": 5}).fire("specter_explode")
    assert duel.fire("cannon4").first.hp == 11


def test_a_sunk_ships_other_bombs_do_not_tick():
    duel = scene("big big", "big", first=[{"hp": 3, "small_bomb": 1, "untimed_bomb": 1}, {}])
    assert duel.fire("cannon1", rolls=[]).first.hp == 0


def test_the_bomb_ships_mishap_is_8_damage_at_15_percent():
    assert scene("bomb", "big").rest(rolls=[passes(15)]).first.hp == 8


def test_a_time_bomb_explodes_in_its_carriers_third_upkeep():
    duel = scene("bomb", "big").fire("time_bomb", rolls=[NO_MISHAP])
    for _ in range(2):
        duel.rest(rolls=[fails(75)]).rest(rolls=[NO_MISHAP])
    assert duel.second.alive
    assert not duel.rest(rolls=[fails(75)]).second.alive


def test_an_untimed_bomb_waits_when_its_roll_fails():
    assert (
        scene("big", "big", first={"untimed_bomb": 1}).fire("cannon1", rolls=[fails(30)]).first.untimed_bomb
    )


@pytest.mark.parametrize(("bomb", "damage"), [("small_bomb", 3), ("big_bomb", 5)])
def test_bombs_of_one_kind_each_tick_every_turn(bomb, damage):
    duel = scene("bomb bomb", "big").play(bomb, "rest", bomb, rolls=[NO_MISHAP] * 2).fire("cannon1")
    assert (duel.second.hp, duel.second.held) == (20 - 2 * damage, [(bomb, 1)] * 2)


def test_a_second_time_bomb_does_not_delay_the_first():
    duel = scene("bomb", "big", second={"time_bomb": 1}).fire("time_bomb", rolls=[NO_MISHAP])
    assert not duel.fire("cannon1").second.alive
