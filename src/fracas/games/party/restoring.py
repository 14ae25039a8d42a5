"""Rebuilds a match from its snapshot, refusing one that the rules could not have produced."""

from fracas.combat.saving import require, restore_condition, saved_result
from fracas.games.party.lineup import Lineup
from fracas.games.party.moves import ready_skills
from fracas.games.party.rules import next_due
from fracas.games.party.snapshot import Snapshot
from fracas.games.party.state import PartyState
from fracas.kernel.fixed import LIMIT
from fracas.kernel.rng import restore_rng


def restore(lineup: Lineup, saved: Snapshot) -> PartyState:
    battle = lineup.opening.clone(restore_rng(saved.rng))
    names = [each.sheet.character.id for each in battle.fighters]
    require([each.character for each in saved.fighters] == names, "the formations")
    for fighter, kept in zip(battle.fighters, saved.fighters, strict=True):
        restore_condition(fighter, fighter.cooldowns, kept.condition, battle.rulebook.statuses)
        require(0 <= kept.mp <= kept.max_mp <= LIMIT, f"the MP of unit {fighter.number}")
        fighter.mp, fighter.max_mp, fighter.due = kept.mp, kept.max_mp, kept.due
    require(0 < saved.round <= battle.rulebook.last_round, "the round")
    require(all(0 <= number < len(names) for number in saved.order), "the order of turns")
    battle.round, battle.order = saved.round, list(saved.order)
    state = PartyState(lineup, battle)
    state.length = saved.round
    if saved.ranks is not None:
        state.result = saved_result(saved.ranks)
    else:
        actor = state.actor = next_due(battle)
        require(battle.standing(0) and battle.standing(1), "the formations")
        require(actor is not None and bool(ready_skills(battle, actor)), "whose turn it is")
    return state
