"""What a game supplies. Register a subclass under the `fracas.games` entry point."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from fracas.kernel.bot import BotMaker
from fracas.kernel.career import Career
from fracas.kernel.encoding import Encoding
from fracas.kernel.event import Event
from fracas.kernel.explaining import Explainer, Verdict
from fracas.kernel.options import COMPUTERS, PLAYERS, Option, Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.kernel.state import Sight, State
from fracas.kernel.yardstick import Yardstick


@dataclass(frozen=True)
class Participant:
    """Who is in a seat. `id` is their socket's, or `seat-N` for a bot or someone who is away."""

    id: str
    name: str


@dataclass(frozen=True)
class Demo:
    """A match in which to try a row. The designer has the first seat, and the bot `rival` any others."""

    pack: Pack
    options: Options
    rival: str = "random"


class Usage:
    """One form of a command: `Usage("use", "Uses a skill.", skill=int, target=int)`."""

    def __init__(self, verb: str, description: str, /, **args: type[int] | type[str]) -> None:
        self.verb = verb
        self.description = description
        self.args = args


class Game:
    """Stateless: one instance serves every match. Only `name`, `prepare` and `restore` are needed."""

    name: str
    tables: Sequence[Table] = ()
    pack_folder: Path | None = None
    # The folders of whole games on these rules, by name, for a designer to start from. A game that has any is
    # a ruleset: each of its packs, other than its own, is a game by itself.
    templates: Mapping[str, Path] = MappingProxyType({})
    options: Sequence[Option] = ()
    bots: Mapping[str, BotMaker] = MappingProxyType({})

    # Ticks a second in a real-time game, whose `State.length` counts them. 0 is a turn-based game.
    tick_rate = 0

    # Whether a host passes on each player's ticks, as `clock` commands, so that their part can wait for them.
    own_clocks = False

    # Whether every seat and spectator gets the same view and events, so that a host need build them only
    # once.
    one_view = False

    # How many choices `mcts` may meet in a turn's playouts. Lower it if the game's best bot is slow.
    search_budget = 32_000

    # The bot that plays out what `mcts` imagines, if the game's best is too slow for that.
    playout_bot: BotMaker | None = None

    # The bot whose choice `mcts` starts from, if there is a better and slower one than the game's best.
    search_adviser: BotMaker | None = None

    # How much `State.length` a search plays on before it asks for the `standing`. 0 is to the end.
    lookahead = 0

    # An ES module that draws the game in the browser, in place of the plain screen.
    screen: Path | None = None

    # A sample scenario file for `fracas sim --scenarios`.
    scenarios: Path | None = None

    # What the balance lab compares and counts.
    yardstick = Yardstick()

    # The version of what `State.save` writes. Raise it when that changes, and extend `migrate`.
    state_version = 1

    # The record of a view, and the union of the events. A replay is checked against them if they are given.
    view_type: type | None = None
    event_type: object = None

    # Every form of command that a seat can send, for the game's JSON Schema.
    commands: Sequence[Usage] = ()

    # Records that the game's screen receives, by the name that the generated TypeScript gives them.
    wire_types: Mapping[str, object] = MappingProxyType({})

    def tables_of(self, pack: Pack) -> Sequence[Table]:
        """`tables`, with any tables and columns that the pack declares. Its cells may have faults.

        The same declarations must give the very same sequence, since a pack is read until they stop changing.
        """
        return self.tables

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

    def upgrade(self, pack: Pack, options: Options, data: Json, version: int) -> Json:
        """Override this in place of `migrate` if that needs the match's pack or options."""
        return self.migrate(data, version)

    def codex(self, pack: Pack, language: str) -> object:
        """Names and descriptions for the game's screen, written from the rows."""
        return None

    def career(self, pack: Pack) -> Career | None:
        """What a player keeps between matches with this pack, if the game has such a thing."""
        return None

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        """A match with this row in it, for the Studio's Play this. With None, that starts the usual match."""
        return None

    def test(self, pack: Pack, language: str = "en") -> list[Verdict]:
        """Runs the tests that a pack has as rows."""
        return []

    def explainer(self, pack: Pack) -> Explainer | None:
        """For one run of a match, if the game can say how its numbers are reached."""
        return None

    def search_focus(self, sight: Sight) -> Sight | None:
        """What `mcts` searches now: the match, or a contest inside it. With None, it takes the advice."""
        return sight

    def standing(self, state: State, side: int) -> float:
        """How well a side is doing in an unfinished match, from -1 (lost) to 1 (won)."""
        return 0.0

    def encoding(self, pack: Pack, options: Options) -> Encoding | None:
        """The match as numbers, for `fracas.envs`. Without one, it is learnt from sample matches."""
        return None

    def announce(self, event: Event, seats: Sequence[Participant]) -> Iterable[tuple[str, Json]]:
        """Socket events of the game's own, by name, for everyone in a room.

        `event` is as a spectator sees it.
        """
        return ()

    def vantage(self, state: State, seat: int) -> int | None:
        """A seat whose view is just now the same as this one's, or None for a spectator's."""
        return None if self.one_view else seat

    def excess(self, state: State) -> str | None:
        """The limit that a match is past, if it is too large to share a server with others.

        A server asks before it begins a match, and as a real-time one goes on. Batches and Python don't.
        """
        return None

    def with_computers(self, options: Options, seats: Sequence[int]) -> Options:
        """The options, plus which seats bots play if this game asks to know."""
        return self._told(options, COMPUTERS, list(seats))

    def with_players(self, options: Options, count: int) -> Options:
        """The options, plus how many seats are wanted if this game asks to know."""
        return self._told(options, PLAYERS, count)

    def _told(self, options: Options, name: str, value: Json) -> Options:
        if options.get(name) is None and any(option.name == name for option in self.options):
            return {**options, name: value}
        return options
