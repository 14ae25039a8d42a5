"""A bot that plays any game, badly."""

from fracas.kernel.bot import Bot
from fracas.kernel.command import Command


class UniformBot(Bot):
    """Picks evenly among the choices."""

    def choose(self) -> Command:
        choices = self.sight.choices()
        return choices[self.rng.pick(len(choices))]
