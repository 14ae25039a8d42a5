"""Dungeon, as the registry sees it."""

from types import MappingProxyType

from fracas.combat.game import SceneGame
from fracas.combat.language.core import CORE
from fracas.combat.own.tactics import Tactic
from fracas.combat.schema import Schema
from fracas.combat.testing.rehearsal import Test
from fracas.combat.testing.words import playing
from fracas.combat.words import words_of
from fracas.games.dungeon import checks, events, verbs
from fracas.games.dungeon.bots.features import DungeonEncoding
from fracas.games.dungeon.bots.players import RandomBot, SmartBot
from fracas.games.dungeon.bots.searching import playout_bot, standing
from fracas.games.dungeon.bots.yardstick import DungeonYardstick
from fracas.games.dungeon.career import Records, RecordsView
from fracas.games.dungeon.codex import DungeonCodexWriter
from fracas.games.dungeon.migrations import FORMER, from_version_1
from fracas.games.dungeon.narrator import narrator
from fracas.games.dungeon.options import OPTIONS, lineup
from fracas.games.dungeon.playtest import DungeonPlaytest
from fracas.games.dungeon.rehearsal import DungeonRehearsal
from fracas.games.dungeon.rules.lineup import Lineup
from fracas.games.dungeon.rules.stats import NAMES
from fracas.games.dungeon.state import DungeonState, begin
from fracas.games.dungeon.tables import TABLES
from fracas.games.dungeon.view import DungeonView
from fracas.kernel.game import Usage
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack


class Dungeon(SceneGame[Lineup]):
    name = "dungeon"
    schema = Schema(
        CORE.having([*words_of(verbs), *playing("consumables")], NAMES),
        (*TABLES, Tactic, Test, checks.TEXT),
        checks,
        checks.OWN_PHRASES,
        FORMER,
    )
    options = OPTIONS
    commands = (
        Usage("move", "Enters the next room that way.", way=str),
        Usage("roll", "Rolls the dice of a fight or an event."),
        Usage("crit", "Spends a die on a critical hit.", die=int),
        Usage("feat", "Pays xp or hp to roll a die again.", die=int, resource=str),
        Usage("strike", "Strikes with the dice as they lie."),
        Usage("shift", "Moves an event's die by one.", step=int),
        Usage("accept", "Takes an event's outcome."),
        Usage("choose", "Takes an offer.", offer=str),
        Usage("buy", "Buys a ware.", ware=str),
        Usage("sell", "Sells a ware.", ware=str),
        Usage("leave", "Leaves a shop or a conversion."),
        Usage("descend", "Takes the stairs."),
        Usage("use", "Uses an item.", item=str),
        Usage("drop", "Drops an item.", item=str),
        Usage("swap", "Gives up an item for what was found.", item=str),
        Usage("pass", "Leaves what was found."),
        Usage("skill", "Uses a skill.", skill=str),
        Usage("skill", "Uses a skill that needs an item.", skill=str, item=str),
        Usage("peek", "Looks into a room.", room=int),
        Usage("abandon", "Ends the run."),
    )
    lineup = staticmethod(lineup)
    begin = staticmethod(begin)
    narrator = staticmethod(narrator)
    state_type = DungeonState
    view_type = DungeonView
    event_type = events.EVENTS
    codex_type = DungeonCodexWriter
    playtest_type = DungeonPlaytest
    rehearsal_type = DungeonRehearsal
    migrations = (from_version_1,)
    yardstick = DungeonYardstick(schema)
    wire_types = MappingProxyType({"RecordsView": RecordsView})
    bots = MappingProxyType({"random": RandomBot, "smart": SmartBot})
    playout_bot = staticmethod(playout_bot)
    standing = staticmethod(standing)
    lookahead = 3
    search_budget = 3000

    def encoding(self, pack: Pack, options: Options) -> DungeonEncoding:
        return DungeonEncoding(self.lineup_of(pack, options))

    def career(self, pack: Pack) -> Records:
        return Records(self.schema.rulebook(pack))
