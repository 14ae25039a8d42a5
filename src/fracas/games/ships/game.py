"""Ships, as the registry sees it."""

from pathlib import Path
from types import MappingProxyType
from typing import cast

from fracas.combat.game import SceneGame
from fracas.combat.language.core import CORE
from fracas.combat.outcomes import Forecast
from fracas.combat.own.tactics import Tactic
from fracas.combat.schema import Schema
from fracas.combat.testing.rehearsal import Test
from fracas.combat.words import words_of
from fracas.games.ships import checks, events, verbs
from fracas.games.ships.bots.evaluation import appraisal_of
from fracas.games.ships.bots.features import ShipsEncoding
from fracas.games.ships.bots.players import RandomBot, SmartBot
from fracas.games.ships.bots.yardstick import ShipsYardstick
from fracas.games.ships.codex import ShipsCodexWriter
from fracas.games.ships.migrations import FORMER, from_version_1
from fracas.games.ships.options import MOST_HOSTED_SHIPS, OPTIONS, lineup, most_money
from fracas.games.ships.playtest import ShipsPlaytest
from fracas.games.ships.rehearsal import ShipsRehearsal
from fracas.games.ships.rules.lineup import Lineup
from fracas.games.ships.rules.stats import NAMES
from fracas.games.ships.state import ShipsState, begin
from fracas.games.ships.tables import TABLES
from fracas.games.ships.view import OrderView, ShipsView
from fracas.kernel.game import Usage
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.state import State


class Ships(SceneGame[Lineup]):
    name = "ships"
    schema = Schema(
        CORE.having(words_of(verbs), NAMES),
        (*TABLES, Tactic, Test),
        checks,
        Path(__file__).with_name("phrases.csv"),
        FORMER,
    )
    options = OPTIONS
    commands = (
        Usage("buy", "In the shop, adds a ship to the end of your line.", ship=str),
        Usage("ready", "Leaves the shop."),
        Usage("use", "Orders the current ship to use a skill.", skill=int),
        Usage("target", "Names a ship as a target.", ship=int),
        Usage("rest", "Orders the current ship to rest."),
    )
    lineup = staticmethod(lineup)
    begin = staticmethod(begin)
    state_type = ShipsState
    view_type = ShipsView
    event_type = events.EVENTS
    codex_type = ShipsCodexWriter
    wire_types = MappingProxyType({"Forecast": Forecast})
    playtest_type = ShipsPlaytest
    rehearsal_type = ShipsRehearsal
    migrations = (from_version_1,)
    bots = MappingProxyType({"random": RandomBot, "smart": SmartBot})
    lookahead = 10
    yardstick = ShipsYardstick(schema)
    scenarios = Path(__file__).with_name("scenarios.csv")

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        state = cast(ShipsState, super().restore(pack, options, data))
        for order in parse(list[OrderView], data.get("orders"), "state.orders"):
            state.book.reopen(order.ship, order.ability, order.targets)
        return state

    def encoding(self, pack: Pack, options: Options) -> ShipsEncoding:
        return ShipsEncoding(self.lineup_of(pack, options))

    def excess(self, state: State) -> str | None:
        assert isinstance(state, ShipsState)
        money = most_money(state.lineup.book)
        fleets = [shop.bought for shop in state.shops] or [
            [ship.kind for ship in state.battle.fleet(side)] for side in (0, 1)
        ]
        if any(shop.budget > money for shop in state.shops) or any(
            len(fleet) > MOST_HOSTED_SHIPS and sum(kind.cost for kind in fleet) > money for fleet in fleets
        ):
            return f"a side has at most {MOST_HOSTED_SHIPS} ships, or {money} money to spend"
        return None

    def standing(self, state: State, side: int) -> float:
        assert isinstance(state, ShipsState)
        return appraisal_of(state.lineup.book).standing(state.battle, side)
