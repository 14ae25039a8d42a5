"""The column type for what a skill costs from a pack's own pools."""

import re

from fracas.kernel.errors import CellError, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.kinds import Id, Number, halfwidth

_AMOUNT = Number(0, 1e9)
_COST = re.compile(r"(?P<pool>[^\W\d]\w*)\s+(?P<amount>\S+)|(?P<first>[\d.]+)\s+(?P<last>\w+)")


class Costs(Kind):
    """The value is the amount of each pool, by its id."""

    label = "pools and amounts, such as rage 30, focus 1"
    refers = ("stats",)

    def parse(self, text: str) -> Json:
        costs = {}
        for part in re.finditer(r"[^,;\s][^,;]*", halfwidth(text)):
            cost = _COST.fullmatch(part[0].strip())
            if cost is None:
                raise CellError("write a pool and then its amount, as in rage 30", part.span())
            try:
                pool, amount = Id().parse(cost["pool"] or cost["last"]), cost["amount"] or cost["first"]
                if pool in costs:
                    raise CellError(f"{pool} is named twice; give it one amount")
                costs[pool] = _AMOUNT.parse(amount)
            except CellError as error:
                raise CellError(str(error), part.span()) from None
        return costs

    def format(self, value: Json) -> str:
        return ", ".join(f"{pool} {_AMOUNT.format(amount)}" for pool, amount in value.items())

    def check(self, value: Json, pack: Pack) -> None:
        pools = [id for id, row in pack.rows("stats").items() if row["kind"] == "pool"]
        for pool in value:
            if pool not in pools:
                raise CellError(
                    f"{unknown('pool', pool, pools)} (pools are rows of the stats table; to pay with "
                    "HP, use lose in the effect)"
                )
