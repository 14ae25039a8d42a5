import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import fracas
from examples.nim.nim_game import Nim
from fracas.envs import env, solo
from fracas.extras import install_command
from fracas.kernel.rng import stream

GAMES = ["ships", "party", "dungeon", "blocks", "arena", "nim"]
VARIANTS = [
    *((game, {}) for game in GAMES),
    ("ships", {"mode": "advanced"}),
    ("ships", {"mode": "random"}),
    ("ships", {"mode": "boss"}),
    ("party", {"mode": "skirmish"}),
    ("party", {"battle": "last"}),
    *(("dungeon", {"character": name}) for name in list(fracas.load_pack("dungeon").rows("characters"))[1:]),
    *(("blocks", {"players": 3, "preset": name}) for name in fracas.load_pack("blocks").rows("presets")),
    ("arena", {"players": 5}),
    ("arena", {"mode": "practice"}),
]

# PettingZoo advises a bare array, but its own masked games observe a dict.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
    "ignore:.*Not able to test alternative render modes",
)


@pytest.fixture(autouse=True, scope="module")
def nim():
    fracas.register(Nim())


def seen(game, agent):
    values = game.observe(agent)["observation"]
    return {name: value for name, value in zip(game.features, values, strict=True) if value}


def play(game, *actions):
    for action in actions:
        game.step(game.actions.index(action))


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_it(game):
    api_test(env(game, most_steps=300), num_cycles=200)
    seed_test(lambda: env(game, most_steps=200), num_cycles=50)


@pytest.mark.parametrize(
    ("game", "options", "seat"),
    [("dungeon", {}, 0), ("blocks", {"players": 1}, 0), ("ships", {}, 1), ("party", {}, 0), ("arena", {}, 1)],
)
def test_gymnasium_accepts_it(game, options, seat):
    check_env(solo(game, options=options, seat=seat, render_mode="ansi"))


@pytest.mark.parametrize(("name", "options"), VARIANTS, ids=str)
def test_every_choice_has_an_action_and_every_number_a_feature(name, options):
    game, rng = env(name, options=options, most_steps=350), np.random.default_rng(1)
    game.reset(seed=1)
    encoding = game._episodes.encoding
    assert (len(set(game.actions)), len(set(game.features))) == (len(game.actions), len(game.features))
    for agent in game.agent_iter():
        observation, _, ended, cut, _ = game.last()
        seat, mask = game.possible_agents.index(agent), observation["action_mask"]
        assert set(encoding.observe(game.match.view(seat), seat)) <= set(game.features)
        assert name == "nim" or np.abs(observation["observation"]).max() < 50
        assert ended or cut or set(game.match.choices(seat)) <= set(game._episodes.legal.values())
        game.step(None if ended or cut else rng.choice(mask.nonzero()[0]))


def test_the_winner_gets_one_and_the_loser_minus_one():
    game = env("nim", options={"stones": 2})
    game.reset(seed=0)
    assert seen(game, "player_0") == {"seat=0": 1, "view.most": 3, "view.stones": 2}
    play(game, "take 2")
    assert game.rewards == {"player_0": 1, "player_1": -1}


def test_an_action_that_is_masked_is_refused():
    game = env("ships")
    game.reset(seed=0)
    with pytest.raises(fracas.IllegalCommand, match=r"\(target rival.0\) is not open"):
        play(game, "target rival.0")


def test_a_rivals_purchases_and_the_luck_are_not_observed():
    game = env("ships", options={"mode": "advanced"})
    game.reset(seed=0)
    before = seen(game, "player_1")
    play(game, "buy big")
    game.match.state.redraw(0, stream(9, "other"))
    assert (seen(game, "player_0")["bought.big"], seen(game, "player_1")) == (1, before)


def test_both_sides_of_a_mirror_see_themselves_as_own():
    game = env("ships", options={"first": "big", "second": "small"})
    game.reset(seed=0)
    assert {"own.0.kind=big", "rival.0.kind=small"} <= set(seen(game, "player_0"))
    assert {"own.0.kind=small", "rival.0.kind=big"} <= set(seen(game, "player_1"))


def test_a_cast_goes_where_it_is_aimed():
    game = env("arena", options={"first": "kestrel", "second": "kestrel"})
    game.reset(seed=0)
    while game.match.view(0)["phase"] != "fight" or game.agent_selection != "player_0":
        play(game, "wait")
    play(game, "cast 1 toward 270 for 3")
    own = seen(game, "player_0")
    assert (own.get("own.aim_x", 0), own["own.aim_y"] < 0) == (0, True)


def test_blocks_alone_rewards_lines():
    game = solo("blocks", options={"players": 1}, ticks=1)
    game.reset(seed=0)
    bot, total = fracas.seat_bot(game.match, 0, "smart"), 0
    while not total:
        total += game.step(game.actions.index(str(bot.choose())))[1]
    assert total == game.match.view(0)["boards"][0]["lines"]


def test_a_learner_that_ignores_the_mask_still_finishes_a_run():
    game = solo("dungeon")
    game.reset(seed=0)
    ended, replaced = False, 0
    while not ended:
        _, reward, ended, _, info = game.step(0)
        replaced += info["replaced"]
    assert (reward, replaced > 0) == (-1, True)
    with pytest.raises(fracas.IllegalCommand, match="call reset"):
        game.step(0)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [({"seat": 2}, "no seat 2"), ({"bot": "genius"}, "unknown bot"), ({"ticks": 0}, "ticks is a whole")],
)
def test_a_mistake_is_explained(wrong, message):
    with pytest.raises(fracas.FracasError, match=message):
        solo("ships", **wrong)


def test_without_the_extra_it_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; import fracas.envs"
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert install_command("envs") in said


def episode(game, steps):
    """What an agent sees over some steps, always taking the first open action."""
    seen = []
    for _ in range(steps):
        if hasattr(game, "agent_selection"):
            observation, reward, *ended, _ = game.last()
            if any(ended):
                break
            game.step(int(observation["action_mask"].argmax()))
            seen.append((observation["observation"].tolist(), reward))
        else:
            observation, reward, *ended, _ = game.step(int(game.action_masks().argmax()))
            seen.append((observation.tolist(), reward))
            if any(ended):
                break
    return seen


@pytest.mark.parametrize("make", [env, solo])
@pytest.mark.parametrize("name", ["ships", "party", "dungeon", "blocks", "arena"])
def test_an_environment_copied_in_mid_episode_plays_on_alike(name, make):
    game = make(name)
    game.reset(seed=2)
    episode(game, 45 if game.match.game.tick_rate else 9)
    twins = [copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    expected = episode(game, 12)
    assert expected
    for twin in twins:
        assert (episode(twin, 12), twin.match.save(pack=False)) == (expected, game.match.save(pack=False))
        twin.reset()
    game.reset()
    assert [twin.match.seed for twin in twins] == [game.match.seed] * 2
