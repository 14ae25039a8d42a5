"""Where a piece can be dropped, scored by Pierre Dellacherie's six features."""

from __future__ import annotations

from typing import Final, final

from fracas.games.blocks.rules.well import Piece, Stack
from fracas.games.blocks.tables import Pose
from fracas.kernel.native import i64

_TOPS_OUT: Final = 1_000_000


@final
class Placement:
    def __init__(self, turn: i64, x: i64, worth: i64, held: bool) -> None:
        self.turn = turn
        self.x = x
        self.worth = worth
        self.held = held


def placements(stack: Stack, start: Piece, held: bool) -> list[Placement]:
    """Every place that the piece reaches by turning where it is, sliding, and dropping."""
    found: list[Placement] = []
    shape = start.shape
    met: list[list[i64]] = []
    for turns in (0, 1, -1, 2):
        piece = start.clone()
        if not _turn(stack, piece, turns):
            continue
        pose = shape.poses[piece.turn]
        if pose.masks in met:
            continue
        met.append(pose.masks)
        x = piece.x
        while stack.fits(shape, piece.turn, x - 1, piece.y):
            x -= 1
        while stack.fits(shape, piece.turn, x, piece.y):
            bottom = stack.landing(shape, piece.turn, x, piece.y) + pose.bottom
            found.append(Placement(piece.turn, x, worth(stack, pose, x + pose.left, bottom), held))
            x += 1
    return found


def _turn(stack: Stack, piece: Piece, turns: i64) -> bool:
    for _ in range(abs(turns)):
        if not piece.rotate(stack, turns > 0):
            return False
    return piece.fits(stack)


def worth(stack: Stack, pose: Pose, left: i64, bottom: i64) -> i64:
    """Doubled, because the landing height is that of the piece's middle."""
    settings = stack.settings
    rows = stack.masks[:bottom]
    cleared: i64 = 0
    cells: i64 = 0
    for up in range(pose.height):
        own = pose.masks[up] << left
        row = own | (stack.masks[bottom + up] if bottom + up < len(stack.masks) else 0)
        if row == settings.full:
            cleared += 1
            cells += _bits(own)
        else:
            rows.append(row)
    rows += stack.masks[bottom + pose.height :]
    total = 2 * (cleared * cells - _roughness(rows, settings.columns, settings.ceiling)) - (
        2 * bottom + pose.height - 1
    )
    return total - _TOPS_OUT if len(rows) > settings.rows else total


def _roughness(rows: list[i64], columns: i64, ceiling: i64) -> i64:
    """Row transitions, column transitions, four for each hole, and cumulative wells."""
    full: i64 = (1 << columns) - 1
    walls: i64 = 1 | 1 << (columns + 1)
    total: i64 = 2 * (ceiling - len(rows))
    above: i64 = 0
    covered: i64 = 0
    at: i64 = len(rows)
    while at > 0:
        at -= 1
        row = rows[at]
        walled = row << 1 | walls
        total += (
            _bits((walled ^ walled >> 1) & (full << 1 | 1)) + _bits(row ^ above) + 4 * _bits(covered & ~row)
        )
        well = walled & walled >> 2 & ~row & full
        below = at
        while well and below >= 0:
            well &= ~rows[below]
            total += _bits(well)
            below -= 1
        above = row
        covered |= row
    return total + _bits(above ^ full)


def _bits(mask: i64) -> i64:
    mask -= mask >> 1 & 0x55555555
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333)
    return ((mask + (mask >> 4) & 0x0F0F0F0F) * 0x01010101) >> 24 & 0xFF
