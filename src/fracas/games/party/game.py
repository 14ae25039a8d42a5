"""Party, as the registry sees it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from fracas.combat.battle import checks as battle_checks
from fracas.combat.battle.events import TurnEvent
from fracas.combat.battle.game import PHRASES, TURN_WORDS
from fracas.combat.battle.naming import BattleNaming
from fracas.combat.battle.options import check_skills
from fracas.combat.game import SceneGame
from fracas.combat.language.vocabulary import Names
from fracas.combat.outcomes import Forecast
from fracas.combat.own.tactics import Tactic
from fracas.combat.schema import Schema
from fracas.combat.words import words_of
from fracas.games.party import checks, verbs
from fracas.games.party.bots.features import PartyEncoding
from fracas.games.party.bots.players import RandomBot, SmartBot
from fracas.games.party.bots.yardstick import PartyYardstick
from fracas.games.party.career import Campaign, CampaignView
from fracas.games.party.codex import PartyCodexWriter
from fracas.games.party.lineup import PartyLineup
from fracas.games.party.migrations import FORMER, from_version_1
from fracas.games.party.options import OPTIONS, lineup
from fracas.games.party.playtest import PartyPlaytest
from fracas.games.party.rehearsal import PartyRehearsal, PartyTest
from fracas.games.party.state import PartyState, begin
from fracas.games.party.tables import TABLES, growth_columns
from fracas.games.party.view import PartyView
from fracas.kernel.game import Usage
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.packs.cover import COVER


class Party(SceneGame[PartyLineup]):
    name = "party"
    schema = Schema(
        TURN_WORDS.having(words_of(verbs), Names()).without("enter", "leave", "summoned", "intent"),
        (*TABLES, Tactic, PartyTest, COVER),
        (battle_checks, checks),
        (Path(__file__).with_name("phrases.csv"), PHRASES),
        FORMER,
        growth_columns,
        BattleNaming(),
    )
    options = OPTIONS
    commands = (
        Usage("use", "Uses a skill that needs no aim.", skill=int),
        Usage("use", "Aims a skill at a unit.", skill=int, unit=int),
    )
    lineup = staticmethod(lineup)
    begin = staticmethod(begin)
    state_type = PartyState
    view_type = PartyView
    event_type = TurnEvent
    codex_type = PartyCodexWriter
    playtest_type = PartyPlaytest
    rehearsal_type = PartyRehearsal
    migrations = (from_version_1,)
    yardstick = PartyYardstick(schema)
    wire_types = MappingProxyType({"Forecast": Forecast, "CampaignView": CampaignView})
    bots = MappingProxyType({"random": RandomBot, "smart": SmartBot})
    search_budget = 30_000

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        ready = self.lineup_of(pack, options)
        check_skills(ready)
        return partial(begin, ready)

    def encoding(self, pack: Pack, options: Options) -> PartyEncoding:
        return PartyEncoding(self.lineup_of(pack, options))

    def career(self, pack: Pack) -> Campaign | None:
        return Campaign(self.schema.rulebook(pack)) if pack.tables["story"] else None
