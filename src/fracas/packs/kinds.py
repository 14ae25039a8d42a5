"""The usual column types. Each turns a cell's text into plain JSON, and back."""

import re
from collections.abc import Collection
from decimal import Decimal
from unicodedata import normalize

from fracas.kernel.errors import CellError, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs import limits
from fracas.packs.characters import halfwidth, quoted
from fracas.packs.numbers import four_decimals, read_number, refuse_thousands_point

__all__ = [
    "Color",
    "Flag",
    "Id",
    "ListOf",
    "Number",
    "OneOf",
    "Ref",
    "Share",
    "Text",
    "Whole",
    "Word",
    "halfwidth",
]

BILLION = 1_000_000_000
LONGEST_ID = 100

_WHOLE_WITH_ZEROS = re.compile(r"([0-9]+)[.,]0{1,2}")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_YES = {"yes", "y", "true", "1", "on", "是", "真", "✓", "√", "wahr", "vrai", "verdadero", "vero", "ja", "oui"}
_YES |= {"sí", "sì", "si", "sim", "verdadeiro", "waar", "prawda", "истина"}
_NO = {"no", "n", "false", "0", "off", "否", "假", "falsch", "faux", "falso", "nein", "non"}
_NO |= {"não", "nee", "onwaar", "fałsz", "ложь"}


class Text(Kind):
    """Any text, kept as it was typed."""


class Id(Kind):
    """A row's id. A spreadsheet may store `2` as `2.0`; both are the id "2"."""

    label = "id"
    stray = re.compile(r"\W")
    rule = "an id holds only letters, digits and underscores"

    def parse(self, text: str) -> Json:
        name = halfwidth(text)
        if whole := _WHOLE_WITH_ZEROS.fullmatch(name):
            name = whole[1]
        name = normalize("NFC", name)
        if stray := self.stray.search(name):
            what = "a space" if stray[0].isspace() else quoted(stray[0])
            raise CellError(f"{quoted(text)} has {what} in it; {self.rule}", stray.span())
        if len(name) > LONGEST_ID:
            raise CellError(f"{quoted(text)} is longer than {LONGEST_ID} characters")
        return name


class Word(Id):
    """A free identifier, such as a tag or an icon's name."""

    label = "word"
    stray = re.compile(r"[^\w-]")
    rule = "a word holds only letters, digits, underscores and hyphens"


class Ref(Id):
    """The id of a row in `table`. `noun` is what messages call such a row."""

    def __init__(self, table: str, noun: str) -> None:
        self.table = table
        self.noun = noun
        self.label = f"id in {table}"
        self.refers = (table,)

    def check(self, value: Json, pack: Pack) -> None:
        if value not in pack.rows(self.table):
            raise CellError(unknown_row(self.noun, value, pack.rows(self.table)))


class RefToAny(Id):
    """The id of a row in one of several tables, or a mark for a `gap`."""

    def __init__(self, tables: tuple[str, ...], noun: str, gap: str = "") -> None:
        self.refers = tables
        self.noun = noun
        self.gap = gap
        self.label = f"id in {' or '.join(tables)}"

    def check(self, value: Json, pack: Pack) -> None:
        if value != self.gap and not any(value in pack.rows(table) for table in self.refers):
            raise CellError(
                unknown_row(self.noun, value, [id for table in self.refers for id in pack.rows(table)])
            )


class Number(Kind):
    """At most four decimals, which is what rule numbers hold. An `int` if whole, else a `float`."""

    noun = "number"

    def __init__(self, low: float = -BILLION, high: float = BILLION) -> None:
        self.low = low
        self.high = high
        self.label = self.noun if (low, high) == (-BILLION, BILLION) else f"{self.noun} {self._range()}"

    def parse(self, text: str) -> Json:
        return self._bounded(text, read_number(text)[0])

    def format(self, value: Json) -> str:
        return f"{value:.15g}"

    def _bounded(self, text: str, exact: Decimal) -> int | float:
        refuse_thousands_point(text, self.low, self.high)
        value = four_decimals(exact) if abs(exact) < BILLION**2 else float(exact)
        if value is None:
            raise CellError(self._too_fine(text, exact))
        if not self.low <= value <= self.high:
            raise CellError(f"{text} is out of range; write a {self.noun} {self._range()}")
        return value

    def _too_fine(self, text: str, exact: Decimal) -> str:
        nearest = round(float(exact), 4)
        advice = f"round it to {self.format(nearest)}" if nearest else "the least above 0 is 0.0001"
        return f"{text} has too many decimals; {advice}"

    def _range(self) -> str:
        return f"from {self.format(self.low)} to {self.format(self.high)}"


class Whole(Number):
    noun = "whole number"

    def parse(self, text: str) -> Json:
        exact, percent = read_number(text)
        if percent:
            raise CellError(f"{text} is a percentage; write a whole number")
        value = self._bounded(text, exact)
        if not isinstance(value, int):
            raise CellError(self._too_fine(text, exact))
        return value

    def _too_fine(self, text: str, exact: Decimal) -> str:
        return f"{text} is not a whole number"


class Share(Number):
    """`85%` or `0.85`. A bare `30` could mean 30% or 3000%, so it is refused."""

    noun = "percentage"

    def __init__(self, low: float = 0, high: float = 1) -> None:
        super().__init__(low, high)

    def parse(self, text: str) -> Json:
        exact, percent = read_number(text)
        bare = abs(exact) > 1 and (exact == int(exact) or not self.low <= exact <= self.high)
        if bare and not percent:
            raise CellError(f'{text} needs a percent sign; did you mean "{text}%"?')
        return self._bounded(text, exact)

    def format(self, value: Json) -> str:
        return f"{round(value * 100, 2):.15g}%"


class Flag(Kind):
    label = "yes or no"
    choices = ("yes", "no")
    # Regular expressions for the ways that each is written.
    YES, NO = (rf"(?i)^(?:{'|'.join(sorted(words))})(?:\.0)?$" for words in (_YES, _NO))

    def parse(self, text: str) -> Json:
        word = halfwidth(text).casefold().removesuffix(".0")
        if word not in _YES and word not in _NO:
            raise CellError(f"{quoted(text)} is neither yes nor no")
        return word in _YES

    def format(self, value: Json) -> str:
        return "yes" if value else "no"


class OneOf(Kind):
    """One of a few words, in any letter case."""

    def __init__(self, *words: str) -> None:
        self.words = self.choices = words
        self.label = f"one of {', '.join(words)}"
        self._spellings = {self._spelling(word): word for word in words}

    def parse(self, text: str) -> Json:
        word = text if text in self.words else self._spellings.get(self._spelling(text))
        if word is None:
            raise CellError(unknown("choice", text, self.words))
        return word

    @staticmethod
    def _spelling(text: str) -> str:
        return re.sub(r"[\s_-]+", "_", halfwidth(text).casefold())


class Color(Kind):
    label = "colour as #rrggbb"

    def parse(self, text: str) -> Json:
        color = halfwidth(text).lower()
        if not re.fullmatch("#[0-9a-f]{6}", color):
            raise CellError(f"{quoted(text)} is not a colour; write # and six hex digits, such as #3fb8af")
        return color


class ListOf(Kind):
    """Items between spaces, commas, semicolons or 、, with or without square brackets around them all."""

    def __init__(self, kind: Kind, most: int | None = None) -> None:
        self.kind = kind
        self.most = most
        self.refers = kind.refers
        self.label = f"list, each item: {kind.label}" + (f" (at most {most})" if most is not None else "")

    def parse(self, text: str) -> Json:
        spans = self.spans(text)
        if not spans:
            raise CellError("this list has no items; leave the cell blank, or write - for the default")
        if self.most is not None and len(spans) > self.most:
            extra = (spans[self.most][0], spans[-1][1])
            raise CellError(f"this list has {len(spans)} items; the most is {self.most}", extra)
        if isinstance(self.kind, Number):
            _refuse_thousands_comma(halfwidth(text), self.kind)
        values = []
        for start, end in spans:
            try:
                values.append(self.kind.parse(text[start:end]))
            except CellError as error:
                raise CellError(str(error), (start, end)) from None
        return values

    def format(self, value: Json) -> str:
        return " ".join(map(self.kind.format, value))

    def check(self, value: Json, pack: Pack) -> None:
        for index, item in enumerate(value):
            try:
                self.kind.check(item, pack)
            except CellError as error:
                raise ItemError(str(error), index) from None

    @staticmethod
    def spans(text: str) -> list[tuple[int, int]]:
        """Where each item is in a cell's text."""
        text = halfwidth(text)
        if text.startswith("[") and text.endswith("]"):
            text = f" {text[1:-1]} "
        if gap := re.search(r"[,;]\s*[,;]", text):
            raise CellError("an item is missing between these separators", gap.span())
        return [item.span() for item in re.finditer(r"[^\s,;]+", text)]


class ItemError(CellError):
    """`check` sees a list's values and not its text, so it names the item for the loader to underline."""

    def __init__(self, message: str, index: int) -> None:
        super().__init__(message)
        self.index = index


def _refuse_thousands_comma(text: str, kind: Number) -> None:
    """`[80,120]` and `80,120,160` are plainly lists, but `1,200` and `900 1,200` may hold thousands."""
    for part in re.finditer(r"[^\s;]+", text):
        digits = part[0].removesuffix(",")
        if _THOUSANDS.fullmatch(digits) and int(digits.replace(",", "")) <= kind.high:
            advice = "leave the comma out, or put a space after it"
            raise CellError(f'"{digits}" could be one number or two; {advice}', part.span())


def unknown_row(noun: str, id: str, ids: Collection[str]) -> str:
    if len(ids) > limits.SUGGESTION_ROWS:
        return f"unknown {noun} {quoted(id)}"
    return unknown(noun, id, ids)
