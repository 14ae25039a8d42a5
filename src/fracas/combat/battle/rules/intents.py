"""What the rows of `ai` have a unit do, and the intents that units show by them."""

from __future__ import annotations

from typing import cast

from fracas.combat.battle.events import Intended
from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD
from fracas.combat.battle.rules.moves import Move, candidates, is_open, moves_of, open_uses, use_of
from fracas.combat.battle.tables import Policy
from fracas.combat.own.tactics import Tactic, aim_of, applies, draw
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.kernel.rng import Rng


def by_rows(battle: Battle, fighter: Fighter, rng: Rng) -> Move | None:
    """None if no row applies. All its luck comes from `rng`, and the battle is left as it was."""
    rows: list[Tactic] = []
    moves: list[Move] = []
    luck, battle.rng = battle.rng, rng
    for row in fighter.sheet.tactics:
        move = _move_by(battle, fighter, cast(Policy, row)) if applies(row, battle, fighter) else None
        if move is not None:
            rows.append(row)
            moves.append(move)
    battle.rng = luck
    return moves[draw(rows, rng)] if rows else None


def _move_by(battle: Battle, fighter: Fighter, row: Policy) -> Move | None:
    if row.skill is not None:
        use = use_of(battle, fighter, row.skill.id)
        return _aimed(battle, use, row) if use and is_open(battle, fighter, use.skill, use.index) else None
    if row.takes == "first":
        uses = open_uses(battle, fighter, 1)
        return _aimed(battle, uses[0], row) if uses else None
    move = any_move(battle, fighter, battle.rng)
    return move if move is None or row.target is None else _aimed(battle, move, row)


def _aimed(battle: Battle, use: Move, row: Policy) -> Move | None:
    if not use.skill.aimed:
        return use
    legal = candidates(battle, use.actor, use.skill)
    if row.target is None:
        return use.at(legal[battle.rng.pick(len(legal))])
    target = aim_of(row, battle, use.actor, cast("list[Unit]", legal))
    return None if target is None else use.at(cast(Fighter, target))


def any_move(battle: Battle, fighter: Fighter, rng: Rng) -> Move | None:
    moves = moves_of(battle, fighter)
    return moves[rng.pick(len(moves))] if moves else None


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
