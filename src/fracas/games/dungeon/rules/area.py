"""An area: eight rooms and an exit, three by three, numbered along the rows. Sets of rooms are bit masks."""

from __future__ import annotations

from typing import Annotated, Final, final

from fracas.games.dungeon.tables import Card
from fracas.kernel.native import i64
from fracas.kernel.parts import Shared, stateful
from fracas.kernel.rng import Rng
from fracas.kernel.state import Part

WIDTH: Final = 3
EXIT: Final = 8
NOWHERE: Final = -1


Rooms = Annotated[i64, range(2 << EXIT)]


@stateful
@final
class Area(Part):
    at: Annotated[i64, range(EXIT + 1)] = 0
    revealed: Rooms
    cleared: Rooms = 0
    evaded: Rooms = 0

    def __init__(self, cards: Shared[list[Card]], boss: Card | None) -> None:
        self.cards = cards
        self.boss = boss
        self.revealed = 1 << EXIT

    def card(self, room: i64) -> Card | None:
        return self.boss if room == EXIT else self.cards[room]

    def shows(self, room: i64) -> bool:
        return bool(self.revealed >> room & 1)

    def hidden(self) -> i64:
        count: i64 = 0
        for room in range(EXIT):
            if not self.shows(room):
                count += 1
        return count

    def redraw(self, deck: list[Card], rng: Rng) -> None:
        """Deals the hidden rooms again, from what the revealed ones leave of the deck."""
        seen = [self.cards[room] for room in range(EXIT) if self.shows(room)]
        others = draw(deck, [card for card in deck if card not in seen], EXIT - len(seen), rng)
        self.cards = [self.cards[room] if self.shows(room) else others.pop() for room in range(EXIT)]


def right_of(room: i64) -> i64:
    return NOWHERE if room % WIDTH == WIDTH - 1 else room + 1


def below(room: i64) -> i64:
    return NOWHERE if room + WIDTH > EXIT else room + WIDTH


def draw(deck: list[Card], pile: list[Card], count: i64, rng: Rng) -> list[Card]:
    """Takes cards off a pile by weight. A pile that runs out is made again from the deck."""
    drawn: list[Card] = []
    total: i64 = 0
    while len(drawn) < count:
        if not pile:
            pile = deck.copy()
        if total == 0:
            for card in pile:
                total += card.weight
        point = rng.below(total)
        at: i64 = 0
        while point >= pile[at].weight:
            point -= pile[at].weight
            at += 1
        total -= pile[at].weight
        drawn.append(pile.pop(at))
    return drawn
