"""PettingZoo's turn-taking environment, with an agent in every seat."""

from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv

from fracas.envs.episodes import MOST_STEPS, Episodes
from fracas.kernel.match import Match
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack


def env(
    game: str | Path,
    pack: Pack | str | Path | None = None,
    options: Options | None = None,
    ticks: int | None = None,
    most_steps: int = MOST_STEPS,
    render_mode: str | None = None,
) -> "AgentsEnv":
    """`ticks` pass between decisions in real time. An episode is cut at `most_steps` commands and ticks."""
    return AgentsEnv(Episodes(game, pack, options, ticks, most_steps, render_mode), render_mode)


class AgentsEnv(AECEnv):  # type: ignore[misc]
    """`actions` names each action, and `features` each number of an observation."""

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__()
        self._episodes = episodes
        self._seeds = np_random()[0]
        self.actions = list(episodes.encoding.actions)
        self.features = list(episodes.encoding.features)
        self.render_mode = render_mode
        name = f"fracas_{episodes.match.game.name}_v0"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(len(episodes.match.sides))]
        self.action_spaces = {agent: Discrete[np.int64](len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=episodes.box(), action_mask=Box(0, 1, (len(self.actions),), np.int8))
            for agent in self.possible_agents
        }

    @property
    def match(self) -> Match:
        return self._episodes.match

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A `seed` is the match's own, and decides those of the resets after it."""
        if seed is not None:
            self._seeds = np_random(int(seed))[0]
        self._episodes.begin(int(self._seeds.integers(1 << 53) if seed is None else seed), {})
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._take_stock()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards = self._episodes.act(-1 if action is None else int(action))
        self.rewards = {self.possible_agents[seat]: reward for seat, reward in rewards.items()}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._take_stock()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {"observation": self._episodes.observe(seat), "action_mask": self._episodes.mask(seat)}

    def render(self) -> str | None:
        return self._episodes.text(None) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing but memory."""

    def _take_stock(self) -> None:
        self.agent_selection: str = self.possible_agents[self._episodes.seat]
        self.terminations = dict.fromkeys(self.agents, self._episodes.terminated)
        self.truncations = dict.fromkeys(self.agents, self._episodes.truncated)
