"""PettingZoo's parallel environment, in which every seat acts in each step."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, SupportsInt

import numpy as np
from pettingzoo import ParallelEnv

from fracas.envs.episodes import MOST_STEPS, Episodes, not_open
from fracas.envs.seats import Seats
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, unknown
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack

IDLE = "idle"

ByAgent = dict[str, dict[str, Any]]


def parallel_env(
    game: str | Path,
    pack: Pack | str | Path | None = None,
    options: Options | None = None,
    ticks: int | None = None,
    most_steps: int = MOST_STEPS,
    render_mode: str | None = None,
) -> "ParallelAgentsEnv":
    """The arguments are as for `env`."""
    return ParallelAgentsEnv(Episodes(game, pack, options, ticks, most_steps, render_mode), render_mode)


class ParallelAgentsEnv(Seats, ParallelEnv):  # type: ignore[misc]
    """A seat with no choice has one open action, `idle`, since a learner can't sample from an empty mask.

    Parallel learners needn't know of masks, so an action that isn't open becomes a random one that is.
    """

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__(episodes, list(dict.fromkeys([*episodes.encoding.actions, IDLE])), render_mode)
        self._idle = self.actions.index(IDLE)
        self._open: list[dict[int, Command]] = []
        self.agents = []

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        self._begin(seed)
        self._luck = np.random.default_rng(self.match.seed)
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsInt]
    ) -> tuple[ByAgent, dict[str, float], dict[str, bool], dict[str, bool], ByAgent]:
        """Every action is checked before any is played."""
        episodes, agents = self._episodes, self.agents
        commands, replaced = {}, []
        for seat, (action, legal) in enumerate(zip(self._numbers(actions), self._open, strict=True)):
            replaced.append(action not in (legal or [self._idle]))
            if legal:
                commands[seat] = legal[int(self._luck.choice(list(legal))) if replaced[seat] else action]
        rewards, dropped = episodes.act_at_once(commands)
        if episodes.terminated or episodes.truncated:
            self.agents = []
        return (
            self._observe(),
            {agents[seat]: reward for seat, reward in rewards.items()},
            dict.fromkeys(agents, episodes.terminated),
            dict.fromkeys(agents, episodes.truncated),
            {
                agent: {"replaced": replaced[seat], "dropped": seat in dropped}
                for seat, agent in enumerate(agents)
            },
        )

    def _numbers(self, actions: Mapping[str, SupportsInt]) -> list[int]:
        """Each seat's action."""
        if not self.agents:
            raise IllegalCommand("no episode is under way; call reset")
        for agent, action in actions.items():
            if agent not in self.agents:
                raise IllegalCommand(unknown("agent", str(agent), self.agents))
            if not 0 <= int(action) < len(self.actions):
                raise IllegalCommand(f"{agent}: {not_open(int(action), self.actions)}")
        for agent, legal in zip(self.agents, self._open, strict=True):
            if legal and agent not in actions:
                raise IllegalCommand(f"{agent} has a choice to make; give it an action")
        return [int(actions.get(agent, self._idle)) for agent in self.agents]

    def _observe(self) -> ByAgent:
        self._open = [self._episodes.open_to(seat) for seat in range(len(self.possible_agents))]
        observations = {}
        for seat, agent in enumerate(self.possible_agents):
            mask = np.zeros(len(self.actions), np.int8)
            mask[list(self._open[seat]) or self._idle] = 1
            observations[agent] = {"observation": self._episodes.observe(seat), "action_mask": mask}
        return observations
