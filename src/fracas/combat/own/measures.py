"""The table in which a pack asks the lab for numbers of its own."""

from fracas.combat.columns import FORMULA, column, needed, table
from fracas.combat.nodes import Number
from fracas.combat.row import Row
from fracas.packs.kinds import OneOf, Text


@table("measures", "measure", required=False, named=True, mark="value")
class Measure(Row):
    """Numbers that `fracas why` reports for each side. They change nothing in play."""

    value: Number = needed(
        FORMULA, "What is measured. `self` is the side's first unit, as in `sum(allies, it.hp)`."
    )
    take: str = column(
        OneOf("end", "most", "least", "mean"),
        "Its value as a game ends; or its most, least or mean over the moves at which something happens.",
        default="end",
    )
    about: str | None = column(Text(), "What it shows.")
