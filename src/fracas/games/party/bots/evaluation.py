"""What a fighter is worth to a bot, in HP. It reads stats and tries statuses, and knows no row."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.luck import EvenLuck
from fracas.combat.trial import Trial
from fracas.combat.unit import Unit
from fracas.games.party.rules.battle import Battle
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.moves import Move
from fracas.games.party.rules.rounds import act, reckon
from fracas.games.party.rules.stats import (
    ATTACK,
    DEFENSE,
    ON_RECKONING,
    PHYSICAL_IMMUNITY,
    SILENCED,
    SKILL_IMMUNITY,
    SPEED,
    STUNNED,
)
from fracas.kernel.fixed import ONE, divide, multiply
from fracas.kernel.native import i64

_ROUNDS_AHEAD: Final = 3


@final
class MoveTrial(Trial):
    """Where `smart` tries out the moves of one turn."""

    def __init__(self, battle: Battle, side: i64) -> None:
        luck = EvenLuck()
        self.battle = battle.with_luck(luck)
        self.side = side
        self.move: Move | None = None
        self.care = _care(battle, side)
        super().__init__(self.battle.units(), luck)

    def play(self) -> None:
        assert self.move is not None
        act(self.battle, self.move)

    def worth(self, unit: Unit) -> i64:
        if not unit.alive:
            return 0
        worth = self._worth(cast(Fighter, unit))
        if unit.side != self.side:
            return -worth
        return multiply(worth, self.care)

    def _worth(self, fighter: Fighter) -> i64:
        # About what one of its turns does.
        turn: i64 = fighter.sheet.stats[ATTACK]
        life = max(self._hp_ahead(fighter) + fighter.shield() * 2 // 3, fighter.hp // 8)
        # Each HP matters more as a fighter nears its end, which is what focuses attacks and saves the weak.
        lasting = ONE // 4 + 3 * divide(life, life + 2 * turn) // 4
        worth = life // 2 + multiply(turn * _ROUNDS_AHEAD * 2, lasting) + multiply(fighter.mp, turn) // 100
        if fighter.due and fighter.side == self.side:
            worth += turn
        return worth + multiply(self._buffs(fighter, turn), lasting) if fighter.held else worth

    def _buffs(self, fighter: Fighter, turn: i64) -> i64:
        battle, base = self.battle, fighter.sheet.stats
        value = (battle.real(fighter, ATTACK) - base[ATTACK]) * _turns(fighter, ATTACK)
        value += (battle.real(fighter, DEFENSE) - base[DEFENSE]) * _rounds(fighter, DEFENSE) // 5
        value += (battle.real(fighter, SPEED) - base[SPEED]) * (_rounds(fighter, SPEED) - 1) // 5
        if battle.has(fighter, STUNNED):
            value -= turn * _turns(fighter, STUNNED) * 3 // 2
        elif battle.has(fighter, SILENCED):
            value -= turn * _turns(fighter, SILENCED) * 2 // 3
        for immunity in (PHYSICAL_IMMUNITY, SKILL_IMMUNITY):
            if battle.has(fighter, immunity):
                value += (turn + fighter.max_hp - fighter.hp) * _rounds(fighter, immunity) // 8
        return value

    def _hp_ahead(self, fighter: Fighter) -> i64:
        """Its HP after the next few reckonings, on a copy that stands alone."""
        if not fighter.listens & (1 << ON_RECKONING):
            return fighter.hp
        copy = fighter.clone()
        alone = Battle(
            self.battle.lineup, EvenLuck(), [] if copy.side else [copy], [copy] if copy.side else []
        )
        for _ in range(_ROUNDS_AHEAD):
            reckon(alone, copy, copy.held + copy.passives)
        return (fighter.hp + 3 * copy.hp) // 4


def _care(battle: Battle, side: i64) -> i64:
    """How much the bot's own side counts against its rival's.

    Less as a draw comes nearer, and less for a far stronger side, whose MP and buffs would otherwise be
    worth more to it than any kill.
    """
    lead = divide(3 * _might(battle, 1 - side), max(_might(battle, side), ONE))
    return min(lead, ONE) * max(90 - 3 * battle.round, 20) // 100


def _might(battle: Battle, side: i64) -> i64:
    might: i64 = 0
    for fighter in battle.formation(side):
        if fighter.alive:
            might += fighter.sheet.stats[ATTACK]
    return might


def _rounds(fighter: Fighter, which: i64) -> i64:
    """How many rounds, this one included, a change to a stat should last."""
    rounds: i64 = 1
    for held in fighter.held:
        status = held.status
        if status.fades and status.modifies & (1 << which):
            rounds = max(rounds, min(held.stacks // ONE, _ROUNDS_AHEAD))
    return rounds


def _turns(fighter: Fighter, which: i64) -> i64:
    """How many of its own turns that is."""
    return _rounds(fighter, which) - (0 if fighter.due else 1)
