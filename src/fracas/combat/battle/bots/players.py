"""The bots of the general battle. None knows any row."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.battle.rules.battle import Asking
from fracas.combat.battle.rules.intents import by_rows
from fracas.combat.battle.rules.turns import deciders, is_deciding, may_pass
from fracas.combat.battle.state import END, BattleSight, BattleState
from fracas.combat.own.worth import pools_worth, turns_of
from fracas.combat.unit import Unit
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import State

# The playouts of one of `smart`'s decisions, and the most and fewest for each choice.
_PLAYOUTS: Final = 48
_MOST_SAMPLES: Final = 8
_FEWEST_SAMPLES: Final = 2
_MOST_WEIGHED: Final = 60
# A playout goes on until this many more rounds have begun, or for this many decisions.
_ROUNDS_AHEAD: Final = 2
_MOST_STEPS: Final = 24
# What a unit is worth for still standing, and for each turn of a status, beside its share of its HP.
_ALIVE: Final = 0.5
_STATUS: Final = 0.02


def _any_choice(state: BattleState, seat: i64, rng: Rng) -> Command:
    moves, others = state.moves(seat), state.others(seat)
    at = rng.pick(len(moves) + len(others))
    return state.command(moves[at]) if at < len(moves) else others[at - len(moves)]


def _by_rows(state: BattleState, seat: i64, rng: Rng) -> Command | None:
    battle = state.battle
    if battle.asking is not Asking.START and battle.asking is not Asking.REPLACEMENT:
        for number in battle.asked:
            fighter = battle.fighters[number]
            move = by_rows(battle, fighter, rng) if is_deciding(battle, seat, fighter) else None
            if move is not None:
                return state.command(move)
    return None


@final
class RandomBot(Bot):
    """An even choice among all that are open."""

    def choose(self) -> Command:
        return _any_choice(cast(BattleSight, self.sight).state, self.sight.seat, self.rng)


@final
class ReferenceBot(Bot):
    """Follows the pack's `ai` table. Where no row applies, it passes if it may, and else chooses evenly."""

    def choose(self) -> Command:
        state, seat = cast(BattleSight, self.sight).state, self.sight.seat
        if state.battle.lineup.peeks:
            state = cast(BattleState, self.sight.imagine(self.rng))
        command = _by_rows(state, seat, self.rng)
        if command is not None:
            return command
        return END if may_pass(state.battle) else _any_choice(state, seat, self.rng)


@final
class QuickBot(Bot):
    """Plays out what a search imagines: by the rows, or else any move before it would pass."""

    def choose(self) -> Command:
        return _quickly(cast(BattleSight, self.sight).state, self.sight.seat, self.rng)


def _quickly(state: BattleState, seat: i64, rng: Rng) -> Command:
    command = _by_rows(state, seat, rng)
    if command is not None:
        return command
    moves = state.moves(seat)
    return state.command(moves[rng.pick(len(moves))]) if moves else _any_choice(state, seat, rng)


@final
class SmartBot(Bot):
    """Plays a little way on from each choice, on the same few guesses of the luck and the secrets.

    A unit for which a row of `ai` names a skill does as the rows say.
    """

    def choose(self) -> Command:
        choices, seed = self.sight.choices(), int(self.rng.below(1 << 30))
        if len(choices) == 1:
            return choices[0]
        if (told := self._told(seed)) is not None:
            return told
        while len(choices) > _MOST_WEIGHED:
            choices.pop(self.rng.pick(len(choices)))
        samples = min(max(_PLAYOUTS // len(choices), _FEWEST_SAMPLES), _MOST_SAMPLES)
        worths = [sum([self._worth(each, seed + at) for at in range(samples)]) for each in choices]
        return choices[worths.index(max(worths))]

    def _told(self, seed: int) -> Command | None:
        state, seat = cast(BattleState, self.sight.imagine(stream(seed, "luck"))), self.sight.seat
        if state.battle.asking is Asking.REPLACEMENT:
            return None
        for fighter in deciders(state.battle, seat):
            if any(row.skill is not None for row in fighter.sheet.tactics):
                move = by_rows(state.battle, fighter, self.rng)
                if move is not None:
                    return state.command(move)
        return None

    def _worth(self, command: Command, seed: int) -> float:
        seat, rng = self.sight.seat, stream(seed, "policy")
        state = cast(BattleState, self.sight.imagine(stream(seed, "luck")))
        horizon, steps = state.length + _ROUNDS_AHEAD, 0
        state.apply(seat, command)
        while state.result is None and state.length < horizon and steps < _MOST_STEPS:
            asked = state.waiting()[0]
            state.apply(asked, _quickly(state, asked, rng))
            steps += 1
        # A win that costs less is better, and so is a loss that costs the rival more.
        return standing(state, seat) + (0.0 if state.result is None else state.result.value(seat))


def standing(state: State, side: int) -> float:
    """From -1 to 1, by what each side has left of what it has had."""
    battle = cast(BattleState, state).battle
    worths, counts = [0.0, 0.0], [0, 0]
    for fighter in battle.fighters:
        counts[fighter.side] += fighter.number == fighter.origin
        if fighter.alive:
            worths[fighter.side] += _worth_of(fighter) + int(pools_worth(battle, fighter)) / ONE / 20
    lead = worths[side] / counts[side] - worths[1 - side] / counts[1 - side]
    return max(min(lead / (1 + _ALIVE), 1.0), -1.0)


def _worth_of(unit: Unit) -> float:
    worth = _ALIVE + int(unit.hp + unit.shield() // 4) / int(unit.max_hp)
    for held in unit.held:
        if not held.status.absorbs:
            worth += int(turns_of(held)) * (-_STATUS if held.status.harmful else _STATUS)
    return worth
