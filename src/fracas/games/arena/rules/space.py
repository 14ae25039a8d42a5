"""Plane geometry in fixed point. A direction is a vector one unit long."""

from math import sqrt
from typing import Final

from fracas.kernel.fixed import ONE, divide, multiply
from fracas.kernel.native import i64

MISS: Final = -1


def _sine(degrees: int) -> int:
    """By its series in whole numbers, because `math.sin` differs between platforms."""
    scale = 10**18
    angle = 3_141_592_653_589_793_238 * degrees // 180
    term = total = angle
    for step in range(2, 30, 2):
        term = -term * angle * angle // (scale * scale * step * (step + 1))
        total += term
    return (total * ONE + scale // 2) // scale


_QUARTER: Final = [_sine(degrees) for degrees in range(91)]
_HALF: Final = _QUARTER + _QUARTER[89:0:-1]
SINES: Final[list[i64]] = _HALF + [-value for value in _HALF]


def root(value: i64) -> i64:
    """Rounded down. IEEE 754 fixes a square root to the last bit, so this is exact below 2**52."""
    return int(sqrt(float(value)))


def length(x: i64, y: i64) -> i64:
    return root(x * x + y * y)


def direction(x: i64, y: i64, else_x: i64, else_y: i64) -> tuple[i64, i64]:
    size = length(x, y)
    return (divide(x, size), divide(y, size)) if size else (else_x, else_y)


def bearing(degrees: i64) -> tuple[i64, i64]:
    """From the x axis towards the y axis."""
    return SINES[(degrees + 90) % 360], SINES[degrees % 360]


def rotated(x: i64, y: i64, degrees: i64) -> tuple[i64, i64]:
    cos, sin = bearing(degrees)
    return multiply(x, cos) - multiply(y, sin), multiply(x, sin) + multiply(y, cos)


def meets_circle(x: i64, y: i64, move_x: i64, move_y: i64, radius: i64) -> i64:
    """The share of its move after which a point is first within `radius` of the origin, or MISS."""
    if abs(x) > radius + abs(move_x) or abs(y) > radius + abs(move_y):
        return MISS
    gap = x * x + y * y - radius * radius
    if gap <= 0:
        return 0
    size = length(move_x, move_y)
    along = -(x * move_x + y * move_y) // size if size else 0
    if along <= 0 or along * along < gap:
        return MISS
    entry = along - root(along * along - gap)
    return entry * ONE // size if entry <= size else MISS


def meets_box(x: i64, y: i64, move_x: i64, move_y: i64, half_x: i64, half_y: i64) -> i64:
    """The same, for a box about the origin."""
    first_x, last_x = _crossing(x, move_x, half_x)
    first_y, last_y = _crossing(y, move_y, half_y)
    first = max(max(first_x, first_y), 0)
    return first if first <= min(min(last_x, last_y), ONE) else MISS


def _crossing(at: i64, move: i64, half: i64) -> tuple[i64, i64]:
    if move == 0:
        return (0, ONE) if abs(at) <= half else (ONE, MISS)
    one, other = divide(-half - at, move), divide(half - at, move)
    return min(one, other), max(one, other)
