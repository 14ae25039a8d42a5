"""What a search learns about later moves, in a game that has no bot of its own to guide it."""

from math import log, sqrt

from fracas.kernel.command import Command
from fracas.kernel.rng import Rng

_CURIOSITY = 1.0


class Node:
    """A seat's command after those above it, whatever the luck. `offered` counts when it was legal."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.visits = 0
        self.offered = 0
        self.total = 0.0
        self.children: dict[tuple[int, Command], Node] = {}

    def descend(self, seat: int, choices: list[Command], rng: Rng) -> tuple[Command, "Node"]:
        """A command not yet tried, or else the one whose upper confidence bound is highest."""
        untried = [command for command in choices if (seat, command) not in self.children]
        if untried:
            command = untried[rng.pick(len(untried))]
            self.children[seat, command] = Node(seat)
        else:
            for each in choices:
                self.children[seat, each].offered += 1
            command = max(choices, key=lambda each: self.children[seat, each].bound())
        return command, self.children[seat, command]

    def bound(self) -> float:
        return self.total / self.visits + _CURIOSITY * sqrt(log(self.offered + 1) / self.visits)
