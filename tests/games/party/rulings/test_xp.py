"""The reward of a battle, and levels."""

import pytest

import fracas
from tests.games.party.scenes import arena, battle_row, scene, set_battle


def reward(duel):
    return duel.match.view()["reward"]


def test_victory_gives_the_battles_xp_to_the_whole_party_the_fallen_included():
    duel = set_battle("hero friend@0.5", "extra extra", first=[{}, {"hp": 0}], effect="kill", targets="all")
    assert reward(duel) is None
    party = reward(duel.use("test"))["party"]
    assert [(each["after"]["character"], each["after"]["xp"]) for each in party] == [
        ("hero", 20),
        ("friend", 20),
    ]


def test_a_win_worth_0_xp_is_still_a_win():
    duel = set_battle("hero", "extra", effect="kill", settings={"xp_yield": "0"}).use("test", 0)
    assert (duel.match.result.winner, reward(duel)["xp"]) == (0, 0)


def test_a_defeat_gives_nothing_for_the_enemies_that_fell():
    duel = set_battle("hero", "extra extra", effect="kill").use("test", 0).use("test", 0)
    assert (duel.match.result.winner, reward(duel)) == (1, None)


def test_a_skirmish_gives_no_xp():
    assert reward(scene("hero", "extra", second={"hp": 1}).use("hit", 0)) is None


@pytest.mark.parametrize(("xp", "level"), [(99, 1), (100, 2), (299, 2), (300, 3), (600, 4), (10**6, 10)])
def test_the_xp_formulas_are_cells_and_one_win_may_give_several_levels(xp, level):
    settings = {"xp_yield": str(xp), "xp_to_level": "level * 100"}
    growth = reward(set_battle("hero", "extra", effect="kill", settings=settings).use("test", 0))["party"][0]
    assert (growth["before"]["level"], growth["after"]["level"]) == (1, level)


def test_stats_grow_with_each_level_by_role():
    hero = scene("hero", "extra", level=3).first
    assert hero.real == {"hp": 120, "mp": 70, "attack": 40, "defense": 16, "speed": 90}


def test_a_skill_is_learned_at_its_level():
    duel = set_battle("hero", "extra@10", second={"hp": 1}, effect="kill", level=2, settings={"damage": "1"})
    assert "test" not in duel.first.states
    assert "test" in reward(duel.use("hit", 0))["party"][0]["after"]["skills"]


def test_every_caster_must_have_learned_a_joint_skill():
    pack = arena(
        casters="hero friend", level=2, tables={"battles": [battle_row("test", "hero friend", "extra")]}
    )

    def state(*xp):
        match = fracas.start("party", pack=pack, options={"battle": "test", "xp": [*xp, *[0] * 6]})
        return match.view()["fighters"][0]["skills"][-1]["state"]

    assert (state(100, 99), state(100, 100)) == ("partners", "ready")
