"""Many games between bots. Each game has a seed of its own, so the totals are the same for any `jobs`."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from fracas.bots.roster import find_bot, seat_bot, stream_name
from fracas.kernel.errors import BadOption
from fracas.kernel.match import Match
from fracas.kernel.options import Options, read_options
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out
from fracas.kernel.registry import find_game
from fracas.kernel.replay import Player, Recorder, Replay
from fracas.kernel.rng import stream
from fracas.lab.workers import start_workers

# A game that takes more decisions and ticks than this counts as a draw.
MOST_STEPS = 5_000_000
MOST_GAMES = 10**9
_MOST_PER_CHUNK = 2000


@dataclass(frozen=True)
class Batch:
    """Game `n` of a batch has the seed `seed * 10**9 + n`."""

    pack: Pack
    options: Options
    bots: tuple[str, ...]
    games: int
    seed: int

    def seed_of(self, game: int) -> int:
        return self.seed * MOST_GAMES + game


@dataclass
class Tally:
    """Whole-number sums, so that adding chunks in any order gives the same totals."""

    wins: list[int] = field(default_factory=list)
    draws: int = 0
    games: int = 0
    lengths: int = 0
    squared_lengths: int = 0
    seconds: float = 0.0

    @property
    def mean_length(self) -> float:
        return self.lengths / self.games

    @property
    def length_sd(self) -> float:
        spread = self.games * self.squared_lengths - self.lengths**2
        return math.sqrt(spread / (self.games * (self.games - 1))) if self.games > 1 else 0.0

    def add(self, other: "Tally") -> None:
        self.wins = [
            ours + theirs for ours, theirs in zip(self.wins or [0] * len(other.wins), other.wins, strict=True)
        ]
        self.draws += other.draws
        self.games += other.games
        self.lengths += other.lengths
        self.squared_lengths += other.squared_lengths


def plan(pack: Pack, options: Options, bots: Sequence[str], games: int, seed: int) -> Batch:
    """Checks everything before a game is played. One bot's name, or none, fills every seat."""
    game = find_game(pack.game)
    if not 1 <= games <= MOST_GAMES:
        raise BadOption(f"a batch has 1 to {MOST_GAMES:,} games, not {games}")
    for name in bots:
        find_bot(game, name)
    if len(bots) > 1:
        options = game.with_players(options, len(bots))
    options = read_options(game.options, game.with_computers(options, range(max(len(bots), 2))), pack)
    seats = len(game.prepare(pack, options)(seed).sides)
    if len(bots) not in (0, 1, seats):
        raise BadOption(f"{game.name} has {seats} seats here; name one bot for all, or one for each")
    return Batch(
        pack, options, tuple(bots) if len(bots) == seats else (*bots, "random")[:1] * seats, games, seed
    )


def play(batch: Batch, jobs: int = 1, progress: Callable[[int], object] = lambda games: None) -> Tally:
    """`progress` is told the size of each finished chunk. `seconds` leaves out starting the workers."""
    size = max(1, min(_MOST_PER_CHUNK, batch.games // (8 * jobs)))
    chunks = (range(first, min(first + size, batch.games)) for first in range(0, batch.games, size))
    total = Tally()
    began, ended = math.inf, 0.0
    for tally, start, end in _play_chunks(batch, chunks, jobs):
        total.add(tally)
        began, ended = min(began, start), max(ended, end)
        progress(tally.games)
    total.seconds = ended - began
    return total


def _play_chunks(batch: Batch, chunks: Iterator[range], jobs: int) -> Iterator[tuple[Tally, float, float]]:
    if jobs == 1:
        yield from (_play_chunk(batch, chunk) for chunk in chunks)
        return
    with start_workers(jobs, _adopt, batch) as pool:
        yield from pool.imap_unordered(_play_adopted, chunks)


_adopted: list[Batch] = []


def _adopt(batch: Batch) -> None:
    """A worker gets the pack once, not with each chunk."""
    _adopted.append(batch)


def _play_adopted(chunk: range) -> tuple[Tally, float, float]:
    return _play_chunk(_adopted[0], chunk)


def _play_chunk(batch: Batch, chunk: range) -> tuple[Tally, float, float]:
    game = find_game(batch.pack.game)
    start = game.prepare(batch.pack, batch.options)
    seats = [(seat, find_bot(game, name), stream_name(seat)) for seat, name in enumerate(batch.bots)]
    tally = Tally([0] * start(0).side_count())
    began = time.time()
    for seed in range(batch.seed_of(chunk.start), batch.seed_of(chunk.stop)):
        state = start(seed)
        play_out(state, [bot(state.sight(seat), stream(seed, name)) for seat, bot, name in seats], MOST_STEPS)
        winner = None if state.result is None else state.result.winner
        if winner is None:
            tally.draws += 1
        else:
            tally.wins[winner] += 1
        tally.lengths += state.length
        tally.squared_lengths += state.length**2
    tally.games = len(chunk)
    return tally, began, time.time()


def record(batch: Batch, number: int = 0) -> Replay:
    """Plays one game of a batch again, with its events."""
    game, seed = find_game(batch.pack.game), batch.seed_of(number)
    match = Match(game, batch.pack, batch.options, seed, game.prepare(batch.pack, batch.options)(seed), True)
    recorder = Recorder(match, [Player("", name) for name in batch.bots])
    bots = [seat_bot(match, seat, name) for seat, name in enumerate(batch.bots)]
    for _ in range(MOST_STEPS):
        if match.result is not None:
            break
        if match.waiting:
            recorder.send(match.waiting[0], bots[match.waiting[0]].choose())
            continue
        for seat, bot in enumerate(bots):
            if match.choices(seat):
                recorder.send(seat, bot.choose())
        if match.result is None:
            recorder.advance()
    return recorder.replay()
