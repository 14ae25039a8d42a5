"""What a run reports, beside the events that all combat shares. The hero is unit 0 and the enemy unit 1."""

from typing import Literal

from fracas.combat.events import (
    Cause,
    HitEvent,
)
from fracas.combat.view import Vitals
from fracas.kernel.event import Event, events_of
from fracas.kernel.records import Record

Answer = Literal["miss", "hit", "pierce", "stunned"]
Stock = Literal["max_hp", "armor", "xp", "supply", "currency"]
How = Literal["taken", "offered", "passed", "used", "dropped", "lost"]


class FoeView(Vitals):
    """Unit 1. `phase` counts from 1."""

    enemy: str
    attack: float
    phase: int
    phases: int


class DieView(Record):
    """`faces` are as rolled: the first, then one for each crit reroll. `value` is what the die is worth.

    `mark` is for its last face: in a fight miss, hit or crit; in a check passed or failed.
    """

    faces: list[int]
    value: int
    mark: Literal["miss", "hit", "crit", "passed", "failed"]
    feat_used: bool


class StatusDie(Record):
    """A debuff's own die. A face of 0 does nothing."""

    status: str
    face: int


class ThrowView(Record):
    """The dice on the table. `shift` is added to every character die.

    In a fight, `total` is the dice times `factor`, and `answer` and `threat` are what the event die means:
    the enemy's attack, and the HP that it would take. In a check, `passed` is set.
    """

    dice: list[DieView]
    event: int
    extras: list[StatusDie]
    shift: int
    factor: float
    total: float
    answer: Answer | None
    threat: float
    passed: bool | None


class Entered(Event, type="area"):
    """A new area is dealt face down, and the hero stands at room 0. Both numbers count from 1."""

    floor: int
    area: int


class Revealed(Event, type="reveal"):
    at: int
    event: str


class Moved(Event, type="move"):
    at: int


class Cleared(Event, type="cleared"):
    at: int
    evaded: bool


class Met(Event, type="foe"):
    """An enemy steps up, or a boss's next phase does."""

    foe: FoeView


class Thrown(Event, type="throw"):
    """The dice as they lie once the debuffs' dice have acted. What those did to HP follows."""

    throw: ThrowView


class Rerolled(Event, type="reroll"):
    die: int
    why: Literal["crit", "feat"]
    throw: ThrowView


class Shifted(Event, type="shift"):
    """The event die is turned to `face`."""

    face: int


class Resolved(Event, type="outcome"):
    """An outcome comes true, or with None nothing happens. Its results follow."""

    outcome: str | None


class Struck(Event, type="strike"):
    """The hero attacks with the dice. Unless `total` is 0, damage follows."""

    total: float


class Answered(Event, type="answer"):
    """The enemy's attack. After a hit or a pierce, damage follows, even if armour leaves none."""

    enemy: str
    answer: Answer


class Used(Event, type="use"):
    """A row of `skills`, `consumables`, `offers` or `wares` takes effect. Its results follow."""

    table: str
    id: str


class Sold(Event, type="sale"):
    ware: str


class ResourceChanged(Event, type="resource"):
    """`value` is what the hero now has. HP has the damage and heal events instead."""

    resource: Stock
    change: int
    value: float
    cause: Cause


class Levelled(Event, type="level"):
    level: int
    dice: int
    up: bool


class BagChanged(Event, type="bag"):
    """`offered` means that there is no room for it. `bag` is what the hero now holds."""

    consumable: str
    how: How
    bag: list[str]


class Refreshed(Event, type="refresh"):
    skill: str


EVENTS = events_of(__name__) | HitEvent
