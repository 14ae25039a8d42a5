"""Bots playing a match to its end. Compiled with the rules, so that a game never leaves native code."""

from collections.abc import Callable

from fracas.kernel.bot import Bot
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight, State


def seated(state: State, seed: int, seats: list[tuple[int, Callable[[Sight, Rng], Bot], str]]) -> list[Bot]:
    """A bot for each seat, from what makes it and the name of its stream."""
    return [bot(state.sight(seat), stream(seed, name)) for seat, bot, name in seats]


def play_out(state: State, bots: list[Bot], most_steps: i64) -> None:
    """Stops at the result, or after `most_steps` decisions and ticks."""
    asked: tuple[int, ...] = ()
    seat = 0
    bot: Bot | None = None
    while state.result is None and most_steps > 0:
        most_steps -= 1
        waiting = state.waiting()
        if not waiting:
            _tick(state, bots)
            continue
        # Taking a bot from the list costs a check of its class, so it is kept while the same seats wait.
        if bot is None or waiting is not asked:
            asked, seat = waiting, waiting[0]
            bot = bots[seat]
        state.apply(seat, bot.choose())


def _tick(state: State, bots: list[Bot]) -> None:
    for seat, bot in enumerate(bots):
        if state.result is None and state.choices(seat):
            state.apply(seat, bot.choose())
    if state.result is None:
        state.tick()
