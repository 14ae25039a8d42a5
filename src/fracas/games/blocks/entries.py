"""The codex of Blocks: what its screen is told about a pack."""

from dataclasses import dataclass

from fracas.combat.entries import Entry
from fracas.combat.tables import StatusEntry


@dataclass(frozen=True)
class PieceEntry:
    """`cells[turn]` are [x, y] in its box. It spawns at `x`, `y`.

    `kicks[2 * turn]` are the [x, y] to try for a clockwise turn from `turn`, and `kicks[2 * turn + 1]` for
    the other way.
    """

    id: str
    color: str
    x: int
    y: int
    cells: list[list[list[int]]]
    kicks: list[list[list[int]]]


@dataclass(frozen=True)
class Physics:
    """All that moving a piece depends on. `lock_delay` is in ticks.

    Each tick adds `gravity[level]`, or the last, to a piece's `fall`, and `row` of that is one row.
    """

    columns: int
    rows: int
    buffer: int
    lock_delay: int
    renewals: int
    lines_per_level: int
    gravity: list[int]
    row: int
    pieces: list[PieceEntry]


@dataclass(frozen=True)
class Handling:
    """The default key repeat, in ms, and how many times faster a soft drop is."""

    delay: int
    rate: int
    soft_drop: int


@dataclass(frozen=True)
class Face(Entry):
    """An item or an achievement."""


@dataclass(frozen=True)
class SkillEntry(Entry):
    cost: float


@dataclass(frozen=True)
class PresetEntry(Entry):
    """`facts` are its rules in sentences. `attacks[lines - 1][combo - 1]` is an attack at level 0."""

    facts: list[str]
    attacks: list[list[int]]
    combo_ticks: int
    queues: bool
    targeting: bool
    skills: list[str]
    max_charge: float
    items: list[str]
    item_lines: int
    bag: int


@dataclass(frozen=True)
class BlocksCodex:
    physics: Physics
    handling: Handling
    presets: list[PresetEntry]
    skills: list[SkillEntry]
    items: list[Face]
    achievements: list[Face]
    statuses: list[StatusEntry]
