"""Finds a grid's header, and the rows under it that only describe the columns."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile, zip_longest

from fracas.packs import limits
from fracas.packs.characters import folded, halfwidth
from fracas.packs.reading.grid import Grid, Line

# How many rows of types and descriptions may follow the header.
_LEGEND_ROWS = 3
_MARKED_ID = re.compile("#+id")
_TYPE = re.compile(
    r"(?:u?(?:int|long|short|byte)|integer|float|double|decimal|real|number|numeric|num|whole|share|percent"
    r"|string|str|text|varchar|char|word|bool|boolean|flag|enum|array|list|map|dict|json|object|table|vector"
    r"|ref|id|key|lang|colou?r|formula|expr|整数|整數|整型|数字|數字|数值|數值|小数|小數|浮点数?|浮點數?"
    r"|字符串|字串|文本|文字列?|布尔值?|布林值?|数组|陣列|列表|枚举)"
    r"(?:[0-9]{1,2})?(?:\s*[\[<(,:|#?!].*)?"
)
_ID_CAPTIONS = {"id", "identifier", "uniqueid", "编号", "編號", "序号", "序號", "主键", "主鍵", "唯一id"}


def find_header(grid: Grid, columns: Sequence[str]) -> int | None:
    """The index of the line with the most expected headings, which must include `id` if that is one.

    A line that starts with `##` may be an old header that was set aside, so an unmarked one wins over it.
    """
    wanted = set(map(folded, columns))
    best, most = None, (False, 0, False)
    for index, line in enumerate(grid.lines[: limits.HEADER_ROWS]):
        found = wanted.intersection(folded(cell[:200]) for cell in headings_in(line))
        first = folded(line.cells[0][:200])
        plain = first == "##var" or not (first.startswith("##") or _MARKED_ID.fullmatch(first))
        rank = (plain and len(found) > 1, len(found), plain)
        if found and rank > most and ("id" in found or "id" not in wanted):
            best, most = index, rank
    return best


def headings_in(line: Line) -> list[str]:
    """Its cells, with `#id` as `id` where the mark can only be meant for the whole row."""
    if _MARKED_ID.fullmatch(folded(line.cells[0][:200])) and "id" not in map(folded, line.cells):
        return ["id", *line.cells[1:]]
    return line.cells


def accept_id_alias(grid: Grid, alias: str) -> None:
    """If nothing is headed `id`, renames the heading `alias` to that."""
    if alias and find_header(grid, ["id"]) is None and (at := find_header(grid, [alias])) is not None:
        cells = grid.lines[at].cells
        cells[[folded(cell) for cell in cells].index(folded(alias))] = "id"


def rename_columns(grid: Grid, renamed: Mapping[str, str]) -> None:
    """Gives the header's columns their present names."""
    if renamed and (at := find_header(grid, ["id", *renamed])) is not None:
        cells = grid.lines[at].cells
        cells[:] = [renamed.get(folded(cell), cell) for cell in cells]


def is_sideways(grid: Grid, columns: Sequence[str]) -> bool:
    """Whether the expected headings run down a column, and not along a row."""
    wanted = set(map(folded, columns))
    top = [[folded(cell[:200]) for cell in line.cells] for line in grid.lines[: limits.HEADER_ROWS]]
    if all(len(row) < 2 for row in top):
        return False
    along = max(len(wanted.intersection(row)) for row in top)
    down = max(len(wanted.intersection(column)) for column in zip_longest(*top))
    # Either way up, a value or two may happen to be a column's name.
    return down > (2 * along if along > 1 else 1)


def legend_length(lines: Sequence[Line], key: int, columns: Collection[int]) -> int:
    """How many of the first lines give each column's type or caption. `key` is the index of the id."""

    def describes(line: Line) -> bool:
        cells = {at: text for at, text in enumerate(line.cells) if text and at in columns}
        if key not in cells or len(cells) < 2:
            return False
        if folded(cells[key]) in _ID_CAPTIONS:
            return not any(text[0].isdigit() for text in cells.values())
        return all(_TYPE.fullmatch(halfwidth(text).casefold()) for text in cells.values())

    return len(list(takewhile(describes, lines[:_LEGEND_ROWS])))
