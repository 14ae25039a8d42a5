"""A weaker version of any bot: `smart@70` makes 70% of its decisions as `smart`, and the rest at random."""

import re
from functools import partial

from fracas.bots.roster import load_bot
from fracas.kernel.bot import Bot, BotMaker
from fracas.kernel.command import Command
from fracas.kernel.errors import BadOption, printable
from fracas.kernel.game import Game
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight

_WEAKENED = re.compile(r"(.+)@([0-9]{1,9})%?")


class Blunderer(Bot):
    def __init__(self, sight: Sight, rng: Rng, skilled: BotMaker, careless: BotMaker, percent: int) -> None:
        super().__init__(sight, rng)
        self.skilled, self.careless, self.percent = skilled(sight, rng), careless(sight, rng), percent

    def choose(self) -> Command:
        return (self.skilled if self.rng.below(100) < self.percent else self.careless).choose()


def bot_named(game: Game, spec: str) -> BotMaker:
    """As `load_bot`, or with `@PERCENT` after it."""
    weakened = _WEAKENED.fullmatch(spec)
    if weakened is None:
        return load_bot(game, spec)
    if int(weakened[2]) > 100:
        raise BadOption(printable(f'bot "{spec}": after @ comes a percentage, as in {weakened[1]}@70'))
    skilled, careless = load_bot(game, weakened[1]), load_bot(game, "random")
    return partial(Blunderer, skilled=skilled, careless=careless, percent=int(weakened[2]))
