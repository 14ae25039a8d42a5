"""The options of Blocks, and the lineup that they make."""

from typing import NamedTuple

from fracas.combat.rulebook import Rulebook
from fracas.games.blocks.tables import MOST_PLAYERS, Preset, Settings
from fracas.kernel.errors import BadOption
from fracas.kernel.options import PLAYERS, Option, Options

OPTIONS = (
    Option("preset", "word", "The way to play; the first if not given.", table="presets"),
    Option(PLAYERS, "number", f"How many seats, from 1 to {MOST_PLAYERS}.", default=2),
)


class Lineup(NamedTuple):
    settings: Settings
    preset: Preset
    players: int


def lineup(book: Rulebook, options: Options) -> Lineup:
    players = options[PLAYERS]
    if not 1 <= players <= MOST_PLAYERS:
        raise BadOption(f"option players: Blocks is for 1 to {MOST_PLAYERS}, not {players}")
    return Lineup(book.first(Settings), book.first(Preset, options["preset"]), players)
