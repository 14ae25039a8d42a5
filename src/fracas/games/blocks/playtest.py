"""A match that has a given row in it. One line cleared is enough to use it."""

from types import MappingProxyType

from fracas.combat.playtest import Playtest, Trail
from fracas.kernel.options import Options
from fracas.kernel.pack import Row


class BlocksPlaytest(Playtest):
    units = "presets"
    rival = "easy"
    skill_cells = MappingProxyType({"cost": 1})

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        if table != "presets":
            return None
        for name, held in trail[-2:-1]:
            if name == "items":
                self.change(table, row, {"items": [held["id"]], "item_lines": 1})
            elif name == "skills":
                most = max(row["max_charge"], held["cost"])
                self.change(table, row, {"charge": str(held["cost"]), "max_charge": most})
        return {"preset": row["id"]}
