"""A run whose first room has a given row in it."""

from collections.abc import Sequence
from types import MappingProxyType

from fracas.combat.playtest import Playtest, Trail
from fracas.kernel.options import Options
from fracas.kernel.pack import Row


class DungeonPlaytest(Playtest):
    units = "characters"
    skill_cells = MappingProxyType({"kind": "combat"})

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        top, events = self.pack.tables["floors"][0], self.pack.tables["events"]
        if table == "characters":
            here = [
                each for each in events if each["weight"] and top["id"] in (each["floors"] or [top["id"]])
            ]
            fights = [each for each in here if each["type"] == "event_combat"]
            if fights and not any(held.get("timing") == "check" for _, held in trail):
                self._begin_with(fights)
            return {"character": row["id"]}
        if table == "backdrops":
            self.change("floors", top, {"backdrop": row["id"]})
        elif table == "enemies":
            fight = {"type": "event_combat", "enemies": [row["id"]], "weight": 0}
            self._begin_with([self.add("events", (table, row), fight)])
        elif table == "events" and row["type"] == "event_boss":
            return self.options("enemies", self.pack.rows("enemies")[row["enemies"][0]], trail)
        # A shop that sells an item is no fight that has it.
        elif table == "events" and trail[0][0] in ("events", "offers", "wares"):
            self._begin_with([row])
        else:
            return None
        return {}

    def lend(self, table: str, row: Row) -> Row | None:
        hero = self.pack.tables["characters"][0]
        if table == "skills":
            return self.change("characters", hero, {f"{row['kind']}_skill": row["id"]})
        if table == "consumables":
            return self.change("characters", hero, {"bag": [row["id"]]})
        return super().lend(table, row)

    def _begin_with(self, wanted: Sequence[Row]) -> None:
        """The first floor draws only these events. An enemy from below is as it is where it is first met."""
        top, *lower = self.pack.rows("floors")
        for event in self.pack.tables["events"]:
            below = [floor for floor in event["floors"] or lower if floor != top and event["weight"]]
            if any(event["id"] == each["id"] for each in wanted):
                self.change("events", event, {"floors": [top, *below], "weight": event["weight"] or 1})
            elif event["type"] != "event_boss":
                self.change("events", event, {"floors": below} if below else {"weight": 0})
        for enemy in (self.pack.rows("enemies")[id] for event in wanted for id in event["enemies"]):
            for column in ("hp", "damage", "xp", "currency"):
                if values := enemy[column]:
                    first = next((value for value in values if value is not None), 1)
                    self.change("enemies", enemy, {column: [first, *values[1:]]})
