"""Reads a pack whose own rows declare some of its tables and columns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.records import plain
from fracas.kernel.schema import Table
from fracas.packs.checking.merging import Draft
from fracas.packs.report import Findings
from fracas.packs.text import with_languages

# For the declarations, then for the tables that they declare, and then for a grid over those tables' ids.
_MOST_READINGS = 3

Reader = Callable[[Sequence[Table], Findings], dict[str, Draft]]


def read_all(
    game: Game, tables: Sequence[Table], read: Reader, findings: Findings, languages: Sequence[str]
) -> tuple[Sequence[Table], dict[str, Draft]]:
    """Begins with these tables. Only the last reading's faults count, and most packs need just one."""
    for reading in range(1, _MOST_READINGS + 1):
        found = Findings()
        drafts = read(with_languages(tables, languages), found)
        rows = {name: [row.values for row in draft.rows.values()] for name, draft in drafts.items()}
        declared = game.tables_of(Pack(game.name, "", rows))
        if declared is tables or reading == _MOST_READINGS:
            break
        tables = declared
    findings.absorb(found)
    return with_languages(tables, languages), drafts


def fitted(draft: Draft, table: Table) -> Draft:
    """A copy of an inherited table, with the columns that it has in the pack that inherits it."""
    defaults: Mapping[str, object] = {"id": "", **{column.name: column.default for column in table.columns}}
    if all(row.values.keys() == defaults.keys() for row in list(draft.rows.values())[:1]):
        return replace(draft)
    rows = {
        id: replace(
            row, values={name: row.values.get(name, plain(default)) for name, default in defaults.items()}
        )
        for id, row in draft.rows.items()
    }
    return replace(draft, rows=rows)
