"""A match that has a given row in it."""

from types import MappingProxyType

from fracas.combat.playtest import Playtest, Trail
from fracas.kernel.options import Options
from fracas.kernel.pack import Row


class ArenaPlaytest(Playtest):
    units = "heroes"
    rival = "easy"
    skill_cells = MappingProxyType({"cooldown": 1, "range": 8})
    verbs = MappingProxyType({"statuses": "apply", "effects": "spawn"})

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        if table == "maps":
            return {"map": row["id"]}
        return {"first": [row["id"]]} if table == "heroes" else None

    def aim(self, row: Row) -> Row:
        """A skill has no target but what its effects hit."""
        return {"effect": f"apply({row['id']}, 3, enemies)"} if row.get("harmful") else {}
