"""Blocks, as the registry sees it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import MappingProxyType

from fracas.games.blocks.bots import EasyBot, NormalBot, SmartBot
from fracas.games.blocks.codex import CodexWriter
from fracas.games.blocks.compiling import compile_rulebook
from fracas.games.blocks.encoding import BlocksEncoding
from fracas.games.blocks.entries import BlocksCodex
from fracas.games.blocks.events import Attacked, BlocksEvent, Cleared
from fracas.games.blocks.playtest import BlocksPlaytest
from fracas.games.blocks.records import Records
from fracas.games.blocks.restoring import restore
from fracas.games.blocks.rows import MOST_PLAYERS, TICK_RATE, Preset, Rulebook
from fracas.games.blocks.schema import TABLES
from fracas.games.blocks.snapshot import Snapshot
from fracas.games.blocks.state import begin
from fracas.games.blocks.views import BlocksView, ScoresView
from fracas.games.blocks.yardstick import BlocksYardstick
from fracas.kernel.errors import BadOption
from fracas.kernel.event import Event
from fracas.kernel.game import Demo, Game, Participant
from fracas.kernel.options import PLAYERS, Option, Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.state import State


class Blocks(Game):
    name = "blocks"
    tables = TABLES
    pack_folder = Path(__file__).with_name("pack")
    options = (
        Option("preset", "word", "The way to play; the first if not given.", table="presets"),
        Option(PLAYERS, "number", f"How many seats, from 1 to {MOST_PLAYERS}.", default=2),
    )
    bots = MappingProxyType({"easy": EasyBot, "normal": NormalBot, "smart": SmartBot})
    tick_rate = TICK_RATE
    own_clocks = True
    one_view = True
    yardstick = BlocksYardstick()
    view_type = BlocksView
    event_type = BlocksEvent
    wire_types = MappingProxyType(
        {
            "BlocksView": BlocksView,
            "BlocksEvent": BlocksEvent,
            "ScoresView": ScoresView,
            "BlocksCodex": BlocksCodex,
        }
    )

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        return partial(begin, *_lineup(pack, options))

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        return restore(*_lineup(pack, options), parse(Snapshot, data, "state"))

    def encoding(self, pack: Pack, options: Options) -> BlocksEncoding:
        return BlocksEncoding(*_lineup(pack, options))

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        return BlocksPlaytest(self.tables, pack).demo(table, id)

    def codex(self, pack: Pack, language: str) -> BlocksCodex:
        return CodexWriter(pack, language).write()

    def career(self, pack: Pack) -> Records:
        return Records()

    def announce(self, event: Event, seats: Sequence[Participant]) -> Iterator[tuple[str, Json]]:
        if isinstance(event, Cleared):
            player = seats[event.unit]
            yield (
                "lineCleared",
                {
                    "socketID": player.id,
                    "userName": player.name,
                    "lineNumbers": event.rows,
                    "linesCleared": len(event.rows),
                    "combo": event.combo,
                },
            )
        elif isinstance(event, Attacked) and event.outcome != "blocked":
            attacker, target = seats[event.unit], seats[event.target]
            yield (
                "playerAttacked",
                {
                    "attackerID": attacker.id,
                    "attackerName": attacker.name,
                    "targetID": target.id,
                    "targetName": target.name,
                    "attackPower": event.rows,
                    "combo": event.combo,
                },
            )


def _lineup(pack: Pack, options: Options) -> tuple[Rulebook, Preset, int]:
    book, players = pack.derive(compile_rulebook), options[PLAYERS]
    if not 1 <= players <= MOST_PLAYERS:
        raise BadOption(f"option players: Blocks is for 1 to {MOST_PLAYERS}, not {players}")
    return book, book.presets[options["preset"] or next(iter(book.presets))], players
