"""Events that any game built on the combat layer reports. `unit` is a unit's number in its scene."""

from dataclasses import field
from typing import Literal, TypeAlias

from fracas.kernel.event import Event
from fracas.kernel.records import SPARSE, Record


class Cause(Record):
    """The row that is acting and, if the game did more than the row says, `how`.

    Ships uses "splash", "reflect", "lifesteal" and "fade".
    """

    table: str
    id: str
    how: str | None = None


class Holding(Record):
    """A status that keeps its time apart from its stacks has the turns or seconds that it `lasts`."""

    status: str
    stacks: float
    lasts: float | None = field(default=None, kw_only=True, metadata=SPARSE)


class FieldHolding(Holding):
    """A status of one `side`, or with None of the whole field."""

    side: int | None


class RoundBegan(Event, type="round"):
    """`round` counts from 1."""

    round: int


class Acted(Event, type="action"):
    """A unit uses an ability, with any `partners` who cast it too. Its results follow."""

    unit: int
    ability: str
    targets: list[int]
    partners: list[int]


class Rolled(Event, type="roll"):
    """A `chance` in a cell was rolled."""

    unit: int
    chance: float
    passed: bool
    cause: Cause


class Crit(Event, type="crit"):
    unit: int
    factor: float
    cause: Cause


class Damaged(Event, type="damage"):
    """Of `amount`, `absorbed` came off a shield and `lost` off the HP. `hp` and `shield` are what is left."""

    unit: int
    attacker: int | None
    amount: float
    absorbed: float
    lost: float
    hp: float
    shield: float
    cause: Cause


class Healed(Event, type="heal"):
    """`amount` is what was restored, so it is 0 for a unit at full HP."""

    unit: int
    amount: float
    hp: float
    cause: Cause


class StatusChanged(Event, type="status"):
    """`change` stacks were gained or lost. `statuses` and `shield` are what the unit now has."""

    unit: int
    status: str
    change: float
    statuses: list[Holding]
    shield: float
    cause: Cause


class FieldChanged(Event, type="field"):
    """A status of a `side`, or of the whole field, gained or lost stacks. `field` has all such statuses."""

    side: int | None
    status: str
    change: float
    field: list[FieldHolding]
    cause: Cause


class PoolChanged(Event, type="pool"):
    """One of the pack's own pools now holds `amount` of its `max`. It may be one that a side shares.

    It is also the event of a stat that has gained or lost for good, and then `amount` has no modifiers in it.
    """

    unit: int
    pool: str
    change: float
    amount: float
    max: float
    cause: Cause


class Intercepted(Event, type="intercept"):
    """What was about to happen to a unit, its `trigger`, was sent `to` another, or with None was stopped."""

    unit: int
    trigger: str
    to: int | None
    cause: Cause


class Blocked(Event, type="blocked"):
    """A status or passive, `by`, kept a status off."""

    unit: int
    status: str
    by: Cause


class Died(Event, type="death"):
    unit: int
    cause: Cause


Limit: TypeAlias = Literal[
    "steps", "depth", "looks", "statuses", "amount", "units", "cards", "full", "turns", "idle"
]

_CUTS = {
    "steps": "kept an action going past its limit of loop turns and triggers, so the rest were skipped; "
    "give the loop or chain an end",
    "depth": "set itself or others off more than {most} deep, so the rest were skipped; give the "
    "chain an end",
    "looks": "asked about more than {most} units in one search, so the rest were left out; nest "
    "fewer queries",
    "statuses": "could not be applied, because a unit holds at most {most} statuses",
    "units": "would bring a battle past {most} units, so no more were summoned; give the summoning an end",
    "cards": "would give a side more than {most} cards, so no more were made; make fewer",
    "full": "met a zone that was full, at {most}, so nothing was moved; make the zone larger, or fill in its "
    "overflow or may_fill",
    "turns": "went on for more than {most} turns, so it was ended; give the extra turns or free actions an "
    "end",
    "idle": "let all {most} rounds pass with nobody able to act; give a unit on the field a skill that it "
    "can use",
    "amount": "asked for more than the most, which is {most}",
}


class Halted(Event, type="halted"):
    """A limit cut short what these `rows` were doing: an action's steps, a unit's statuses and so on."""

    limit: Limit
    most: int
    rows: list[Cause]

    def sentence(self) -> str:
        rows = " and ".join(f"{row.table}.{row.id}" for row in self.rows)
        return f"{rows} {_CUTS[self.limit].format(most=self.most)}"


class Ended(Event, type="end"):
    winner: int | None
    rounds: int


# Those of any scene, those of one with HP, and those of one whose units also take turns to act.
SceneEvent = Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended
HitEvent = Crit | Damaged | Healed | Died | SceneEvent
CombatEvent = Acted | HitEvent
