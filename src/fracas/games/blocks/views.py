"""What everyone sees of a match of Blocks, and what a player sees of their records."""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Holding

Aim = Literal["random", "highest", "lowest", "split", "chosen"]


@dataclass(frozen=True)
class PieceView:
    """`kind` counts along the pack's pieces. `x` and `y` are its box's lower left corner, with y up.

    `turn` counts clockwise turns. `fall` is the progress to the next row, `rest` the ticks spent on the
    ground, `renewals` those of the lock delay used, and `lowest` the lowest row that it has reached.
    """

    kind: int
    x: int
    y: int
    turn: int
    fall: int
    rest: int
    renewals: int
    lowest: int


@dataclass(frozen=True)
class Incoming:
    """Queued garbage, which may rise from the board's tick `ready`."""

    rows: int
    ready: int


@dataclass(frozen=True)
class BoardView:
    """A seat's board at its own `tick`. `rows` go up from the floor to the top of the stack.

    In a row, "." is empty, "#" garbage, and "a" onwards the kinds of piece. `swapped` means that hold has
    been used on this piece. `combo` shows until the tick `combo_until`. Moves and turns are ignored for
    `stiffness` ticks after the one at `moved`. `target` is the chosen rival. `place` counts from 1, once it
    is decided.
    """

    tick: int
    rows: list[str]
    piece: PieceView | None
    next: list[int]
    hold: int | None
    swapped: bool
    pieces: int
    lines: int
    level: int
    score: int
    combo: int
    combo_until: int
    best_combo: int
    sent: int
    incoming: list[Incoming]
    aim: Aim
    target: int | None
    charge: float
    items: list[str]
    statuses: list[Holding]
    mirrored: bool
    stiffness: int
    moved: int
    achievements: list[str]
    place: int | None


@dataclass(frozen=True)
class BlocksView:
    """The commands: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `hold`, `wait` and `resign`.

    Where the preset allows: `aim random|highest|lowest|split`, `aim SEAT`, `skill ID` and `use ITEM`.
    """

    preset: str
    tick: int
    boards: list[BoardView]


@dataclass(frozen=True)
class HighScore:
    """A game played alone. `finished` is in Unix seconds. Its player may have `resigned` from it."""

    preset: str
    score: int
    lines: int
    level: int
    best_combo: int
    seconds: int
    finished: int
    resigned: bool = False


@dataclass(frozen=True)
class ScoresView:
    """The career: the ten best scores in each preset, best first, and when each achievement was earned."""

    scores: list[HighScore]
    achievements: dict[str, int]
