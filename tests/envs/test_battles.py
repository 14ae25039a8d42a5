"""The general battle as numbers."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import fracas
from fracas.envs import env, solo
from fracas.kernel.registry import find_game
from fracas.kernel.rng import stream
from tests.envs.test_envs import play, pytestmark, seen  # noqa: F401

TEMPLATES = find_game("battle").templates


@pytest.mark.parametrize("name", TEMPLATES)
def test_pettingzoo_and_gymnasium_accept_a_template(name):
    api_test(env(TEMPLATES[name]), num_cycles=25)
    check_env(solo(name, bot="random", render_mode="ansi"))


def test_a_seat_that_never_decides_is_refused():
    with pytest.raises(fracas.BadOption, match="before seat 1 has a choice"):
        solo("line", seat=1, options={"first": "pupil", "second": "martyr"}, bot="random").reset()


def verbs_met(game, seed=0):
    """Every choice must have an action of its own."""
    rng, verbs = np.random.default_rng(seed), set()
    game.reset(seed=seed)
    assert (len(set(game.actions)), len(set(game.features))) == (len(game.actions), len(game.features))
    while game.match.result is None:
        choices = game.match.choices(game.possible_agents.index(game.agent_selection))
        (legal,) = game.last()[0]["action_mask"].nonzero()
        assert len(legal) == len(choices)
        verbs |= {command.verb for command in choices}
        game.step(rng.choice(legal))
    return verbs


@pytest.mark.parametrize(
    ("name", "verbs"), [("monsters", {"use", "send"}), ("deck", {"use", "end"}), ("line", {"begin"})]
)
def test_every_command_is_an_action(name, verbs):
    assert verbs_met(env(name)) == verbs


@pytest.mark.parametrize("closes", ["yes", "no"])
def test_the_summoned_and_the_fallen_have_places(tmp_path, closes):
    (tmp_path / "pack.toml").write_text('extends = "battle"')
    (tmp_path / "zones.csv").write_text(f"id,size,closes,may_fill\nfield,2,{closes},yes\n")
    (tmp_path / "settings.csv").write_text("id,second,rounds\nstandard,goblin,6\n")
    (tmp_path / "units.csv").write_text(
        "id,hp,speed,might,skills\nknight,999,9,,call raise\ngoblin,999,1,,\nimp,1,0,0,\n"
    )
    (tmp_path / "skills.csv").write_text(
        "id,targets,aims,effect\ncall,self,,summon(imp)\nraise,ally,fallen,revive(1)\n"
    )
    game = env(tmp_path)
    game.reset(seed=0)
    play(game, "use own.field.0 call")
    assert "rival.field.1.kind=imp" in seen(game, "player_1")
    play(game, "use own.field.0 attack on rival.field.1")
    place = "own.fallen.0" if closes == "yes" else "own.field.1"
    assert f"{place}.kind=imp" in seen(game, "player_0")
    play(game, f"use own.field.0 raise on {place}")
    assert seen(game, "player_0")["own.field.1.alive"] == 1
    assert verbs_met(game) == {"use"}


def test_a_hand_is_observed_only_by_its_side_and_the_order_of_the_draw_pile_by_nobody():
    game = env("deck")
    game.reset(seed=0)
    ours, theirs = seen(game, "player_0"), seen(game, "player_1")
    assert sum(value for name, value in ours.items() if "own.hand.card." in name) == pytest.approx(0.5)
    assert [name for name in theirs if ".hand." in name] == ["rival.hand.count"]
    assert any(name.startswith("rival.field.0.plan=") for name in ours)
    game.match.state.redraw(0, stream(9, "other"))
    game._episodes._views.clear()
    assert seen(game, "player_0") == ours


def test_a_secret_choice_is_observed_only_by_its_side():
    game = env("monsters")
    game.reset(seed=0)
    play(game, "use own.field.0 switch on own.bench.1")
    assert {"own.field.0.plan=switch", "own.bench.1.aimed_at"} <= set(seen(game, "player_0"))
    assert not [name for name in seen(game, "player_1") if "plan=" in name or "aimed_at" in name]


def test_a_run_is_refused(tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "battle"')
    (tmp_path / "settings.csv").write_text("id,company\nstandard,knight\n")
    (tmp_path / "run.csv").write_text("id,kind,enemies\ngate,fight,goblin\n")
    (tmp_path / "text.csv").write_text("id,en\nrun.gate,Gate\n")
    for make in (env, solo):
        with pytest.raises(fracas.BadOption, match="one fight, not a run"):
            make(tmp_path, options={"mode": "run"})
