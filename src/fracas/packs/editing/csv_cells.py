"""Rewrites some cells of a CSV file. Every other byte stays, even if its encoding was guessed wrongly."""

import codecs
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate

from fracas.packs.editing.errors import CannotEdit
from fracas.packs.reading.delimited import cell_spans, join_cells
from fracas.packs.reading.encoding import SAVE_AS_UTF8, encoding_of
from fracas.packs.reading.grid import Grid, Line

# The codecs that write no byte order mark of their own. UTF-32's mark starts with UTF-16's.
_AFTER_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NEWLINE = re.compile(r"\r\r\n|\r\n|\r|\n")

# Where a stretch starts and ends in the text with uniform line endings, and what takes its place.
_Splice = tuple[int, int, str]


def edit_csv(
    data: bytes, grid: Grid, header: int, texts: Mapping[tuple[int, int], str], dropped: Collection[int]
) -> bytes:
    """`texts` are by row and column, from 1. `header` and `dropped` are row numbers. Raises `CannotEdit`."""
    mark = next((mark for mark in _AFTER_MARK if data.startswith(mark)), b"")
    body = data[len(mark) :]
    encoding = _AFTER_MARK.get(mark) or encoding_of(data) or "utf-8"
    original = body.decode(encoding)
    if encoding == "ascii" and not "".join(texts.values()).isascii():
        # The first text beyond ASCII. Excel takes a file for UTF-8 only if it is marked.
        mark, encoding = codecs.BOM_UTF8, "utf-8"
    splices = _splices(_NEWLINE.sub("\n", original).rstrip("\x1a"), grid, header, texts, dropped)
    advice = f"open it in a spreadsheet, {SAVE_AS_UTF8}, and make this change again"
    try:
        edited = mark + b"".join(_spliced(body, original, encoding, splices))
    except UnicodeEncodeError as error:
        problem = f'its encoding, {encoding}, has no "{error.object[error.start]}"'
        raise CannotEdit(f"{grid.place.file} is not UTF-8, and {problem}; {advice}") from None
    if not mark and edited.decode(encoding_of(edited) or "ascii", "replace") != edited.decode(encoding):
        problem = "this change would have it read in another encoding"
        raise CannotEdit(f"{grid.place.file} is not UTF-8, and {problem}; {advice}")
    return edited


def _splices(
    text: str, grid: Grid, header: int, texts: Mapping[tuple[int, int], str], dropped: Collection[int]
) -> Iterator[_Splice]:
    """In the order of the text."""
    by_row: dict[int, dict[int, str]] = {}
    for (number, column), cell in texts.items():
        by_row.setdefault(number, {})[column] = join_cells([cell], grid.delimiter)
    was = next(len(line.cells) for line in grid.lines if line.number == header)
    width = max([was, *by_row.get(header, ())])

    def added(line: Line, changes: Mapping[int, str]) -> str:
        return "".join(grid.delimiter + changes.get(at + 1, "") for at in range(len(line.cells), width))

    for line in grid.lines:
        changes = by_row.pop(line.number, {})
        if line.number in dropped:
            yield line.start, min(line.end + 1, len(text)), ""
            continue
        if changes:
            for column, span in enumerate(cell_spans(text, line, grid), 1):
                if column in changes:
                    yield *span, changes[column]
        if changes or len(line.cells) == was < width:
            yield line.end, line.end, added(line, changes)
    last = grid.lines[-1]
    rows = (
        grid.delimiter.join(cells.get(at + 1, "") for at in range(width))
        for _, cells in sorted(by_row.items())
    )
    if new := "".join(f"{row}\n" for row in rows):
        end = min(last.end + 1, len(text))
        yield end, end, new if end > last.end or last.number in dropped else f"\n{new}"


def _spliced(body: bytes, original: str, encoding: str, splices: Iterator[_Splice]) -> Iterator[bytes]:
    """What is kept is copied, not encoded again: Shift-JIS and Big5 have two codes for some characters."""
    endings = list(_NEWLINE.finditer(original))
    newline = endings[0][0] if endings else "\n"
    # How many characters the endings before each one lost in being made uniform, and where that left it.
    lost = [0, *accumulate(len(ending[0]) - 1 for ending in endings)]
    places = [ending.start() - before for ending, before in zip(endings, lost, strict=False)]
    character = byte = 0

    def skip_to(place: int) -> int:
        nonlocal character, byte
        place += lost[bisect_left(places, place)]
        byte += len(original[character:place].encode(encoding))
        character = place
        return byte

    kept = 0
    for start, end, text in splices:
        yield body[kept : skip_to(start)]
        yield text.replace("\n", newline).encode(encoding)
        kept = skip_to(end)
    yield body[kept:]
