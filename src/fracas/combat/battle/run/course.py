"""What the pack and the options fix for a whole run: its stages, what each offers, and who sets out."""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.combat.battle.run.tables import GOODS, RunSettings, Stage
from fracas.combat.battle.tables import MOST_SLOTS, Kind
from fracas.combat.rulebook import Rulebook
from fracas.kernel.pack import Pack


class Course:
    """With two `seats`, they go through the stages together, and each fight is between them."""

    def __init__(self, book: Rulebook, seats: int, company: list[Kind]) -> None:
        self.book = book
        self.seats = seats
        self.company = company
        self.settings = book.first(RunSettings)
        self.stages = book.all(Stage)
        self.goods = {stage: offered_by(book.pack, stage.offers) for stage in self.stages}
        self.room = min(sum(zone.size for zone in book.table("zones") if not zone.holds_cards), MOST_SLOTS)

    def row(self, offer: str) -> Any:
        """A unit, a card or a boon."""
        return self.book.row(*offer.split("."))

    def after(self, stage: Stage) -> list[Stage]:
        return [self.book.get(Stage, id) for id in following(self.book.pack, stage.cells)]


def following(pack: Pack, stage: Mapping[str, Any]) -> list[str]:
    """The stages that can follow one. With none, the run is won."""
    ids = [*pack.rows("run")]
    return [] if stage["ends"] else stage["next"] or ids[ids.index(stage["id"]) + 1 :][:1]


def offered_by(pack: Pack, words: Sequence[str]) -> list[str]:
    """Each as TABLE.ID."""
    return [
        f"{table}.{id}"
        for table in GOODS
        for id, row in pack.rows(table).items()
        if not {id, *(row["loot"] or ())}.isdisjoint(words)
    ]
