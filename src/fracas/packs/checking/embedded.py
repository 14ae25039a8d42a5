"""Checks a pack that arrives as JSON inside a save or a replay."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from fracas.kernel.errors import BadFile, CellError, UnknownName, unknown
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse, plain
from fracas.kernel.registry import find_game
from fracas.kernel.schema import Column, Table, by_any_name
from fracas.packs import limits
from fracas.packs.checking.checks import check_drafts
from fracas.packs.checking.layout import read_all
from fracas.packs.checking.media import media_among
from fracas.packs.checking.merging import Draft, merge
from fracas.packs.checking.stock_rows import stock_draft
from fracas.packs.escapes import escape
from fracas.packs.kinds import Flag, Id
from fracas.packs.reading.manifest import LONGEST_NAME
from fracas.packs.reading.sheet import Sheet, SheetRow
from fracas.packs.report import Findings, Place
from fracas.packs.text import TEXT, languages_in

_ID = Column("id", Id(), "", required=True)
_NEWER = "it may be from a newer Fracas"


@dataclass
class _Embedded:
    game: str
    name: str
    tables: dict[str, list[dict[str, Json]]]
    images: dict[str, str] = field(default_factory=dict)


def restore_pack(data: Json, strict: bool = False) -> Pack:
    """The inverse of `Pack.to_json`. Raises `BadFile` or `PackError`.

    Unless `strict`, it lets through what a folder would be refused for but the rules can still run.
    """
    if not isinstance(data, dict) or not isinstance(data.get("game"), str):
        raise BadFile("the pack in this file doesn't say which game it is for")
    try:
        game = find_game(data["game"])
    except UnknownName as error:
        raise BadFile(f"the pack in this file is for an {error}") from None
    try:
        content = json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError, RecursionError):
        raise BadFile("the pack in this file is damaged") from None
    if len(content) > limits.UNPACKED_BYTES:
        raise BadFile(f"the pack in this file is larger than {limits.UNPACKED_BYTES // limits.MEGABYTE} MB")
    return _restored(game, content, strict)


@lru_cache(maxsize=16)
def _restored(game: Game, content: bytes, strict: bool) -> Pack:
    embedded = parse(_Embedded, json.loads(content), "pack")
    if len(embedded.name) > LONGEST_NAME or not embedded.name.isprintable():
        raise BadFile("pack.name should be one short line of text")
    findings, languages = Findings(), languages_in(embedded.tables.get(TEXT.name, ()))
    tables, drafts = read_all(game, game.tables, partial(_read_drafts, embedded), findings, languages)
    _refuse_strangers(embedded, tables)
    media = media_among(embedded.images)
    pack = check_drafts(game.name, embedded.name, tables, drafts, media, findings, restored=not strict)
    return findings.report(pack).require()


def _read_drafts(embedded: _Embedded, tables: Sequence[Table], findings: Findings) -> dict[str, Draft]:
    known = by_any_name(tables)
    rows = {known[name].name: rows for name, rows in embedded.tables.items() if name in known}
    return {
        table.name: merge(table, _sheet(table, rows[table.name], findings), {}, findings)
        if table.name in rows
        else stock_draft(table, Place(f"pack.tables.{table.name}"))
        for table in tables
    }


def _refuse_strangers(embedded: _Embedded, tables: Sequence[Table]) -> None:
    known = by_any_name(tables)
    for name, rows in embedded.tables.items():
        if name not in known:
            raise BadFile(f"the pack in this file has an {unknown('table', name, known)} ({_NEWER})")
        table = known[name]
        columns = [column.name for column in (_ID, *table.columns)]
        for column in dict.fromkeys(column for row in rows for column in row):
            if table.former.columns.get(column, column) not in columns:
                raise BadFile(
                    f"pack.tables.{table.name} has an {unknown('column', column, columns)} ({_NEWER})"
                )


def _sheet(table: Table, rows: list[dict[str, Json]], findings: Findings) -> Sheet:
    """The rows as the text that a file would hold."""
    if len(rows) > limits.ROWS:
        raise BadFile(f"pack.tables.{table.name} has more than {limits.ROWS:,} rows")
    place = Place(f"pack.tables.{table.name}")
    columns = {column.name: column for column in (_ID, *table.columns)}
    written = []
    for number, values in enumerate(rows, 1):
        spoiled: list[str] = []
        row = SheetRow(number, {}, spoiled, place, {})
        for written_as, value in values.items():
            name = table.former.columns.get(written_as, written_as)
            if name not in columns:
                continue
            if name != written_as and isinstance(value, bool):
                value = table.former.respelt(name, Flag().format(value))
            text = _text(columns[name], value)
            if text is None:
                spoiled.append(name)
                findings.error(
                    row.locate(name), f"this value doesn't fit its column ({columns[name].kind.label})"
                )
            elif text:
                row.cells[name] = escape(text, in_csv=False)
        written.append(row)
    return Sheet(tuple(columns), written, place)


def _text(column: Column, value: Json) -> str | None:
    """Empty for the default, and None for a value that no cell of this column could give."""
    default = plain(column.default)
    if value is None or (not column.required and type(value) is type(default) and value == default):
        return ""
    try:
        text = column.kind.format(value)
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError):
        return None
    if not text or len(text) > limits.CELL_CHARACTERS:
        return None
    try:
        return text if column.kind.parse(text) == value else None
    except (CellError, RecursionError):
        return text  # Merging parses it again, and reports why it fails.
