"""Lays out one table as a workbook made for editing. Imported only when one is written."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any
from unicodedata import east_asian_width

from xlsxwriter import Workbook

from fracas.kernel.records import plain
from fracas.kernel.schema import Column, Table
from fracas.packs.escapes import RESET
from fracas.packs.kinds import Id, Number, Share

_NARROWEST, _WIDEST = 8, 70
_LAST_ROW = 1_048_575
_LONGEST_SHEET_NAME = 31
_LONGEST_DROP_DOWN = 255


def workbook_bytes(table: Table, rows: Sequence[Sequence[str]]) -> bytes:
    """Each row has the text of its id and then of the table's columns."""
    output = BytesIO()
    book = Workbook(output, {"in_memory": True})
    sheet = book.add_worksheet(table.name[:_LONGEST_SHEET_NAME])
    heading = book.add_format({"bold": True, "bg_color": "#DDE8EE", "bottom": 1, "num_format": "@"})
    styles = {code: book.add_format({"num_format": code}) for code in ("General", "0%", "0.00%", "@")}
    columns = (Column("id", Id(), table.description, required=True), *table.columns)
    for index, column in enumerate(columns):
        texts = [row[index] for row in rows]
        style = styles[_number_format(column, texts)]
        sheet.set_column(index, index, _width([column.name, *texts]), style)
        sheet.write_string(0, index, column.name, heading)
        sheet.write_comment(0, index, _note(column), {"x_scale": 2.5, "y_scale": 2})
        _add_drop_down(sheet, index, column)
        for number, text in enumerate(texts, 1):
            if text:
                _write_cell(sheet, (number, index), column, text, style)
    sheet.freeze_panes(1, 1)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    book.close()
    return output.getvalue()


def _write_cell(sheet: Any, cell: tuple[int, int], column: Column, text: str, style: object) -> None:
    if isinstance(column.kind, Number) and text != RESET:
        sheet.write_number(*cell, column.kind.parse(text), style)
    elif text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would copy such a string into the file as XML.
        sheet.write_rich_string(*cell, text[:1], text[1:2], text[2:], style)
    else:
        sheet.write_string(*cell, text, style)


def _number_format(column: Column, texts: Sequence[str]) -> str:
    """Anything but a number is Text, or Excel would make a date of `1-5` and a formula of `+2`."""
    if isinstance(column.kind, Share):
        return "0.00%" if any("." in text for text in texts) else "0%"
    return "General" if isinstance(column.kind, Number) else "@"


def _width(texts: Sequence[str]) -> int:
    widest = max(sum(2 if east_asian_width(char) in "WF" else 1 for char in text[:_WIDEST]) for text in texts)
    return min(max(widest + 2, _NARROWEST), _WIDEST)


def _note(column: Column) -> str:
    default = "" if column.default is None else column.kind.format(plain(column.default))
    blank = "Required." if column.required else f"Blank means {default}." if default else "May be blank."
    return f"{column.description}\n\nType: {column.kind.label}. {blank}"


def _add_drop_down(sheet: Any, index: int, column: Column) -> None:
    words = column.kind.choices
    if words and len(",".join(words)) <= _LONGEST_DROP_DOWN:
        # Only a warning, since the reader also takes other spellings.
        rule = {"validate": "list", "source": list(words), "error_type": "warning"}
        sheet.data_validation(1, index, _LAST_ROW, index, rule)
