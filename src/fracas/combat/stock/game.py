"""The stock battle as a game: its options, its codex, its bots, and how the Studio tries a row in it."""

import inspect
import sys
from pathlib import Path
from types import MappingProxyType
from typing import ClassVar

from fracas.choreography import schema as choreography
from fracas.combat.columns import spec_of
from fracas.combat.game import SceneGame
from fracas.combat.hooks import trigger
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Names
from fracas.combat.playtest import Playtest, Trail
from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Schema
from fracas.combat.status import Passive, Status
from fracas.combat.stock.bots import GreedyBot, standing
from fracas.combat.stock.codex import BattleCodexWriter
from fracas.combat.stock.field import Field, Fighter, Lineup
from fracas.combat.stock.state import Battle
from fracas.combat.stock.tables import SIDES, VOCABULARY, Kind, Skill
from fracas.combat.stock.view import BattleEvent, BattleView
from fracas.combat.triggers import START
from fracas.combat.words import words_of
from fracas.kernel.errors import BadOption
from fracas.kernel.options import Option, Options
from fracas.kernel.pack import Row
from fracas.kernel.rng import stream

MOST_UNITS = 6
MOST_ROUNDS = 1000


class BattleGame(SceneGame[Lineup]):
    """Its words are those that its module declares, and their sentences are in `phrases.csv` beside it."""

    state_type: ClassVar[type[Battle]]
    unit_type: ClassVar[type[Kind]] = Kind
    skill_type: ClassVar[type[Skill]] = Skill
    # The classes of any further tables.
    row_types: ClassVar[tuple[type, ...]] = ()

    view_type = BattleView
    event_type = BattleEvent
    codex_type = BattleCodexWriter
    bots = MappingProxyType({"smart": GreedyBot})
    standing = staticmethod(standing)
    lookahead = 2
    search_budget = 3000

    def __init_subclass__(cls) -> None:
        units = spec_of(cls.unit_type)
        if "schema" not in vars(cls):
            words = VOCABULARY.having(words_of(sys.modules[cls.__module__]), Names())
            rows = cls.unit_type, cls.skill_type, *cls.row_types, Status, Passive
            phrases = Path(inspect.getfile(cls)).with_name("phrases.csv")
            cls.schema = Schema(
                words, [*rows, *choreography.TABLES], phrases=phrases if phrases.exists() else PHRASES
            )
        cls.options = (
            *(Option(side, "word", f"The {side} team.", True, (), units.name, units.noun) for side in SIDES),
            Option("rounds", "number", "After this many rounds the battle is a draw.", default=30),
        )
        cls.playtest_type = type("Trial", (_Playtest,), {"units": units.name})
        super().__init_subclass__()

    def lineup(self, book: Rulebook, options: Options) -> Lineup:
        teams = []
        for side in SIDES:
            chosen = [book.get(self.unit_type, id) for id in options[side] or ()]
            teams.append(chosen or [each for each in book.all(self.unit_type) if each.team == side])
            if not 0 < len(teams[-1]) <= MOST_UNITS:
                raise BadOption(
                    f"option {side}: a team has 1 to {MOST_UNITS} units; name them, or set `team`"
                )
        if not 0 < options["rounds"] <= MOST_ROUNDS:
            raise BadOption(f"option rounds: choose from 1 to {MOST_ROUNDS}, not {options['rounds']}")
        return Lineup(teams[0], teams[1], options["rounds"])

    def begin(self, lineup: Lineup, seed: int) -> Battle:
        fighters = [Fighter(lineup, number) for number in range(len(lineup.kinds))]
        battle = self.state_type(Field(lineup, stream(seed, "battle"), fighters))
        for fighter in fighters:
            trigger(battle.field, START, fighter, fighter)
        battle.judge()
        return battle


class _Playtest(Playtest):
    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        if table != self.units:
            return None
        usual = [each["id"] for each in self.pack.tables[table] if each["team"] == SIDES[0]]
        return {SIDES[0]: usual if row["id"] in usual else [row["id"], *usual[1:]]}

    def aim(self, row: Row) -> Row:
        return {} if row["harmful"] else {"targets": "self"}
