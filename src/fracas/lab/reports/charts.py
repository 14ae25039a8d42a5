"""The reports' charts, as SVG. Each mark has a tooltip, and the table under a chart has its numbers."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from rich.cells import cell_len, set_cell_size

from fracas.lab.intervals import Rate
from fracas.lab.reports.markup import linked, tag
from fracas.lab.text import compose, joined, said_in, say
from fracas.lab.wording import amount, with_interval

K = TypeVar("K", bound=Hashable)

_WIDTH = 760
_LONGEST_LABEL = 26
_COLORS = ("#5fd4c4", "#ffb35c", "#b99bff", "#ff7b8a", "#8fc7ff", "#c7e07a", "#f0a0d8", "#d8c9a8")


class Bar(NamedTuple):
    """`was` is drawn as a hollow mark, and `band` as a shaded range. `mood` is a class of the page."""

    label: str
    rate: Rate
    mood: str = "fair"
    was: float | None = None
    band: Sequence[float] = ()
    example: int | None = None


class Column(NamedTuple):
    label: str
    value: float
    example: int | None


class Point(NamedTuple):
    x: float
    rate: Rate
    label: str
    example: int | None = None
    is_ringed: bool = False


def intervals(bars: Sequence[Bar], guides: Sequence[float] = ()) -> Element:
    """A row for each rate, with its interval."""
    left, right, step = 190, _WIDTH - 60, 24
    bottom = step * len(bars) + 6

    def x(share: float) -> float:
        return float(left + share * (right - left))

    marks = [tag("line", x1=x(at), x2=x(at), y1=0, y2=bottom, kind="guide") for at in guides]
    for quarter in range(5):
        marks.append(tag("line", x1=x(quarter / 4), x2=x(quarter / 4), y1=0, y2=bottom, kind="grid"))
        marks.append(_label(f"{quarter / 4:.0%}", x(quarter / 4), bottom + 16, "middle"))
    for row, (label, rate, mood, was, band, example) in enumerate(bars):
        y, parts = step * row + 15, []
        if band:
            parts.append(
                tag("rect", x=x(band[0]), y=y - 9, width=x(band[1]) - x(band[0]), height=18, kind="band")
            )
        if was is not None:
            parts.append(tag("line", x1=x(was), x2=x(rate.rate), y1=y, y2=y, kind="guide"))
            parts.append(tag("circle", cx=x(was), cy=y, r=4, kind="was"))
        parts += [
            _label(label, left - 10, y + 4, "end"),
            tag("line", x1=x(rate.low), x2=x(rate.high), y1=y, y2=y, kind="interval"),
            tag("circle", cx=x(rate.rate), cy=y, r=4),
        ]
        figure = _label(f"{rate.rate:.1%}", _WIDTH - 4, y + 4, "end", "figure")
        marks.append(tag("g", _tip(label, with_interval(rate)), *parts, *linked(example, figure), kind=mood))
    return _svg(bottom + 24, marks)


def columns(bars: Sequence[Column]) -> Element:
    """A bar for each amount."""
    left, step, most = 190, 24, max(bar.value for bar in bars)
    marks = []
    for row, (label, value, example) in enumerate(bars):
        y, width = step * row + 4, (_WIDTH - left - 70) * value / most
        bar = tag("rect", x=left, y=y, width=float(width), height=16, rx=3)
        figure = _label(amount(value), left + width + 8, y + 12, "start", "figure")
        name = _label(label, left - 10, y + 12, "end")
        marks.append(tag("g", _tip(label, amount(value)), name, *linked(example, bar, figure)))
    return _svg(step * len(bars) + 8, marks)


def plot(
    series: Sequence[tuple[str, Sequence[Point]]],
    ticks: Mapping[float, str],
    title: str,
    joined: bool,
    most: int = 0,
    slanted: bool = False,
) -> Element:
    """Rates, or with `most` amounts up to that, against something else.

    `joined` series are lines, with a key; otherwise each point is named.
    """
    left, right, top, bottom = 50 + 40 * slanted, _WIDTH - 150 + 30 * slanted, 12, 250 if slanted else 340
    low, high = min(ticks), max(ticks)

    def x(value: float) -> float:
        return left + 20 + (value - low) / (high - low or 1) * (right - left - 40)

    def y(value: float) -> float:
        return float(bottom - value / (most or 1) * (bottom - top))

    marks = [_label(title, (left + right) / 2, bottom + 40, "middle")]
    for quarter in range(5):
        at, kind = y((most or 1) * quarter / 4), "guide" if quarter == 2 and not most else "grid"
        marks.append(tag("line", x1=left, x2=right, y1=at, y2=at, kind=kind))
        marks.append(
            _label(f"{most * quarter / 4:g}" if most else f"{quarter / 4:.0%}", left - 8, at + 4, "end")
        )
    for value in sorted(ticks)[:: math.ceil(len(ticks) / (40 if slanted else 12))]:
        upright = _label(ticks[value], x(value), bottom + 18, "middle")
        marks.append(_turned(ticks[value], x(value) + 4, bottom + 14, -50, "end") if slanted else upright)
    named: list[tuple[float, float]] = []
    for number, (name, points) in enumerate(series):
        parts: list[Element | str] = []
        if joined:
            path = " ".join(f"{x(point.x):.1f},{y(point.rate.rate):.1f}" for point in points)
            parts += [
                tag("polyline", points=path),
                _label(name, right + 12, top + 8 + 17 * number, "start", "key"),
            ]
        for value, rate, label, example, is_ringed in points:
            across, height = x(value), y(rate.rate)
            figure = amount(rate.rate) if most else with_interval(rate) if rate.margin else f"{rate.rate:.0%}"
            parts.append(tag("line", x1=across, x2=across, y1=y(rate.low), y2=y(rate.high), kind="whisker"))
            parts += [tag("circle", cx=across, cy=height, r=9, kind="spike")] * is_ringed
            parts += linked(example, tag("circle", _tip(label, figure), cx=across, cy=height, r=4))
            # A name that would lie on another is left to the tooltip.
            if not joined and all(abs(across - a) > 90 or abs(height - b) > 12 for a, b in named):
                named.append((across, height))
                parts.append(_label(label, across + 8, height + 4, "start"))
        marks.append(tag("g", *parts, style=f"color:{_COLORS[number % len(_COLORS)]}"))
    longest = min(max(cell_len(each) for each in ticks.values()), _LONGEST_LABEL)
    return _svg(bottom + (30 + 5 * longest if slanted else 50), marks)


def matrix(down: Mapping[K, str], across: Mapping[K, str], rates: Mapping[tuple[K, K], Rate]) -> Element:
    """Each row's wins against each column."""
    left, top = 200, 16 + 6 * min(max(map(cell_len, across.values())), _LONGEST_LABEL)
    size = min(60, (_WIDTH - left - 90) // len(across))
    marks = [
        _turned(name, left + size * (at + 0.5), top - 8, -55, "start")
        for at, name in enumerate(across.values())
    ]
    for row, (one, name) in enumerate(down.items()):
        marks.append(_label(name, left - 8, top + size * (row + 0.5) + 4, "end"))
        for column, other in enumerate(across):
            if (rate := rates.get((one, other))) is None:
                continue
            x, y, opacity = left + size * column, top + size * row, f"{abs(rate.rate - 0.5) * 1.2:.2f}"
            cell = tag("rect", x=x, y=y, width=size - 1, height=size - 1, fill_opacity=opacity)
            number = [_label(f"{100 * rate.rate:.0f}", x + size / 2, y + size / 2 + 4, "middle")] * (
                size > 20
            )
            about = _tip(joined((name, across[other]), say("against")), with_interval(rate))
            marks.append(tag("g", about, cell, *number, kind="strong" if rate.rate > 0.5 else "weak"))
    return _svg(top + size * len(down) + 4, marks)


def _tip(label: str, figure: str) -> Element:
    return tag("title", say("titled", name=label, rest=figure))


def _turned(text: str, x: float, y: float, degrees: int, anchor: str) -> Element:
    return tag("g", _label(text, 0, 0, anchor), transform=f"translate({x:.1f},{y}) rotate({degrees})")


def _label(text: str, x: float, y: float, anchor: str, kind: str = "label") -> Element:
    def shortened(language: str) -> str:
        said = said_in(language, text)
        return said if cell_len(said) <= _LONGEST_LABEL else f"{set_cell_size(said, _LONGEST_LABEL - 1)}…"

    return tag("text", compose(shortened), x=x, y=y, text_anchor=anchor, kind=kind)


def _svg(height: int, marks: Sequence[Element]) -> Element:
    return tag("svg", *marks, viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=say("chart"))
