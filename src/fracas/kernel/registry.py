"""Finds games by name. Built-in and third-party games arrive by the same entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from fracas.kernel.errors import UnknownName, unknown
from fracas.kernel.game import Game

_games: dict[str, Game] = {}


def register(game: Game) -> None:
    """Adds a game to this process without packaging it."""
    _games[game.name] = game


def game_names() -> list[str]:
    return sorted({*_installed(), *_games})


def find_game(name: str) -> Game:
    if name not in game_names():
        raise UnknownName(unknown("game", name, game_names()))
    if name not in _games:
        _games[name] = _installed()[name].load()()
    return _games[name]


def templates() -> dict[str, Game]:
    """The game of each template, by the template's name. This imports every game."""
    return {name: game for game in map(find_game, game_names()) for name in game.templates}


@cache
def _installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="fracas.games")}
