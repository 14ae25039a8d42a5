"""A campaign's curve, and tuning to one."""

import pytest

import fracas
from fracas import BadOption
from fracas.lab.balance import balance
from fracas.lab.curve import curve, is_spike
from fracas.lab.examples import replay_of
from fracas.lab.goals import read_curve
from fracas.lab.intervals import rate_of
from fracas.lab.playing import GameFailed
from fracas.lab.study import Setup
from fracas.lab.tune import tune
from tests.games.battle.games import game

# The hero strikes first for 1 to 4, and can take two blows. So it beats a rat always, and an ogre seldom.
RUN = {
    "settings": "!id|first|second|company|lives\nstandard|hero|rat|hero|9",
    "units": "id|hp|speed|skills\nhero|3|2|jab\nrat|2|1|poke\nogre|9|1|poke\nwolf|3|1|poke",
    "skills": "id|effect\njab|damage(roll(1, 4))",
    "run": "id|kind|enemies\nyard|fight|rat\nbridge|fight|ogre\nwood|fight|wolf",
    "text": "id|en\nrun.bridge|The Bridge\nunits.ogre|Ogre",
}


def test_a_planted_spike_is_named_and_opens_a_defeat_there():
    pack = game(**RUN)
    found = curve(Setup(pack, bots=["random"], games=60))
    yard, bridge, wood = (fight.results[0] for fight in found.fights)
    assert [each.spike for each in (yard, bridge, wood)] == [False, True, False]
    assert found.summary[0].startswith("Spike at The Bridge")
    # Three rolls of 1 to 4 come to 9 or more in 20 of 64 ways, and the hero then has a third of its HP.
    assert bridge.wins.low < 20 / 64 < bridge.wins.high
    assert (bridge.hp_left, bridge.length) == (pytest.approx(1 / 3, abs=0.001), 3)
    assert (yard.wins.rate, yard.wins.games) == (1, 60)
    replay, step = replay_of(pack, found.examples[bridge.lost_example - 1])
    ahead = [
        event for each in replay.steps[step:] for event in each.events if event["type"] in ("stage", "fought")
    ]
    assert (ahead[0]["stage"], ahead[1]["winner"]) == ("bridge", 1)


def test_a_steady_slope_has_no_spike_but_a_cliff_does():
    def spikes(*percents):
        rates = [rate_of([(10 * each, 1000)], 0.95) for each in percents]
        return [at for at in range(len(rates)) if is_spike(rates, at)]

    assert spikes(100, 88, 76, 64, 52, 40) == []
    assert spikes(100, 100, 40, 40, 40) == [2]
    assert spikes(50, 90, 90, 60) == [0, 3]


def test_the_weak_bot_does_worse_than_the_strong_one():
    pack = game(
        **RUN
        | {
            "units": "id|hp|speed|skills\nhero|3|2|jab sigh\nrat|2|1|poke\nogre|4|1|poke\nwolf|3|1|poke",
            "skills": "id|effect|targets\njab|damage(2)\nsigh|heal(0)|self",
            "run": "id|kind|enemies\nbridge|fight|ogre",
        }
    )
    found = curve(Setup(pack, games=20))
    weak, _, strong = found.fights[0].results
    assert [each.bot for each in found.players] == ["smart@50", "smart@85", "smart"]
    assert weak.length > strong.length == 2 and weak.hp_left < strong.hp_left


@pytest.mark.parametrize(("name", "first"), [("party", "echoes"), ("dungeon", "crypt.rat")])
def test_a_story_and_a_dungeon_have_curves_too(name, first):
    found = curve(Setup(fracas.load_pack(name), bots=["smart@20"], games=1 if name == "party" else 6))
    assert found.fights[0].id == first
    results = [fight.results[0] for fight in found.fights if fight.results[0].wins.games]
    assert all(each.length > 0 and (each.hp_left is None or 0 < each.hp_left <= 1) for each in results)
    assert {each.wins.rate == 1 for each in results} == {True, False}


def test_a_run_that_never_ends_is_reported_with_its_loop(tmp_path):
    (tmp_path / "bots.py").write_text(
        "from fracas import Bot\nclass First(Bot):\n"
        "    def choose(self):\n        return self.sight.choices()[0]"
    )
    stages = "id|kind|enemies|next\ncamp|scene\nroad|scene||camp yard\nyard|fight|rat"
    setup = Setup(game(**RUN | {"run": stages}), {"mode": "run"}, [f"{tmp_path / 'bots.py'}:First"], games=1)
    with pytest.raises(GameFailed, match=r"seed 0: this run never ends: .* through run\.camp, run\.road; "):
        curve(setup)
    assert "round and round through run.camp, run.road" in balance(setup).summary[0]


def test_a_game_without_a_campaign_says_so():
    with pytest.raises(BadOption, match="ships has no run or story"):
        curve(Setup(fracas.load_pack("ships")))


def test_a_fight_is_tuned_to_its_place_on_a_curve():
    setup = Setup(game(**RUN), bots=["random"], games=40)
    found, tuned = tune(setup, ["units.Ogre.hp=3..12"], (0.35, 0.65), 4, curve=read_curve("100..60"))
    ((aim),) = found.aims
    assert (aim.id, aim.target, found.met) == ("bridge", [0.65, 0.95], True)
    assert tuned.rows("units")["ogre"]["hp"] in (6, 7)
    assert found.summary[0].startswith("The Bridge: ") and "Ogre hp 9 to " in found.summary[0]


@pytest.mark.parametrize("text", ["", "0.9..0.6", "95..", "200", "easy"])
def test_a_curve_is_percentages(text):
    with pytest.raises(BadOption, match="is not a curve"):
        read_curve(text)
