"""A bot that searches, for any turn-based game."""

from collections.abc import Callable

from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight

BotMaker = Callable[[Sight, Rng], Bot]

BUDGET = 20_000


class SearchBot(Bot):
    def __init__(self, sight: Sight, rng: Rng, guide: BotMaker, budget: int = BUDGET) -> None:
        super().__init__(sight, rng)
        self.guide = guide(sight, rng)

    def choose(self) -> Command:
        return self.guide.choose()
