"""The games that a report points to, and their replays."""

from fracas.kernel.pack import Pack
from fracas.kernel.replay import Replay
from fracas.lab.batch import plan
from fracas.lab.playing import MOST_GAMES, Batch, record_to
from fracas.lab.results import Example
from fracas.lab.tally import Figure


class Examples:
    """Each has a number, from 1."""

    def __init__(self) -> None:
        self.found: list[Example] = []
        self._numbers: dict[tuple[str, int, int], int] = {}

    def add(self, batch: Batch, seed: int | None, step: int = 0) -> int | None:
        if seed is None:
            return None
        key = batch.flags(), seed, step
        if key not in self._numbers:
            options = {name: value for name, value in batch.options.items() if value is not None}
            self.found.append(Example(options, list(batch.bots), batch.flags(), str(seed), step))
            self._numbers[key] = len(self.found)
        return self._numbers[key]

    def best_of(self, batches: dict[int, Batch], figure: Figure) -> int | None:
        """The game in which a figure was greatest. `batches` are by their seeds."""
        if figure.best is None:
            return None
        _, seed, step = figure.best
        return self.add(batches[seed // MOST_GAMES], seed, step)


def replay_of(pack: Pack, example: Example) -> tuple[Replay, int]:
    """With how many of its steps come before the one that the example is about."""
    seed, number = divmod(int(example.seed), MOST_GAMES)
    return record_to(plan(pack, example.options, example.bots, MOST_GAMES, seed), number, example.step)
