"""Who is left, and how the sides rank, once some seats have resigned."""

from collections.abc import Sequence

from fracas.kernel.result import Result
from fracas.kernel.state import State


def given_up(state: State, resigned: Sequence[int]) -> list[int]:
    """The sides whose seats have all resigned, in the order that they did."""
    sides = [state.sides[seat] for seat in resigned]
    last_first = dict.fromkeys(reversed(sides))
    return [side for side in reversed(last_first) if sides.count(side) == state.sides.count(side)]


def verdict(state: State, resigned: Sequence[int]) -> Result | None:
    """The result that the resignations force, or None if they leave the match or its result as it is.

    A side that has given up is never first, whatever the game made of its seats since.
    """
    gone, count = given_up(state, resigned), state.side_count()
    if state.result is None:
        ranks = [0] * count
        if not gone or count - len(gone) > 1:
            return None
    else:
        ranks = list(state.result.ranks)
        if all(ranks[side] for side in gone):
            return None
    for place, side in enumerate(gone):
        ranks[side] = 2 * count - place
    return Result(tuple(sum(other < rank for other in ranks) for rank in ranks))
