"""The bots that can play a game: its own, and those that play anything."""

from fracas.bots.uniform import UniformBot
from fracas.kernel.bot import Bot
from fracas.kernel.errors import UnknownName, unknown
from fracas.kernel.game import Game
from fracas.kernel.match import Match
from fracas.kernel.rng import stream


def roster(game: Game) -> dict[str, type[Bot]]:
    """By name, weakest first. A game's own `random` replaces the general one."""
    return {"random": UniformBot, **game.bots}


def find_bot(game: Game, name: str) -> type[Bot]:
    bots = roster(game)
    if name not in bots:
        raise UnknownName(unknown("bot", name, bots))
    return bots[name]


def seat_bot(match: Match, seat: int, name: str, seed: int | None = None) -> Bot:
    """A bot for one seat. With the default seed it plays as it would in a batch."""
    rng = stream(match.seed if seed is None else seed, stream_name(seat))
    return find_bot(match.game, name)(match.sight(seat), rng)


def stream_name(seat: int) -> str:
    return f"bot {seat}"


def stand_in_for(game: Game) -> str:
    """The bot that plays for a person, and against one who names none: the game's strongest."""
    return list(roster(game))[-1]
