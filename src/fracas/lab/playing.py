"""Plays the games of a batch, in this process. Each has its own seed, and depends on no other."""

import json
import shlex
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from pathlib import Path

from fracas.bots.roster import stream_name
from fracas.kernel.errors import FracasError, IllegalCommand, printable
from fracas.kernel.match import Match
from fracas.kernel.options import COMPUTERS, Options
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out, seated
from fracas.kernel.registry import find_game
from fracas.kernel.replay import Player, Recorder, Replay
from fracas.kernel.rng import stream
from fracas.kernel.state import State
from fracas.lab.blunders import bot_named
from fracas.lab.probes import Endless, Playout, Probe
from fracas.lab.tally import Amounts, Count, Gap, Tally

# A game that takes more decisions and ticks than this is stopped, and counts as unfinished.
MOST_STEPS = 5_000_000
MOST_GAMES = 10**9
# In place of a game's winner.
_UNFINISHED = -1


class GameFailed(FracasError):
    """A bot or the rules raised, or a bot chose an illegal move. The message has the game's seed."""

    code = "game_failed"


@dataclass(frozen=True)
class Batch:
    """Game `n` of a batch has the seed `seed * 10**9 + n`. A `probe` counts more than who wins."""

    pack: Pack
    options: Options
    bots: tuple[str, ...]
    games: int
    seed: int
    probe: Probe | None = None
    most_steps: int = MOST_STEPS
    # The pack's, kept here because workers share one copy of all packs with the same content.
    source: str = ""

    def seed_of(self, game: int) -> int:
        return self.seed * MOST_GAMES + game

    def flags(self) -> str:
        """The options and bots, as `fracas sim` takes them."""
        given = {
            name: value
            for name, value in self.options.items()
            if value not in (None, []) and name != COMPUTERS
        }
        texts = (
            f"{name}={','.join(map(str, value)) if isinstance(value, list) else value}"
            for name, value in given.items()
        )
        return shlex.join(
            [*(part for text in texts for part in ("--set", text)), "--bots", ",".join(self.bots)]
        )


def count(batches: Sequence[Batch], numbers: range) -> Count:
    """Those games of one batch, or of two that are compared. Raises `GameFailed`."""
    played = [_Table(batch).play(numbers) for batch in batches]
    tallies = [tally for tally, _ in played]
    if len(played) == 1:
        return Count(tallies)
    sides = len(tallies[0].wins)
    gaps = [Gap() for _ in range(sides + 1)]
    for (was, before), (now, after) in zip(played[0][1], played[1][1], strict=True):
        for side in range(sides) if _UNFINISHED not in (was, now) else ():
            gaps[side].note(_shares(now, side, sides) - _shares(was, side, sides))
        gaps[sides].note(after - before)
    return Count(tallies, gaps)


def _shares(winner: int | None, side: int, sides: int) -> int:
    return 1 if winner is None else sides * (winner == side)


@lru_cache(maxsize=4)
def prepared(pack: Pack, options: str) -> Callable[[int], State]:
    """A batch comes in many pieces, and a lineup can cost as much as several games."""
    return find_game(pack.game).prepare(pack, json.loads(options))


class _Table:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.game = find_game(batch.pack.game)
        self.start = prepared(batch.pack, json.dumps(dict(batch.options)))

    def play(self, numbers: range) -> tuple[Tally, list[tuple[int | None, int]]]:
        """The tally, and each game's winner and length."""
        batch, start = self.batch, self.start
        seats = [
            (seat, bot_named(self.game, name), stream_name(seat)) for seat, name in enumerate(batch.bots)
        ]
        tally = Tally([0] * start(0).side_count(), games=len(numbers))
        seeds = range(batch.seed_of(numbers.start), batch.seed_of(numbers.stop))
        ends = []
        hps: list[int] = []
        probe, most_steps, sides = batch.probe, batch.most_steps, len(tally.wins)
        for seed in seeds:
            try:
                state = start(seed)
                bots = seated(state, seed, seats)
                if probe is None:
                    play_out(state, bots, most_steps)
                else:
                    number = seed - batch.seed_of(0)
                    probe.play(Playout(self.game, batch.pack, state, bots, seed, number, most_steps), tally)
            except Endless as error:
                raise _failure(batch, seed, str(error)) from None
            except Exception as error:
                record(batch, seed - batch.seed_of(0))
                raise _failure(
                    batch, seed, f"the game raised {_described(error)}, but not when played again"
                ) from error
            result = state.result
            if warnings := state.warnings():
                tally.warnings.update(warnings)
            if result is None and (holdup := self.game.yardstick.holdup(state)):
                tally.warnings[holdup] += 1
            hps += state.hp_by_side(sides)
            ends.append((_UNFINISHED if result is None else result.winner, state.length))
        winners, lengths = zip(*ends, strict=True)
        tally.wins = [winners.count(side) for side in range(sides)]
        tally.first_wins = {side: seeds[winners.index(side)] for side in range(sides) if tally.wins[side]}
        tally.draws, tally.unfinished = winners.count(None), winners.count(_UNFINISHED)
        tally.lengths, tally.squared_lengths = sum(lengths), sum(map(mul, lengths, lengths))
        tally.longest = max(zip(lengths, seeds, strict=True))
        tally.hp_left = [Amounts.of(hps[side::sides]) for side in range(sides) if hps]
        return tally, ends


def record(batch: Batch, number: int = 0) -> Replay:
    """Plays one game of a batch again, with its events. Raises `GameFailed`."""
    return record_to(batch, number, 0)[0]


def record_to(batch: Batch, number: int, moment: int) -> tuple[Replay, int]:
    """Also says how many of the replay's steps come before the game's decision or tick `moment`, from 1."""
    game, seed = find_game(batch.pack.game), batch.seed_of(number)
    actor, before = "the game", 0
    try:
        match = Match(
            game, batch.pack, batch.options, seed, game.prepare(batch.pack, batch.options)(seed), True
        )
        recorder = Recorder(match, [Player("", Path(name).name) for name in batch.bots])
        names = [f'the bot "{name}" in seat {seat}' for seat, name in enumerate(batch.bots)]
        bots = []
        for seat, name in enumerate(batch.bots):
            actor = names[seat]
            bots.append(bot_named(game, name)(match.sight(seat), stream(seed, stream_name(seat))))
        for step in range(1, batch.most_steps + 1):
            if match.result is not None:
                break
            waiting = match.waiting[:1]
            for seat in waiting or (each for each in range(len(bots)) if match.choices(each)):
                actor = names[seat]
                command = bots[seat].choose()
                actor = "the game"
                try:
                    recorder.send(seat, command)
                except IllegalCommand as error:
                    raise _failure(
                        batch, seed, f"{names[seat]} chose {command!r}, which is illegal: {error}"
                    ) from None
            if not waiting and match.result is None:
                recorder.advance()
            if step == moment:
                before = max(len(recorder.steps) - 1, 0)
    except GameFailed:
        raise
    except Exception as error:
        raise _failure(batch, seed, f"{actor} raised {_described(error)}") from error
    return recorder.replay(), before


def _described(error: Exception) -> str:
    if isinstance(error, FracasError):
        return f"an error: {error}"
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r} at {Path(where.filename).name}, line {where.lineno}"


def _failure(batch: Batch, seed: int, problem: str) -> GameFailed:
    again = f"fracas sim {shlex.quote(batch.source or batch.pack.game)} {batch.flags()} --only {seed}"
    return GameFailed(
        f"seed {seed}: {printable(problem)}\nTo play that game alone, with the same pack: {printable(again)}"
    )
