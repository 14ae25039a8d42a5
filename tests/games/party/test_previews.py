"""What a player is shown before sending a move."""

import pytest

from fracas.kernel.errors import IllegalCommand
from tests.games.party.scenes import arena, scene


def outcomes(duel, *move):
    forecast = duel.match.preview(0, [duel.command(*move)]).outcomes
    return {each["unit"]: each for each in forecast["units"]}


def test_a_preview_gives_the_range_of_damage_and_the_chance_of_a_kill():
    duel = scene("hero", "extra extra", second={"hp": 4}, pack=arena("damage(roll(1, 4))", targets="row"))
    seen = outcomes(duel, "test", 0)
    assert (seen[1]["dies"], seen[2]["hp"]) == (0.25, {"low": 96, "mean": 97.5, "high": 99})


def test_a_preview_gives_the_odds_of_a_status():
    duel = scene("hero", "extra", pack=arena("chance(30%, apply(mark))"))
    assert outcomes(duel, "test", 0)[1]["gains"] == [{"status": "mark", "chance": 0.3}]


def test_a_preview_counts_partners_and_leaves_out_the_immune():
    pack = arena("strike(100%)", casters="hero friend", targets="all")
    seen = outcomes(scene("hero friend", "extra extra", second={"mirrored": 2}, pack=pack), "test")
    assert (2 in seen, seen[3]["hp"]["mean"]) == (False, 70)


def test_a_preview_stops_before_the_next_reckoning():
    pack = arena(status={"triggers": "on(reckoning, drift(0, -5))"})
    duel = scene("snail", "hero", second={"mark": 3}, pack=pack).wait()
    assert outcomes(duel, "hit", 0)[1]["hp"]["mean"] == 85


def test_a_preview_changes_nothing_and_a_turn_is_one_command():
    duel = scene("hero friend", "extra", pack=arena("kill", mp=5, cooldown=2))
    before, command = duel.match.view(0), duel.command("test", 0)
    assert duel.match.preview(0, [command]).choices == []
    with pytest.raises(IllegalCommand):
        duel.match.preview(0, [command, command])
    assert duel.match.view(0) == before


def test_the_view_gives_each_moves_area_and_partners_to_the_seat_that_moves():
    duel = scene("hero friend", "extra extra _ _ extra", pack=arena(casters="hero friend", targets="column"))
    aims = [
        (aim["target"], aim["area"], aim["partners"])
        for aim in duel.match.view(0)["aims"]
        if aim["skill"] == 2
    ]
    assert aims == [(2, [2, 4], [1]), (3, [3], [1]), (4, [2, 4], [1])]
    assert duel.match.view(1)["aims"] == []
