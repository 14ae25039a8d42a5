"""A game as numbers, for learning agents. It needs no array library."""

from collections.abc import Sequence

from fracas.kernel.command import Command
from fracas.kernel.records import Json


class Encoding:
    """Fixed for a pack and options. `actions` names each action, and `features` each number observed.

    It is given only a seat's view and choices, so an observation can't hold a secret.
    """

    actions: Sequence[str]
    features: Sequence[str]

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        """The features by name, most of them between -1 and 1. Those left out are 0."""
        raise NotImplementedError

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        """The actions open now, by name, with the command that each sends."""
        return {str(command): command for command in choices}
