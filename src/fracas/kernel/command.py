"""What a seat tells a match to do."""

from collections.abc import Iterable
from typing import Final, final

from fracas.kernel.errors import IllegalCommand, printable
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.records import Json


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Command:
    """A verb with whole numbers or ids: `Command("target", 3)`, or `{"verb": "target", "args": [3]}`."""

    def __init__(self, verb: str, *args: int | str) -> None:
        self.verb = verb
        self.args = args
        # Most commands pick one thing by position. Rules read this and skip unpacking `args`.
        self.index: i64 = -1
        if len(args) == 1:
            only = args[0]
            if isinstance(only, int) and 0 <= only < 2**31:
                self.index = only

    def to_json(self) -> Json:
        return {"verb": self.verb, "args": list(self.args)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Command) and self.verb == other.verb and self.args == other.args

    def __hash__(self) -> int:
        return hash((self.verb, self.args))

    def __repr__(self) -> str:
        return f"Command({', '.join([repr(part) for part in (self.verb, *self.args)])})"

    def __str__(self) -> str:
        return printable(" ".join([str(part) for part in (self.verb, *self.args)])[:80])

    def __reduce__(self) -> tuple[object, ...]:
        return Command, (self.verb, *self.args)


# In real time a bot is asked at every tick. This is its way to do nothing, and replays leave it out.
WAIT: Final = Command("wait")

# Any seat may send this at any time. The match handles it, and never lists it among the choices.
RESIGN: Final = Command("resign")

# In a game with `own_clocks`, the verb that says how many ticks a seat's own clock has run.
CLOCK: Final = "clock"


def as_draft(given: object) -> list[Command]:
    if not isinstance(given, Iterable) or isinstance(given, str | dict):
        raise IllegalCommand("a draft is a list of commands")
    return [as_command(command) for command in given]


def as_command(given: object) -> Command:
    """Accepts a `Command` or its JSON form."""
    if isinstance(given, Command):
        return given
    if isinstance(given, dict) and set(given) <= {"verb", "args"}:
        verb, args = given.get("verb"), given.get("args", [])
        if isinstance(verb, str) and isinstance(args, list) and all(type(arg) in (int, str) for arg in args):
            return Command(verb, *args)
    raise IllegalCommand('a command is one of the choices, or looks like {"verb": "target", "args": [3]}')
