"""A computer player."""

from collections.abc import Callable

from fracas.kernel.command import Command
from fracas.kernel.native import mypyc_attr
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Plays one seat of one match, from that seat's `Sight` and a random stream of its own.

    A bot may be given the seat at any decision, so it can't count on having made the earlier ones.
    """

    def __init__(self, sight: Sight, rng: Rng) -> None:
        self.sight = sight
        self.rng = rng

    def choose(self) -> Command:
        """The next command. Called only when the seat has a choice."""
        raise NotImplementedError


# A subclass of `Bot`, or whatever else makes one.
BotMaker = Callable[[Sight, Rng], Bot]
