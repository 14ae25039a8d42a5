"""Matches as episodes of numbered actions, arrays and rewards. Every kind of environment stands on this."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from fracas.api import start
from fracas.bots.roster import load_bot, stream_name
from fracas.envs.sampled import SampledEncoding
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.errors import BadOption, IllegalCommand
from fracas.kernel.match import Match
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.rng import stream

MOST_STEPS = 200_000
_LARGEST = 1e9
_DECISIONS_A_SECOND = 10
_NOBODY = -1


def not_open(action: int, names: Sequence[str]) -> str:
    meaning = f" ({names[action]})" if 0 <= action < len(names) else ""
    return f"action {action}{meaning} is not open now; pick one whose action_mask is 1"


class Episodes:
    """`seat` is the agent to act. Seats with `bots` play themselves.

    In real time each agent with a choice acts once, and then `ticks` pass.
    """

    def __init__(
        self,
        game: str | Path,
        pack: Pack | str | Path | None,
        options: Options | None,
        ticks: int | None,
        most_steps: int,
        render_mode: str | None,
    ) -> None:
        self.match = match = start(game, 0, pack, options, events=False)
        for name, count in (("ticks", ticks), ("most_steps", most_steps)):
            if count is not None and (type(count) is not int or count < 1):
                raise BadOption(f"{name} is a whole number above 0, not {count!r}")
        if render_mode not in (None, "ansi"):
            raise BadOption(f'render_mode is "ansi" or None, not {render_mode!r}')
        self._prepare(None)
        self._actions = {name: at for at, name in enumerate(self.encoding.actions)}
        self._features = {name: at for at, name in enumerate(self.encoding.features)}
        self._ticks = ticks or max(match.game.tick_rate // _DECISIONS_A_SECOND, 1)
        self._most_steps = most_steps
        self._views: dict[int, Json] = {}
        self._bots: dict[int, Bot] = {}
        self.begin(0, {})

    def _prepare(self, sampled: SampledEncoding | None) -> None:
        game, pack, options = self.match.game, self.match.pack, self.match.options
        self._begin = game.prepare(pack, options)
        self.encoding = game.encoding(pack, options) or sampled or SampledEncoding(self._begin)

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out what is compiled, and so can be neither pickled nor deep-copied."""
        state = {name: value for name, value in vars(self).items() if name not in ("_begin", "_bots")}
        return state | {"encoding": self.encoding if isinstance(self.encoding, SampledEncoding) else None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A bot has plans and luck of its own, so it gets them back by playing the episode again."""
        vars(self).update(state)
        self._prepare(state["encoding"])
        self._bots = {}
        if self._specs:
            history = self._history
            self._deal(self.match.seed, self._specs)
            for seat, command in history:
                if seat in self._bots:
                    self._bots[seat].choose()
                self._play(seat, command)

    def box(self) -> "Space[Any]":
        return Box(-_LARGEST, _LARGEST, (len(self._features),), np.float32)

    def _deal(self, seed: int, bots: Mapping[int, str]) -> None:
        old = self.match
        self.match = match = Match(old.game, old.pack, old.options, seed, self._begin(seed), False)
        self._bots = {
            seat: load_bot(match.game, spec)(match.sight(seat), stream(seed, stream_name(seat)))
            for seat, spec in bots.items()
        }
        self._specs = dict(bots)
        self._history: list[tuple[int, Command | None]] = []

    def _play(self, seat: int, command: Command | None) -> None:
        """With no command, a tick passes."""
        if command is None:
            self.match.advance()
        else:
            self.match.send(seat, command)
        if self._bots:
            self._history.append((seat, command))

    def begin(self, seed: int, bots: Mapping[int, str]) -> None:
        self._deal(seed, bots)
        self._agents = [seat for seat in range(len(self.match.sides)) if seat not in bots]
        self._due = self._agents.copy()
        self._steps = 0
        self.seat = self._agents[0]
        self._views.clear()
        self._scores = {seat: self.encoding.score(self._view(seat), seat) for seat in self._agents}
        self._move_on()

    @property
    def terminated(self) -> bool:
        return self.match.result is not None

    @property
    def truncated(self) -> bool:
        return not self.terminated and self._steps >= self._most_steps

    def observe(self, seat: int) -> NDArray[np.float32]:
        numbers = np.zeros(len(self._features), np.float32)
        for name, value in self.encoding.observe(self._view(seat), seat).items():
            if (at := self._features.get(name)) is not None:
                numbers[at] = value
        return numbers.clip(-_LARGEST, _LARGEST)

    def mask(self, seat: int) -> NDArray[np.int8]:
        """All 0 for a seat that is not to act."""
        mask = np.zeros(len(self._actions), np.int8)
        if seat == self.seat:
            mask[list(self.legal)] = 1
        return mask

    def act(self, action: int) -> dict[int, float]:
        """Gives each agent's reward."""
        if action not in self.legal:
            raise IllegalCommand(not_open(action, self.encoding.actions))
        self._play(self.seat, self.legal[action])
        self._steps += 1
        self._move_on()
        return self._rewards()

    def act_at_once(self, commands: Mapping[int, Command]) -> tuple[dict[int, float], list[int]]:
        """Gives each agent's reward, and the seats whose commands an earlier seat's had made illegal."""
        dropped = []
        for seat, command in commands.items():
            try:
                self._play(seat, command)
            except IllegalCommand:
                dropped.append(seat)
            self._steps += 1
        self._due = []
        self._move_on()
        return self._rewards(), dropped

    def open_to(self, seat: int) -> dict[int, Command]:
        """A seat's legal actions, whether or not an earlier seat has a choice too."""
        match = self.match
        is_asked = match.game.tick_rate or seat in match.waiting
        if self.truncated or not (is_asked and (choices := match.choices(seat))):
            return {}
        legal = self.encoding.legal(self._view(seat), seat, choices)
        return {self._actions[name]: command for name, command in legal.items()}

    def _rewards(self) -> dict[int, float]:
        before = self._scores
        self._scores = {seat: self._score(seat) for seat in self._agents}
        return {seat: score - before[seat] for seat, score in self._scores.items()}

    def text(self, seat: int | None) -> str:
        return json.dumps(self.match.view(seat), ensure_ascii=False)

    def _score(self, seat: int) -> float:
        result = self.match.result
        outcome = 0.0 if result is None else result.value(self.match.sides[seat])
        return outcome + self.encoding.score(self._view(seat), seat)

    def _view(self, seat: int) -> Json:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]

    def _move_on(self) -> None:
        """Plays on to an agent's decision, or to the end."""
        self._views.clear()
        self.legal: dict[int, Command] = {}
        while not (self.terminated or self.truncated):
            seat = self._next_in_time() if self.match.game.tick_rate else self._next_in_turn()
            if seat is not None:
                self.seat = seat
                self.legal = self.open_to(seat)
                return

    def _next_in_turn(self) -> int | None:
        seat = self.match.waiting[0]
        if seat not in self._bots:
            return seat
        self._play(seat, self._bots[seat].choose())
        self._steps += 1
        return None

    def _next_in_time(self) -> int | None:
        match = self.match
        while self._due:
            if match.choices(seat := self._due.pop(0)):
                return seat
        for _ in range(self._ticks):
            for seat, bot in self._bots.items():
                if match.choices(seat):
                    self._play(seat, bot.choose())
            self._play(_NOBODY, None)
        self._steps += self._ticks
        self._due = self._agents.copy()
        return None
