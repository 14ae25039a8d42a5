"""What the tools' results have in common, and the plain words for them."""

from collections.abc import Sized

from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.intervals import Rate
from fracas.lab.names import name_of
from fracas.lab.results import CellChange, Length, Run
from fracas.lab.study import Setup, Study
from fracas.lab.text import Text, say, term

STOPPED = say("stopped")


def run_of(study: Study, games: int, complete: bool) -> Run:
    return run_with(study.setup, list(study.bots), games, complete)


def run_with(setup: Setup, bots: list[str], games: int, complete: bool) -> Run:
    pack, precision = setup.pack, setup.precision if setup.games is None else None
    method = bots, setup.seed, precision, setup.confidence
    return Run(pack.game, pack.name, *method, games, complete, pack.source, pack.digest)


def game_of(run: Run) -> str:
    """A ruleset's pack is a game by itself."""
    return run.pack if find_game(run.game).templates else run.game


def length_of(study: Study, pack: int = 0) -> Length:
    """In seconds, for a real-time game."""
    total, ticks = study.total(pack), study.game.tick_rate
    unit = term("seconds" if ticks else study.game.yardstick.length)
    return Length(total.mean_length / (ticks or 1), total.length_sd / (ticks or 1), unit)


def unit_name(pack: Pack, unit: str) -> Text:
    """Of one of a bout's units."""
    return name_of(pack, *find_game(pack.game).yardstick.row_of(pack, unit))


def side_name(side: int, bots: Sized) -> Text:
    """Someone alone plays against the game itself."""
    return say("side.game" if side else "side.player") if len(bots) == 1 else say("side", n=side)


def with_interval(rate: Rate) -> Text:
    return say("interval", rate=f"{rate.rate:.1%}", low=f"{rate.low:.1%}", high=f"{rate.high:.1%}")


def noted(name: str, note: object) -> Text:
    return say("noted", name=name, note=note)


def change_of(cell: CellChange) -> Text:
    return say("change", was=cell.before or term("blank"), now=cell.after or term("blank"))


def amount(value: float) -> str:
    """About three figures, and never an exponent."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 3):.3g}"
