"""The column type for a deck: cards, each with a count."""

import re

from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.kinds import Id, Whole, halfwidth, unknown_row

MOST_CARDS = 500

_COUNT = Whole(1, MOST_CARDS)
_CARDS = re.compile(r"(?:(?P<count>\d\S*?)\s*[x×*]?\s+)?(?P<card>\S+)")


class Deck(Kind):
    """The value is how many there are of each card, by its id."""

    label = "cards and their counts, such as 5 jab, 4 guard, crack"
    refers = ("skills",)

    def parse(self, text: str) -> Json:
        deck: dict[str, int] = {}
        for part in re.finditer(r"[^,;\s][^,;]*", halfwidth(text)):
            cards = _CARDS.fullmatch(part[0].strip())
            if cards is None:
                raise CellError(
                    "write a count and then a card, with commas between: 5 jab, 4 guard", part.span()
                )
            try:
                card = Id().parse(cards["card"])
                deck[card] = deck.get(card, 0) + _COUNT.parse(cards["count"] or "1")
            except CellError as error:
                raise CellError(str(error), part.span()) from None
        if sum(deck.values()) > MOST_CARDS:
            raise CellError(f"this is {sum(deck.values())} cards; the most is {MOST_CARDS}")
        return deck

    def format(self, value: Json) -> str:
        return ", ".join(f"{count} {card}" for card, count in value.items())

    def check(self, value: Json, pack: Pack) -> None:
        for card in value:
            if card not in pack.rows("skills"):
                raise CellError(unknown_row("skill", card, pack.rows("skills")))
