"""Arena's options, and the line-up that they make."""

from fracas.combat.rulebook import Rulebook
from fracas.games.arena.checks import ANY
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.skill_roles import skill_roles_of
from fracas.games.arena.tables import MOST_A_SIDE, Hero, Map, Settings
from fracas.kernel.errors import BadOption
from fracas.kernel.options import PLAYERS, Option, Options

MOST_WINS = 20


def _side(name: str) -> Option:
    description = f'The {name} side\'s heroes. A seat with "{ANY}" picks its own.'
    return Option(name, "word", description, many=True, words=(ANY,), table="heroes", noun="hero")


OPTIONS = (
    Option("mode", "word", "A match, or the practice range.", words=("match", "practice"), default="match"),
    _side("first"),
    _side("second"),
    Option(PLAYERS, "number", "How many seats, if the sides' heroes don't say."),
    Option("map", "word", "Where; the first if not given.", table="maps"),
    Option("wins", "number", "The rounds that win the match; the pack's if not given."),
)


def lineup(book: Rulebook, options: Options) -> Lineup:
    skill_roles_of(book)
    wins = book.first(Settings).wins if options["wins"] is None else options["wins"]
    if not 1 <= wins <= MOST_WINS:
        raise BadOption(f"option wins: a match is won by 1 to {MOST_WINS} rounds, not {wins}")
    practice = options["mode"] == "practice"
    first, second = _practice(options) if practice else _teams(options)
    heroes = [None if name == ANY else book.get(Hero, name) for name in (*first, *second)]
    return Lineup(
        book, book.first(Map, options["map"]), [0] * len(first) + [1] * len(second), heroes, wins, practice
    )


def _practice(options: Options) -> tuple[list[str], list[str]]:
    if len(options["first"] or ()) > 1 or options["second"]:
        raise BadOption("the practice range is for one hero; name it in first, and leave out second")
    return options["first"] or [ANY], []


def _teams(options: Options) -> tuple[list[str], list[str]]:
    """A side that isn't named has the seats left over, or else as many as the other."""
    first, second, players = options["first"] or [], options["second"] or [], options[PLAYERS]
    if players is not None and not 2 <= players <= 2 * MOST_A_SIDE:
        raise BadOption(f"option players: a match is for 2 to {2 * MOST_A_SIDE}, not {players}")
    players = players or 2 * (len(first or second) or 1)
    first = first or [ANY] * (players - len(second) if second else (players + 1) // 2)
    second = second or [ANY] * (players - len(first))
    for name, side in (("first", first), ("second", second)):
        if not 1 <= len(side) <= MOST_A_SIDE:
            raise BadOption(f"option {name}: a side has 1 to {MOST_A_SIDE} heroes, not {len(side)}")
    return first, second
