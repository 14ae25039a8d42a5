"""What the rows of `ai` have a unit do, and the intents that units show by them."""

from __future__ import annotations

from typing import cast

from fracas.combat.battle.events import Intended
from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD
from fracas.combat.battle.rules.moves import Move, any_move, candidates, first_use, is_open, use_of
from fracas.combat.battle.tables import Policy
from fracas.combat.own.tactics import Tactic, aim_of, applies, draw
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.kernel.rng import Rng


def by_rows(battle: Battle, fighter: Fighter, rng: Rng) -> Move | None:
    """None if no row applies. All its luck comes from `rng`, and the battle is left as it was."""
    luck, battle.rng, tactics = battle.rng, rng, fighter.sheet.tactics
    move = _move_by(battle, fighter, tactics[0]) if len(tactics) == 1 else _drawn(battle, fighter, tactics)
    battle.rng = luck
    return move


def _drawn(battle: Battle, fighter: Fighter, tactics: list[Tactic]) -> Move | None:
    rows: list[Tactic] = []
    moves: list[Move] = []
    for row in tactics:
        move = _move_by(battle, fighter, row)
        if move is not None:
            rows.append(row)
            moves.append(move)
    return moves[draw(rows, battle.rng)] if rows else None


def _move_by(battle: Battle, fighter: Fighter, tactic: Tactic) -> Move | None:
    row = cast(Policy, tactic)
    if not applies(row, battle, fighter):
        return None
    if row.skill is not None:
        use = use_of(battle, fighter, row.skill.id)
        return _aimed(battle, use, row) if use and is_open(battle, fighter, use.skill, use.index) else None
    if row.takes == "first":
        use = first_use(battle, fighter)
        return None if use is None else _aimed(battle, use, row)
    move = any_move(battle, fighter, battle.rng)
    return move if move is None or row.target is None else _aimed(battle, move, row)


def _aimed(battle: Battle, use: Move, row: Policy) -> Move | None:
    if not use.skill.aimed:
        return use
    legal = candidates(battle, use.actor, use.skill)
    if row.target is None:
        use.target = legal[battle.rng.pick(len(legal))]
        return use
    target = aim_of(row, battle, use.actor, cast("list[Unit]", legal))
    if target is None:
        return None
    use.target = cast(Fighter, target)
    return use


def intend(battle: Battle, fighter: Fighter) -> None:
    """A unit whose side has a phase of intents picks its next move, unless it is showing one."""
    for phase in battle.lineup.intents:
        if fighter.plan is None and (phase.only == NOBODY or phase.only == fighter.side):
            _pick(battle, fighter)
            return


def _pick(battle: Battle, fighter: Fighter) -> None:
    if not fighter.alive or fighter.zone != FIELD:
        return
    asking, battle.asking = battle.asking, Asking.NOTHING
    move = by_rows(battle, fighter, battle.rng) or any_move(battle, fighter, battle.rng)
    battle.asking = asking
    if move is not None:
        fighter.plan, fighter.aim, fighter.shows = move.skill, move.target.number, True
        if battle.events is not None:
            target = move.target.number if move.skill.aimed else None
            battle.events.append(Intended(fighter.number, move.skill.id, target))
