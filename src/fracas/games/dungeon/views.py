"""What the player sees of a run, and of the runs before it."""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Cause, Holding

Stage = Literal["move", "fight", "strike", "event", "outcome", "offer", "shop", "exit", "over"]
Answer = Literal["miss", "hit", "pierce", "stunned"]
Branch = Literal["passed", "failed", "always"]
Deed = Literal["runs", "wins", "kills", "bosses", "floor", "xp", "currency"]


@dataclass(frozen=True)
class RoomView:
    """`at` counts 0 to 8 along the rows. `event` is None for an empty exit."""

    at: int
    event: str | None
    state: Literal["revealed", "entered", "cleared", "evaded"]


@dataclass(frozen=True)
class SkillView:
    id: str
    ready: bool


@dataclass(frozen=True)
class HeroView:
    """Unit 0. `level` counts from 1, and `dice` is how many the next roll will have."""

    character: str
    hp: float
    max_hp: float
    armor: float
    xp: int
    level: int
    dice: int
    supply: int
    currency: int
    bag: list[str]
    statuses: list[Holding]
    skills: list[SkillView]
    blind: bool


@dataclass(frozen=True)
class FoeView:
    """Unit 1. `phase` counts from 1."""

    enemy: str
    hp: float
    max_hp: float
    attack: float
    statuses: list[Holding]
    phase: int
    phases: int


@dataclass(frozen=True)
class DieView:
    """`faces` are as rolled: the first, then one for each crit reroll. `value` is what the die is worth.

    `mark` is for its last face: in a fight miss, hit or crit; in a check passed or failed.
    """

    faces: list[int]
    value: int
    mark: Literal["miss", "hit", "crit", "passed", "failed"]
    feat_used: bool


@dataclass(frozen=True)
class StatusDie:
    """A debuff's own die. A face of 0 does nothing."""

    status: str
    face: int


@dataclass(frozen=True)
class ThrowView:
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


@dataclass(frozen=True)
class OutcomeOdds:
    outcome: str
    chance: float


@dataclass(frozen=True)
class Odds:
    """An event's odds before any shift of the event die. `passing` is None if there is no check."""

    passing: float | None
    outcomes: list[OutcomeOdds]


@dataclass(frozen=True)
class RoomForecast:
    """The odds of a revealed room's event, as the hero is now."""

    at: int
    odds: Odds


@dataclass(frozen=True)
class Barred:
    """A command that the screen would offer, and the code of the reason that it can't be sent now."""

    verb: str
    args: list[int | str]
    reason: str


@dataclass(frozen=True)
class Totals:
    """`best_hit` is the most damage in one blow."""

    kills: int
    bosses: int
    rooms: int
    xp: int
    currency: int
    best_hit: float


@dataclass(frozen=True)
class Ending:
    """`cause` is the row that killed the hero, or the table "rules" with the id "hunger" or "abandon"."""

    won: bool
    cause: Cause | None


@dataclass(frozen=True)
class DungeonView:
    """`floor` and `area` count from 1. `rooms` leaves out those not yet revealed.

    By `stage`, the commands that carry a run on are: move: `move right|down`. fight: `roll`, or a combat
    skill. strike: `crit DIE`, `feat DIE xp|hp`, `strike`. event: `roll`. outcome: `shift -1|1`, `accept`.
    offer: `choose OFFER`, `leave`. shop: `buy WARE`, `sell WARE`, `leave`. exit: `descend`.
    Beside those: `use ITEM`, `drop ITEM`, `skill SKILL [ITEM]`, `peek ROOM` while `peeks` are left, and
    `abandon`, which is always open and never listed.

    While a consumable is `found` with no room for it, the run waits for `swap ITEM` or `pass`.
    `outcome` is the row that `accept` would bring, if any.
    """

    stage: Stage
    floor: int
    area: int
    at: int
    rooms: list[RoomView]
    hero: HeroView
    foe: FoeView | None
    throw: ThrowView | None
    outcome: str | None
    forecasts: list[RoomForecast]
    found: str | None
    peeks: int
    barred: list[Barred]
    totals: Totals
    ending: Ending | None


@dataclass(frozen=True)
class RunRecord:
    """`finished` is in Unix seconds. `seeded` marks a run from a typed seed."""

    character: str
    ending: Ending
    floor: int
    area: int
    level: int
    totals: Totals
    seconds: int
    finished: int
    seed: str
    seeded: bool


@dataclass(frozen=True)
class Standing:
    """A character is unlocked once `progress` reaches `goal` of its `deed`, or at once if it has none."""

    character: str
    unlocked: bool
    deed: Deed | None
    progress: int
    goal: int
    runs: int
    wins: int


@dataclass(frozen=True)
class Bests:
    """`fastest_win` is in seconds."""

    fastest_win: int | None
    best_hit: float
    kills: int
    currency: int
    floor: int
    area: int


@dataclass(frozen=True)
class RecordsView:
    """The career. `choose CHARACTER` sets who makes the next run. `runs` are newest first.

    `fresh` lists the characters that the newest run unlocked.
    """

    chosen: str
    characters: list[Standing]
    runs: list[RunRecord]
    wins: int
    bests: Bests
    fresh: list[str]
