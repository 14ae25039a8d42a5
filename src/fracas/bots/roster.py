"""The bots that can play a game: its own, and those that play anything."""

from functools import partial

from fracas.bots.importing import import_bot
from fracas.bots.search import SearchBot
from fracas.bots.uniform import UniformBot
from fracas.kernel.bot import Bot, BotMaker
from fracas.kernel.errors import BadOption, UnknownName, unknown
from fracas.kernel.game import Game
from fracas.kernel.match import Match
from fracas.kernel.rng import stream

SEARCH = "mcts"


def roster(game: Game) -> dict[str, BotMaker]:
    """By name, weakest first. A game's own `random` or `mcts` replaces the general one."""
    bots = _own_bots(game)
    if not game.tick_rate and SEARCH not in bots:
        bots[SEARCH] = _searcher(game, game.search_budget)
    return bots


def find_bot(game: Game, name: str) -> BotMaker:
    """Only looks the name up, so it is safe for a stranger's."""
    bots = roster(game)
    if name not in bots:
        raise UnknownName(unknown("bot", name, bots))
    return bots[name]


def load_bot(game: Game, spec: str) -> BotMaker:
    """Takes a name, `mcts:BUDGET`, `package.module:Class` or `path/to/file.py:Class`.

    It imports what it is told to: give it only what the machine's owner wrote.
    """
    name, colon, budget = spec.partition(":")
    if name == SEARCH and game.tick_rate and name not in game.bots:
        raise BadOption(f"{SEARCH} plays only turn-based games; choose from {', '.join(roster(game))}")
    if name == SEARCH and colon:
        if not (budget.isascii() and budget.isdigit() and len(budget) < 13 and int(budget) > 0):
            raise BadOption(f'bot "{spec}": the budget is a whole number above 0, as in {SEARCH}:5000')
        return _searcher(game, int(budget))
    return import_bot(spec) if colon or spec.endswith(".py") else find_bot(game, spec)


def seat_bot(match: Match, seat: int, name: str, seed: int | None = None) -> Bot:
    """A bot for one seat, named as for `load_bot`. With the default seed it plays as it would in a batch."""
    rng = stream(match.seed if seed is None else seed, stream_name(seat))
    return load_bot(match.game, name)(match.sight(seat), rng)


def stream_name(seat: int) -> str:
    return f"bot {seat}"


def default_bot(game: Game) -> str:
    """The bot for whoever names none: the best that doesn't search."""
    return "smart" if "smart" in game.bots else [name for name in _own_bots(game) if name != SEARCH][-1]


def stand_in_for(game: Game) -> str:
    """The bot that plays for someone who is away. It is the easiest, so that being away never pays."""
    return "easy" if "easy" in game.bots else "random"


def _own_bots(game: Game) -> dict[str, BotMaker]:
    return {"random": UniformBot, **game.bots}


def _searcher(game: Game, budget: int) -> BotMaker:
    return partial(SearchBot, game=game, guide=_own_bots(game)[default_bot(game)], budget=budget)
