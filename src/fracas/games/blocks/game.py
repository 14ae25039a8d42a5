"""Blocks, as the registry sees it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from types import MappingProxyType

from fracas.combat.game import SceneGame
from fracas.combat.language.core import CORE
from fracas.combat.schema import Schema
from fracas.combat.words import words_of
from fracas.games.blocks import checks, events, rehearsal, verbs
from fracas.games.blocks.bots.features import BlocksEncoding
from fracas.games.blocks.bots.players import EasyBot, NormalBot, SmartBot
from fracas.games.blocks.bots.yardstick import BlocksYardstick
from fracas.games.blocks.career import Records, ScoresView
from fracas.games.blocks.codex import BlocksCodexWriter
from fracas.games.blocks.events import Attacked, Cleared
from fracas.games.blocks.migrations import from_version_1
from fracas.games.blocks.options import OPTIONS, Lineup, lineup
from fracas.games.blocks.playtest import BlocksPlaytest
from fracas.games.blocks.rules.stats import NAMES
from fracas.games.blocks.state import BlocksState, begin
from fracas.games.blocks.tables import TABLES, TICK_RATE
from fracas.games.blocks.view import BlocksView
from fracas.kernel.errors import require
from fracas.kernel.event import Event
from fracas.kernel.game import Participant, Usage
from fracas.kernel.options import PLAYERS, Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.state import State


class Blocks(SceneGame[Lineup]):
    name = "blocks"
    schema = Schema(
        CORE.without(*verbs.NEEDING_HP).having([*words_of(verbs), *words_of(rehearsal)], NAMES),
        (*TABLES, rehearsal.BlocksTest),
        checks,
        Path(__file__).with_name("phrases.csv"),
    )
    options = OPTIONS
    commands = (
        *(Usage(way, "Moves the piece.") for way in ("left", "right", "down")),
        *(Usage(way, "Turns the piece.") for way in ("cw", "ccw")),
        Usage("drop", "Drops the piece all the way, and locks it."),
        Usage("hold", "Holds the piece."),
        Usage("wait", "Does nothing."),
        Usage("aim", "Chooses how your target is picked.", way=str),
        Usage("aim", "Chooses whom you attack.", seat=int),
        Usage("skill", "Uses a skill.", skill=str),
        Usage("use", "Uses an item.", item=str),
        Usage("clock", "Runs your board up to a tick.", tick=int),
    )
    lineup = staticmethod(lineup)
    begin = staticmethod(begin)
    state_type = BlocksState
    view_type = BlocksView
    event_type = events.EVENTS
    codex_type = BlocksCodexWriter
    playtest_type = BlocksPlaytest
    rehearsal_type = rehearsal.BlocksRehearsal
    migrations = (from_version_1,)
    yardstick = BlocksYardstick(schema)
    wire_types = MappingProxyType({"ScoresView": ScoresView})
    bots = MappingProxyType({"easy": EasyBot, "normal": NormalBot, "smart": SmartBot})
    tick_rate = TICK_RATE
    own_clocks = True
    one_view = True

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        state = super().restore(pack, options, data)
        require(len(state.sides) == options[PLAYERS], "the number of boards")
        return state

    def encoding(self, pack: Pack, options: Options) -> BlocksEncoding:
        return BlocksEncoding(self.lineup_of(pack, options), self.schema.rulebook(pack))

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
