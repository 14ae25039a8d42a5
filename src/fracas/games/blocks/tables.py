"""The tables of a Blocks pack. Its times are written in ms, and the rules have them in ticks."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.columns import COLOR, EFFECT, Code, column, distinct, icon, needed, table
from fracas.combat.kinds import UnitKind
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Effect, Number
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Status
from fracas.games.blocks.kinds import TURNS, Box, Offsets, turned
from fracas.kernel.command import Command
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.packs import kinds
from fracas.packs.kinds import Flag, ListOf, OneOf, Ref, Whole, Word

TICK_RATE: Final = 60
MOST_PLAYERS: Final = 8
# A piece falls one row for this much gravity: rows a second, in fixed point, summed over a second's ticks.
ROW: Final = ONE * TICK_RATE

_MS: Final = Whole(0, 600_000)
_OF_LOCK: Final = Code(Sort.NUMBER, steady=True, dialect="lock")
_EFFECT: Final = needed(EFFECT, "What it does. `target` is whom the player's aim picks.")


def ticks(ms: int) -> int:
    """The whole ticks in a time."""
    return ms * TICK_RATE // 1000


@table("settings", "settings", single=True)
class Settings(UnitKind):
    """What is the same in every preset."""

    columns: i64 = needed(Whole(5, 20), "A board's width.")
    rows: i64 = needed(Whole(4, 40), "Its visible height.")
    buffer: i64 = needed(Whole(5, 40), "The hidden rows above that.")
    previews: i64 = needed(Whole(1, 7), "How many pieces to come are shown.")
    lock_delay: i64 = needed(Whole(17, 10_000), "The ms that a piece rests before it locks.", ticks)
    renewals: i64 = needed(Whole(1, 99), "How often a move or turn renews that, for each new lowest row.")
    lines_per_level: i64 = needed(Whole(1, 1000), "The lines that make a level.")
    most_lag: i64 = needed(
        Whole(0, 1000), "The ms that a board waits for a distant player's commands.", ticks
    )
    repeat_delay: i64 = needed(Whole(0, 1000), "The default ms before a held key repeats.")
    repeat_rate: i64 = needed(Whole(0, 500), "The default ms between repeats; 0 goes to the wall.")
    soft_drop: i64 = needed(Whole(1, 99), "The default speed of a soft drop, in times gravity.")

    # The visible rows and the buffer; a filled row's mask; and the speed at each level.
    ceiling: i64 = 0
    full: i64 = 0
    gravity: list[i64]
    shapes: list[Shape]
    achievements: list[Achievement]

    def prepare(self, book: Rulebook) -> None:
        self.passives = []
        super().prepare(book)
        self.ceiling, self.full = self.rows + self.buffer, (1 << self.columns) - 1
        self.shapes, self.achievements, self.gravity = book.all(Shape), book.all(Achievement), []
        speeds = {int(row.level): int(row.speed) for row in book.all(Gravity)}
        for level in range(max(speeds) + 1):
            self.gravity.append(speeds[level] if level in speeds else self.gravity[-1])


@table("presets", "preset", named=True)
class Preset(Row):
    """The ways to play. The first is the default."""

    score: Number = needed(_OF_LOCK, "The points for a clear.")
    base_attack: Number = needed(_OF_LOCK, "The first part of a clear's attack, in rows.")
    level_bonus: Number = column(_OF_LOCK, "The second part.", default="0")
    combo_bonus: Number = column(_OF_LOCK, "The third part.", default="0")
    combo_window: i64 = needed(_MS, "The ms after a clear, inclusive, in which the next adds to the combo.")
    holes: i64 = column(
        Whole(0, 19), "The holes in each garbage row. A row with none never clears.", default=1
    )
    queue_delay: int | None = column(_MS, "The ms that garbage waits in a queue. Blank: it rises at once.")
    most_rising: i64 = column(Whole(1, 99), "The most queued rows that rise for one piece.", default=8)
    targeting: bool = column(Flag(), "Players choose whom their attacks go to.", default=False)
    skills: list[Skill] = column(
        ListOf(Ref("skills", "skill"), most=4), "What charge buys.", convert=distinct
    )
    charge: Number = column(_OF_LOCK, "The charge for a clear.", default="0")
    max_charge: i64 = column(kinds.Number(0, 1000), "The most charge that a player can hold.", default=0)
    items: list[Item] = column(ListOf(Ref("items", "item"), most=12), "What can be found.", convert=distinct)
    item_lines: i64 = column(Whole(1, 1000), "An item is found for every this many lines.", default=6)
    bag: i64 = column(Whole(1, 4), "The most items held. With a full bag, none is found.", default=3)
    icon: str = icon("stack")
    color: str = COLOR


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


@table("pieces", "piece")
class Shape(Row):
    """The bag: one of each, in a new order each time."""

    shape: list[str] = needed(Box(), "As it spawns, in the square that it turns in.")
    left_edge: i64 = needed(Whole(1, 20), "Where that square's left edge spawns, from 1.", name="column")
    kicks: str | None = column(Word(), "Its set in the kicks table. Blank: it never kicks.")
    color: str = COLOR

    # Where it spawns. `tries` are as the kicks of a `PieceEntry`.
    x: i64 = 0
    y: i64 = 0
    letter: str
    poses: list[Pose]
    tries: list[list[tuple[i64, i64]]]

    def prepare(self, book: Rulebook) -> None:
        self.letter, self.poses = chr(ord("a") + self.index), [Pose(cells) for cells in turned(self.shape)]
        self.x, self.y = self.left_edge - 1, book.first(Settings).rows - self.poses[0].bottom
        offsets = {
            turn: kick.tries for kick in book.all(Kick) if kick.set == self.kicks for turn in kick.turns
        }
        turns = [TURNS[turn] + TURNS[(turn + step) % 4] for turn in range(4) for step in (1, -1)]
        self.tries = [[(x, y) for x, y in [[0, 0], *offsets.get(turn, [])]] for turn in turns]


@table("kicks", "kick", required=False)
class Kick(Row):
    """Where a piece may move to make a turn that is blocked."""

    set: str = needed(Word(), "A name for pieces to use.")
    turns: list[str] = needed(
        ListOf(OneOf("0R", "R2", "2L", "L0", "0L", "L2", "2R", "R0")),
        "From and to: 0 is as spawned, R one turn clockwise, 2 two, and L one the other way.",
    )
    tries: list[list[int]] = needed(Offsets(), "Tried in order after (0,0), with x to the right and y up.")


@table("gravity", "gravity")
class Gravity(Row):
    """How fast pieces fall. A row holds until a higher level's."""

    level: i64 = needed(Whole(0, 999), "From this level.")
    speed: i64 = needed(kinds.Number(0.01, 1200), "Rows a second.")


class Power(Row):
    """A skill or an item, which `command` uses."""

    effect: Effect
    command: Command


@table("skills", "skill", required=False, named=True)
class Skill(Power):
    """What charge buys."""

    cost: i64 = needed(kinds.Number(0.01, 1000), "In charge.")
    effect: Effect = _EFFECT
    icon: str = icon("sparkles")
    color: str = COLOR

    def prepare(self, book: Rulebook) -> None:
        self.command = Command("skill", self.id)


@table("items", "item", required=False, named=True)
class Item(Power):
    """What clearing lines finds."""

    weight: i64 = column(Whole(1, 10_000), "How likely it is.", default=10)
    effect: Effect = _EFFECT
    icon: str = icon("cube")
    color: str = COLOR

    def prepare(self, book: Rulebook) -> None:
        self.command = Command("use", self.id)


@table("achievements", "achievement", required=False, named=True)
class Achievement(Row):
    """Earned in any preset, and kept in the profile."""

    when: Number = needed(_OF_LOCK, "A condition, tested as each piece locks.")
    streak: i64 = column(Whole(1, 10_000), "For how many pieces in a row it must hold.", default=1)
    icon: str = icon("trophy")
    color: str = COLOR


@table("statuses", "status", without=("holder", "portrait"), required=False, named=True)
class BoardStatus(Status):
    """What a board can gain and lose."""


TABLES: Final = (Settings, Preset, Shape, Kick, Gravity, Skill, Item, BoardStatus, Achievement)
