"""Solves a table of win rates as a zero-sum game."""

from collections.abc import Sequence

from fracas.extras import install_command
from fracas.kernel.errors import BadOption

# A share below this is the solver's rounding, or noise.
_LEAST_SHARE = 0.005


def require_solver() -> None:
    """Fails before any game is played."""
    try:
        import scipy.optimize  # noqa: F401
    except ImportError:
        raise BadOption(f"meta needs SciPy; run: {install_command('meta')}") from None


def maximin(wins: Sequence[Sequence[float]]) -> tuple[list[float], float]:
    """How often to play each row so as to win most against the best column, and how much that wins."""
    from scipy.optimize import linprog

    rows = len(wins)
    # The variables are the rows' shares and then the value, which no column can hold the mix below.
    solved = linprog(
        c=[0.0] * rows + [-1.0],
        A_ub=[[*(-rate for rate in column), 1.0] for column in zip(*wins, strict=True)],
        b_ub=[0.0] * len(wins[0]),
        A_eq=[[1.0] * rows + [0.0]],
        b_eq=[1.0],
        bounds=(0, 1),
    )
    shares = [float(share) if share >= min(_LEAST_SHARE, 0.5 / rows) else 0.0 for share in solved.x[:rows]]
    return [share / sum(shares) for share in shares], float(solved.x[rows])
