"""What a seat sees of a Ships match. Ships are numbered across both fleets, first side first."""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Holding

Readiness = Literal["ready", "cooling", "ordered", "dormant", "disabled", "spent"]


@dataclass(frozen=True)
class AbilityView:
    """`wait` is the turns of cooldown left. A dormant ability's `when` condition is false just now."""

    id: str
    state: Readiness
    wait: int


@dataclass(frozen=True)
class ShipView:
    """`kind` is a row of the ships table. The command `use N` picks `abilities[N]`."""

    ship: int
    side: int
    kind: str
    hp: float
    max_hp: float
    shield: float
    alive: bool
    statuses: list[Holding]
    abilities: list[AbilityView]


@dataclass(frozen=True)
class OrderView:
    """An order not yet resolved. With no ability it is a rest."""

    ship: int
    ability: str | None
    targets: list[int]


@dataclass(frozen=True)
class Decision:
    """What the seat is asked: an action for one of a ship's slots, or a target for the last order."""

    ship: int
    slot: int
    targets_wanted: int


@dataclass(frozen=True)
class ShopView:
    """One side's shopping. What it has bought, and so what it has left, only that seat sees."""

    budget: int
    money: int | None
    bought: list[str] | None
    ready: bool


@dataclass(frozen=True)
class ShipsView:
    """`orders` and `decision` are the viewing seat's own. `side` is whose round it is."""

    mode: str
    stage: Literal["shop", "battle", "over"]
    round: int
    last_round: int
    side: int
    ships: list[ShipView]
    orders: list[OrderView]
    decision: Decision | None
    shops: list[ShopView]
    for_sale: list[str]
