"""A battle that has a given row in it."""

from fracas.combat.playtest import Playtest, Trail
from fracas.kernel.options import Options
from fracas.kernel.pack import Row


class PartyPlaytest(Playtest):
    units = "characters"

    def options(self, table: str, row: Row, trail: Trail) -> Options | None:
        if table == "battles":
            return {"battle": row["id"]}
        wanted = [row["id"]] if table == "characters" else row.get("casters")
        if not wanted and table != "settings":
            return None
        settings = self.pack.tables["settings"][0]
        skills = [skill for name, skill in trail if name == "skills"]
        for caster in (self.pack.rows("characters")[id] for id in wanted or ()):
            if skills and caster["mp"] < skills[-1]["mp"]:
                self.change("characters", caster, {"mp": skills[-1]["mp"]})
        usual = settings["first_formation"]
        party = [*(wanted or ()), *(slot for slot in usual if slot.partition("@")[0] not in (wanted or ()))]
        level = max([settings["skirmish_level"], *(skill["level"] for skill in skills)])
        first = ", ".join(slot or "_" for slot in party[: len(usual)])
        return {"mode": "skirmish", "first": first, "level": min(level, settings["max_level"])}

    def aim(self, row: Row) -> Row:
        return {} if row["harmful"] else {"targets": "self"}
