"""Rewrites some rows of a CSV file, keeping its other rows, its delimiter and its line endings."""

import codecs
from collections.abc import Collection, Mapping

from fracas.packs.delimited import join_cells, uniform
from fracas.packs.encoding import decode
from fracas.packs.grid import Grid

_MARKED = (
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


def edit_csv(
    data: bytes, grid: Grid, header: int, texts: Mapping[tuple[int, int], str], dropped: Collection[int]
) -> bytes:
    """`texts` are by row and column, from 1. `header` and `dropped` are row numbers."""
    original, guessed = decode(data, grid.place)
    text = uniform(original)
    by_row: dict[int, dict[int, str]] = {}
    for (number, column), cell in texts.items():
        by_row.setdefault(number, {})[column] = cell
    was = next(len(line.cells) for line in grid.lines if line.number == header)
    width = max([was, *by_row.get(header, ())])

    def written(cells: list[str], changes: Mapping[int, str]) -> str:
        cells = cells + [""] * (width - len(cells))
        return join_cells([changes.get(at, cell) for at, cell in enumerate(cells, 1)], grid.delimiter)

    parts, done = [], 0
    for line in grid.lines:
        parts.append(text[done : line.start])
        row, done = text[line.start : line.end], line.end
        changes = by_row.pop(line.number, None)
        if line.number in dropped:
            done += 1
        elif line.number == header:
            added = [(changes or {}).get(column, "") for column in range(was + 1, width + 1)]
            parts.append(grid.delimiter.join([row, *added]))
        elif changes:
            parts.append(written(line.cells, changes))
        else:
            parts.append(row + grid.delimiter * (width - was if len(line.cells) == was else 0))
    kept = "".join(parts)
    if by_row:
        kept = "\n".join([kept.removesuffix("\n"), *(written([], by_row[at]) for at in sorted(by_row))])
    edited = kept + (text[done:] or ("\n" if by_row else ""))
    if "\r\n" in original:
        edited = edited.replace("\n", "\r\n")
    return _encoded(edited, data, guessed is not None)


def _encoded(text: str, before: bytes, guessed: bool) -> bytes:
    """A guessed encoding may lack the new characters, so it becomes UTF-8, marked so that Excel knows."""
    for mark, encoding in _MARKED:
        if before.startswith(mark):
            return mark + text.encode(encoding)
    return text.encode("utf-8-sig" if guessed or (before.isascii() and not text.isascii()) else "utf-8")
