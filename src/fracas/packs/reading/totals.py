"""Tells a row of totals from a row of the table."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from math import isclose

from fracas.kernel.errors import CellError
from fracas.packs.characters import folded, quoted
from fracas.packs.numbers import read_number, settled
from fracas.packs.reading.grid import Line

_LABEL = re.compile(
    r"(grand|sub|sous|gesamt|zwischen)?"
    r"(totals?|sums?|overall|averages?|avg|mean|count"
    r"|gesamt|insgesamt|summe|ergebnis|mittelwert|durchschnitt|somme|totaux|moyenne|totales?|totali|totais"
    r"|suma|soma|somma|promedio|m[eé]dia|totaal|som|summa|totalt|ialt|yhteensä|razem|ogółem|łącznie|celkem"
    r"|součet|spolu|összesen|ukupno|toplam|jumlah|tổng(cộng)?|σύνολο|итого?|всего|сумма|среднее|разом|всього"
    r"|[合总總小共累][计計]|[总總][和数數]|求和|汇总|匯總|加總|集計|総計|計|平均[值値]?|합계|총계|소계|평균"
    r"|รวม|المجموع|الإجمالي|סהכ)(general|général|geral)?"
)
_LONGEST_LABEL = 30
_NOTHING = ("", "-", "–", "—")


class _Column:
    def __init__(self, amounts: Sequence[float]) -> None:
        self.total = sum(amounts)
        self.mean = self.total / max(len(amounts), 1)
        self.largest = max(amounts, default=0)

    def is_summed_up_by(self, value: float) -> bool:
        return isclose(value, self.total) or isclose(value, self.mean, rel_tol=0.01)


def is_calculated_total(line: Line, key: int) -> bool:
    """Formulas that sum up their own columns, beside a label such as Total or none. That leaves no doubt."""
    return bool(line.summaries) and (not _cell(line, key) or _is_label(_cell(line, key)))


def doubtful_totals(lines: Sequence[Line], key: int, columns: Collection[int]) -> Iterator[tuple[Line, str]]:
    """The rows that look like totals, each with what to tell the user.

    They are not skipped: typed totals stop adding up at the next edit, and a row may be called anything.
    """
    others = [at for at in columns if at != key]
    labelled = {line.number for line in lines if _is_label(_cell(line, key))}
    rows = [line for line in lines if line.number not in labelled]
    figures = {at: _Column(_amounts(_cell(row, at) for row in rows)) for at in others if labelled}
    for line in lines:
        if not line.summaries and line.number not in labelled:
            continue
        filled = [at for at in others if _cell(line, at) not in _NOTHING]
        if line.summaries and set(filled) <= set(line.summaries):
            otherwise = "type its values in place of the formulas"
        elif (
            line.number in labelled and rows and _sums_up(line, {at: figures[at] for at in filled}, len(rows))
        ):
            otherwise = "give it another id"
        else:
            continue
        problem = f"{quoted(_cell(line, key))} looks like a row of totals; put # before it to make it a note"
        yield line, f"{problem}, or {otherwise} if it belongs in the table"


def _sums_up(line: Line, columns: Mapping[int, _Column], count: int) -> bool:
    """It holds only numbers. One is its column's sum or mean, or each is a count or beyond any row's."""
    values = _amounts(_cell(line, at) for at in columns)
    if len(values) < len(columns):
        return False
    pairs = list(zip(values, columns.values(), strict=True))
    if count > 1 and any(value and column.is_summed_up_by(value) for value, column in pairs):
        return True
    return all(value == count or value >= column.largest for value, column in pairs)


def _amounts(cells: Iterator[str]) -> list[float]:
    amounts = []
    for cell in cells:
        with suppress(CellError):
            # Taking any `1.200` for thousands is close enough here.
            amounts.append(float(read_number(settled(cell, " "))[0]))
    return amounts


def _is_label(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and _LABEL.fullmatch(folded(text)) is not None


def _cell(line: Line, at: int) -> str:
    return line.cells[at] if at < len(line.cells) else ""
