"""What a seat is shown and told of a run, beside its battles."""

from typing import Literal

from fracas.combat.battle.run.tables import StageKind
from fracas.kernel.event import Event, events_of
from fracas.kernel.records import Record


class OfferView(Record):
    """A row of `units`, `skills` or `boons`. Its place among the offers is the number that `take` takes."""

    table: str
    id: str
    price: int


class CompanyView(Record):
    """`refunds` is what a shop would pay for each of its units. `done` means that it has left this stage."""

    lives: int
    gold: int
    wins: int
    cards: list[str]
    refunds: list[int]
    done: bool


class RunView(Record):
    """Between fights, the view's units are the companies, and a rival's is as it came to the stage.

    `path` has the stages so far, this one last, and `exits` those that could follow. `outcome` is None unless
    this stage is a fight that is over. `picks` is how many offers a choice still gives.
    """

    kind: StageKind
    path: list[str]
    exits: list[str]
    enemy: str | None
    wave: int
    outcome: Literal["first", "second", "draw"] | None
    companies: list[CompanyView]
    offers: list[OfferView]
    picks: int


class StageBegan(Event, type="stage"):
    """The view's units and piles are new."""

    stage: str


class FightEnded(Event, type="fought"):
    winner: int | None
    rounds: int


class Traded(Event, type="trade"):
    """A side took a row, or sold a unit, and its gold changed. A rival is not told."""

    side: int
    verb: Literal["take", "sell"]
    table: str
    id: str
    gold: int


EVENTS = events_of(__name__)
