"""How `mcts` looks a few rooms ahead. A whole run has too much luck in it to tell one move from another."""

from functools import lru_cache
from typing import cast

from fracas.games.dungeon.bots.evaluation import Appraiser
from fracas.games.dungeon.bots.players import SmartBot
from fracas.games.dungeon.state import DungeonSight, DungeonState
from fracas.kernel.bot import Bot
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight, State

# A hero who is worth about this many HP is as likely to win as to lose.
_EVEN = 50.0

# An appraiser measures every item before its first use, which takes longer than a playout.
_appraiser_of = lru_cache(maxsize=1)(Appraiser)


def playout_bot(sight: Sight, rng: Rng) -> Bot:
    bot = SmartBot(sight, rng)
    bot.appraiser = _appraiser_of(cast(DungeonSight, sight).lineup)
    return bot


def standing(state: State, side: int) -> float:
    dungeon = cast(DungeonState, state)
    odds = (max(_appraiser_of(dungeon.lineup).worth(dungeon.run), 0.0) / _EVEN) ** 2
    return (odds - 1) / (odds + 1) * (-1 if side else 1)
