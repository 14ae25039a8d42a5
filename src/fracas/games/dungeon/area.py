"""An area: eight rooms and an exit, three by three, numbered along the rows. Sets of rooms are bit masks."""

from __future__ import annotations

from typing import Final, final

from fracas.games.dungeon.rows import Card
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

WIDTH: Final = 3
EXIT: Final = 8
NOWHERE: Final = -1


@final
class Area:
    """`cards` is replaced and never changed, so that clones share it."""

    def __init__(self, cards: list[Card], boss: Card | None) -> None:
        self.cards = cards
        self.boss = boss
        self.at: i64 = 0
        self.revealed: i64 = 1 << EXIT
        self.cleared: i64 = 0
        self.evaded: i64 = 0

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

    def clone(self) -> Area:
        copy = Area(self.cards, self.boss)
        copy.at = self.at
        copy.revealed = self.revealed
        copy.cleared = self.cleared
        copy.evaded = self.evaded
        return copy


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
