"""Text that a cell can't hold as it is, and the leading apostrophe that lets it."""

import re

# Alone in a cell: the column's default, even where a value would be inherited.
RESET = "-"

# What a spreadsheet leaves in a CSV where a formula failed.
ERROR_VALUE = re.compile(
    r"#¡?(REF|DIV/0|VALUE|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|VALEUR|NOMBRE|VALORE?|NÚM|NULO|RIF)!"
    r"|#(VERW|WAARDE|GETAL|DEEL/0|ADR|ARG|ССЫЛКА|ЗНАЧ|ДЕЛ/0)!|#¿?(NAME|NOME?|NOMBRE|NAAM|NAZWA|ИМЯ)\?"
    r"|#(N/[ABD]|NV|Н/Д)|(Err|Fehler|错误|錯誤) ?[:：]5\d\d"
)

_ESCAPED = re.compile(r"'+([=+@#-]|Err:|(Err|Fehler|错误|錯誤) ?[:：]5)")
_NEGATIVE = re.compile(r"-[0-9]+(\.[0-9]+)?%?")


def escape(text: str, in_csv: bool) -> str:
    """A workbook marks its own cells as text; in a CSV, a spreadsheet would run `=...` as a formula."""
    special = text == RESET or _ESCAPED.match(text) or ERROR_VALUE.fullmatch(text)
    runs = in_csv and text.startswith(("=", "+", "-", "@")) and not _NEGATIVE.fullmatch(text)
    return f"'{text}" if special or runs else text


def unescape(text: str) -> str:
    return text[1:] if _ESCAPED.match(text) else text
