import pytest

import fracas
from fracas import Command, IllegalCommand


def duel(first, second):
    return fracas.start("ships", seed=1, options={"first": first, "second": second})


def test_a_torpedo_at_a_swift_ship_is_forecast_exactly():
    preview = duel("torpedo", "swift").preview(0, [Command("use", 1), Command("target", 1)])
    assert preview.choices == []
    assert preview.outcomes == {
        "exact": True,
        "units": [
            {
                "unit": 1,
                "hp": {"low": 7, "mean": 13.2, "high": 15},
                "shield": {"low": 0, "mean": 0, "high": 0},
                "dies": 0,
                "gains": [{"status": "burn", "chance": 0.225}],
            }
        ],
    }


def test_a_forecast_adds_up_the_orders_drafted_so_far():
    match = duel("crit middle small", "small big")
    draft = [Command("use", 0), Command("target", 3), Command("use", 1), Command("target", 3)]
    (outcome,) = match.preview(0, draft).outcomes["units"]
    assert (outcome["hp"]["low"], outcome["hp"]["high"], outcome["dies"]) == (0, 1, 0.3)


def test_a_forecast_shows_what_comes_back_at_the_attacker():
    outcomes = duel("big", "wizard").preview(0, [Command("use", 4), Command("target", 1)]).outcomes["units"]
    assert [(each["hp"]["low"], each["shield"]["high"]) for each in outcomes] == [(18, 0), (15, 0)]


def test_an_order_still_without_a_target_is_left_out():
    preview = duel("small", "small").preview(0, [Command("use", 0)])
    assert preview.outcomes == {"units": [], "exact": True}
    assert preview.view["decision"] == {"ship": 0, "slot": 0, "targets_wanted": 1}


def test_too_many_rolls_are_sampled():
    outcomes = duel("grapeshot", ["swift"] * 20).preview(0, [Command("use", 3)]).outcomes
    assert not outcomes["exact"]
    assert [(each["hp"]["low"], each["hp"]["high"]) for each in outcomes["units"]] == [(13, 15)] * 20


def test_a_draft_cannot_run_on_into_the_next_round():
    match = duel("small", "small")
    for attempt in (match.preview, match.commit):
        with pytest.raises(IllegalCommand, match="already has its orders"):
            attempt(0, [Command("rest"), Command("rest")])
    assert match.length == 0


def test_a_rival_sees_nothing_of_orders_not_yet_resolved():
    match = duel("igniting big", "big")
    before = match.view(1), match.view(None)
    for command in (Command("use", 3), Command("target", 2), Command("use", 4)):
        assert match.send(0, command) == []
    assert (match.view(1), match.view(None)) == before
    assert match.view(0)["ships"][1]["abilities"][4] == {"id": "cannon5", "state": "ordered", "wait": 5}


def test_a_rival_sees_nothing_of_what_is_bought():
    match = fracas.start("ships", options={"mode": "advanced"})
    before = match.view(1)
    match.send(0, Command("buy", "wizard"))
    assert match.view(1) == before
    assert match.view(0)["shops"][0] == {"budget": 17, "money": 12, "bought": ["wizard"], "ready": False}
