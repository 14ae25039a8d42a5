"""A match of the general battle: its commands, its previews, its secrets and its end."""

from __future__ import annotations

from functools import partial
from typing import Final, final

from fracas.combat.battle.rules.acting import act
from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.consistency import check_battle, check_decision
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import Lineup
from fracas.combat.battle.rules.moves import (
    READY,
    WHY_NOT,
    Move,
    any_move,
    candidates,
    is_open,
    is_timely,
    moves_of,
    readiness,
    use_of,
)
from fracas.combat.battle.rules.piles import redeal
from fracas.combat.battle.rules.replacing import reserves
from fracas.combat.battle.rules.rounds import muster, open_battle, play_on
from fracas.combat.battle.rules.turns import decide, deciders, is_deciding, may_pass, planned
from fracas.combat.battle.view import Threat, reveal_card, view
from fracas.combat.forecast import forecast
from fracas.combat.outcomes import Forecast
from fracas.combat.state import SceneState
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.event import Event
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import stateful
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

BEGIN: Final = Command("begin")
END: Final = Command("end")

_WAITING: Final[list[tuple[int, ...]]] = [(), (0,), (1,), (0, 1)]
_WINS: Final = [Result.win(0), Result.win(1)]
_DRAW: Final = Result.draw()


@stateful
@mypyc_attr(allow_interpreted_subclasses=True)
class BattleState(SceneState):
    """A turn is one command.

    | Command | Does |
    |---|---|
    | `use UNIT SKILL [TARGET]` | Uses a skill, or plays the first such card in hand. |
    | `end` | Ends a side's phase, or declines to cut in. |
    | `send UNIT` | Picks a replacement. |
    | `begin` | Plays a battle that has no choices. |
    """

    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self.battle = battle
        self.is_pencilled = False
        self.pencilled: Move | None = None

    def waiting(self) -> tuple[int, ...]:
        return _WAITING[self.battle.owing if self.result is None else 0]

    def moves(self, seat: i64) -> list[Move]:
        """The uses of skills that are open to a seat. They come first among its choices."""
        battle = self.battle
        moves: list[Move] = []
        if (
            self.result is None
            and battle.asking is not Asking.START
            and battle.asking is not Asking.REPLACEMENT
        ):
            for fighter in deciders(battle, seat):
                moves += moves_of(battle, fighter)
        return moves

    def others(self, seat: i64) -> list[Command]:
        """The rest of its choices."""
        battle = self.battle
        if self.result is not None or not battle.owing >> seat & 1:
            return []
        if battle.asking is Asking.REPLACEMENT:
            return [Command("send", each.number) for each in reserves(battle, seat)]
        return [BEGIN] if battle.asking is Asking.START else [END] if may_pass(battle) else []

    def choices(self, seat: int) -> list[Command]:
        return (
            [] if self.is_pencilled else [self.command(each) for each in self.moves(seat)] + self.others(seat)
        )

    def command(self, move: Move) -> Command:
        if move.skill.aimed:
            return Command("use", move.actor.number, move.skill.id, move.target.number)
        return Command("use", move.actor.number, move.skill.id)

    def apply(self, seat: int, command: Command) -> None:
        move, battle = self._read(seat, command), self.battle
        battle.report_to(self.events)
        if battle.asking is Asking.START:
            open_battle(battle)
        elif battle.asking is Asking.REPLACEMENT:
            battle.fighters[command.index].is_picked = True
        else:
            decide(battle, seat, move)
        self.play_on()
        battle.events = None

    def play_on(self) -> None:
        battle = self.battle
        if battle.asking is not Asking.START:
            play_on(battle)
        self.length = battle.round
        if battle.is_over:
            self.end(_DRAW if battle.winner == NOBODY else _WINS[battle.winner])

    def _read(self, seat: i64, command: Command) -> Move | None:
        """None is a legal command that uses no skill."""
        battle = self.battle
        if self.result is not None:
            raise IllegalCommand("the match is over")
        if not battle.owing >> seat & 1:
            raise IllegalCommand(f"it is seat {1 - seat}'s turn; wait for yours")
        if command.verb != "use" and command in self.others(seat):
            return None
        if battle.asking is Asking.START or battle.asking is Asking.REPLACEMENT:
            raise self._refusal(seat, command, "")
        return self.read_move(seat, command)

    def read_move(self, seat: i64, command: Command) -> Move:
        battle, args = self.battle, command.args
        number, id = (args[0], args[1]) if command.verb == "use" and 2 <= len(args) <= 3 else (-1, -1)
        if isinstance(number, int) and 0 <= number < len(battle.fighters) and isinstance(id, str):
            fighter = battle.fighters[number]
            use = use_of(battle, fighter, id) if is_deciding(battle, seat, fighter) else None
            if use is not None:
                return self._aimed(seat, command, use)
        raise self._refusal(seat, command, "")

    def _aimed(self, seat: i64, command: Command, use: Move) -> Move:
        battle, skill, args = self.battle, use.skill, command.args
        if not is_open(battle, use.actor, skill, use.index):
            state = (
                readiness(battle, use.actor, skill, use.index)
                if is_timely(battle, skill, use.index)
                else "untimely"
            )
            raise self._refusal(
                seat, command, f"{skill.id} {WHY_NOT['aimless' if state is READY else state]}"
            )
        if not skill.aimed and len(args) == 2:
            return use
        wanted = args[2] if skill.aimed and len(args) == 3 else None
        targets = candidates(battle, use.actor, skill)
        for target in targets:
            if isinstance(wanted, int) and wanted == int(target.number):
                use.target = target
                return use
        open_commands = ", ".join([str(self.command(use.at(target))) for target in targets])
        raise self._refusal(seat, command, f"for {skill.id}, choose from {open_commands}")

    def _refusal(self, seat: i64, command: Command, why: str) -> IllegalCommand:
        why = why or f"send one of the choices, such as {self.choices(seat)[0]}"
        return IllegalCommand(f'"{command}" is refused: {why}')

    def pencil(self, seat: int, command: Command) -> None:
        if self.is_pencilled:
            raise IllegalCommand("a turn is one command; send the next when its turn comes")
        self.pencilled = self._read(seat, command)
        self.is_pencilled = True

    def outcomes(self, seat: int) -> object:
        """A secret choice is foreseen as if it were carried out at once, and so are a rival's intents."""
        if self.pencilled is not None:
            return self._foresee(self.pencilled)
        if self.is_pencilled:
            return None
        moves = [planned(self.battle, each) for each in self.battle.formation(1 - seat) if each.shows]
        return [
            Threat(each.actor.number, each.skill.id, self._foresee(each)) for each in moves if each
        ] or None

    def _foresee(self, move: Move) -> Forecast:
        return forecast([*self.battle.fighters], partial(self._play_copy, move), self.battle.rng)

    def _play_copy(self, move: Move, rng: Rng) -> list[Unit]:
        battle = self.battle.with_luck(rng)
        act(battle, move.copy_for(battle))
        return [*battle.fighters[: len(self.battle.fighters)]]

    def scene(self) -> Battle:
        return self.battle

    def view(self, seat: int | None) -> object:
        return view(self.battle, [] if seat is None else self.moves(seat), self.result is not None, seat)

    def reveal(self, event: Event, seat: int | None) -> Event | None:
        return reveal_card(self.battle.lineup.zones, event, seat)

    def redraw(self, seat: int, rng: Rng) -> None:
        battle = self.battle
        battle.rng = rng
        if battle.piles:
            redeal(battle, seat, rng)
        if battle.lineup.has_secrets and self.result is None:
            self._guess_choices(1 - seat, rng)

    def _guess_choices(self, rival: i64, rng: Rng) -> None:
        battle = self.battle
        picks = [each for each in battle.fighters if each.side == rival and each.is_picked]
        for fighter in picks:
            fighter.is_picked = False
        for _ in picks:
            waiting = reserves(battle, rival)
            waiting[rng.pick(len(waiting))].is_picked = True
        asking, battle.asking = battle.asking, Asking.PLAN
        for fighter in battle.formation(rival):
            if self._has_chosen(fighter, asking):
                move = any_move(battle, fighter, rng)
                fighter.plan, fighter.aim = (None, 0) if move is None else (move.skill, move.target.number)
        battle.asking = asking

    def _has_chosen(self, fighter: Fighter, asking: Asking) -> bool:
        """Whether it may have a secret plan. That it has passed instead would be secret too."""
        if fighter.shows or not fighter.due or not fighter.alive or not self.battle.is_secret():
            return False
        return asking is not Asking.PLAN or fighter.number not in self.battle.asked

    def restored(self) -> None:
        super().restored()
        check_battle(self.battle)
        if self.result is None:
            check_decision(self.battle)
            require(all(self.choices(seat) for seat in self.waiting()), "whose turn it is")

    def sight(self, seat: int) -> BattleSight:
        return BattleSight(self, seat)


@final
class BattleSight(Sight):
    """For the engine's own bots, which read from `state` only what their seat can see."""

    def __init__(self, state: BattleState, seat: int) -> None:
        super().__init__(state, seat)
        self.state = state


def begin(lineup: Lineup, seed: int) -> BattleState:
    state = BattleState(muster(lineup, stream(seed, "battle")))
    state.play_on()
    return state
