"""What a game supplies. Register a subclass under the `fracas.games` entry point."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from fracas.kernel.bot import Bot
from fracas.kernel.career import Career
from fracas.kernel.options import COMPUTERS, Option, Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.kernel.state import State


class Game:
    """Stateless: one instance serves every match. Only `name`, `prepare` and `restore` are needed."""

    name: str
    tables: Sequence[Table] = ()
    pack_folder: Path | None = None
    options: Sequence[Option] = ()
    bots: Mapping[str, type[Bot]] = MappingProxyType({})

    # A sample scenario file for `fracas sim --scenarios`.
    scenarios: Path | None = None

    # The version of what `State.save` writes. Raise it when that changes, and extend `migrate`.
    state_version = 1

    # The record of a view, and the union of the events. A replay is checked against them if they are given.
    view_type: type | None = None
    event_type: object = None

    # Records that the game's screen receives, by the name that the generated TypeScript gives them.
    wire_types: Mapping[str, object] = MappingProxyType({})

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        """Checks the options, raising `BadOption`, and returns a function from a seed to a new state.

        A batch prepares once and starts many matches, so do the slow work here.
        """
        raise NotImplementedError

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        """The inverse of `State.save`."""
        raise NotImplementedError

    def migrate(self, data: Json, version: int) -> Json:
        """Brings a saved state from `version` to the next."""
        raise NotImplementedError

    def codex(self, pack: Pack, language: str) -> object:
        """Names and descriptions for the game's screen, written from the rows."""
        return None

    def career(self, pack: Pack) -> Career | None:
        """What a player keeps between matches with this pack, if the game has such a thing."""
        return None

    def with_computers(self, options: Options, seats: Sequence[int]) -> Options:
        """The options, plus which seats bots play if this game asks to know."""
        if options.get(COMPUTERS) is None and any(option.name == COMPUTERS for option in self.options):
            return {**options, COMPUTERS: list(seats)}
        return options
