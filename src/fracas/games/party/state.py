"""A match of Party: one battle, turn by turn."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.forecast import forecast
from fracas.combat.state import SceneState
from fracas.combat.unit import Unit
from fracas.games.party.rules.battle import Battle, muster
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.lineup import Lineup
from fracas.games.party.rules.moves import Move, moves_of, read_move, ready_skills
from fracas.games.party.rules.rounds import act, begin_turn, fix_order, next_due, open_round, pass_turn
from fracas.games.party.view import view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.parts import stateful
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

_WAITING: Final[list[tuple[int, ...]]] = [(0,), (1,)]
_WINS: Final = [Result.win(0), Result.win(1)]
_DRAW: Final = Result.draw()


@stateful
@final
class PartyState(SceneState):
    """Nothing but the luck is hidden."""

    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self.battle = battle
        self.pencilled: Move | None = None

    def actor(self) -> Fighter | None:
        """Whose turn it is, or None once the battle is over."""
        return next_due(self.battle) if self.result is None else None

    def waiting(self) -> tuple[int, ...]:
        actor = self.actor()
        return () if actor is None else _WAITING[actor.side]

    def choices(self, seat: int) -> list[Command]:
        actor = self.actor()
        if actor is None or actor.side != seat or self.pencilled is not None:
            return []
        return [move.command() for move in moves_of(self.battle, actor)]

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
        actor = self.actor()
        if actor is None:
            raise IllegalCommand("the match is over")
        if actor.side != seat:
            raise IllegalCommand(f"it is seat {actor.side}'s turn; wait for yours")
        return read_move(self.battle, actor, command)

    def next_turn(self) -> None:
        """Plays on to someone who can act. A round in which nobody can just passes."""
        battle = self.battle
        while battle.standing(0) and battle.standing(1):
            fighter = next_due(battle)
            if fighter is None:
                if battle.round == battle.lineup.settings.rounds:
                    break
                open_round(battle)
                self.length = battle.round
                if battle.standing(0) and battle.standing(1):
                    fix_order(battle)
            elif not begin_turn(battle, fighter):
                pass_turn(battle, fighter)
            elif battle.standing(1 - fighter.side):
                return
        self._end()

    def _end(self) -> None:
        """Outside a skirmish, a draw counts as a defeat."""
        first, second = self.battle.standing(0), self.battle.standing(1)
        if first == second and self.battle.lineup.battle is None:
            self.end(_DRAW)
        else:
            self.end(_WINS[0 if first and not second else 1])

    def outcomes(self, seat: int) -> object:
        if self.pencilled is None:
            return None
        return forecast(self.battle.units(), self._play_copy, self.battle.rng)

    def _play_copy(self, rng: Rng) -> list[Unit]:
        assert self.pencilled is not None
        battle = self.battle.with_luck(rng)
        act(battle, self.pencilled.copy_for(battle))
        return battle.units()

    def scene(self) -> Battle:
        return self.battle

    def view(self, seat: int | None) -> object:
        return view(self.battle, self.actor(), self.result, seat)

    def restored(self) -> None:
        super().restored()
        if self.result is None:
            battle, actor = self.battle, self.actor()
            require(battle.round > 0, "the round")
            require(battle.standing(0) and battle.standing(1), "the formations")
            require(actor is not None and bool(ready_skills(battle, actor)), "whose turn it is")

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
        actor = self._party.actor()
        assert actor is not None
        return actor


def begin(lineup: Lineup, seed: int) -> PartyState:
    state = PartyState(muster(lineup, stream(seed, "battle")))
    state.next_turn()
    return state
