"""A bot for any stock battle."""

from fracas.combat.stock.state import Battle
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.state import State

# What a unit is worth for still standing, beside its share of its HP.
_ALIVE = 0.5


def standing(state: State, side: int) -> float:
    """From -1 to 1, by what each team has left."""
    assert isinstance(state, Battle)
    ours, theirs = (
        sum(
            _ALIVE + int(each.hp + each.shield() // 2) / int(each.max_hp) for each in state.field.living(team)
        )
        for team in (side, 1 - side)
    )
    return (ours - theirs) / (ours + theirs or 1)


class GreedyBot(Bot):
    """Tries each move once on a copy, and takes the one that leaves it best off."""

    def choose(self) -> Command:
        return max(self.sight.choices(), key=self._worth)

    def _worth(self, command: Command) -> float:
        copy = self.sight.imagine(self.rng)
        copy.apply(self.sight.seat, command)
        return standing(copy, self.sight.seat)
