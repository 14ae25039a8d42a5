"""Writes a result as one self-contained page, as CSV, as JSON, or for a terminal, in any language."""

import json
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from rich.cells import cell_len

from fracas.kernel.errors import printable
from fracas.kernel.records import plain
from fracas.lab.reports.markup import linked, tag, translate
from fracas.lab.reports.section import Linked, Section, Share, Value
from fracas.lab.reports.sections import sections
from fracas.lab.results import Curve, Diff, Example, Result
from fracas.lab.text import counted, joined, listed, said_in, say, term, translated
from fracas.lab.wording import game_of
from fracas.packs.escapes import escape
from fracas.packs.writer import csv_bytes

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_OPEN_ROWS = 15


def examples_of(result: Result) -> Sequence[Example]:
    return getattr(result, "examples", ())


def as_html(result: Result, language: str = "en") -> bytes:
    run = result.run
    packs = say("change", was=run.pack, now=result.after) if isinstance(result, Diff) else run.pack
    title = printable(said_in(language, say("titled", name=term(type(result).__name__), rest=packs)))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", Path(__file__).with_name("page.css").read_text(encoding="utf-8")),
    )
    findings = tag("ul", *(tag("li", sentence) for sentence in result.summary))
    method = joined([_method(result), *[say("note.links")] * bool(examples_of(result))], say("space"))
    body = tag("body", tag("h1", title), findings, tag("p", method), *map(_section, sections(result)))
    body.extend(_replays(result))
    page = tag("html", head, body, lang=language)
    translate(page, language)
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n".encode(errors="replace")


def as_csv(result: Result, language: str = "en") -> bytes:
    """One table, whose first column names each row's section."""
    parts = [_flat(part) for part in sections(result)]
    columns = list(dict.fromkeys(column for _, headings, _ in parts for column in headings))
    rows = [[said_in(language, term(column)) for column in ("section", *columns)]]
    for part, headings, values in parts:
        for row in values:
            cells = dict(zip(headings, row, strict=True))
            rows.append([_stored(cell, language) for cell in (part.title, *map(cells.get, columns))])
    return csv_bytes(rows)


def as_json(result: Result, language: str = "en") -> bytes:
    return json.dumps(translated(plain(result), language)).encode()


FORMATS: Mapping[str, Callable[[Result, str], bytes]] = {"html": as_html, "csv": as_csv, "json": as_json}


def as_text(result: Result, language: str = "en") -> str:
    lines = [*result.summary, "", _method(result)]
    for part, headings, values in (_flat(part) for part in sections(result) if not part.long):
        rows = [[term(each) for each in headings], *([_shown(cell) for cell in row] for row in values)]
        said = [[printable(said_in(language, cell)) for cell in row] for row in rows]
        widths = [max(map(cell_len, column)) for column in zip(*said, strict=True)]
        lines += ["", part.title]
        for row in said:
            cells = (
                cell + gap if is_text else gap + cell
                for cell, is_text, width in zip(row, _texts(values), widths, strict=True)
                for gap in [" " * (width - cell_len(cell))]
            )
            lines.append(f"  {'  '.join(cells)}".rstrip())
    return "\n".join(printable(said_in(language, line)) for line in lines)


def _flat(part: Section) -> tuple[Section, list[str], list[list[Value]]]:
    """Without links. A last column has the first example of each row, if any row has one."""
    examples = [
        next((cell.example for cell in row if isinstance(cell, Linked) and cell.example), None)
        for row in part.rows
    ]
    rows = [[_value(cell) for cell in row] for row in part.rows]
    if not any(examples):
        return part, [*part.columns], rows
    return part, [*part.columns, "example"], [[*row, each] for row, each in zip(rows, examples, strict=True)]


def _value(cell: Value | Linked) -> Value:
    return cell.value if isinstance(cell, Linked) else cell


def _texts(rows: Sequence[Sequence[Value | Linked]]) -> list[bool]:
    """Whether each column is of text."""
    return [any(isinstance(_value(cell), str) for cell in column) for column in zip(*rows, strict=True)]


def _method(result: Result) -> str:
    run = result.run
    alike = [*dict.fromkeys(run.bots)] if len(run.bots) > 2 else run.bots
    bots = listed(run.bots) if isinstance(result, Curve) else joined(alike, say("against"))
    games, confidence = counted(run.games, "game"), f"{100 * run.confidence:g}%"
    return say("method", games=games, game=game_of(run), bots=bots, seed=run.seed, confidence=confidence)


def _section(part: Section) -> Element:
    kinds = ["text" if is_text else "number" for is_text in _texts(part.rows)]
    header = tag(
        "tr", *(tag("th", term(name), kind=kind) for name, kind in zip(part.columns, kinds, strict=True))
    )
    rows = (tag("tr", *map(_cell, row, kinds)) for row in part.rows)
    table = tag("details", tag("summary", term("Table")), tag("table", header, *rows))
    if part.is_open or (part.chart is None and len(part.rows) <= _OPEN_ROWS):
        table.set("open", "")
    chart = [] if part.chart is None else [part.chart]
    return tag("section", tag("h2", part.title), tag("p", part.note), *chart, table)


def _cell(cell: Value | Linked, kind: str) -> Element:
    example = cell.example if isinstance(cell, Linked) and cell.value is not None else None
    return tag("td", *linked(example, _shown(_value(cell))), kind=kind)


def _replays(result: Result) -> Iterator[Element]:
    """Each shows when a link leads to it. The Studio points the links at its own viewer instead."""
    game = shlex.quote(result.run.source or result.run.game)
    for number, each in enumerate(examples_of(result), 1):
        command = printable(f"fracas sim {game} {each.flags} --only {each.seed} --record game.json")
        close = tag("a", term("Close"), href="#closed")
        about = tag("h2", say("replay.title", n=number)), tag("p", say("replay.how"))
        yield tag("aside", close, *about, tag("code", command), id=f"replay-{number}")


def _shown(cell: Value) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if isinstance(cell, Share):
        return f"{cell:.1%}"
    return (
        f"{cell:,.0f}"
        if isinstance(cell, int) or abs(cell) >= 1000
        else f"{cell:.3g}"
        if abs(cell) < 100
        else f"{cell:.0f}"
    )


def _stored(cell: Value, language: str) -> str:
    if isinstance(cell, str):
        return escape(printable(said_in(language, cell)), in_csv=True)
    return "" if cell is None else str(cell) if isinstance(cell, int) else f"{cell:.6g}"
