"""A match of Party: one battle, turn by turn."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Ended
from fracas.combat.forecast import forecast
from fracas.combat.state import SceneState
from fracas.combat.unit import Unit
from fracas.games.party.battle import Battle
from fracas.games.party.fighter import Fighter
from fracas.games.party.lineup import Lineup
from fracas.games.party.moves import Move, moves_of, read_move
from fracas.games.party.rules import act, begin_turn, end_turn, fix_order, next_due, open_round
from fracas.games.party.snapshot import snapshot
from fracas.games.party.viewing import view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

_WAITING: Final[list[tuple[int, ...]]] = [(0,), (1,)]
_WINS: Final = [Result.win(0), Result.win(1)]
_DRAW: Final = Result.draw()


@final
class PartyState(SceneState):
    """`actor` is whose turn it is, or None once the battle is over. Nothing but the luck is hidden."""

    def __init__(self, lineup: Lineup, battle: Battle) -> None:
        super().__init__()
        self.lineup = lineup
        self.battle = battle
        self.actor: Fighter | None = None
        self.pencilled: Move | None = None

    def waiting(self) -> tuple[int, ...]:
        return () if self.actor is None else _WAITING[self.actor.side]

    def choices(self, seat: int) -> list[Command]:
        if self.actor is None or self.actor.side != seat or self.pencilled is not None:
            return []
        return [move.command() for move in moves_of(self.battle, self.actor)]

    def apply(self, seat: int, command: Command) -> None:
        move = self._read(seat, command)
        self.battle.report_to(self.events)
        act(self.battle, move)
        self.next_turn()
        self.battle.events = None

    def pencil(self, seat: int, command: Command) -> None:
        if self.pencilled is not None:
            raise IllegalCommand("a turn is one command; send the next when its turn comes")
        self.pencilled = self._read(seat, command)

    def _read(self, seat: int, command: Command) -> Move:
        if self.actor is None:
            raise IllegalCommand("the match is over")
        if self.actor.side != seat:
            raise IllegalCommand(f"it is seat {self.actor.side}'s turn; wait for yours")
        return read_move(self.battle, self.actor, command)

    def next_turn(self) -> None:
        """Plays on to someone who can act. A round in which nobody can just passes."""
        battle = self.battle
        self.actor = None
        while battle.standing(0) and battle.standing(1):
            fighter = next_due(battle)
            if fighter is None:
                if battle.round == battle.rulebook.last_round:
                    break
                open_round(battle)
                self.length = battle.round
                if battle.standing(0) and battle.standing(1):
                    fix_order(battle)
            elif not begin_turn(battle, fighter):
                end_turn(fighter)
            elif battle.standing(1 - fighter.side):
                self.actor = fighter
                return
        self._end()

    def _end(self) -> None:
        """Outside a skirmish, a draw counts as a defeat."""
        first, second = self.battle.standing(0), self.battle.standing(1)
        if first == second and self.lineup.battle_id is None:
            self.concede(_DRAW)
        else:
            self.concede(_WINS[0 if first and not second else 1])

    def concede(self, result: Result) -> None:
        self.result, self.actor = result, None
        if self.events is not None:
            self.events.append(Ended(result.winner, self.length))

    def outcomes(self, seat: int) -> object:
        if self.pencilled is None:
            return None
        return forecast(self.battle.units(), self._play_copy, self.battle.rng)

    def _play_copy(self, rng: Rng) -> list[Unit]:
        assert self.pencilled is not None
        battle = self.battle.clone(rng)
        act(battle, self.pencilled.copy_for(battle))
        return battle.units()

    def scene(self) -> Battle:
        return self.battle

    def view(self, seat: int | None) -> object:
        return view(self.lineup, self.battle, self.actor, self.result, seat)

    def save(self) -> object:
        return snapshot(self.battle, self.result)

    def clone(self) -> PartyState:
        copy = PartyState(self.lineup, self.battle.clone(self.battle.rng.clone()))
        copy.actor = None if self.actor is None else copy.battle.fighters[self.actor.number]
        copy.result = self.result
        copy.length = self.length
        return copy

    def redraw(self, seat: int, rng: Rng) -> None:
        self.battle.rng = rng

    def sight(self, seat: int) -> PartySight:
        return PartySight(self, seat)


@final
class PartySight(Sight):
    def __init__(self, state: PartyState, seat: int) -> None:
        super().__init__(state, seat)
        self._party = state

    def battle(self) -> Battle:
        return self._party.battle

    def actor(self) -> Fighter:
        assert self._party.actor is not None
        return self._party.actor


def begin(lineup: Lineup, seed: int) -> PartyState:
    state = PartyState(lineup, lineup.opening.clone(stream(seed, "battle")))
    state.next_turn()
    return state
