"""Arena, as the registry sees it."""

from collections import Counter
from pathlib import Path
from types import MappingProxyType

from fracas.combat.game import SceneGame
from fracas.combat.language.core import CORE
from fracas.combat.own.tactics import Tactic
from fracas.combat.schema import Schema
from fracas.combat.words import words_of
from fracas.games.arena import checks, events, rehearsal, verbs
from fracas.games.arena.bots.features import ArenaEncoding
from fracas.games.arena.bots.players import EasyBot, NormalBot, RandomBot, SmartBot
from fracas.games.arena.bots.yardstick import ArenaYardstick
from fracas.games.arena.codex import ArenaCodexWriter
from fracas.games.arena.migrations import from_version_1
from fracas.games.arena.options import OPTIONS, lineup
from fracas.games.arena.playtest import ArenaPlaytest
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.rules.secrecy import is_hiding
from fracas.games.arena.rules.stats import NAMES
from fracas.games.arena.state import ArenaState, begin
from fracas.games.arena.tables import TABLES, TICK_RATE
from fracas.games.arena.view import ArenaView
from fracas.kernel.game import Usage
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State

# Each one is in every update, twenty times a second. A 3v3 of the built-in heroes has a few dozen.
MOST_HOSTED_EFFECTS = 300


class Arena(SceneGame[Lineup]):
    name = "arena"
    schema = Schema(
        CORE.having([*words_of(verbs), *words_of(rehearsal)], NAMES),
        (*TABLES, Tactic, rehearsal.ArenaTest),
        checks,
        Path(__file__).with_name("phrases.csv"),
    )
    options = OPTIONS
    commands = (
        Usage("pick", "Picks a hero.", hero=str),
        Usage("move", "Walks that way until the next move or stop.", degrees=int),
        Usage("stop", "Stands still."),
        Usage("cast", "Casts a skill at the nearest enemy in sight.", key=int),
        Usage("cast", "Casts a skill at a point, in centimetres from the centre.", key=int, x=int, y=int),
        Usage("wait", "Does nothing."),
        Usage("reset", "In practice, resets cooldowns."),
        Usage("slow", "In practice, turns slow motion off or on.", on=int),
    )
    lineup = staticmethod(lineup)
    begin = staticmethod(begin)
    state_type = ArenaState
    view_type = ArenaView
    event_type = events.EVENTS
    codex_type = ArenaCodexWriter
    playtest_type = ArenaPlaytest
    rehearsal_type = rehearsal.ArenaRehearsal
    migrations = (from_version_1,)
    yardstick = ArenaYardstick(schema)
    bots = MappingProxyType({"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "smart": SmartBot})
    tick_rate = TICK_RATE

    def encoding(self, pack: Pack, options: Options) -> ArenaEncoding:
        return ArenaEncoding(self.lineup_of(pack, options))

    def vantage(self, state: State, seat: int) -> int | None:
        assert isinstance(state, ArenaState)
        field, side = state.field, state.sides[seat]
        hiding = is_hiding(field, side)
        return state.sides.index(side) if hiding or side in map(field.keeper_of, field.shots) else None

    def excess(self, state: State) -> str | None:
        assert isinstance(state, ArenaState)
        if len(state.field.shots) <= MOST_HOSTED_EFFECTS:
            return None
        [(row, count)] = Counter(shot.pattern.id for shot in state.field.shots).most_common(1)
        return f'the field holds at most {MOST_HOSTED_EFFECTS}, and {count:,} are from effects, row "{row}"'
