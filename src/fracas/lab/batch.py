"""Many games between bots, with the same totals for any number of processes."""

import time
from collections.abc import Callable, Sequence

from fracas.kernel.errors import BadOption
from fracas.kernel.options import Options, read_options
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.blunders import bot_named
from fracas.lab.crew import Crew, Order
from fracas.lab.playing import MOST_GAMES, MOST_STEPS, Batch, record
from fracas.lab.tally import Tally

__all__ = ["MOST_GAMES", "MOST_STEPS", "Batch", "Tally", "plan", "play", "play_with", "record"]


def plan(pack: Pack, options: Options, bots: Sequence[str], games: int, seed: int) -> Batch:
    """Checks everything before a game is played. One bot's name, or none, fills every seat."""
    game = find_game(pack.game)
    if not 1 <= games <= MOST_GAMES:
        raise BadOption(f"a batch has 1 to {MOST_GAMES:,} games, not {games}")
    for name in bots:
        bot_named(game, name)
    if len(bots) > 1:
        options = game.with_players(options, len(bots))
    options = read_options(game.options, game.with_computers(options, range(max(len(bots), 2))), pack)
    seats = len(game.prepare(pack, options)(seed).sides)
    if len(bots) not in (0, 1, seats):
        raise BadOption(f"{game.name} has {seats} seats here; name one bot for all, or one for each")
    seated = tuple(bots) if len(bots) == seats else (*bots, "random")[:1] * seats
    return Batch(pack, options, seated, games, seed, most_steps=MOST_STEPS, source=pack.source)


def play(batch: Batch, jobs: int = 1, progress: Callable[[int], object] = lambda games: None) -> Tally:
    """`progress` is told the size of each finished chunk. `seconds` leaves out starting the workers."""
    with Crew(jobs, progress=progress) as crew:
        return play_with(crew, batch, range(batch.games))


def play_with(crew: Crew, batch: Batch, numbers: range) -> Tally:
    """Those games of the batch, or as many as finish before the crew is stopped."""
    total = Tally([0] * find_game(batch.pack.game).prepare(batch.pack, batch.options)(0).side_count())
    crew.muster(batch.pack.game)
    began = time.perf_counter()
    for _, count in crew.play([Order(0, (batch,), numbers)]):
        total.add(count.tallies[0])
    total.seconds = time.perf_counter() - began
    return total
