"""A battle that has a given row in it."""

from fracas.combat.playtest import Playtest, Trail
from fracas.kernel.options import Options
from fracas.kernel.pack import Row


class ShipsPlaytest(Playtest):
    units = "ships"

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        if table != "ships":
            return None
        fleet = self.pack.tables["settings"][0]["first_fleet"]
        return {"mode": "sandbox", "first": fleet if row["id"] in fleet else [row["id"], *fleet[1:]]}

    def aim(self, row: Row) -> Row:
        return {} if row["harmful"] else {"phase": "support", "targets": "none"}
