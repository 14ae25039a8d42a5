"""A pack's rows, compiled for the rules."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Cause
from fracas.combat.nodes import Effect, Number
from fracas.combat.status import FIRST_GAME_TRIGGER, Status
from fracas.kernel.command import Command
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

TICK_RATE: Final = 60
MOST_PLAYERS: Final = 8
# A piece falls one row for this much gravity: rows a second, in fixed point, summed over a second's ticks.
ROW: Final = ONE * TICK_RATE

# Stats, triggers and fading moments, in the order of the vocabulary and the schema.
POWER: Final = 0
SPREAD: Final = 1
GUARD: Final = 2
STIFFNESS: Final = 3
MIRRORED: Final = 4

ON_CLEAR: Final = FIRST_GAME_TRIGGER
ON_ATTACK: Final = FIRST_GAME_TRIGGER + 1
ON_ATTACKED: Final = FIRST_GAME_TRIGGER + 2

BY_SECOND: Final = 1
BY_PIECE: Final = 2


@final
class Pose:
    """A shape at one turn. `cells` are lowest first; `masks` are its rows, counted from `left`."""

    def __init__(self, cells: list[tuple[i64, i64]]) -> None:
        self.cells = cells
        self.left: i64 = min([x for x, _ in cells])
        self.bottom: i64 = cells[0][1]
        self.width: i64 = max([x for x, _ in cells]) - self.left + 1
        self.height: i64 = cells[-1][1] - self.bottom + 1
        self.masks: list[i64] = [0] * self.height
        for x, y in cells:
            self.masks[y - self.bottom] |= 1 << (x - self.left)


@final
class Shape:
    """`kicks` are as in `PieceEntry`, and begin with (0, 0)."""

    def __init__(
        self, kind: i64, poses: list[Pose], kicks: list[list[tuple[i64, i64]]], x: i64, y: i64
    ) -> None:
        self.kind = kind
        self.letter = chr(ord("a") + kind)
        self.poses = poses
        self.kicks = kicks
        self.x = x
        self.y = y


@final
class Power:
    """A skill, with its `cost` in charge, or an item, with its `weight`."""

    def __init__(self, cause: Cause, command: Command, effect: Effect, cost: i64, weight: i64) -> None:
        self.id = cause.id
        self.cause = cause
        self.command = command
        self.effect = effect
        self.cost = cost
        self.weight = weight


@final
class Achievement:
    def __init__(self, row_id: str, when: Number, streak: i64) -> None:
        self.id = row_id
        self.when = when
        self.streak = streak


@final
class Preset:
    """Times are in ticks."""

    def __init__(
        self,
        row_id: str,
        score: Number,
        base: Number,
        level_bonus: Number,
        combo_bonus: Number,
        charge: Number,
    ) -> None:
        self.id = row_id
        self.cause = Cause("presets", row_id)
        self.score = score
        self.base = base
        self.level_bonus = level_bonus
        self.combo_bonus = combo_bonus
        self.charge = charge
        self.combo_ticks: i64 = 0
        self.holes: i64 = 0
        self.queues = False
        self.queue_ticks: i64 = 0
        self.most_rising: i64 = 0
        self.targeting = False
        self.skills: list[Power] = []
        self.max_charge: i64 = 0
        self.items: list[Power] = []
        self.item_lines: i64 = 0
        self.bag: i64 = 0


@final
class Rulebook:
    """Times are in ticks. `ceiling` is the visible rows and the buffer; `full` is a filled row's mask."""

    def __init__(self, columns: i64, rows: i64, buffer: i64, statuses: dict[str, Status]) -> None:
        self.columns = columns
        self.rows = rows
        self.ceiling: i64 = rows + buffer
        self.full: i64 = (1 << columns) - 1
        self.statuses = statuses
        self.previews: i64 = 0
        self.lock_delay: i64 = 0
        self.renewals: i64 = 0
        self.lines_per_level: i64 = 1
        self.most_lag: i64 = 0
        self.gravity: list[i64] = []
        self.shapes: list[Shape] = []
        self.presets: dict[str, Preset] = {}
        self.achievements: list[Achievement] = []
