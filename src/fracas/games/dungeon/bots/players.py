"""Dungeon's bots."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.actions import Action
from fracas.combat.luck import EveryWay
from fracas.combat.own.tactics import tactic_for
from fracas.combat.unit import Unit
from fracas.games.dungeon.bots.evaluation import Appraiser, worth_a_peek
from fracas.games.dungeon.rules import lineup as verb
from fracas.games.dungeon.rules.area import EXIT, NOWHERE, WIDTH, below, right_of
from fracas.games.dungeon.rules.lineup import Move
from fracas.games.dungeon.rules.moves import destination, perform
from fracas.games.dungeon.rules.rooms import enter
from fracas.games.dungeon.rules.run import Run
from fracas.games.dungeon.state import DungeonSight
from fracas.games.dungeon.tables import Card, EventType
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

_MOST_WAYS: Final = 12
_SAMPLES: Final = 24
_WORTHWHILE: Final = 0.05
# Any other move must gain more than _WORTHWHILE to be made before these, which carry the run on.
_DECIDING: Final = [verb.ACCEPT, verb.SHIFT, verb.CHOOSE, verb.LEAVE, verb.PASS, verb.SWAP]


@final
class RandomBot(Bot):
    """Picks evenly among the choices."""

    def choose(self) -> Command:
        moves = cast(DungeonSight, self.sight).moves()
        return moves[self.rng.pick(len(moves))].command


@final
class SmartBot(Bot):
    """Tries each move on a picture of the run, and makes the one that leaves the hero best off.

    A row of the `ai` table that applies comes first.
    """

    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng)
        self.appraiser = Appraiser(cast(DungeonSight, sight).lineup)
        self.has_rows = bool(self.appraiser.lineup.book.pack.rows("ai"))

    def choose(self) -> Command:
        sight = cast(DungeonSight, self.sight)
        moves = sight.moves()
        # A combat consumable can wait until the dice show whether it is needed.
        waiting = moves[0].kind == verb.ROLL
        moves = [move for move in moves if move.kind != verb.DROP and not (waiting and _is_weapon(move))]
        if len(moves) == 1 or moves[0].kind == verb.CRIT:
            return moves[0].command
        run = sight.picture(stream(self.rng.below(1 << 30), "picture"))
        if self.has_rows and (wanted := self._by_rows(run, moves)):
            return self._best(run, wanted).command
        rooms = worth_a_peek(run)
        peeks = [move for move in moves if move.kind == verb.PEEK and move.number in rooms]
        if peeks and moves[0].kind == verb.MOVE:
            return min(peeks, key=lambda move: move.number // WIDTH + move.number % WIDTH).command
        return self._best(run, [move for move in moves if move.kind != verb.PEEK]).command

    def _by_rows(self, run: Run, moves: list[Move]) -> list[Move]:
        """The moves of the skill that the rows choose: one for each thing that it can pick."""
        chosen = tactic_for(self.appraiser.lineup.book, run, run.hero, partial(_aims, run, moves))
        return [] if chosen is None else [move for move in moves if move.skill is chosen[0]]

    def _best(self, run: Run, moves: list[Move]) -> Move:
        best, most = moves[0], -1e9
        now = self.appraiser.worth(run)
        for move in moves:
            gain = _WORTHWHILE if move.kind == verb.MOVE else self._gain(run, move, now)
            if gain > most:
                best, most = move, gain
        steps = [move for move in moves if move.kind == verb.MOVE]
        if best.kind != verb.MOVE or len(steps) == 1:
            return best
        rooms = self._rooms_worth(run, now)
        first, second = (_path(rooms, destination(run, step.word)) for step in steps)
        return steps[self.rng.below(2) if first == second else 0 if first > second else 1]

    def _gain(self, run: Run, move: Move, now: float) -> float:
        if move.kind in (verb.ROLL, verb.STRIKE, verb.DESCEND):
            return _WORTHWHILE
        luck = EveryWay()
        expected = 0.0
        for _ in range(_MOST_WAYS):
            after = run.trial(luck)
            perform(after, move)
            if luck.weight * _MOST_WAYS < 1:
                break
            expected += luck.weight * self.appraiser.worth(after)
            if not luck.advance():
                return expected - now + (_WORTHWHILE if move.kind in _DECIDING else 0.0)
        if run.foe is not None and run.throw is None:
            now = self._sampled(run, self.appraiser.lineup.roll)
        return self._sampled(run, move) - now + (_WORTHWHILE if move.kind in _DECIDING else 0.0)

    def _sampled(self, run: Run, move: Move) -> float:
        """Every move gets the same luck, so that it cancels out between them."""
        total = 0.0
        for sample in range(_SAMPLES):
            after = run.trial(stream(sample, "sample"))
            perform(after, move)
            total += self.appraiser.worth(after)
        return total / _SAMPLES

    def _rooms_worth(self, run: Run, now: float) -> list[float]:
        """What entering each room would bring. A hidden one is the floor's average, if that can matter."""
        area = run.area
        hidden = worth_a_peek(run)
        ahead = [room for room in range(EXIT) if room > area.at and room % WIDTH >= area.at % WIDTH]
        known = [room for room in ahead if room not in hidden]
        average = 0.0
        if hidden and known and known != [right_of(area.at), below(area.at)]:
            deck = run.settings.floors[run.floor].deck
            weights = sum([int(card.weight) for card in deck])
            average = sum([self._card_worth(run, card, now) * int(card.weight) for card in deck]) / weights
        return [
            self._card_worth(run, area.cards[room], now) if room in known else average for room in range(EXIT)
        ]

    def _card_worth(self, run: Run, card: Card, now: float) -> float:
        if card.type is EventType.SHOP:
            return 0.3 * int(min(run.hero.currency, 12))
        after = self.appraiser.copy(run)
        after.area.cards = [card] * EXIT
        enter(after, run.area.at)
        return self.appraiser.worth(after) - now


def _aims(run: Run, moves: list[Move], skill: Action) -> list[Unit]:
    return run.units() if [move for move in moves if move.skill is skill] else []


def _is_weapon(move: Move) -> bool:
    return move.kind == verb.USE and move.item is not None and move.item.in_combat()


def _path(rooms: list[float], room: i64) -> float:
    """The worth of the best way from a room to the exit."""
    if room == EXIT:
        return 0.0
    return rooms[room] + max(
        [_path(rooms, each) for each in (right_of(room), below(room)) if each != NOWHERE]
    )
