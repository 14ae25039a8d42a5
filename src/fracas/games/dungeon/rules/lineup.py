"""What a run starts from: the pack's rows, the character, and every command that there could be."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.rulebook import Rulebook
from fracas.games.dungeon.rules.area import EXIT
from fracas.games.dungeon.tables import MOST_DICE, Card, Character, Deal, Item, Settings, Skill
from fracas.kernel.command import Command
from fracas.kernel.native import i64
from fracas.kernel.numbering import Numbering

VERBS: Final = Numbering()
MOVE: Final = VERBS.add("move")
ROLL: Final = VERBS.add("roll")
CRIT: Final = VERBS.add("crit")
FEAT: Final = VERBS.add("feat")
STRIKE: Final = VERBS.add("strike")
SHIFT: Final = VERBS.add("shift")
ACCEPT: Final = VERBS.add("accept")
CHOOSE: Final = VERBS.add("choose")
BUY: Final = VERBS.add("buy")
SELL: Final = VERBS.add("sell")
LEAVE: Final = VERBS.add("leave")
DESCEND: Final = VERBS.add("descend")
USE: Final = VERBS.add("use")
DROP: Final = VERBS.add("drop")
SWAP: Final = VERBS.add("swap")
PASS: Final = VERBS.add("pass")
SKILL: Final = VERBS.add("skill")
PEEK: Final = VERBS.add("peek")
ABANDON: Final = VERBS.add("abandon")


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

    def __init__(self, book: Rulebook, character: Character) -> None:
        self.book = book
        self.settings = book.first(Settings)
        self.items = book.all(Item)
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
        for skill in character.skills():
            self._for_skill(skill)
        self.deals = {
            card.id: self._for_deals(CHOOSE, card.choices)
            + self._for_deals(BUY, card.purchases)
            + self._for_deals(SELL, card.sales)
            for card in book.all(Card)
        }

    def _add(self, kind: i64, args: list[int | str]) -> Move:
        move = Move(kind, args)
        return self.moves.setdefault(move.command, move)

    def _for_items(self, kind: i64) -> dict[str, Move]:
        moves = {item.id: self._add(kind, [item.id]) for item in self.items}
        for item in self.items:
            moves[item.id].item = item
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
