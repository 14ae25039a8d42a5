"""`meta` on games with a planted answer."""

import pytest

import fracas
from fracas import BadOption
from fracas.kernel.yardstick import Market, Ware
from fracas.lab.crew import Crew
from fracas.lab.equilibrium import maximin
from fracas.lab.examples import replay_of
from fracas.lab.meta import meta
from fracas.lab.study import Setup
from fracas.lab.teams import Shop
from tests.games.battle.games import game
from tests.lab.coins import coins

# Oil and a torch are each a little weaker than a guard. Together, the torch kills with every blow.
PAIR = {
    "settings": "id|first|second|ties\nstandard|guard guard guard|guard guard guard|random",
    "stats": "id|kind\nfuel|stat\nspark|stat",
    "units": "!id|hp|fuel|spark\nguard|4\nscout|4\noil|3|1\ntorch|3||1\ndud|1",
    "skills": "id|effect\npoke|damage(roll(1, 3)); damage(9 * self.spark * allies.fuel, enemies)",
}
CYCLE = {
    "settings": "id|first|second|ties\nstandard|rock|paper|random",
    "stats": "id|kind\nsign|stat\nprey|stat",
    "units": "!id|hp|sign|prey\nrock|4|1|3\npaper|4|2|1\nscissors|4|3|2\ndud|1|4",
    "skills": "id|effect\npoke|damage(roll(1, 3) + (self.prey == target.sign))",
}


def verdicts(found):
    return {each.id: each.verdict for each in found.choices}


def test_a_pair_that_is_overpowered_only_together_is_found():
    pack = game(**PAIR)
    found = meta(Setup(pack, bots=["random"], precision=0.08), rounds=2)
    assert not found.exhaustive
    assert {id for id, verdict in verdicts(found).items() if verdict == "dominant"} == {"oil", "torch"}
    assert found.summary[0].startswith("Dominant together:")
    # With room for one unit they can't be together, and neither is then worth taking.
    apart = meta(Setup(pack, bots=["random"], precision=0.05), budget=1)
    assert {verdicts(apart)[id] for id in ("oil", "torch", "dud")} == {"never"}


def test_rock_paper_scissors_comes_out_near_a_third_each():
    pack = game(**CYCLE)
    found = meta(Setup(pack, bots=["random"], precision=0.04))
    teams = {team.members[0]: team for team in found.teams}
    assert [teams[id].share for id in ("rock", "paper", "scissors")] == pytest.approx([1 / 3] * 3, abs=0.07)
    assert (found.viable, verdicts(found)["dud"], found.exhaustive) == (3, "never", True)
    assert "dominant" not in verdicts(found).values()
    assert found.teams[teams["rock"].counter].members == ["paper"]
    example = found.examples[teams["rock"].counter_example - 1]
    winner = replay_of(pack, example)[0].result.winner
    assert example.options[("first", "second")[winner]] == "paper"


def test_an_uneven_cycle_is_solved_exactly():
    """Each is played in proportion to the stakes between the other two."""
    shares, value = maximin([[0.5, 0.4, 0.8], [0.6, 0.5, 0.3], [0.2, 0.7, 0.5]])
    assert (shares, value) == (pytest.approx([2 / 6, 3 / 6, 1 / 6]), pytest.approx(0.5))


@pytest.mark.usefixtures("tosses")
def test_a_plugin_with_only_match_ups_chooses_among_their_units():
    found = meta(Setup(coins(a=0.3, b=0.1, c=0), precision=0.05))
    assert verdicts(found) == {"a": "dominant", "b": "never", "c": "never"}


def test_a_deck_is_searched_against_the_encounters_that_can_be_chosen():
    pack = game(
        settings="!id|first|second\nstandard|hero|pack",
        zones="id|holds|played\nfield|units\nhand|cards|used\nused|cards",
        units="id|hp|speed|cards|skills|offered\nhero|3|2|2 tap||first\nrat|8|1||poke|no",
        teams="id|units|offered\npack|rat|second\nswarm|rat rat|second",
        skills="id|effect|loot|targets\ntap|damage(1)\nslam|damage(4)|common|all\nsigh|heal(0)|common",
    )
    found = meta(Setup(pack, bots=["random"], games=4))
    assert found.teams[0].members == ["slam", "slam"]
    assert verdicts(found)["sigh"] == "never"
    assert {team.members[0] for team in found.teams if team.side == 1} == {"pack", "swarm"}


def test_every_team_is_full_and_within_the_budget_and_the_copies():
    shop = Shop(Market((Ware("", "a", 1), Ware("", "b", 2), Ware("", "c", 5), Ware("", "d", 9)), 7, 4, 3), 0)
    every = shop.every_team(30)
    assert sorted(map("".join, every)) == ["aaab", "aabb", "aac", "abbb", "bc"]
    made = [*shop.specialists(9), *(shop.variant(every) for _ in range(200))]
    assert set(made) == set(every)
    assert all("c" in shop.variant(every, needed="c") for _ in range(50))
    assert not any("a" in shop.variant(every, banned=["a"]) for _ in range(50))


@pytest.mark.parametrize(
    ("name", "budget", "words"),
    [
        ("ships", 0, "a budget of 0 buys nothing: the cheapest choice, Cutter, costs 1; raise the budget"),
        ("line", 2, "a budget of 2 buys nothing: .* costs 3"),
        ("ships", float("nan"), "a budget is a number"),
        ("dungeon", 5, "makes one choice"),
        ("blocks", None, "nothing to choose"),
    ],
)
def test_a_bad_budget_is_refused_before_a_game_is_played(name, budget, words):
    crew = Crew()
    with pytest.raises(BadOption, match=words):
        meta(Setup(fracas.load_pack(name)), crew, budget)
    assert crew.played == 0


def test_a_stopped_search_reports_what_it_had():
    crew = Crew(progress=lambda games: crew.played > 100 and crew.stop())
    found = meta(Setup(game(**PAIR), bots=["random"]), crew)
    assert not found.run.complete and "stopped early" in found.summary[0] and found.teams
