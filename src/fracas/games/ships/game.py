"""Ships, as the registry sees it."""

from collections.abc import Callable
from pathlib import Path
from types import MappingProxyType

from fracas.combat.outcomes import Forecast
from fracas.games.ships.bots import RandomBot, SmartBot
from fracas.games.ships.codex import CodexWriter
from fracas.games.ships.compiling import compile_rulebook
from fracas.games.ships.encoding import ShipsEncoding
from fracas.games.ships.entries import ShipsCodex
from fracas.games.ships.events import ShipsEvent
from fracas.games.ships.hosting import excess
from fracas.games.ships.modes import OPTIONS, lineup
from fracas.games.ships.playtest import ShipsPlaytest
from fracas.games.ships.restoring import restore
from fracas.games.ships.schema import TABLES
from fracas.games.ships.snapshot import Snapshot
from fracas.games.ships.standing import standing
from fracas.games.ships.state import ShipsState
from fracas.games.ships.views import ShipsView
from fracas.games.ships.yardstick import ShipsYardstick
from fracas.kernel.game import Demo, Game
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.state import State


class Ships(Game):
    name = "ships"
    tables = TABLES
    pack_folder = Path(__file__).with_name("pack")
    scenarios = Path(__file__).with_name("scenarios.csv")
    options = OPTIONS
    bots = MappingProxyType({"random": RandomBot, "smart": SmartBot})
    lookahead = 10
    yardstick = ShipsYardstick()
    view_type = ShipsView
    event_type = ShipsEvent
    wire_types = MappingProxyType(
        {"ShipsView": ShipsView, "ShipsEvent": ShipsEvent, "Forecast": Forecast, "ShipsCodex": ShipsCodex}
    )

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        return lineup(pack, options).start

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        return restore(pack.derive(compile_rulebook), parse(Snapshot, data, "state"))

    def encoding(self, pack: Pack, options: Options) -> ShipsEncoding:
        return ShipsEncoding(lineup(pack, options))

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        return ShipsPlaytest(self.tables, pack).demo(table, id)

    def codex(self, pack: Pack, language: str) -> ShipsCodex:
        return CodexWriter(pack, language).write()

    def excess(self, state: State) -> str | None:
        assert isinstance(state, ShipsState)
        return excess(state)

    def standing(self, state: State, side: int) -> float:
        assert isinstance(state, ShipsState)
        return standing(state, side)
