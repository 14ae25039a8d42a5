"""Writes the stock battle's codex. A game's own column is told by its phrase `note.COLUMN`, if it has one."""

from typing import TypeVar

from fracas.choreography.staging import staging
from fracas.combat.codex import Codex
from fracas.combat.columns import distinct
from fracas.combat.row import Row
from fracas.combat.status import Passive
from fracas.combat.stock.tables import Kind, Skill
from fracas.combat.stock.view import BattleCodex, BattleSkill, UnitEntry

R = TypeVar("R", bound=Row)


class BattleCodexWriter(Codex):
    def write(self) -> BattleCodex:
        skills = self.rows(Skill)
        return BattleCodex(
            title=self.words.get("game.title") or self.book.pack.game,
            rules=self.words.get("game.rules") or "",
            units=[self.unit(row) for row in self.rows(Kind)],
            skills=[self.skill(row) for row in skills],
            statuses=self.statuses(),
            passives=self.statuses(Passive),
            own=self.own(),
            staging=staging(self.book.pack, {row.id: row.show for row in skills}),
        )

    def rows(self, base: type[R]) -> list[R]:
        """Those of the game's table whose class extends this one."""
        return self.book.all(next(kind for kind in self.book.classes.values() if issubclass(kind, base)))

    def unit(self, row: Kind) -> UnitEntry:
        others = [each for each in _rows_named_by(row).values() if isinstance(each, Skill)]
        skills = [each.id for each in distinct(row.skills + others)]
        return self.entry(UnitEntry, row, notes=self.column_notes(row), skills=skills)

    def skill(self, row: Skill) -> BattleSkill:
        notes = [self.say(f"reach.{row.targets.value}"), *self.column_notes(row)]
        after = self.say("reach.after", effect=self.phrase(row.after)) if row.after else ""
        return self.action(BattleSkill, row, row.effect, after, notes=notes)

    def column_notes(self, row: Row) -> list[str]:
        """A cell that names a row is told by that row's name."""
        names = {column: self.name(each) for column, each in _rows_named_by(row).items()}
        told = (column for column, value in row.cells.items() if value and self.words.get(f"note.{column}"))
        return [self.note(column, names.get(column, row.cells[column])) for column in told]


def _rows_named_by(row: Row) -> dict[str, Row]:
    return {column: each for column in row.cells if isinstance(each := getattr(row, column, None), Row)}
