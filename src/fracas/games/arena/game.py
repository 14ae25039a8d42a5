"""Arena, as the registry sees it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from fracas.games.arena.bots import EasyBot, NormalBot, RandomBot, SmartBot
from fracas.games.arena.codex import CodexWriter
from fracas.games.arena.encoding import ArenaEncoding
from fracas.games.arena.entries import ArenaCodex
from fracas.games.arena.events import ArenaEvent
from fracas.games.arena.modes import OPTIONS, lineup
from fracas.games.arena.playtest import ArenaPlaytest
from fracas.games.arena.restoring import restore
from fracas.games.arena.rows import TICK_RATE
from fracas.games.arena.schema import TABLES
from fracas.games.arena.snapshot import Snapshot
from fracas.games.arena.state import ArenaState, begin
from fracas.games.arena.views import ArenaView
from fracas.games.arena.yardstick import ArenaYardstick
from fracas.kernel.game import Demo, Game
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.state import State

# Each one is in every update, twenty times a second. A 3v3 of the built-in heroes has a few dozen.
MOST_HOSTED_EFFECTS = 300


class Arena(Game):
    name = "arena"
    tables = TABLES
    pack_folder = Path(__file__).with_name("pack")
    options = OPTIONS
    bots = MappingProxyType({"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "smart": SmartBot})
    tick_rate = TICK_RATE
    yardstick = ArenaYardstick()
    view_type = ArenaView
    event_type = ArenaEvent
    wire_types = MappingProxyType(
        {"ArenaView": ArenaView, "ArenaEvent": ArenaEvent, "ArenaCodex": ArenaCodex}
    )

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        return partial(begin, lineup(pack, options))

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        return restore(lineup(pack, options), parse(Snapshot, data, "state"))

    def encoding(self, pack: Pack, options: Options) -> ArenaEncoding:
        return ArenaEncoding(pack, lineup(pack, options))

    def vantage(self, state: State, seat: int) -> int | None:
        assert isinstance(state, ArenaState)
        field, side = state.field, state.sides[seat]
        hiding = any(each.hidden and each.side == side for each in field.fighters)
        return state.sides.index(side) if hiding or side in map(field.keeper_of, field.shots) else None

    def excess(self, state: State) -> str | None:
        assert isinstance(state, ArenaState)
        if len(state.field.shots) <= MOST_HOSTED_EFFECTS:
            return None
        [(row, count)] = Counter(shot.pattern.id for shot in state.field.shots).most_common(1)
        return f'the field holds at most {MOST_HOSTED_EFFECTS}, and {count:,} are from effects, row "{row}"'

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        return ArenaPlaytest(self.tables, pack).demo(table, id)

    def codex(self, pack: Pack, language: str) -> ArenaCodex:
        return CodexWriter(pack, language).write()
