"""Reads a folder that has the two tables of steps and need have nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fracas.choreography.chains import CARD_MOVE, EFFECT, Link, skill_problem
from fracas.choreography.schema import TABLES
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Table
from fracas.packs.kinds import Text
from fracas.packs.loader import Report, read_tables

_UNCHECKED = ("act", "file", "sound")


def read_loose(folder: Path, start: Link) -> Report:
    """Acts, looks and sounds may have any name. The row `start` is checked as a skill's first step."""
    return read_tables(
        folder, [_loosened(table, start) if table.name in (CARD_MOVE, EFFECT) else table for table in TABLES]
    )


def _loosened(table: Table, start: Link) -> Table:
    def check(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
        yield from table.check(row, pack) if table.check else ()
        if (table.name, row["id"]) == start and (problem := skill_problem([[0, *start]], pack)):
            yield "callback", problem

    columns = tuple(replace(each, kind=Text()) if each.name in _UNCHECKED else each for each in table.columns)
    return replace(table, columns=columns, check=check, stock=None, required=table.name == start[0])
