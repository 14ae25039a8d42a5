"""The column types for a piece's shape and its wall kicks."""

import re

from fracas.kernel.errors import CellError
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.characters import halfwidth

LARGEST_BOX = 5
TURNS = "0R2L"

_OFFSET = re.compile(r"\s*\(\s*([+-]?[0-5])\s*[,;]\s*([+-]?[0-5])\s*\)\s*")


class Box(Kind):
    """A square of `x` for blocks and `.` for gaps, as rows from the top with spaces between."""

    label = "shape, such as .x. xxx ..."

    def parse(self, text: str) -> Json:
        rows = halfwidth(text.replace("…", "...")).lower().split()
        if set("".join(rows)) - set("x.") or "x" not in "".join(rows):
            raise CellError("write a shape with x for each block and . for each gap, such as .x. xxx ...")
        if len(rows) > LARGEST_BOX or any(len(row) != len(rows) for row in rows):
            raise CellError(
                f"a piece turns in a square of up to {LARGEST_BOX} rows; make it as wide as it is tall"
            )
        if not _is_joined(set(turned(rows)[0])):
            raise CellError("a piece's blocks must join along their edges")
        return rows

    def format(self, value: Json) -> str:
        return " ".join(value)


class Offsets(Kind):
    label = "offsets, such as (-1,0) (1,2)"

    def parse(self, text: str) -> Json:
        text = halfwidth(text).replace("−", "-")
        offsets = [[int(x), int(y)] for x, y in _OFFSET.findall(text)]
        if _OFFSET.sub("", text) or len(offsets) > 12:
            raise CellError("write up to 12 offsets like (-1,0) (1,2): x to the right and y up, from -5 to 5")
        return offsets

    def format(self, value: Json) -> str:
        return " ".join(f"({x},{y})" for x, y in value)


def turned(box: list[str]) -> list[list[tuple[int, int]]]:
    """A shape's cells after no turn, one clockwise, two and three: y up, and lowest first."""
    top = len(box) - 1
    cells = [(x, top - down) for down, row in enumerate(box) for x, mark in enumerate(row) if mark == "x"]
    poses = []
    for _ in TURNS:
        poses.append(sorted(cells, key=lambda cell: cell[::-1]))
        cells = [(y, top - x) for x, y in cells]
    return poses


def _is_joined(cells: set[tuple[int, int]]) -> bool:
    edge = [cells.pop()]
    for x, y in edge:
        near = cells & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        cells -= near
        edge += near
    return not cells
