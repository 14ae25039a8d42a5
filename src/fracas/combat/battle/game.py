"""The general battle as a game. A plugin subclasses it, to add columns, tables and words of its own."""

import inspect
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import ClassVar

from fracas.choreography import schema as choreography
from fracas.combat.battle import checks, events, rehearsal, verbs, zone_verbs
from fracas.combat.battle.backdrops import Backdrop
from fracas.combat.battle.bots.features import BattleEncoding
from fracas.combat.battle.bots.players import RandomBot, ReferenceBot, SmartBot, standing
from fracas.combat.battle.bots.searching import GreedyBot
from fracas.combat.battle.bots.yardstick import BattleYardstick
from fracas.combat.battle.codex import BattleCodexWriter
from fracas.combat.battle.modes import OPTIONS, lineup
from fracas.combat.battle.naming import BattleNaming
from fracas.combat.battle.options import check_skills
from fracas.combat.battle.rules.lineup import Lineup
from fracas.combat.battle.rules.stats import NAMES
from fracas.combat.battle.run import checks as run_checks
from fracas.combat.battle.run import records
from fracas.combat.battle.run import state as runs
from fracas.combat.battle.run.bots import THOROUGH, any_choice, any_offer, best_choice, fight_in, for_any_mode
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.tables import Boon, RunSettings, Stage
from fracas.combat.battle.state import BattleState, begin
from fracas.combat.battle.tables import GAP, Kind, Phase, Policy, Skill, Team, Zone
from fracas.combat.battle.view import BattleView
from fracas.combat.game import SceneGame
from fracas.combat.language.core import CORE
from fracas.combat.language.vocabulary import Names
from fracas.combat.playtest import Playtest, Trail
from fracas.combat.schema import Schema
from fracas.combat.status import Passive, Status
from fracas.combat.words import words_of
from fracas.kernel.errors import BadOption
from fracas.kernel.game import Usage
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.kernel.state import State
from fracas.packs.cover import COVER

PHRASES = Path(__file__).with_name("phrases.csv")
_ZONE_PHRASES = PHRASES.with_name("zones") / PHRASES.name
# The words of any battle, and those of one that has zones and is tested by its real order of turns.
TURN_WORDS = CORE.having(words_of(verbs), NAMES)
WORDS = TURN_WORDS.having([*words_of(zone_verbs), *words_of(rehearsal)], Names())
EVENTS = events.EVENTS | records.EVENTS


class _Playtest(Playtest):
    units = "units"

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        if table in ("run", "boons") and self.pack.rows("run"):
            return {"mode": "run"}
        if table not in ("units", "teams"):
            return {} if table in ("settings", "phases", "zones") else None
        side = "second" if row["offered"] == "second" else "first"
        usual = checks.spelt_out(self.pack, self.pack.tables["settings"][0][side])
        if table == "teams" or row["id"] in usual:
            return {side: row["id"]} if table == "teams" else {}
        return {side: ",".join([row["id"], *(id for id in usual[1:] if id != GAP)])}

    def aim(self, row: Row) -> Row:
        return {} if row["harmful"] else {"targets": "self"}


class BattleGame(SceneGame[Lineup | Course]):
    """Its own words are those that its module declares, and their sentences are in `phrases.csv`
    beside it.
    """

    unit_type: ClassVar[type[Kind]] = Kind
    skill_type: ClassVar[type[Skill]] = Skill
    # The classes of any further tables.
    row_types: ClassVar[tuple[type, ...]] = ()

    options = OPTIONS
    commands = (
        Usage("use", "Uses a skill, or plays a card, that needs no aim.", unit=int, skill=str),
        Usage("use", "Aims a skill or a card at a unit.", unit=int, skill=str, target=int),
        Usage("end", "Ends a side's phase, or declines to cut in."),
        Usage("send", "Picks a replacement.", unit=int),
        Usage("begin", "Plays a battle that has no choices."),
        Usage("take", "Takes an offer.", offer=int),
        Usage("take", "Gives an offer to a unit of the company.", offer=int, place=int),
        Usage("sell", "Sells a unit.", place=int),
        Usage("reroll", "Pays for new offers."),
        Usage("swap", "Puts a unit of the company behind the next one.", place=int),
        Usage("leave", "Goes on to the next stage."),
        Usage("go", "Goes down one of several paths.", stage=str),
    )
    lineup = staticmethod(lineup)
    state_type = BattleState
    view_type = BattleView
    event_type = EVENTS
    codex_type = BattleCodexWriter
    playtest_type = _Playtest
    rehearsal_type = rehearsal.BattleRehearsal
    bots = MappingProxyType(
        {
            "random": partial(for_any_mode, RandomBot, any_choice),
            "reference": partial(for_any_mode, ReferenceBot, any_offer),
            "smart": partial(for_any_mode, SmartBot, best_choice),
        }
    )
    playout_bot = GreedyBot
    search_adviser = staticmethod(partial(for_any_mode, SmartBot, partial(best_choice, care=THOROUGH)))
    search_focus = staticmethod(fight_in)
    standing = staticmethod(standing)
    lookahead = 4
    search_budget = 6000

    def __init_subclass__(cls) -> None:
        if "schema" not in vars(cls):
            words = WORDS.having(words_of(sys.modules[cls.__module__]), Names())
            rows = (
                cls.unit_type,
                cls.skill_type,
                Status,
                Passive,
                Phase,
                Zone,
                Team,
                RunSettings,
                Stage,
                Boon,
                Backdrop,
                *cls.row_types,
            )
            own = Path(inspect.getfile(cls)).with_name("phrases.csv")
            phrases = [each for each in (own, _ZONE_PHRASES, PHRASES) if each.exists()]
            tables: list[type | Table] = [*rows, Policy, rehearsal.BattleTest, *choreography.TABLES, COVER]
            cls.schema = Schema(words, tables, (checks, run_checks), phrases, naming=BattleNaming())
        cls.yardstick = vars(cls).get("yardstick") or BattleYardstick(cls.schema)
        super().__init_subclass__()

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        ready = self.lineup_of(pack, options)
        if isinstance(ready, Course):
            return partial(runs.begin, ready)
        check_skills(ready)
        return partial(begin, ready)

    def encoding(self, pack: Pack, options: Options) -> BattleEncoding:
        ready = self.lineup_of(pack, options)
        if isinstance(ready, Course):
            raise BadOption("option mode: an environment plays one fight, not a run; set mode to fight")
        return BattleEncoding(ready)

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        ready = self.lineup_of(pack, options)
        return (
            runs.restore(ready, data) if isinstance(ready, Course) else super().restore(pack, options, data)
        )
