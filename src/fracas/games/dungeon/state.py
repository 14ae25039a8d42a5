"""A match of Dungeon: one run, in which the only seat plays against side 1, the dungeon."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Ended
from fracas.combat.state import SceneState
from fracas.games.dungeon.rules.actions import settle
from fracas.games.dungeon.rules.area import Area
from fracas.games.dungeon.rules.consistency import check_run
from fracas.games.dungeon.rules.hero import Hero
from fracas.games.dungeon.rules.lineup import Lineup, Move
from fracas.games.dungeon.rules.moves import objection, open_moves, perform
from fracas.games.dungeon.rules.refusals import nonsense, refusal
from fracas.games.dungeon.rules.rooms import deal
from fracas.games.dungeon.rules.run import Run, Stage
from fracas.games.dungeon.view import view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.parts import stateful
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

_ALONE: Final[tuple[int, ...]] = (0,)
_WON: Final = Result.win(0)
_LOST: Final = Result.win(1)


@stateful
@final
class DungeonState(SceneState):
    """`length` counts the rooms entered. The luck and the rooms not yet revealed are hidden."""

    def __init__(self, lineup: Lineup, run: Run) -> None:
        super().__init__(_ALONE)
        self.lineup = lineup
        self.run = run
        self._take_stock()

    def side_count(self) -> int:
        return 2

    def waiting(self) -> tuple[int, ...]:
        return () if self.run.stage is Stage.OVER else _ALONE

    def choices(self, seat: int) -> list[Command]:
        return [move.command for move in open_moves(self.lineup, self.run)]

    def apply(self, seat: int, command: Command) -> None:
        run = self.run
        if run.stage is Stage.OVER:
            raise IllegalCommand("the match is over")
        move = self.lineup.moves.get(command)
        if move is None:
            raise nonsense(self.lineup, command)
        reason = objection(run, move)
        if reason:
            raise refusal(command, reason)
        run.events = self.events
        perform(run, move)
        run.events = None
        self._take_stock()
        if self.result is not None and self.events is not None:
            self.events.append(Ended(self.result.winner, self.length))

    def retire(self, seat: int) -> None:
        self.apply(seat, Command("abandon"))

    def _take_stock(self) -> None:
        self.length = self.run.rooms
        if self.run.stage is Stage.OVER:
            self.result = _WON if self.run.doom is None else _LOST

    def scene(self) -> Run:
        return self.run

    def view(self, seat: int | None) -> object:
        return view(self.lineup, self.run)

    def restored(self) -> None:
        check_run(self.run)
        self.result = None
        self._take_stock()

    def redraw(self, seat: int, rng: Rng) -> None:
        _redraw(self.run, rng)

    def sight(self, seat: int) -> DungeonSight:
        return DungeonSight(self, seat)


@final
class DungeonSight(Sight):
    def __init__(self, state: DungeonState, seat: int) -> None:
        super().__init__(state, seat)
        self._dungeon = state
        self.lineup = state.lineup

    def moves(self) -> list[Move]:
        return open_moves(self.lineup, self._dungeon.run)

    def picture(self, rng: Rng) -> Run:
        """A copy of the run, with guesses for all that the player can't see."""
        run = self._dungeon.run.trial(rng)
        _redraw(run, rng)
        return run


def _redraw(run: Run, rng: Rng) -> None:
    run.rng = rng
    run.dealer = stream(rng.below(1 << 30), "map")
    run.area.redraw(run.settings.floors[run.floor].deck, rng)


def begin(lineup: Lineup, seed: int) -> DungeonState:
    hero = Hero(lineup.character)
    run = Run(lineup.settings, hero, Area([], None), stream(seed, "dice"), stream(seed, "map"))
    deal(run)
    settle(run)
    return DungeonState(lineup, run)
