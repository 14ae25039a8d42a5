"""The options of Dungeon, and the lineup that they make."""

from fracas.combat.rulebook import Rulebook
from fracas.games.dungeon.rules.lineup import Lineup
from fracas.games.dungeon.tables import Character
from fracas.kernel.options import Option, Options

OPTIONS = (Option("character", "word", "Who makes the run; the first if not given.", table="characters"),)


def lineup(book: Rulebook, options: Options) -> Lineup:
    return Lineup(book, book.first(Character, options["character"]))
