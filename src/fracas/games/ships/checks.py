"""What must hold across a row's cells."""

from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Problems
from fracas.games.ships.tables import Settings, ShipKind
from fracas.kernel.fixed import to_number


def ship(row: ShipKind, book: Rulebook) -> Problems:
    if 0 < row.hp_up_to < row.hp:
        yield "hp_up_to", f"this is below hp ({to_number(row.hp)}); raise it, or leave it blank for fixed HP"


def settings(row: Settings, book: Rulebook) -> Problems:
    if not row.min_money <= row.money <= row.max_money:
        yield "money", f"this must lie between min_money and max_money ({row.min_money} to {row.max_money})"
    for column, fleet in (("first_fleet", row.first_fleet), ("second_fleet", row.second_fleet)):
        if not fleet:
            yield column, "a fleet needs a ship"
