"""What a seat sees of a match.

Lengths are metres from the centre, with y down; times are the field's ticks.
"""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Holding

Phase = Literal["pick", "ready", "fight", "aftermath", "over"]


@dataclass(frozen=True)
class KeyView:
    """A skill's key; 0 is the basic attack. In a later stage, `skill` is that stage's `until` it lapses.

    `mark` is the unit that the stage is aimed at. `open` is false while the skill's condition fails.
    """

    skill: str
    ready_at: int
    until: int | None
    mark: int | None
    open: bool


@dataclass(frozen=True)
class CastView:
    """`x` and `y` are its aim."""

    skill: str
    began: int
    keyframe: int
    ends: int
    x: float
    y: float


@dataclass(frozen=True)
class UnitView:
    """`unit` is a seat, or past the seats a dummy. `dx`, `dy` is the way that it faces.

    `heading` is the degrees of its `move`, which takes it `stride` a tick. `speed` is in metres a second,
    before any cast's footwork. A `carried` unit is dashing or being knocked back.
    Only its own side ever sees one that is `hidden`.
    """

    unit: int
    side: int
    hero: str
    x: float
    y: float
    dx: float
    dy: float
    hp: float
    max_hp: float
    shield: float
    statuses: list[Holding]
    heading: int | None
    stride: float
    speed: float
    carried: bool
    stunned: bool
    silenced: bool
    hidden: bool
    cast: CastView | None
    keys: list[KeyView]


@dataclass(frozen=True)
class EffectView:
    """`serial` is its own for life. It has gone `travelled` of its `reach`, which is 0 if it has no end.

    An arcing one lands `reach` - `travelled` further along `dx`, `dy`.
    """

    serial: int
    effect: str
    owner: int
    x: float
    y: float
    dx: float
    dy: float
    active: bool
    born: int
    expires: int
    travelled: float
    reach: float


@dataclass(frozen=True)
class Score:
    """A seat. `hero` is None until it has picked. `damage` and `healing` are as of the last round's end."""

    side: int
    hero: str | None
    kills: int
    deaths: int
    damage: int
    healing: int


@dataclass(frozen=True)
class ArenaView:
    """`units` and `effects` leave out what is hidden from the seat. The phase lasts `until` that `time`.

    `time` passes once in every `pace` of the match's ticks. `rounds` has each round's winner, and a side
    needs `wins` of them. `ring` is its radius, or None in practice.

    The commands: `pick HERO`, `move DEGREES`, `stop`, `cast KEY X Y` (in whole centimetres), `cast KEY` (at
    the nearest enemy in sight), `wait` and `resign`; and in practice `reset` and `slow 0|1`.
    """

    practice: bool
    map: str
    phase: Phase
    time: int
    until: int
    pace: int
    wins: int
    rounds: list[int | None]
    ring: float | None
    scores: list[Score]
    units: list[UnitView]
    effects: list[EffectView]
