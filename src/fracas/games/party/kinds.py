"""A formation as it is written: up to eight slots, each empty, `name` or `name@factor`."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from fracas.kernel.errors import CellError, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.kinds import Id, Number, halfwidth

# Two rows of four. Slots 0 to 3 are the front row, and slot N + 4 stands behind slot N.
COLUMNS: Final = 4
SLOTS: Final = 8
MOST_FACTOR = 1000

_EMPTY = ("", "-", "_", "undefined", "null")
_FACTOR = Number()


class Formation(Kind):
    """The value is eight strings, empty for an empty slot."""

    label = "formation"
    refers = ("characters",)

    def parse(self, text: str) -> Json:
        spans = list(_spans(halfwidth(text)))
        if len(spans) > SLOTS:
            raise CellError(f"a formation has {SLOTS} slots, and this is a ninth", spans[SLOTS])
        slots = [_slot(halfwidth(text)[start:end], (start, end)) for start, end in spans]
        if not any(slots):
            raise CellError("a side can't be empty; put a character in a slot")
        return slots + [""] * (SLOTS - len(slots))

    def format(self, value: Json) -> str:
        return ", ".join(slot or "_" for slot in value)

    def check(self, value: Json, pack: Pack) -> None:
        known = pack.rows("characters")
        for slot, name, _ in occupants(value):
            if name not in known:
                raise CellError(f"slot {slot + 1}: {unknown('character', name, known)}")


def occupants(formation: Sequence[str]) -> Iterator[tuple[int, str, float]]:
    """The slot, character and factor of each slot that isn't empty."""
    for slot, written in enumerate(formation):
        if written:
            name, _, factor = written.partition("@")
            yield slot, name, float(factor or 1)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Commas or semicolons separate slots, or else spaces do. Brackets and quotes are optional."""
    if text.startswith("[") and text.endswith("]"):
        text = f" {text[1:-1]} "
    if not re.search("[,;]", text):
        yield from (item.span() for item in re.finditer(r"[^\s@]*(?:\s*@\s*\S*|\S)", text))
        return
    start = 0
    for part in re.split("[,;]", text.rstrip().removesuffix(",")):
        first = start + len(part) - len(part.lstrip())
        yield first, first + len(part.strip())
        start += len(part) + 1


def _slot(text: str, span: tuple[int, int]) -> str:
    text = text.strip("\"' ")
    if text.casefold() in _EMPTY:
        return ""
    name, at, written = (part.strip() for part in text.partition("@"))
    try:
        if not name:
            raise CellError("a character's id is missing before the @")
        name = Id().parse(name)
        factor = _factor(written) if at else 1
    except CellError as error:
        raise CellError(str(error), span) from None
    return f"{name}@{_FACTOR.format(factor)}" if factor != 1 or name.casefold() in _EMPTY else name


def _factor(text: str) -> float:
    try:
        factor: float = _FACTOR.parse(text)
    except CellError as error:
        raise CellError(f"the factor after @ must be a number, such as 0.3: {error}") from None
    if not 0 < factor <= MOST_FACTOR:
        raise CellError(f"a factor is above 0 and at most {MOST_FACTOR}, not {text}")
    return factor
