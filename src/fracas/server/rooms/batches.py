"""A real-time player's batch of commands, as the rules will be given it."""

from dataclasses import dataclass

from fracas.kernel.command import CLOCK, Command
from fracas.server.wire.requests import CommandRequest


@dataclass(frozen=True)
class Batch:
    token: str
    seq: int
    tick: int
    commands: list[Command]
    # Whether it came in a pause or a countdown.
    at_rest: bool


def read_batch(token: str, request: CommandRequest, clocked: bool, at_rest: bool) -> Batch:
    """In a `clocked` game, each later tick becomes a `clock` command."""
    commands: list[Command] = []
    reached = -1
    for tick, command in [*((each.tick, each) for each in request.commands), (request.tick, None)]:
        if tick is not None and tick > reached:
            reached = tick
            commands += [Command(CLOCK, tick)] if clocked else []
        if command is not None:
            commands.append(Command(command.verb, *command.args))
    return Batch(token, request.seq, reached, commands, at_rest)
