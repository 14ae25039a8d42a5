"""The cells of one CSV file or one sheet as text, before anyone knows which row is the header."""

from dataclasses import dataclass, field

from fracas.packs.report import Place


@dataclass(slots=True)
class Line:
    """A row that isn't blank, numbered as a spreadsheet shows it."""

    number: int
    cells: list[str]
    # Why a cell has no value, by its index: it holds an error, a date or an unsaved formula.
    spoiled: dict[int, str] | None = None
    # The cells as a spreadsheet would split them, if that would cut through a pair of brackets.
    unjoined: list[str] | None = None
    # Where a CSV row starts and ends in the file's text, once its line endings are made uniform.
    start: int = 0
    end: int = 0
    # The indexes of the cells whose formulas sum up their own columns.
    summaries: tuple[int, ...] = ()


@dataclass
class Grid:
    place: Place
    lines: list[Line]
    # Empty for a sheet of a workbook.
    delimiter: str = ""
    warnings: list[str] = field(default_factory=list)
