"""What a run starts from: the rulebook, the character, and every command that there could be."""

from __future__ import annotations

from typing import Final, final

from fracas.games.dungeon.area import EXIT
from fracas.games.dungeon.dice import MOST_DICE
from fracas.games.dungeon.rows import Character, Deal, Item, Rulebook, Skill
from fracas.kernel.command import Command
from fracas.kernel.native import i64

MOVE: Final = 0
ROLL: Final = 1
CRIT: Final = 2
FEAT: Final = 3
STRIKE: Final = 4
SHIFT: Final = 5
ACCEPT: Final = 6
CHOOSE: Final = 7
BUY: Final = 8
SELL: Final = 9
LEAVE: Final = 10
DESCEND: Final = 11
USE: Final = 12
DROP: Final = 13
SWAP: Final = 14
PASS: Final = 15
SKILL: Final = 16
PEEK: Final = 17
ABANDON: Final = 18

VERBS: Final = [
    *("move", "roll", "crit", "feat", "strike", "shift", "accept", "choose", "buy", "sell", "leave"),
    *("descend", "use", "drop", "swap", "pass", "skill", "peek", "abandon"),
]


@final
class Move:
    """A command, read. `number` is its die, room or step, and `word` its direction or resource."""

    def __init__(self, kind: i64, args: list[int | str]) -> None:
        self.kind = kind
        self.command = Command(VERBS[kind], *args)
        self.number: i64 = 0
        self.word = ""
        for arg in args:
            if isinstance(arg, int):
                self.number = arg
            else:
                self.word = arg
        self.item: Item | None = None
        self.skill: Skill | None = None
        self.deal: Deal | None = None


@final
class Lineup:
    """The moves are made once, so that listing choices builds nothing."""

    def __init__(self, rulebook: Rulebook, character: Character) -> None:
        self.rulebook = rulebook
        self.character = character
        self.moves: dict[Command, Move] = {}
        self.steps = [self._add(MOVE, [way]) for way in ("right", "down", "left", "up")]
        self.roll = self._add(ROLL, [])
        self.crits = [self._add(CRIT, [die]) for die in range(MOST_DICE)]
        self.feats = [
            self._add(FEAT, [die, resource]) for die in range(MOST_DICE) for resource in ("xp", "hp")
        ]
        self.strike = self._add(STRIKE, [])
        self.shifts = [self._add(SHIFT, [step]) for step in (-1, 1)]
        self.accept = self._add(ACCEPT, [])
        self.leave = self._add(LEAVE, [])
        self.descend = self._add(DESCEND, [])
        self.pass_found = self._add(PASS, [])
        self.peeks = [self._add(PEEK, [room]) for room in range(EXIT)]
        self._add(ABANDON, [])
        self.uses = self._for_items(USE)
        self.drops = self._for_items(DROP)
        self.swaps = self._for_items(SWAP)
        self.skills: list[Move] = []
        for skill in character.skills:
            self._for_skill(skill)
        self.deals = {
            card.id: self._for_deals(CHOOSE, card.offers)
            + self._for_deals(BUY, card.purchases)
            + self._for_deals(SELL, card.sales)
            for card in rulebook.cards.values()
        }

    def _add(self, kind: i64, args: list[int | str]) -> Move:
        move = Move(kind, args)
        return self.moves.setdefault(move.command, move)

    def _for_items(self, kind: i64) -> dict[str, Move]:
        moves = {name: self._add(kind, [name]) for name in self.rulebook.items}
        for name, move in moves.items():
            move.item = self.rulebook.items[name]
        return moves

    def _for_skill(self, skill: Skill) -> None:
        picks: list[Item | None] = [*skill.picks] if skill.picks else [None]
        for item in picks:
            move = self._add(SKILL, [skill.id] if item is None else [skill.id, item.id])
            move.skill = skill
            move.item = item
            self.skills.append(move)

    def _for_deals(self, kind: i64, deals: list[Deal]) -> list[Move]:
        moves = [self._add(kind, [deal.cause.id]) for deal in deals]
        for at, move in enumerate(moves):
            move.deal = deals[at]
        return moves
