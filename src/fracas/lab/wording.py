"""What the tools' results have in common, and the plain words for them."""

from collections.abc import Sequence, Sized

from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.results import Length, Run
from fracas.lab.study import Study
from fracas.packs.text import Words

STOPPED = "It was stopped early, so this covers only what had finished."

_MOST_LISTED = 6


def run_of(study: Study, games: int, complete: bool) -> Run:
    setup, bots = study.setup, list(study.bots)
    precision = setup.precision if setup.games is None else None
    pack = setup.pack
    return Run(
        pack.game, pack.name, bots, setup.seed, precision, setup.confidence, games, complete, pack.source
    )


def game_of(run: Run) -> str:
    """A ruleset's pack is a game by itself."""
    return run.pack if find_game(run.game).templates else run.game


def length_of(study: Study, pack: int = 0) -> Length:
    """In seconds, for a real-time game."""
    total, ticks = study.total(pack), study.game.tick_rate
    unit = "seconds" if ticks else study.game.yardstick.length
    return Length(total.mean_length / (ticks or 1), total.length_sd / (ticks or 1), unit)


def name_of(pack: Pack, table: str, id: str) -> str:
    return Words(pack, "en").name(table, id)


def side_name(side: int, bots: Sized) -> str:
    """Someone alone plays against the game itself."""
    return ("the game" if side else "the player") if len(bots) == 1 else f"side {side}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    """`a, b and c`, cut short if there are many."""
    shown = (
        [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1} more"]
        if len(items) > _MOST_LISTED
        else items
    )
    return " and ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))
