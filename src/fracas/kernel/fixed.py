"""Rule numbers: integers that count ten-thousandths, so that every platform gets the same answer.

There is one rounding rule, half away from zero, and results stop at plus or minus a billion.
"""

from typing import Final

from fracas.kernel.native import i64

ONE: Final = 10_000
LIMIT: Final = 10_000_000_000_000
_PRODUCT_FITS: Final = 2_000_000_000


def bounded(value: i64) -> i64:
    if value > LIMIT:
        return LIMIT
    if value < -LIMIT:
        return -LIMIT
    return value


def multiply(left: i64, right: i64) -> i64:
    if -_PRODUCT_FITS < left < _PRODUCT_FITS and -_PRODUCT_FITS < right < _PRODUCT_FITS:
        return bounded(_rounded(left * right, ONE))
    product = int(left) * int(right)
    size = min((abs(product) + ONE // 2) // ONE, LIMIT)
    return size if product >= 0 else -size


def divide(left: i64, right: i64) -> i64:
    """Dividing by zero gives zero, so that no cell can stop a match."""
    if right == 0:
        return 0
    if right < 0:
        return bounded(_rounded(-left * ONE, -right))
    return bounded(_rounded(left * ONE, right))


def whole(value: i64) -> i64:
    """The nearest whole number, as a plain count."""
    return _rounded(value, ONE)


def from_number(number: float) -> int:
    """For a pack's values, which have at most four decimals."""
    return round(number * ONE)


def to_number(value: i64) -> int | float:
    """For views and events: an `int` if whole, else a `float` that prints with at most four decimals."""
    if value % ONE == 0:
        return int(value // ONE)
    return int(value) / ONE


def _rounded(top: i64, bottom: i64) -> i64:
    if top >= 0:
        return (top + bottom // 2) // bottom
    return -((bottom // 2 - top) // bottom)
