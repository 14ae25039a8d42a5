"""The reports' charts, as SVG. Each mark has a tooltip, and the table under a chart has its numbers."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fracas.lab.intervals import Rate
from fracas.lab.reports.markup import tag

_WIDTH = 760
_COLORS = ("#5fd4c4", "#ffb35c", "#b99bff", "#ff7b8a", "#8fc7ff", "#c7e07a", "#f0a0d8", "#d8c9a8")


class Bar(NamedTuple):
    """`was` is drawn as a hollow mark. `mood` is a class in the page's style."""

    label: str
    rate: Rate
    mood: str = "fair"
    was: float | None = None


class Point(NamedTuple):
    x: float
    rate: Rate
    label: str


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
    for row, (label, rate, mood, was) in enumerate(bars):
        y = step * row + 15
        before = (
            []
            if was is None
            else [
                tag("line", x1=x(was), x2=x(rate.rate), y1=y, y2=y, kind="guide"),
                tag("circle", cx=x(was), cy=y, r=4, kind="was"),
            ]
        )
        marks.append(
            tag(
                "g",
                tag("title", f"{label}: {rate}"),
                *before,
                _label(label, left - 10, y + 4, "end"),
                tag("line", x1=x(rate.low), x2=x(rate.high), y1=y, y2=y, kind="interval"),
                tag("circle", cx=x(rate.rate), cy=y, r=4),
                _label(f"{rate.rate:.1%}", _WIDTH - 4, y + 4, "end"),
                kind=mood,
            )
        )
    return _svg(bottom + 24, marks)


def plot(
    series: Mapping[str, Sequence[Point]], ticks: Mapping[float, str], title: str, joined: bool
) -> Element:
    """Rates against something else. `joined` series are lines, with a key; otherwise each point is named."""
    left, right, top, bottom = 50, _WIDTH - 150, 12, 340
    low, high = min(ticks), max(ticks)

    def x(value: float) -> float:
        return left + 20 + (value - low) / (high - low or 1) * (right - left - 40)

    def y(share: float) -> float:
        return float(bottom - share * (bottom - top))

    marks = [_label(title, (left + right) / 2, bottom + 40, "middle")]
    for quarter in range(5):
        at = y(quarter / 4)
        marks.append(tag("line", x1=left, x2=right, y1=at, y2=at, kind="guide" if quarter == 2 else "grid"))
        marks.append(_label(f"{quarter / 4:.0%}", left - 8, at + 4, "end"))
    shown = sorted(ticks)[:: math.ceil(len(ticks) / 12)]
    marks += [_label(ticks[value], x(value), bottom + 18, "middle") for value in shown]
    named: list[tuple[float, float]] = []
    for number, (name, points) in enumerate(series.items()):
        parts = []
        if joined:
            path = " ".join(f"{x(point.x):.1f},{y(point.rate.rate):.1f}" for point in points)
            parts += [
                tag("polyline", points=path),
                _label(name, right + 12, top + 8 + 17 * number, "start", "key"),
            ]
        for value, rate, label in points:
            across, height = x(value), y(rate.rate)
            parts.append(tag("line", x1=across, x2=across, y1=y(rate.low), y2=y(rate.high), kind="interval"))
            parts.append(tag("circle", tag("title", f"{label}: {rate}"), cx=across, cy=height, r=4))
            # A name that would lie on another is left to the tooltip.
            if not joined and all(abs(across - a) > 90 or abs(height - b) > 12 for a, b in named):
                named.append((across, height))
                parts.append(_label(label, across + 8, height + 4, "start"))
        marks.append(tag("g", *parts, style=f"color:{_COLORS[number % len(_COLORS)]}"))
    return _svg(bottom + 50, marks)


def matrix(names: Mapping[str, str], rates: Mapping[tuple[str, str], Rate]) -> Element:
    """Each row's wins against each column."""
    left, top = 170, 130
    size = min(60, (_WIDTH - left - 40) // len(names))
    marks = []
    for row, (one, name) in enumerate(names.items()):
        marks.append(_label(name, left - 8, top + size * (row + 0.5) + 4, "end"))
        across = left + size * (row + 0.5)
        marks.append(
            tag("g", _label(name, 0, 0, "start"), transform=f"translate({across},{top - 8}) rotate(-55)")
        )
        for column, other in enumerate(names):
            if (rate := rates.get((one, other))) is None:
                continue
            x, y = left + size * column, top + size * row
            cell = tag(
                "rect",
                x=x,
                y=y,
                width=size - 1,
                height=size - 1,
                fill_opacity=f"{abs(rate.rate - 0.5) * 1.2:.2f}",
            )
            number = (
                [_label(f"{100 * rate.rate:.0f}", x + size / 2, y + size / 2 + 4, "middle")]
                if size > 20
                else []
            )
            about = tag("title", f"{name} against {names[other]}: {rate}")
            marks.append(tag("g", about, cell, *number, kind="strong" if rate.rate > 0.5 else "weak"))
    return _svg(top + size * len(names) + 4, marks)


def _label(text: str, x: float, y: float, anchor: str, kind: str = "label") -> Element:
    return tag("text", text if len(text) <= 26 else f"{text[:25]}…", x=x, y=y, text_anchor=anchor, kind=kind)


def _svg(height: int, marks: Sequence[Element]) -> Element:
    return tag(
        "svg",
        *marks,
        viewBox=f"0 0 {_WIDTH} {height}",
        role="img",
        aria_label="Chart; the table has its numbers",
    )
