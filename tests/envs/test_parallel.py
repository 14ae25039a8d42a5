"""The environment in which seats act at once."""

import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

import fracas
from examples.nim.nim_game import Nim
from fracas.envs import env, parallel_env
from fracas.kernel.errors import IllegalCommand

AT_ONCE = [
    ("ships", {"mode": "advanced"}),
    ("monsters", {}),
    ("blocks", {"players": 3}),
    ("arena", {"players": 4}),
]


def open_actions(game, observation):
    return [game.actions[at] for at in observation["action_mask"].nonzero()[0]]


def step(game, *names):
    return game.step({f"player_{seat}": game.actions.index(name) for seat, name in enumerate(names)})


def any_actions(observations, rng):
    return {agent: rng.choice(seen["action_mask"].nonzero()[0]) for agent, seen in observations.items()}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), [*AT_ONCE, ("party", {}), ("dungeon", {})], ids=str)
def test_pettingzoo_accepts_it(name, options):
    game = parallel_env(name, options=options, most_steps=100)
    parallel_seed_test(lambda: copy.deepcopy(game), num_cycles=10)
    parallel_api_test(game, num_cycles=100)


@pytest.mark.parametrize("name", ["blocks", "arena"])
def test_in_real_time_a_step_is_a_cycle_of_the_turn_taking_environment(name):
    together, in_turn, rng = parallel_env(name), env(name), np.random.default_rng(0)
    observations, _ = together.reset(seed=3)
    in_turn.reset(seed=3)
    for _ in range(45):
        actions = any_actions(observations, rng)
        for action in actions.values():
            if together.actions[action] != "idle":
                in_turn.step(action)
        observations = together.step(actions)[0]
        assert together.observation_space("player_1").contains(observations["player_1"])
    assert together.match.length > 100
    assert together.match.save(pack=False) == in_turn.match.save(pack=False)


def test_both_secret_choices_are_made_in_one_step():
    game = parallel_env("monsters")
    game.reset(seed=0)
    before, switch = game.match.length, "use own.field.0 switch on own.bench.1"
    infos = step(game, switch, switch)[4]
    assert (game.match.length, infos["player_1"]) == (before + 1, {"replaced": False, "dropped": False})


def test_a_seat_that_has_finished_shopping_idles_until_its_turn():
    game = parallel_env("ships", options={"mode": "advanced"})
    game.reset(seed=0)
    step(game, "buy big", "buy small")
    observations = step(game, "ready", "buy small")[0]
    assert [open_actions(game, seen) == ["idle"] for seen in observations.values()] == [True, False]
    observations = game.step({"player_1": game.actions.index("ready")})[0]
    assert ["idle" in open_actions(game, seen) for seen in observations.values()] == [False, True]


def test_a_forbidden_action_is_replaced():
    game = parallel_env("monsters")
    game.reset(seed=0)
    before, infos = game.match.length, step(game, "use own.field.0 switch on own.bench.1", "idle")[4]
    assert (game.match.length, [info["replaced"] for info in infos.values()]) == (before + 1, [False, True])


def test_the_end_rewards_and_removes_every_agent():
    fracas.register(Nim())
    game = parallel_env("nim", options={"stones": 2})
    game.reset(seed=0)
    _, rewards, ended, cut, _ = step(game, "take 2", "idle")
    assert (rewards, game.agents) == ({"player_0": 1, "player_1": -1}, [])
    assert (list(ended.values()), list(cut.values())) == ([True, True], [False, False])
    with pytest.raises(IllegalCommand, match="call reset"):
        game.step({})


def test_a_long_episode_is_cut():
    game = parallel_env("blocks", most_steps=5)
    game.reset(seed=0)
    _, _, ended, cut, _ = step(game, "wait", "wait")
    assert (any(ended.values()), all(cut.values()), game.agents) == (False, True, [])


def test_an_action_that_an_earlier_seat_has_made_illegal_is_dropped(monkeypatch):
    fracas.register(Nim())
    game = parallel_env("nim", options={"stones": 2})
    state_type, choices = type(game.match.state), game.match.choices(0)
    monkeypatch.setattr(state_type, "waiting", lambda state: (0, 1))
    monkeypatch.setattr(state_type, "choices", lambda state, seat: choices)
    game.reset(seed=0)
    _, rewards, _, _, infos = step(game, "take 2", "take 1")
    assert (rewards["player_0"], [info["dropped"] for info in infos.values()]) == (1, [False, True])


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({}, "player_1 has a choice"),
        ({"player_1": -1}, "player_1: action -1 is not open"),
        ({"player_1": "left", "player_2": "left"}, 'unknown agent "player_2"'),
    ],
)
def test_one_mistake_refuses_the_whole_step(wrong, message):
    game = parallel_env("blocks")
    game.reset(seed=0)
    before, numbers = game.match.save(pack=False), {name: at for at, name in enumerate(game.actions)}
    with pytest.raises(IllegalCommand, match=message):
        game.step({agent: numbers.get(name, name) for agent, name in ({"player_0": "drop"} | wrong).items()})
    assert game.match.save(pack=False) == before


def test_a_copy_plays_on_alike():
    game, rng = parallel_env("ships"), np.random.default_rng(0)
    observations = game.step(any_actions(game.reset(seed=2)[0], rng))[0]
    twins = [copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    while game.match.length < 2:
        actions = any_actions(observations, rng)
        observations, *_ = [each.step(actions)[0] for each in (game, *twins)]
    assert [twin.match.save(pack=False) for twin in twins] == [game.match.save(pack=False)] * 2
