"""Dungeon, as the registry sees it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from fracas.games.dungeon.bots import RandomBot, SmartBot
from fracas.games.dungeon.codex import write_codex
from fracas.games.dungeon.compiling import compile_rulebook
from fracas.games.dungeon.encoding import DungeonEncoding
from fracas.games.dungeon.entries import DungeonCodex
from fracas.games.dungeon.events import DungeonEvent
from fracas.games.dungeon.lineup import Lineup
from fracas.games.dungeon.playtest import DungeonPlaytest
from fracas.games.dungeon.records import Records
from fracas.games.dungeon.restoring import restore
from fracas.games.dungeon.schema import TABLES
from fracas.games.dungeon.snapshot import Snapshot
from fracas.games.dungeon.state import begin
from fracas.games.dungeon.views import DungeonView, RecordsView
from fracas.games.dungeon.yardstick import DungeonYardstick
from fracas.kernel.game import Demo, Game
from fracas.kernel.options import Option, Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.state import State


class Dungeon(Game):
    name = "dungeon"
    tables = TABLES
    pack_folder = Path(__file__).with_name("pack")
    options = (Option("character", "word", "Who makes the run; the first if not given.", table="characters"),)
    bots = MappingProxyType({"random": RandomBot, "smart": SmartBot})
    search_budget = 8000
    yardstick = DungeonYardstick()
    view_type = DungeonView
    event_type = DungeonEvent
    wire_types = MappingProxyType(
        {
            "DungeonView": DungeonView,
            "DungeonEvent": DungeonEvent,
            "RecordsView": RecordsView,
            "DungeonCodex": DungeonCodex,
        }
    )

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        return partial(begin, _lineup(pack, options))

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        return restore(_lineup(pack, options), parse(Snapshot, data, "state"))

    def encoding(self, pack: Pack, options: Options) -> DungeonEncoding:
        return DungeonEncoding(pack, _lineup(pack, options))

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        return DungeonPlaytest(self.tables, pack).demo(table, id)

    def codex(self, pack: Pack, language: str) -> DungeonCodex:
        return write_codex(pack, language)

    def career(self, pack: Pack) -> Records:
        return Records(pack)


def _lineup(pack: Pack, options: Options) -> Lineup:
    rulebook = pack.derive(compile_rulebook)
    return Lineup(rulebook, rulebook.characters[options["character"] or next(iter(rulebook.characters))])
