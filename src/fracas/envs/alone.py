"""Gymnasium's environment: one seat, alone or against bots."""

from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from fracas.bots.roster import default_bot, load_bot
from fracas.envs.episodes import MOST_STEPS, Episodes
from fracas.kernel.errors import BadOption, IllegalCommand
from fracas.kernel.match import Match
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack

Observation = NDArray[np.float32]

_MOST_DEALS = 100


def solo(
    game: str | Path,
    pack: Pack | str | Path | None = None,
    options: Options | None = None,
    seat: int = 0,
    bot: str | None = None,
    ticks: int | None = None,
    most_steps: int = MOST_STEPS,
    render_mode: str | None = None,
) -> "SoloEnv":
    """`bot` plays every other seat, and is named as in `--bots`. The rest is as for `env`."""
    return SoloEnv(Episodes(game, pack, options, ticks, most_steps, render_mode), seat, bot, render_mode)


class SoloEnv(Env[Observation, np.int64]):
    """`actions` names each action, and `features` each number of an observation.

    Gymnasium's learners needn't know of masks, so an action that isn't open becomes a random one that is.
    """

    def __init__(self, episodes: Episodes, seat: int, bot: str | None, render_mode: str | None) -> None:
        game, seats = episodes.match.game, range(len(episodes.match.sides))
        if seat not in seats:
            raise BadOption(f"there is no seat {seat!r}; seats run from 0 to {seats[-1]}")
        bot = bot or default_bot(game)
        load_bot(game, bot)
        self._episodes, self._seat = episodes, seat
        self._bots = {other: bot for other in seats if other != seat}
        self._begun = False
        self.actions = list(episodes.encoding.actions)
        self.features = list(episodes.encoding.features)
        self.action_space = Discrete(len(self.actions))
        self.observation_space = episodes.box()
        self.metadata = {"render_modes": ["ansi"], "render_fps": 10}
        self.render_mode = render_mode

    @property
    def match(self) -> Match:
        return self._episodes.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A match that ends before the seat has had a choice is passed over."""
        super().reset(seed=seed)
        for _ in range(_MOST_DEALS):
            self._episodes.begin(int(self.np_random.integers(1 << 53)) if seed is None else seed, self._bots)
            if self._episodes.legal:
                self._begun = True
                return self._episodes.observe(self._seat), {"action_mask": self.action_masks()}
            seed = None
        raise BadOption(f"with these options, matches end before seat {self._seat} has a choice")

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        if not (self._begun and episodes.legal):
            raise IllegalCommand("no episode is under way; call reset")
        replaced = int(action) not in episodes.legal and 0 <= int(action) < len(self.actions)
        rewards = episodes.act(int(self.np_random.choice(list(episodes.legal)) if replaced else action))
        info = {"action_mask": self.action_masks(), "replaced": replaced}
        return (
            episodes.observe(self._seat),
            rewards[self._seat],
            episodes.terminated,
            episodes.truncated,
            info,
        )

    def action_masks(self) -> NDArray[np.int8]:
        return self._episodes.mask(self._seat)

    def render(self) -> Any:
        return self._episodes.text(self._seat) if self.render_mode else None
