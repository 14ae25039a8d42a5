"""What a pack declares is among the features of every game's encoding."""

from math import sqrt
from pathlib import Path

import pytest

import fracas
from fracas import Command
from tests.games.mods import mod

COOKBOOK = Path(__file__).parents[2] / "examples" / "cookbook"
# Each game's name for the seat's first unit, a moment at which statuses fade, and its options.
GAMES = {
    "ships": ("own.0", "own", {}),
    "party": ("own.0", "round", {}),
    "dungeon": ("hero", "fight", {}),
    "arena": ("own", "second", {"mode": "practice"}),
    "blocks": ("own", "second", {}),
}


def observed(match, seat=0):
    encoding = match.game.encoding(match.pack, match.options)
    seen = encoding.observe(match.view(seat), seat)
    assert len(set(encoding.features)) == len(encoding.features)
    return {name: seen.get(name, 0) for name in encoding.features}


@pytest.mark.parametrize("game", GAMES)
def test_stats_and_pools_are_observed(game):
    unit, moment, options = GAMES[game]
    pack = mod(
        game,
        stats=[
            {"id": "mana", "kind": "pool", "base": 30, "max": 40},
            {"id": "might", "kind": "stat", "base": -9},
            {"id": "secret", "kind": "stat", "base": 1, "shown": "no"},
        ],
        statuses=[{"id": "glow", "fades": moment}],
    )
    match = fracas.start(game, 1, pack, options)
    plain = observed(fracas.start(game, 1, None, options))
    added = {name: value for name, value in observed(match).items() if name not in plain}
    own = {
        name.removeprefix(f"{unit}."): value for name, value in added.items() if name.startswith(f"{unit}.")
    }
    assert own == {"pool.mana": 0.75, "stat.might": -3 / 13, "status.glow": 0}


def test_time_left_and_shared_statuses_are_told_from_the_seats_side():
    pack = mod(
        "arena",
        settings=[{"id": "rules", "ready_time": 0}],
        statuses=[
            {"id": "glow", "fades": "second"},
            {"id": "cheer", "holder": "side"},
            {"id": "fog", "holder": "field", "fades": "second", "lasts": 4},
        ],
        skills=[{"id": "palm", "uses": 4, "effect": "apply(glow, 1, self, 9); apply(cheer, 2); apply(fog)"}],
    )
    match = fracas.start("arena", 1, pack, {"first": ["kestrel"], "second": ["pim"]})
    match.advance()
    match.send(0, Command("cast", 0))
    for _ in range(4):
        match.advance()
    first, second = observed(match), observed(match, 1)
    assert first["own.lasts.glow"] == second["rival.0.lasts.glow"] == 3 / 13
    assert first["own_side.cheer"] == second["rival_side.cheer"] == sqrt(2) / (sqrt(2) + 10)
    assert (first["rival_side.cheer"], first["field.fog.lasts"]) == (0, 2 / 12)
    assert (first["own.key.0.uses"], first["own.key.1.uses"]) == (0.75, 1)


@pytest.mark.parametrize(
    ("game", "skill", "name"),
    [("dungeon", "mend", "hero.skill.mend.uses"), ("ships", None, "own.0.ability.0.uses")],
)
def test_a_skills_uses_are_observed(game, skill, name):
    ids = [skill] if skill else fracas.load_pack(game).rows("skills")
    assert observed(fracas.start(game, 1, mod(game, skills=[{"id": id, "uses": 2} for id in ids])))[name] == 1


@pytest.mark.parametrize(
    ("recipe", "name"),
    [
        ("energy", "own.0.pool.energy"),
        ("weather", "field.rain.lasts"),
        ("limited-uses", "own.0.skill.1.uses"),
        ("mana", "rival.0.pool.mana"),
        ("charges", "own.key.3.charges"),
    ],
)
def test_a_recipe_adds_its_feature_to_those_of_its_game(recipe, name):
    pack = fracas.load_pack(COOKBOOK / recipe)
    assert name in observed(fracas.start(pack.game, 1, pack))
    assert name not in observed(fracas.start(pack.game, 1))
