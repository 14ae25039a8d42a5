"""Reads the nested lists that `move` and `callback` cells hold, such as `[[1.5,[effect,2]]]`."""

import re
from dataclasses import dataclass

from fracas.kernel.errors import CellError
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.characters import halfwidth

_TOKEN = re.compile(r"[\[\],;]|[^\s\[\],;]+")
_DEEPEST = 4


@dataclass(frozen=True)
class Item:
    """A list if it has `items`, and otherwise a `word`."""

    span: tuple[int, int]
    word: str = ""
    items: tuple["Item", ...] = ()

    def read(self, kind: Kind) -> Json:
        if self.items:
            raise CellError("this should be one value, not a list", self.span)
        try:
            return kind.parse(self.word)
        except CellError as error:
            raise CellError(str(error), self.span) from None


def read_list(text: str) -> Item:
    """The outermost brackets may be left off. Raises `CellError`."""
    open_lists: list[tuple[int, list[Item]]] = [(0, [])]
    wants_item = True
    for token in _TOKEN.finditer(halfwidth(text)):
        mark, span = token[0], token.span()
        if mark in (",", ";", "]"):
            if wants_item:
                raise CellError(f'an item is missing before this "{mark}"', span)
        elif not wants_item:
            raise CellError("a comma is missing before this", span)
        if mark == "[":
            if len(open_lists) > _DEEPEST:
                raise CellError("these brackets are nested too deeply", span)
            open_lists.append((span[0], []))
        elif mark == "]":
            if len(open_lists) == 1:
                raise CellError("this bracket closes nothing", span)
            start, items = open_lists.pop()
            open_lists[-1][1].append(Item((start, span[1]), items=tuple(items)))
        elif mark not in (",", ";"):
            open_lists[-1][1].append(Item(span, mark.strip("\"'")))
        wants_item = mark in ("[", ",", ";")
    start, items = open_lists[-1]
    if len(open_lists) > 1:
        raise CellError("this bracket is never closed", (start, start + 1))
    if wants_item:
        raise CellError("an item is missing at the end", (len(text) - 1, len(text)))
    return items[0] if len(items) == 1 and items[0].items else Item((0, len(text)), items=tuple(items))
