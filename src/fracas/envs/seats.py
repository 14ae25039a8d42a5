"""What PettingZoo's two kinds of environment share: an agent in every seat, with its spaces."""

from collections.abc import Sequence

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from gymnasium.utils.seeding import np_random

from fracas.envs.episodes import Episodes
from fracas.kernel.match import Match


class Seats:
    """`actions` names each action, and `features` each number of an observation."""

    def __init__(self, episodes: Episodes, actions: Sequence[str], render_mode: str | None) -> None:
        self._episodes = episodes
        self._seeds = np_random()[0]
        self.actions = list(actions)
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

    def render(self) -> str | None:
        return self._episodes.text(None) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing but memory."""

    def _begin(self, seed: int | None) -> None:
        """A `seed` is the match's own, and decides those of the resets after it."""
        if seed is not None:
            self._seeds = np_random(int(seed))[0]
        self._episodes.begin(int(self._seeds.integers(1 << 53) if seed is None else seed), {})
        self.agents = self.possible_agents.copy()
