"""One table of a report, with its chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from fracas.lab.intervals import Rate

RATE = ("rate", "low", "high", "games")

Value: TypeAlias = str | float | None


class Share(float):
    """Shown as a percentage."""


class Linked(NamedTuple):
    """A figure, and the number of the example that shows it."""

    value: Value
    example: int | None


Row: TypeAlias = Sequence[Value | Linked]


@dataclass(frozen=True)
class Section:
    """`columns` are terms, in English. A `long` one is left out of the terminal's text.

    A page folds the table away under a chart, or if it has many rows, unless it `is_open`.
    """

    title: str
    columns: Sequence[str]
    rows: Sequence[Row]
    chart: Element | None = None
    note: str = ""
    long: bool = False
    is_open: bool = False


def rate_cells(rate: Rate, example: int | None = None) -> tuple[Linked, float, float, int]:
    return Linked(Share(rate.rate), example), Share(rate.low), Share(rate.high), rate.games


def share_of(rate: Rate | None) -> Share | None:
    return None if rate is None else Share(rate.rate)
