"""The breakdown, against games whose every number is known, and against the events of real ones."""

import pickle
from collections import Counter
from dataclasses import replace

import pytest

import fracas
from fracas.lab.crew import Crew
from fracas.lab.examples import replay_of
from fracas.lab.playing import record
from fracas.lab.study import Setup, Study
from fracas.lab.why import why
from tests.games.battle.games import faults, game

# The hero goes first. In each round it deals 1, heals 3 and gains 4 rage, and the rat deals 1. The rat burns
# for 2 at each of its next two turns, so it falls to the hero's fourth jab.
DUEL = {
    "settings": "!id|first|second\nstandard|hero|rat",
    "units": "id|hp|speed|skills\nhero|10|2|jab\nrat|8|1|poke",
    "skills": "id|effect\njab|damage(1); heal(3, self); gain(rage, 4); if(now == 1, apply(burn, 2))",
    "statuses": "id|fades|triggers\nburn|turn|on(turn, damage(2, self))",
    "stats": "id|kind|max\nrage|pool|10",
    "measures": "id|value|take\nleft|allies.hp|end\nlow|self.hp|least\n"
    "fury|self.rage|most\nusual|self.rage|mean",
}
SIDES = {"first": "hero", "second": "rat"}


@pytest.fixture(scope="module")
def duel():
    return why(Setup(game(**DUEL), SIDES, ["random"], games=3))


def means(rows, *names):
    return {row.id: tuple(getattr(row, name).mean for name in names) for row in rows}


def test_damage_healing_kills_and_uses_are_counted_by_skill_and_status(duel):
    assert means(duel.sources, "uses", "damage", "healing", "kills") == {
        "jab": (4, 4, 3, 1),
        "burn": (0, 4, 0, 0),
        "poke": (3, 3, 0, 0),
    }


def test_what_a_status_does_counts_for_the_unit_that_applied_it(duel):
    assert means(duel.units, "dealt", "taken", "healed", "kills", "deaths") == {
        "hero": (8, 3, 3, 1, 0),
        "rat": (3, 8, 0, 0, 1),
    }


def test_a_status_is_timed(duel):
    assert (means(duel.statuses, "applied", "lasted"), duel.time) == ({"burn": (1, 1)}, "rounds")


def test_what_goes_over_a_maximum_is_wasted_even_when_nothing_changes(duel):
    assert {each.resource: (each.wasted.mean, each.share) for each in duel.waste} == {
        "hp": (9, 9 / 12),
        "rage": (6, 6 / 16),
    }


def test_a_packs_own_measures_are_taken_for_each_side(duel):
    found = {(each.id, each.side): each.value.mean for each in duel.measures}
    assert [found[id, 0] for id in ("left", "low", "fury")] == [10, 9, 10]
    assert [found[id, 1] for id in ("left", "low", "fury")] == [0, 0, 0]
    assert found["usual", 0] == (0 + 4 + 4 + 8 + 8 + 10 + 10 + 10) / 8


def test_a_measure_that_does_not_parse_is_a_fault_that_names_its_cell():
    (fault,) = faults(measures="id|value\nleft|sum(allies, it.hpp)")
    assert fault.startswith("measures.csv, B2 (left, value)") and 'did you mean "hp"' in fault


def test_a_pack_may_keep_a_table_of_its_own_called_measures():
    pack = game(
        tables="id|kind\nmeasures|rows",
        columns="id|tables|type\nsize|measures|whole",
        measures="id|size\ncup|2",
    )
    assert pack.rows("measures")["cup"] == {"id": "cup", "size": 2}
    assert why(Setup(pack, SIDES, ["random"], games=1)).measures == []


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ships", {"first": "heal,igniting,defense", "second": "bomb,specter,wizard"}),
        ("party", {"battle": "first"}),
        ("dungeon", {"character": "seer"}),
        ("arena", {"first": "pim", "second": "ione", "wins": 1}),
        ("line", {"mode": "run"}),
    ],
)
def test_the_figures_are_those_of_the_replay_that_they_open(name, options):
    setup = Setup(fracas.load_pack(name), options, ["smart" if name == "arena" else "random"], games=1)
    found = why(setup)
    top = found.sources[0]
    replay, step = replay_of(setup.pack, found.examples[top.damage.example - 1])
    assert replay.steps == record(Study(setup).batches[0][0]).steps
    events = [event for step in replay.steps for event in step.events]
    dealt = sum(event["lost"] + event["absorbed"] for event in events if event["type"] == "damage")
    assert sum(each.damage.mean for each in found.sources) == pytest.approx(dealt) and dealt > 0
    assert sum(each.taken.mean * each.fielded for each in found.units) == pytest.approx(dealt)
    assert sum(each.kills.mean for each in found.sources) == Counter(each["type"] for each in events)["death"]
    assert any(event["type"] == "damage" for each in replay.steps[step : step + 2] for event in each.events)


def test_watching_changes_no_game_and_keeps_nothing_for_each():
    setup = Setup(
        game(**DUEL | {"skills": "id|effect\njab|damage(roll(0, 2))"}), SIDES, ["random"], games=240
    )
    found, plain = why(setup, every=10), Study(setup).run(Crew())
    assert found.sides[0] == plain.rate(plain.sides[0]) and 0 < found.sides[0].rate < 1
    assert found.watched == 204
    assert len(pickle.dumps(found)) < 1.2 * len(pickle.dumps(why(replace(setup, games=20))))
