"""Where in a pack's files something is, as a spreadsheet numbers it."""

from typing import NamedTuple


class Place(NamedTuple):
    """A file, sheet, row or cell. Rows and columns count from 1, and 0 is none. Sorts in reading order."""

    file: str
    sheet: str = ""
    row: int = 0
    column: int = 0
    id: str = ""
    heading: str = ""
    # Set only for a cell that is inherited from another pack.
    pack: str = ""
    table: str = ""

    def __str__(self) -> str:
        parts = [self.pack and f"pack {self.pack}", self.file, self.sheet and f"sheet {self.sheet}"]
        if self.row:
            parts.append(f"{column_letters(self.column)}{self.row}" if self.column else f"row {self.row}")
        where = ", ".join(filter(None, parts))
        about = ", ".join(filter(None, (self.id[:40], self.heading)))
        return f"{where} ({about})" if about else where


def column_letters(number: int) -> str:
    letters = ""
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters
