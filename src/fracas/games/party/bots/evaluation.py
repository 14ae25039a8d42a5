"""What a fighter is worth to a bot, in HP. It reads stats and tries statuses, and knows no row."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.battle.rules.acting import act
from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.moves import Move
from fracas.combat.battle.rules.rounds import reckon
from fracas.combat.battle.rules.stats import (
    EACH_ROUND,
    ON_RECKONING,
    ON_TURN,
    PHYSICAL_IMMUNITY,
    SILENCED,
    SKILL_IMMUNITY,
    SPEED,
    STUNNED,
    THREAT,
)
from fracas.combat.luck import EvenLuck
from fracas.combat.own.stats import Role, Stat, plain_value_of, value_of
from fracas.combat.own.worth import pools_worth, shared_worth, turns_of
from fracas.combat.scene import UNSET
from fracas.combat.trial import Trial
from fracas.combat.triggers import DEATH, GAIN, HEALED, HURT
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE, divide, multiply
from fracas.kernel.native import i64

_ROUNDS_AHEAD: Final = 3
# The triggers whose effects a trial mostly sees for itself. A status with any other gets a fixed worth.
_FORESEEN: Final = 1 << GAIN | 1 << HURT | 1 << HEALED | 1 << DEATH | 1 << ON_RECKONING | 1 << ON_TURN


@final
class MoveTrial(Trial):
    """Where `smart` tries out the moves of one turn."""

    def __init__(self, battle: Battle, side: i64) -> None:
        luck = EvenLuck()
        self.battle = battle.with_luck(luck)
        self.side = side
        self.move: Move | None = None
        self.care = _care(battle, side)
        super().__init__(self.battle, luck)

    def play(self) -> None:
        assert self.move is not None
        order = self.battle.order
        act(self.battle, self.move)
        self.battle.order, self.battle.extra = order, self.battle.extra[:0]

    def worth(self, unit: Unit) -> i64:
        if not unit.alive:
            return 0
        worth = self._worth(cast(Fighter, unit))
        if unit.side != self.side:
            return -worth
        return multiply(worth, self.care)

    def _worth(self, fighter: Fighter) -> i64:
        turn = _turn_of(self.battle, fighter)
        life = max(self._hp_ahead(fighter) + fighter.shield() * 2 // 3, fighter.hp // 8)
        # Each HP matters more as a fighter nears its end, which is what focuses attacks and saves the weak.
        lasting = ONE // 4 + 3 * divide(life, life + 2 * turn) // 4
        worth = life // 2 + multiply(turn * _ROUNDS_AHEAD * 2, lasting) + multiply(fighter.mp, turn) // 100
        if fighter.due and fighter.side == self.side:
            worth += turn
        if fighter.ledger is not None or self.battle.commons is not None:
            worth += multiply(pools_worth(self.battle, fighter) + shared_worth(self.battle, fighter), turn)
        if fighter.held or self.battle.commons is not None:
            worth += multiply(self._buffs(fighter, turn), lasting)
        return worth

    def _buffs(self, fighter: Fighter, turn: i64) -> i64:
        battle, base = self.battle, fighter.sheet.stats
        value: i64 = 0
        for own in fighter.sheet.kind.own_stats:
            if fighter.modified >> own.number & 1 and not own.is_pool:
                value += self._change_in(own, fighter, turn)
        for held in fighter.held:
            status = held.status
            if (
                status.listens & ~_FORESEEN
                or status.overhears
                or status.radiates
                or status.modifies >> THREAT & 1
            ):
                value += turn * turns_of(held) * (-1 if status.harmful else 1) // 2
        value += (battle.real(fighter, SPEED) - base[SPEED]) * (_rounds(fighter, SPEED) - 1) // 5
        if battle.has(fighter, STUNNED):
            value -= turn * _turns(fighter, STUNNED) * 3 // 2
        elif battle.has(fighter, SILENCED):
            value -= turn * _turns(fighter, SILENCED) * 2 // 3
        for immunity in (PHYSICAL_IMMUNITY, SKILL_IMMUNITY):
            if battle.has(fighter, immunity):
                value += (turn + fighter.max_hp - fighter.hp) * _rounds(fighter, immunity) // 8
        return value

    def _change_in(self, own: Stat, fighter: Fighter, turn: i64) -> i64:
        """A point of a stat that is for offence counts as 1 HP a turn."""
        change = value_of(self.battle, fighter, own) - plain_value_of(self.battle, fighter, own)
        if own.role is Role.OFFENSE:
            return change * _turns(fighter, own.number)
        if own.role is Role.NONE:
            return 0
        return (-change if own.role is Role.BURDEN else change) * _rounds(fighter, own.number) // 5

    def _hp_ahead(self, fighter: Fighter) -> i64:
        """Its HP after the next few reckonings, on a copy that stands alone."""
        if not fighter.listens & (1 << ON_RECKONING):
            return fighter.hp
        copy = fighter.clone()
        alone = Battle(self.battle.lineup, EvenLuck(), [copy])
        for _ in range(_ROUNDS_AHEAD):
            reckon(alone, copy, copy.held + copy.passives, ON_RECKONING, EACH_ROUND)
        return (fighter.hp + 3 * copy.hp) // 4


def _care(battle: Battle, side: i64) -> i64:
    """How much the bot's own side counts against its rival's.

    Less as a draw comes nearer, and less for a far stronger side, whose MP and buffs would otherwise be
    worth more to it than any kill.
    """
    lead = divide(3 * _might(battle, 1 - side), max(_might(battle, side), ONE))
    return min(lead, ONE) * max(90 - 3 * battle.round, 20) // 100


def _turn_of(battle: Battle, fighter: Fighter) -> i64:
    """About what one of its turns does: its best stat for offence, or else a share of its HP."""
    best: i64 = -1
    for own in fighter.sheet.kind.own_stats:
        if own.role is Role.OFFENSE and not own.is_pool:
            base: i64 = fighter.sheet.stats[own.number]
            best = max(best, plain_value_of(battle, fighter, own) if base == UNSET else base)
    return fighter.max_hp // 4 if best < 0 else best


def _might(battle: Battle, side: i64) -> i64:
    might: i64 = 0
    for fighter in battle.formation(side):
        if fighter.alive:
            might += _turn_of(battle, fighter)
    return might


def _rounds(fighter: Fighter, which: i64) -> i64:
    """How many rounds, this one included, a change to a stat should last."""
    rounds: i64 = 1
    for held in fighter.held:
        status = held.status
        if status.fades and status.modifies & (1 << which):
            rounds = max(rounds, min((held.lasts or held.stacks) // ONE, _ROUNDS_AHEAD))
    return rounds


def _turns(fighter: Fighter, which: i64) -> i64:
    """How many of its own turns that is."""
    return _rounds(fighter, which) - (0 if fighter.due else 1)
