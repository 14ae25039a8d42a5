"""PettingZoo's turn-taking environment, with an agent in every seat."""

from pathlib import Path
from typing import Any

from pettingzoo import AECEnv

from fracas.envs.episodes import MOST_STEPS, Episodes
from fracas.envs.seats import Seats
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


class AgentsEnv(Seats, AECEnv):  # type: ignore[misc]
    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__(episodes, episodes.encoding.actions, render_mode)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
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

    def _take_stock(self) -> None:
        self.agent_selection: str = self.possible_agents[self._episodes.seat]
        self.terminations = dict.fromkeys(self.agents, self._episodes.terminated)
        self.truncations = dict.fromkeys(self.agents, self._episodes.truncated)
