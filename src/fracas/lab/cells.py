"""Names cells and ranges of values, as `ships.big.hp=10..30:5`, and makes packs with other values in them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from fracas.combat.game import SceneGame
from fracas.kernel.errors import BadOption, CellError, PackError, printable, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game
from fracas.kernel.schema import Column, by_any_name
from fracas.lab.names import id_called
from fracas.lab.results import CellChange
from fracas.packs.characters import halfwidth
from fracas.packs.kinds import unknown_row
from fracas.packs.loader import restore_pack
from fracas.packs.numbers import read_number

MOST_VALUES = 200

_ADDRESS = re.compile(r"([^.]+)\.(.+)\.([^.#]+)(?:#([0-9]{1,3}))?")
_NUMBER = re.compile(r"(?<![\w.])[0-9]+(?:\.[0-9]+)?%?(?![\w.])")
_RANGE = re.compile(r"(x?)([^x:]+?)\.{2,3}(x?)([^x:]+)(?::(.+))?")


@dataclass(frozen=True)
class Cell:
    """With a `place`, it is only that number in the cell's text, counting from 1."""

    table: str
    id: str
    column: Column
    place: int = 0

    def __str__(self) -> str:
        return f"{self.table}.{self.id}.{self.column.name}" + (f"#{self.place}" if self.place else "")

    def __hash__(self) -> int:
        return hash(str(self))

    def holds_number(self, pack: Pack) -> bool:
        try:
            read_number(self.text(pack))
        except (BadOption, CellError):
            return False
        return True

    def whole(self, pack: Pack) -> str:
        """A unit's blank cell for one of the pack's stats stands for that stat's own."""
        value, stat = (
            pack.rows(self.table)[self.id][self.column.name],
            pack.rows("stats").get(self.column.name),
        )
        game = find_game(pack.game)
        if (
            value is None
            and stat
            and isinstance(game, SceneGame)
            and self.table in game.schema.vocabulary.units
        ):
            return str(stat["max"] or "") if stat["kind"] == "pool" else str(stat["base"] or 0)
        return _text(self.column, value)

    def text(self, pack: Pack) -> str:
        whole = self.whole(pack)
        if not self.place:
            return whole
        numbers = _NUMBER.findall(whole)
        if len(numbers) < self.place:
            raise BadOption(printable(f'{self}: "{whole}" has {len(numbers)} numbers in it'))
        return str(numbers[self.place - 1])


@dataclass(frozen=True)
class Span:
    """From `low` to `high`, both included. `percent` says how its values are written."""

    low: Decimal
    high: Decimal
    step: Decimal
    percent: bool

    @property
    def steps(self) -> int:
        return int((self.high - self.low) / self.step)

    def text(self, steps: int) -> str:
        value = (self.low + steps * self.step) * (100 if self.percent else 1)
        return f"{value.normalize():f}{'%' if self.percent else ''}"


def find_cells(pack: Pack, address: str) -> list[Cell]:
    """An id of `*` is every row. A row's name can stand for its id."""
    parts = _ADDRESS.fullmatch(address.strip())
    if parts is None:
        raise BadOption(
            printable(f'"{address}" is not a cell; write TABLE.ID.COLUMN, and #2 for its second number')
        )
    table, id, column, place = parts.groups()
    tables = by_any_name(find_game(pack.game).tables_of(pack))
    if table not in tables:
        raise BadOption(printable(f"{address}: {unknown('table', table, tables)}"))
    table, column = tables[table].name, tables[table].former.columns.get(column, column)
    rows, columns = pack.rows(table), {each.name: each for each in tables[table].columns}
    if id != "*" and id not in rows:
        id = id_called(pack, id, {each: (table, each) for each in rows})
    if id != "*" and id not in rows:
        raise BadOption(printable(f"{address}: {unknown_row(tables[table].noun, id, rows)}"))
    if column not in columns:
        raise BadOption(printable(f"{address}: {unknown('column', column, columns)}"))
    if table in ("columns", "tables") and column == "default":
        # A loaded pack no longer knows which of its cells were blank.
        advice = "vary the cells that take it, or put the number in a word"
        raise BadOption(printable(f"{address}: a default can't be varied; {advice}"))
    return [Cell(table, each, columns[column], int(place or 0)) for each in (rows if id == "*" else [id])]


def read_span(text: str, now: str, about: int) -> Span:
    """`LOW..HIGH[:STEP]`. `x2` is twice the value `now`. With no step, a round one gives about that many."""
    parts = _RANGE.fullmatch(text.strip())
    if parts is None:
        raise BadOption(printable(f'"{text}" is not a range; write LOW..HIGH, LOW..HIGH:STEP or x0.5..x2'))
    try:
        (low, percent), (high, also) = read_number(parts[2]), read_number(parts[4])
        step = read_number(parts[5])[0] if parts[5] else None
        if parts[1] or parts[3]:
            base, percent = read_number(now)
            grain = step or (
                Decimal("0.01") if percent else Decimal(1).scaleb(min(0, int(base.as_tuple().exponent)))
            )
            low = (base * low / grain).to_integral_value("ROUND_CEILING") * grain if parts[1] else low
            high = (base * high / grain).to_integral_value("ROUND_FLOOR") * grain if parts[3] else high
    except CellError as error:
        raise BadOption(printable(f"the range {text}: {error}")) from None
    if low > high or (step is not None and step <= 0):
        raise BadOption(printable(f"the range {text} is empty; put the lower end first, and a step above 0"))
    percent = percent or also
    if not (parts[1] or parts[3]):
        if step is not None and step > high - low > 0:
            advice = "write the step as a percentage too" if percent else "use a smaller one"
            raise BadOption(printable(f"the step in {text} is larger than the range; {advice}"))
        if percent and _NUMBER.fullmatch(now) and not now.endswith("%") and Decimal(now) > 1:
            times = f"x{low.normalize():f}..x{high.normalize():f}"
            raise BadOption(
                printable(f"this cell holds {now}, not a percentage; for multiples, write {times}")
            )
    if step is None:
        whole = not percent and low == int(low) and high == int(high)
        step = _round_step((high - low) / about, Decimal(1 if whole else "0.01"))
    return Span(low, high, step, percent)


def _round_step(rough: Decimal, least: Decimal) -> Decimal:
    power = Decimal(1).scaleb(rough.adjusted())
    return (
        next(power * times for times in (1, 2, 5, 10) if power * times >= rough) if rough > least else least
    )


def read_values(text: str, now: str = "") -> list[str]:
    """A range, or values between commas. Values with commas outside brackets go between `|`."""
    if ".." in text:
        span = read_span(text, now, 10)
        values = [span.text(steps) for steps in range(min(span.steps, MOST_VALUES) + 1)]
    else:
        values = [value.strip() for value in (text.split("|") if "|" in text else _at_commas(text))]
        values = list(filter(None, values))
    if not values:
        raise BadOption("the range is empty; write =LOW..HIGH, or values between commas")
    if len(values) > MOST_VALUES:
        raise BadOption(printable(f"{text} has over {MOST_VALUES} values; use a larger step"))
    return values


def _at_commas(text: str) -> Iterator[str]:
    start = depth = 0
    for at, char in enumerate(halfwidth(text)):
        depth += (char in "([") - (char in ")]")
        if char == "," and depth <= 0:
            yield text[start:at]
            start = at + 1
    yield text[start:]


def with_values(pack: Pack, texts: Mapping[Cell, str]) -> Pack:
    """Checked like any other pack. Raises `BadOption`."""
    data = pack.to_json()
    # Later numbers first, so that changing one can't move another.
    for cell, text in sorted(texts.items(), key=lambda entry: -entry[0].place):
        row, name = next(row for row in data["tables"][cell.table] if row["id"] == cell.id), cell.column.name
        whole = text
        if cell.place:
            whole = _text(cell.column, row[name]) or cell.whole(pack)
            start, end = list(_NUMBER.finditer(whole))[cell.place - 1].span()
            whole = whole[:start] + text + whole[end:]
        try:
            row[name] = cell.column.kind.parse(whole)
        except CellError as error:
            raise BadOption(printable(f"{cell}: {error}")) from None
    try:
        varied = restore_pack(data, strict=True)
    except PackError as error:
        values = ", ".join(f"{cell}={text}" for cell, text in list(texts.items())[:3])
        raise BadOption(f"{printable(values)} gives a pack with faults:\n{error}") from None
    varied.source = pack.source
    return varied


def cell_changes(before: Pack, after: Pack) -> Iterator[CellChange]:
    """Either pack may have tables and columns that the other lacks, or has with another type."""
    old, new = _columns_of(before), _columns_of(after)
    for table in old | new:
        columns, rows = (old.get(table, {}), new.get(table, {})), (before.rows(table), after.rows(table))
        for id in {**rows[0], **rows[1]}:
            if id not in rows[0] or id not in rows[1]:
                yield CellChange(table, id, None, "", "added" if id in rows[1] else "removed")
                continue
            for name in columns[0] | columns[1]:
                if rows[0][id].get(name) == rows[1][id].get(name):
                    continue
                was, now = (
                    _text(known[name], found[id][name]) if name in known else ""
                    for known, found in zip(columns, rows, strict=True)
                )
                if was != now:
                    yield CellChange(table, id, name, was, now)


def _columns_of(pack: Pack) -> dict[str, dict[str, Column]]:
    tables = find_game(pack.game).tables_of(pack)
    return {table.name: {column.name: column for column in table.columns} for table in tables}


def _text(column: Column, value: Json) -> str:
    return "" if value is None else column.kind.format(value)
