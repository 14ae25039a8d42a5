"""A game as numbers, for learning agents. It needs no array library."""

from collections.abc import Iterable, Mapping, Sequence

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

    def score(self, view: Json, seat: int) -> float:
        """A running total whose rise is a reward, in a game whose result says too little."""
        return 0.0


def each_of(prefixes: Iterable[str], names: Iterable[object]) -> list[str]:
    """Every name after every prefix: "own.0.hp", "own.0.alive", "own.1.hp" and so on."""
    listed = list(names)
    return [f"{prefix}.{name}" for prefix in prefixes for name in listed]


def under(prefix: str, values: Mapping[str, float]) -> dict[str, float]:
    return {f"{prefix}.{name}": value for name, value in values.items()}


def one_of(name: str, values: Iterable[object]) -> list[str]:
    """A feature for each value, such as "stage=shop", of which the true one is 1."""
    return [f"{name}={value}" for value in values]
