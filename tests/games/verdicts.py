"""What `fracas test` says of a pack."""

from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game


def verdicts(pack: Pack) -> list[str]:
    """The problem with each of its tests: nothing, if it passes."""
    return [verdict.problem for verdict in find_game(pack.game).test(pack)]
