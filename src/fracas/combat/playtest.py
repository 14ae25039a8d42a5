"""Arranges a fight that has a given row in it, for a designer to try that row.

The references between rows lead from it to a unit. If none do, the row is lent to a unit, in a copy of the
pack. A game's subclass says how a unit gets into a fight.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from fracas.kernel.game import Demo
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.packs.checking.embedded import restore_pack
from fracas.packs.checking.references import References, keyed_rows
from fracas.packs.kinds import ListOf
from fracas.packs.text import TEXT

# Rows with their tables' names. Each is used by the next.
Trail = Sequence[tuple[str, Row]]

_STACKS = 3


class Playtest:
    # The table of the units that rows are lent to, and the bot that plays the other seats.
    units: ClassVar[str]
    rival: ClassVar[str] = "random"
    # The table of skills, and the cells that one needs beside its effect.
    skills: ClassVar[str] = "skills"
    skill_cells: ClassVar[Row] = {}
    # The verb that brings a row of each of these tables about. So does a verb that starts with it.
    verbs: ClassVar[Mapping[str, str]] = {"statuses": "apply"}

    def __init__(self, tables: Sequence[Table], pack: Pack) -> None:
        self.tables = {table.name: table for table in tables}
        self.pack = self._given = pack

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        """Those of a match with this row in it, or None if it is no unit. It ends the `trail`."""
        raise NotImplementedError

    def demo(self, table: str, id: str) -> Demo | None:
        if self.tables[table].dotted:
            about = keyed_rows(id, list(self.tables.values()), self.pack)
            table, id = about[max(about)] if about else (table, id)
        options = self._arrange(table, self.pack.rows(table)[id])
        if options is None:
            return None
        pack = self.pack if self.pack is self._given else restore_pack(self.pack.to_json(), strict=True)
        return Demo(pack, options, self.rival)

    def lend(self, table: str, row: Row) -> Row | None:
        """Puts the row first in a list of the first unit's. Returns that unit, if it has such a list."""
        for column in self.tables[self.units].columns:
            if isinstance(column.kind, ListOf) and column.kind.refers == (table,):
                unit = self.pack.tables[self.units][0]
                held = [row["id"], *unit[column.name]][: column.kind.most]
                return self.change(self.units, unit, {column.name: held})
        return None

    def change(self, table: str, row: Row, cells: Mapping[str, Json]) -> Row:
        """For this match only. A new id adds the row."""
        rows = {**self.pack.rows(table)}
        rows[row["id"]] = changed = {**rows.get(row["id"], row), **cells}
        tables = {**self.pack.tables, table: list(rows.values())}
        self.pack = Pack(self.pack.game, self.pack.name, tables, self.pack.media)
        return changed

    def add(self, table: str, like: tuple[str, Row], cells: Mapping[str, Json]) -> Row:
        """A new row, with the name and the picture of another."""
        source, model = like
        id = model["id"]
        while id in self.pack.rows(table):
            id += "_"
        if name := self.pack.rows(TEXT.name).get(f"{source}.{model['id']}"):
            self.change(TEXT.name, {**name, "id": f"{table}.{id}"}, {})
        blank = {column.name: column.default for column in self.tables[table].columns}
        picture: Row = {
            key: model[key] for key in ("icon", "color", "image") if key in blank and model.get(key)
        }
        return self.change(table, {"id": id, **blank, **picture}, cells)

    def _arrange(self, table: str, row: Row) -> Options | None:
        trails = []
        for trail in self._trails(table, row):
            if (options := self.options(*trail[-1], trail)) is not None:
                return options
            trails.append(trail)
        for trail in trails:
            if unit := self.lend(*trail[-1]):
                return self.options(self.units, unit, [*trail, (self.units, unit)])
        for name, unused in (trail[-1] for trail in trails if trail[-1][0] in self.verbs):
            more = f", {_STACKS}, {'target' if unused['harmful'] else 'self'}" if "harmful" in unused else ""
            effect = f"{self.verbs[name]}({unused['id']}{more})"
            cells = {**self.skill_cells, "effect": effect, **self.aim(unused)}
            return self._arrange(self.skills, self.add(self.skills, (name, unused), cells))
        return None

    def aim(self, row: Row) -> Row:
        """The cells with which a skill that brings this row about is aimed."""
        return {}

    def _trails(self, table: str, row: Row) -> Iterator[Trail]:
        """To the row, its users, and theirs in turn."""
        trails: list[Trail] = [[(table, row)]]
        seen = {(table, row["id"])}
        for trail in trails:
            yield trail
            for name, user in sorted(self._users(*trail[-1]), key=self._is_unusual):
                if (name, user["id"]) not in seen:
                    seen.add((name, user["id"]))
                    trails.append([*trail, (name, user)])

    def _users(self, table: str, row: Row) -> Iterator[tuple[str, Row]]:
        verb = self.verbs.get(table)
        for found, user, before in References(self.pack, table, row["id"]).users(list(self.tables.values())):
            if verb is None or re.search(rf"\b{verb}\w*\s*\([^().]*$", before):
                yield found.name, user

    def _is_unusual(self, user: tuple[str, Row]) -> bool:
        """A unit that the settings name is in the usual match already, which can then stay as it is."""
        settings = [table for table in self.tables.values() if table.single]
        return not any(References(self.pack, user[0], user[1]["id"]).users(settings))
