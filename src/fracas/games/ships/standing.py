"""Who is ahead in a battle, for a search that stops short of the end."""

from fracas.games.ships.appraisal import appraisal_of
from fracas.games.ships.state import ShipsState


def standing(state: ShipsState, side: int) -> float:
    """Compares the fleets' worth, as `smart` reckons a rival's."""
    battle, appraisal = state.battle, appraisal_of(state.rulebook)
    own, rival = (
        sum(max(-int(appraisal.worth(battle, ship, False)), 0) for ship in battle.fleet(each))
        for each in (side, 1 - side)
    )
    return (own - rival) / (own + rival or 1)
