"""Where each fault is, and the list of them that a pass over a pack builds."""

from dataclasses import dataclass
from typing import NamedTuple

from fracas.kernel.errors import Fault, PackError
from fracas.kernel.pack import Pack
from fracas.packs import limits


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

    def __str__(self) -> str:
        parts = [self.pack and f"pack {self.pack}", self.file, self.sheet and f"sheet {self.sheet}"]
        if self.row:
            parts.append(f"{column_letters(self.column)}{self.row}" if self.column else f"row {self.row}")
        where = ", ".join(filter(None, parts))
        about = ", ".join(filter(None, (self.id[:40], self.heading)))
        return f"{where} ({about})" if about else where


@dataclass(frozen=True)
class Report:
    """`pack` is None if there is any fault that isn't a warning."""

    pack: Pack | None
    faults: tuple[Fault, ...]

    def require(self) -> Pack:
        """The pack, or a `PackError` with the reasons why there is none."""
        if self.pack is None:
            raise PackError([fault for fault in self.faults if not fault.warning])
        return self.pack


class Unreadable(Exception):
    """Nothing more can be read from this file or sheet."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


class Findings:
    """Collects faults in any order."""

    def __init__(self) -> None:
        self.errors = 0
        self._found: list[tuple[Place, Fault]] = []

    @property
    def full(self) -> bool:
        return self.errors > limits.FAULTS

    def error(self, place: Place, message: str, text: str = "", span: tuple[int, int] | None = None) -> None:
        self.errors += 1
        if not self.full:
            self._found.append((place, Fault(str(place), message, text, span)))

    def warn(self, place: Place, message: str) -> None:
        self._found.append((place, Fault(str(place), message, warning=True)))

    def refuse(self, problem: Unreadable) -> None:
        self.error(problem.place, str(problem))

    def report(self, pack: Pack | None = None) -> Report:
        found = sorted(self._found, key=lambda entry: (entry[0].pack, entry[0]))
        faults = [fault for _, fault in found]
        if self.full:
            faults.append(Fault("pack", f"stopped after {limits.FAULTS} faults; fix these and check again"))
        return Report(None if self.errors else pack, tuple(faults))


def column_letters(number: int) -> str:
    letters = ""
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters
