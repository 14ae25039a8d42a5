"""Notices text that a spreadsheet spoiled by opening or saving a file in the wrong encoding."""

import re
from collections.abc import Collection

from fracas.packs.characters import quoted
from fracas.packs.report import Findings
from fracas.packs.sheet import Sheet

# Such damage is all through a file, so its top is enough.
_ROWS = 1000
_CHINESE_UTF8 = rb"(?:[\xe4-\xe9][\x80-\xbf]{2}){2}"
# What UTF-8 looks like, once the text is put back into the encoding that it was mistaken for.
_MISTAKEN = {
    "cp1252": re.compile(_CHINESE_UTF8 + rb"|[a-z]\xc3[\xa0-\xbf]|\xe2\x80[\x93-\xa6]"),
    "gb18030": re.compile(rb"^" + _CHINESE_UTF8),
}


def warn_of_garbled_text(sheet: Sheet, prose: Collection[str], findings: Findings) -> None:
    """Once for a sheet. `prose` names its columns of free text."""
    for row in sheet.rows[:_ROWS]:
        for column in prose:
            if cause := _cause(column, row[column]):
                findings.warn(row.locate(column), f"{quoted(row[column])} {cause}")
                return


def _cause(column: str, text: str) -> str | None:
    if text.isascii():
        if column.startswith("zh") and "??" in text:
            return 'looks like Chinese that was lost in saving; restore it, and save as "CSV UTF-8"'
    elif any(shape.search(text.encode(encoding, "replace")) for encoding, shape in _MISTAKEN.items()):
        return "looks like UTF-8 that was opened in another encoding; import the original again as UTF-8"
    return None
