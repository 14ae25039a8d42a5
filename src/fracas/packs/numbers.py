"""Numbers as they are written in different countries."""

import re
from collections.abc import Iterable
from decimal import Decimal
from math import inf

from fracas.kernel.errors import CellError
from fracas.packs.characters import halfwidth, quoted

_LONGEST = 40
_STEP = Decimal("0.0001")
# Spreadsheets keep 15 digits, and arithmetic spoils the last few.
_NOISE = Decimal("1e-12")

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_TWO_WAYS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)
_FRACTION = re.compile(r"[+-]?\d+([.,])\d+([eE][+-]?\d{1,3})?", re.ASCII)


def read_number(text: str) -> tuple[Decimal, bool]:
    """The value, and whether it was written as a percentage. Raises `CellError`."""
    digits, percent = _split(text)
    if len(digits) > _LONGEST:
        raise CellError(f"{quoted(text)} is too long for a number")
    if not _PLAIN.fullmatch(digits):
        if _TWO_WAYS.fullmatch(digits):
            raise CellError(two_ways(digits))
        if grouped := _GROUPED.fullmatch(digits):
            digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
        elif _FRACTION.fullmatch(digits):
            digits = digits.replace(",", ".")
        else:
            raise CellError(f"{quoted(text)} is not a number")
    return Decimal(digits) / (100 if percent else 1), percent


def four_decimals(value: Decimal) -> int | float | None:
    """An `int` if whole, else a `float`; None if rounding to four decimals would lose more than noise."""
    rounded = value.quantize(_STEP)
    if abs(value - rounded) > _NOISE * max(Decimal(1), abs(value)):
        return None
    return int(rounded) if rounded == int(rounded) else float(rounded)


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that these numbers agree on, or None if they don't show one."""
    marks = set()
    for cell in cells:
        digits, _ = _split(cell)
        if _TWO_WAYS.fullmatch(digits):
            continue
        if fraction := _FRACTION.fullmatch(digits):
            marks.add(fraction[1])
        elif (grouped := _GROUPED.fullmatch(digits)) and grouped[2] in ".,":
            marks.add("." if grouped[2] == "," else ",")
    return marks.pop() if len(marks) == 1 else None


def settled(text: str, mark: str | None) -> str:
    """Spells `1,125` or `1.125` so that it can mean only one thing, given the file's decimal mark."""
    digits, percent = _split(text)
    if not _TWO_WAYS.fullmatch(digits):
        return text
    if mark is None:
        raise CellError(two_ways(digits))
    rest = f".{digits[-3:]}".rstrip("0").rstrip(".") if digits[-4] == mark else digits[-3:]
    return digits[:-4] + rest + ("%" if percent else "")


def is_two_ways(text: str) -> bool:
    return _TWO_WAYS.fullmatch(_split(text)[0]) is not None


def refuse_thousands_point(text: str, low: float = -inf, high: float = inf) -> None:
    """Raises `CellError` for `1.200`, if 1200 is in range: a fraction is seldom written with zeros."""
    digits, percent = _split(text)
    if not digits.endswith("0") or not _TWO_WAYS.fullmatch(digits):
        return
    if low <= int(digits[:-4] + digits[-3:]) / (100 if percent else 1) <= high:
        raise CellError(two_ways(digits))


def has_decimal_comma(text: str) -> bool:
    fraction = _FRACTION.fullmatch(_split(text)[0])
    return fraction is not None and fraction[1] == ","


def _split(text: str) -> tuple[str, bool]:
    text = halfwidth(text).strip()
    return text.removesuffix("%").rstrip(), text.endswith("%")


def two_ways(digits: str) -> str:
    whole, rest = digits[:-4], digits[-3:]
    fraction = f"{whole}.{rest}".rstrip("0").rstrip(".") if rest.endswith("0") else f"{whole}.{rest}0"
    return f'"{digits}" can be read two ways; write {whole}{rest} or {fraction}'
