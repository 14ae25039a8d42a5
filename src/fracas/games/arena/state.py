"""A match of Arena."""

from __future__ import annotations

from typing import final

from fracas.combat.events import Ended
from fracas.combat.state import SceneState
from fracas.combat.status import NOBODY
from fracas.games.arena.events import Secret
from fracas.games.arena.rules.casting import objection
from fracas.games.arena.rules.consistency import check_field
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.rules.moves import open_commands, perform
from fracas.games.arena.rules.rounds import finish, open_match, play_tick, withdraw
from fracas.games.arena.rules.secrecy import conceal, guess, picture
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.terrain import Terrain
from fracas.games.arena.view import view
from fracas.kernel.command import WAIT, Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.event import Event
from fracas.kernel.native import i64
from fracas.kernel.parts import stateful
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight


@stateful
@final
class ArenaState(SceneState):
    """`length` counts the match's ticks. In slow motion, the field's `time` falls behind it."""

    def __init__(self, field: Field) -> None:
        super().__init__(tuple(field.lineup.sides))
        self.field = field

    def side_count(self) -> int:
        return 2

    def waiting(self) -> tuple[int, ...]:
        return ()

    def choices(self, seat: int) -> list[Command]:
        return open_commands(self.field, seat)

    def apply(self, seat: int, command: Command) -> None:
        if self.result is not None:
            raise IllegalCommand("the match is over")
        if command is not WAIT:
            self.field.events = self.events
            self.field.refuel()
            perform(self.field, seat, command)
            self._take_stock()

    def tick(self) -> None:
        self.length += 1
        if self.length % self.field.pace == 0:
            self.field.events = self.events
            play_tick(self.field)
            self._take_stock()

    def retire(self, seat: int) -> None:
        self.field.events = self.events
        withdraw(self.field, seat)
        self._take_stock()

    def concede(self, result: Result) -> None:
        self.field.loser = result.ranks.index(1)
        finish(self.field)
        self._take_stock()

    def _take_stock(self) -> None:
        conceal(self.field)
        if self.field.phase is Phase.OVER:
            self.result = result = _verdict(self.field)
            if self.events is not None:
                self.events.append(Ended(result.winner, len(self.field.rounds)))

    def scene(self) -> Field:
        return self.field

    def view(self, seat: int | None) -> object:
        return view(self.field, NOBODY if seat is None else self.sides[seat])

    def reveal(self, event: Event, seat: int | None) -> Event | None:
        if isinstance(event, Secret):
            return event.event if seat is not None and self.sides[seat] == event.side else None
        return event

    def hides_from(self, seat: int | None) -> bool:
        side = None if seat is None else self.sides[seat]
        return any(each.hidden and each.side != side for each in self.field.fighters)

    def restored(self) -> None:
        check_field(self.field)
        self.result = _verdict(self.field) if self.field.phase is Phase.OVER else None

    def redraw(self, seat: int, rng: Rng) -> None:
        self.field.rng = rng
        guess(self.field, self.sides[seat])

    def sight(self, seat: int) -> ArenaSight:
        return ArenaSight(self, seat)


@final
class ArenaSight(Sight):
    """Hidden rivals, and the effects that follow them, are in none of its lists."""

    def __init__(self, state: ArenaState, seat: int) -> None:
        super().__init__(state, seat)
        self._field = state.field
        self._side: i64 = state.sides[seat]
        self.book = state.field.lineup.book

    def ground(self) -> Terrain:
        return self._field.ground()

    def picture(self, rng: Rng) -> Field:
        return picture(self._field, self._side, rng)

    def is_picking(self) -> bool:
        return self._field.phase is Phase.PICK

    def is_fighting(self) -> bool:
        return self._field.phase is Phase.FIGHT

    def time(self) -> i64:
        return self._field.time

    def ring(self) -> i64:
        return self._field.ring()

    def me(self) -> Fighter:
        return self._field.fighters[self.seat]

    def can_cast(self, key: i64) -> bool:
        return not objection(self._field, self.me(), key)

    def team(self) -> list[Fighter]:
        return [each for each in self._field.fighters if each.alive and each.side == self._side]

    def rivals(self) -> list[Fighter]:
        return [
            each
            for each in self._field.fighters
            if each.alive and each.side != self._side and not each.hidden
        ]

    def channel(self) -> Shot | None:
        """An effect that its hero must stand still for."""
        for shot in self._field.shots:
            if shot.pattern.channelled and shot.owner == self.seat and not shot.ending:
                return shot
        return None

    def last_seen(self) -> list[tuple[i64, i64]]:
        """Where each hidden rival vanished."""
        return [(each.seen_x, each.seen_y) for each in self._field.fighters if not each.shows_to(self._side)]

    def effects(self) -> list[Shot]:
        return [shot for shot in self._field.shots if self._field.shows(shot, self._side)]


def _verdict(field: Field) -> Result:
    first, second = field.rounds.count(0), field.rounds.count(1)
    if field.loser != NOBODY:
        return Result.win(1 - field.loser)
    return Result.draw() if first == second else Result.win(0 if first > second else 1)


def begin(lineup: Lineup, seed: int) -> ArenaState:
    field = Field(lineup, stream(seed, "luck"))
    open_match(field)
    conceal(field)
    return ArenaState(field)
