"""Writes a result as one self-contained page, as CSV, as JSON, or for a terminal."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from fracas.kernel.errors import printable
from fracas.kernel.records import plain
from fracas.lab.reports.markup import tag
from fracas.lab.reports.sections import Section, Share, sections
from fracas.lab.results import Diff, Result
from fracas.lab.wording import counted, game_of
from fracas.packs.escapes import escape
from fracas.packs.writer import csv_bytes

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_OPEN_ROWS = 15


def as_html(result: Result) -> bytes:
    packs = f"{result.run.pack} to {result.after}" if isinstance(result, Diff) else result.run.pack
    title = printable(f"{type(result).__name__}: {packs}")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", Path(__file__).with_name("page.css").read_text(encoding="utf-8")),
    )
    findings = tag("ul", *(tag("li", sentence) for sentence in result.summary))
    body = tag(
        "body", tag("h1", title), findings, tag("p", _method(result)), *map(_section, sections(result))
    )
    page = tostring(tag("html", head, body, lang="en"), encoding="unicode", method="html")
    return f"<!doctype html>\n{page}\n".encode(errors="replace")


def as_csv(result: Result) -> bytes:
    """One table, whose first column names each row's section."""
    parts = sections(result)
    columns = list(dict.fromkeys(column for part in parts for column in part.columns))
    rows = [["section", *columns]]
    for part in parts:
        for row in part.rows:
            cells = dict(zip(part.columns, row, strict=True))
            rows.append([_stored(cell) for cell in (part.title, *map(cells.get, columns))])
    return csv_bytes(rows)


def as_json(result: Result) -> bytes:
    return json.dumps(plain(result)).encode()


FORMATS: Mapping[str, Callable[[Result], bytes]] = {"html": as_html, "csv": as_csv, "json": as_json}


def as_text(result: Result) -> str:
    lines = [*result.summary, "", _method(result)]
    for part in sections(result):
        if not part.long:
            rows = [part.columns, *([_shown(cell) for cell in row] for row in part.rows)]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            sides = ["<" if isinstance(cell, str) else ">" for cell in part.rows[0]]
            lines += ["", part.title]
            for row in rows:
                cells = (
                    f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True)
                )
                lines.append(f"  {'  '.join(cells)}".rstrip())
    return "\n".join(map(printable, lines))


def _method(result: Result) -> str:
    run = result.run
    games = (
        f"{counted(run.games, 'game')} of {game_of(run)}, {' against '.join(run.bots)}, from seed {run.seed}"
    )
    return f"{games}. Intervals are at {100 * run.confidence:g}%, and a draw is shared equally."


def _section(part: Section) -> Element:
    kinds = ["text" if isinstance(cell, str) else "number" for cell in part.rows[0]]
    header = tag("tr", *(tag("th", name, kind=kind) for name, kind in zip(part.columns, kinds, strict=True)))
    rows = (
        tag("tr", *(tag("td", _shown(cell), kind=kind) for cell, kind in zip(row, kinds, strict=True)))
        for row in part.rows
    )
    table = tag("details", tag("summary", "Table"), tag("table", header, *rows))
    if part.chart is None and len(part.rows) <= _OPEN_ROWS:
        table.set("open", "")
    chart = [] if part.chart is None else [part.chart]
    return tag("section", tag("h2", part.title), tag("p", part.note), *chart, table)


def _shown(cell: str | float | None) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    return (
        f"{cell:.1%}" if isinstance(cell, Share) else f"{cell:,}" if isinstance(cell, int) else f"{cell:.4g}"
    )


def _stored(cell: str | float | None) -> str:
    if isinstance(cell, str):
        return escape(printable(cell), in_csv=True)
    return "" if cell is None else str(cell) if isinstance(cell, int) else f"{cell:.6g}"
