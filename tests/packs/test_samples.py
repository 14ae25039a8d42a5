"""The same two tables, saved or typed in each of the ways under samples/."""

import json
import re
from pathlib import Path

import pytest

from fracas.kernel.errors import CellError
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs.kinds import Number, Text, halfwidth
from fracas.packs.loader import read_tables

SAMPLES = Path(__file__).parent / "samples"
REFUSED = {
    "formula-unsaved": ("effect.xlsx, sheet Sheet1, D3 (2, time)", "no saved value"),
    "became-a-date": ("cardMove.xlsx, sheet Sheet1, C2 (1, move)", "into a date"),
}
# Their faults are in what the cells mean, which the tests of choreography cover.
MISWRITTEN = {"missing-id", "doubled-comma", "cycle"}


class Brackets(Kind):
    def parse(self, text):
        try:
            return json.loads(re.sub("[A-Za-z]+", r'"\g<0>"', halfwidth(text)))
        except ValueError:
            raise CellError("not a list") from None


def table(name, first):
    kinds = {first: Text(), "move": Brackets(), "time": Number(0, 60), "callback": Brackets()}
    return Table(name, "step", "", tuple(Column(column, kind, "") for column, kind in kinds.items()))


TABLES = (table("cardMove", "act"), table("effect", "file"))
EXPECTED = {
    "cardMove": [["1", "walk", [1, 5], 0.5, ["effect", 1]], ["2", "walk", [5, 1], 0.5, ["over", 1]]],
    "effect": [
        ["1", "eagle", [6, 8], 0.5, [[1.5, ["cardMove", 2]], [1.5, ["effect", 2]], [1, ["effect", 3]]]],
        ["2", "火球", [5, 2], 0.25, None],
        ["3", "爆炸", None, 1, None],
    ],
}


@pytest.mark.parametrize(
    "case", sorted({folder.name for folder in SAMPLES.iterdir()} - set(REFUSED) - MISWRITTEN)
)
def test_an_ordinary_file_reads_like_a_clean_one(case):
    report = read_tables(SAMPLES / case, TABLES)
    assert {
        name: [list(row.values()) for row in rows] for name, rows in report.require().tables.items()
    } == EXPECTED
    assert [fault.place for fault in report.faults] == (["effect.csv"] if case == "gbk" else [])


@pytest.mark.parametrize("case", REFUSED)
def test_a_cell_that_lost_its_value_is_named(case):
    place, message = REFUSED[case]
    report = read_tables(SAMPLES / case, TABLES)
    assert (report.pack, [fault.place for fault in report.faults]) == (None, [place])
    assert message in report.faults[0].message
