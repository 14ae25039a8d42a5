"""The list of faults that a pass over a pack builds."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field

from fracas.kernel.errors import Fault, PackError, printable
from fracas.kernel.pack import Pack
from fracas.kernel.place import Place, column_letters
from fracas.kernel.schema import Table
from fracas.packs import limits

__all__ = ["Findings", "LinksOutside", "PackWarning", "Place", "Report", "Unreadable", "column_letters"]


class PackWarning(UserWarning):
    """Something in a pack that loads, but probably not as it was meant to."""


@dataclass(frozen=True)
class Report:
    """`pack` is None if there is any fault that isn't a warning. `tables` are those that it was read by."""

    pack: Pack | None
    faults: tuple[Fault, ...]
    tables: Sequence[Table] = field(default=(), compare=False, repr=False)

    def warn(self, stacklevel: int) -> "Report":
        """Issues the warnings through Python's `warnings`, as if the caller had, with this `stacklevel`."""
        for fault in self.faults:
            if fault.warning:
                warnings.warn(printable(f"{fault.place}: {fault.message}"), PackWarning, stacklevel + 1)
        return self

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


class LinksOutside(Unreadable):
    """The file is a link that leads out of its pack's folder."""


class Findings:
    """Collects faults in any order."""

    def __init__(self) -> None:
        self.errors = 0
        self.warnings = 0
        self._found: list[tuple[Place, Fault]] = []

    @property
    def full(self) -> bool:
        return self.errors > limits.FAULTS

    def error(self, place: Place, message: str, text: str = "", span: tuple[int, int] | None = None) -> None:
        self.errors += 1
        if not self.full:
            self._found.append((place, Fault(str(place), message, text, span, at=place)))

    def warn(self, place: Place, message: str) -> None:
        self.warnings += 1
        if self.warnings <= limits.FAULTS:
            self._found.append((place, Fault(str(place), message, warning=True, at=place)))

    def refuse(self, problem: Unreadable) -> None:
        self.error(problem.place, str(problem))

    def absorb(self, other: "Findings") -> None:
        self.errors += other.errors
        self.warnings += other.warnings
        self._found += other._found

    def report(self, pack: Pack | None = None, tables: Sequence[Table] = ()) -> Report:
        found = sorted(self._found, key=lambda entry: (entry[0].pack, entry[0]))
        faults = [fault for _, fault in found]
        if self.warnings > limits.FAULTS:
            faults.append(Fault("pack", f"only the first {limits.FAULTS} warnings are listed", warning=True))
        if self.full:
            faults.append(Fault("pack", f"stopped after {limits.FAULTS} faults; fix these and check again"))
        return Report(None if self.errors else pack, tuple(faults), tables)
