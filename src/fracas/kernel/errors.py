"""Mistakes that a user can make. Each says where, what, and what to do, and needs no traceback."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from unicodedata import east_asian_width

from fracas.kernel.place import Place

LISTED_NAMES = 24


class FracasError(Exception):
    """`code` names the kind of mistake for programs; the message is for people."""

    code = "error"


class IllegalCommand(FracasError):
    """The command was refused and the match is as it was."""

    code = "illegal_command"


class UnknownName(FracasError):
    """No such game, bot, pack or seat."""

    code = "unknown_name"


class BadOption(FracasError):
    code = "bad_option"


class BadFile(FracasError):
    """A file is missing, damaged, or from a newer Fracas."""

    code = "bad_file"


class Runaway(FracasError):
    """A pack's rows set each other off past a cap. The match can't go on."""

    code = "runaway"


class CellError(FracasError):
    """What is wrong with one cell's text. Whoever knows where the cell is makes it a `Fault`."""

    code = "bad_cell"

    def __init__(self, message: str, span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.span = span


@dataclass(frozen=True)
class Fault:
    """One problem in a pack. `span` is the part of `source`, the cell's text, to underline."""

    place: str
    message: str
    source: str = ""
    span: tuple[int, int] | None = None
    warning: bool = False
    # `place` in parts, for programs.
    at: Place | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        line = printable(f"{self.place}: {'warning: ' if self.warning else ''}{self.message}")
        if self.span is None:
            return line
        start, end = self.span
        source = printable(self.source)
        carets = " " * _width(source[:start]) + "^" * max(1, _width(source[start:end]))
        return f"{line}\n    {source}\n    {carets}"


class PackError(FracasError):
    """Every fault found in a pack."""

    code = "bad_pack"

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(tuple(faults))
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """'unknown status "brun"; did you mean "burn"?', or the names to choose from if none is close."""
    names = list(known)
    start = f'unknown {what} "{printable(str(name)[:80])}"'
    by_folded = {candidate.casefold(): candidate for candidate in names}
    close = get_close_matches(str(name)[:80].casefold(), by_folded, n=1)
    if close:
        return f'{start}; did you mean "{by_folded[close[0]]}"?'
    if not names:
        return f"{start}; there are none"
    more = ", ..." if len(names) > LISTED_NAMES else ""
    return f"{start}; choose from {', '.join(names[:LISTED_NAMES])}{more}"


def require(holds: bool, what: str) -> None:
    """Refuses a save that the rules could not have produced."""
    if not holds:
        raise BadFile(f"{what} can't be right")


def printable(text: str) -> str:
    """Blanks out control characters, so that a stranger's text can't drive a terminal or forge a line."""
    return "".join(char if char.isprintable() else " " for char in text)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
