"""What must hold of a battle that is loaded from a save, beyond each unit's own fields."""

from fracas.combat.battle.rules.battle import BETWEEN, Asking, Battle
from fracas.combat.battle.rules.lineup import FIELD, GONE
from fracas.combat.battle.rules.piles import MOST_HELD_CARDS
from fracas.combat.battle.tables import MOST_UNITS, Turns
from fracas.kernel.errors import require

_ORDERED = (Turns.SPEED, Turns.TIMELINE, Turns.SECRET, Turns.INTENTS)
_ASKED_IN = {
    Asking.TURN: _ORDERED,
    Asking.CUT_IN: _ORDERED,
    Asking.SIDE: (Turns.SIDE,),
    Asking.PLAN: (Turns.SECRET,),
    Asking.REPLACEMENT: (Turns.REPLACE,),
}


def check_battle(battle: Battle) -> None:
    lineup, fighters = battle.lineup, battle.fighters
    begun, numbers = len(lineup.sheets), range(len(fighters))
    require(
        [each.number for each in fighters] == [*numbers]
        and [each.origin for each in fighters[:begun]] == [*range(begun)]
        and all(each.origin >= begun for each in fighters[begun:])
        and len(fighters) <= MOST_UNITS,
        "the formations",
    )
    places = [(each.side, each.zone, each.slot) for each in fighters if each.zone != GONE]
    require(len(set(places)) == len(places), "the formations")
    require(all(slot < lineup.size for _, zone, slot in places if zone == FIELD), "the formations")
    named = {*battle.order, *battle.extra, *battle.asked, *(each.aim for each in fighters)}
    require(named <= {*numbers} and len(set(battle.order)) == len(battle.order), "the order of turns")
    require(all(-1 <= each.summoner < each.number for each in fighters), "the summons")
    require(battle.round <= lineup.settings.rounds, "the round")
    require(battle.wave <= len(lineup.waves), "the wave")
    require(BETWEEN <= battle.phase < len(lineup.phases), "the phase")
    require(len(battle.piles) == (2 * len(lineup.zones) if lineup.card_zones else 0), "the cards")
    require(sum(map(len, battle.piles)) <= 4 * MOST_HELD_CARDS, "the cards")
    require(all(each.alive and each.zone > FIELD for each in fighters if each.is_picked), "the replacements")


def check_decision(battle: Battle) -> None:
    """For one that is not over."""
    require(battle.standing(0) and battle.standing(1), "the formations")
    if battle.asking is Asking.START:
        require(battle.round == 0 and battle.phase == BETWEEN and battle.owing == 1, "the round")
        return
    require(battle.round > 0, "the round")
    turns = battle.lineup.phases[battle.phase].turns
    is_timely = battle.phase != BETWEEN and turns in _ASKED_IN.get(battle.asking, ())
    asked = [battle.fighters[number] for number in battle.asked if battle.asking is not Asking.REPLACEMENT]
    sides = sum({1 << each.side for each in asked}) if asked else battle.owing
    is_in_play = all(each.alive and each.zone == FIELD for each in asked)
    require(is_timely and is_in_play and 0 < battle.owing == sides, "whose turn it is")
    require(bool(asked) or battle.asking is Asking.REPLACEMENT, "whose turn it is")
