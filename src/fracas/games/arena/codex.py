"""Writes the codex: every row of a pack in words, from the same cells that the rules run."""

from fracas.choreography.staging import staging
from fracas.combat.entries import entry_fields
from fracas.games.arena.checks import UNIT_LOGIC
from fracas.games.arena.compiling import obstacles_of
from fracas.games.arena.entries import ArenaCodex, EffectEntry, HeroEntry, MapEntry, Obstacle, SkillEntry
from fracas.games.arena.purposes import Reader
from fracas.games.arena.schema import STATUSES
from fracas.games.arena.telling import Teller
from fracas.kernel.pack import Pack, Row


class CodexWriter:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.reader = pack.derive(Reader)
        self.narrator = Teller(pack, language)
        self.words = self.narrator.words

    def write(self) -> ArenaCodex:
        pack, tables = self.pack, self.pack.tables
        colors = {
            link: row["color"]
            for row in tables["skills"][::-1]
            for link in self.reader.chain(("skills", row["id"]))
        }
        return ArenaCodex(
            heroes=[self.hero(row) for row in tables["heroes"]],
            skills=[self.skill(row) for row in tables["skills"]],
            effects=[
                self.effect(row, colors.get(("effects", row["id"]), "#ffffff")) for row in tables["effects"]
            ],
            statuses=STATUSES.entries("statuses", pack, self.narrator),
            passives=STATUSES.entries("passives", pack, self.narrator),
            maps=[self.map(row) for row in tables["maps"]],
            round_time=tables["settings"][0]["round_time"],
            wins=tables["settings"][0]["wins"],
            staging=staging(pack, {}),
        )

    def hero(self, row: Row) -> HeroEntry:
        return HeroEntry(
            **entry_fields(self.words, "heroes", row),
            **{column: row[column] for column in ("playable", "image", "hp", "speed", "radius")},
            title=self.words.get(f"heroes.{row['id']}.title") or "",
            skills=[row["attack"], *row["skills"]],
        )

    def skill(self, row: Row) -> SkillEntry:
        link = "skills", row["id"]
        return SkillEntry(
            **entry_fields(self.words, "skills", row),
            **{
                column: row[column] for column in ("cooldown", "keyframe", "footwork", "range", "act", "look")
            },
            time=row["time"] or row["keyframe"],
            rules=list(self.narrator.rules(row)),
            roles=self.reader.roles(link),
            indicator=self.reader.indicator(row["id"]),
        )

    def effect(self, row: Row, color: str) -> EffectEntry:
        return EffectEntry(
            **{
                column: row[column]
                for column in (
                    "id",
                    "motion",
                    "radius",
                    "length",
                    "width",
                    "offset",
                    "speed",
                    "lifetime",
                    "look",
                )
            },
            name=self.words.name("effects", row["id"]),
            blast=self.reader.blast(row["id"]),
            missile=row["missile"],
            zone=any(row[cell] for cell in UNIT_LOGIC[1:]),
            harmful=self.reader.is_harmful(row["id"]),
            color=row["color"] or color,
        )

    def map(self, row: Row) -> MapEntry:
        obstacles = [
            Obstacle(each["x"], each["y"], each["radius"], each["icon"], each["color"])
            for each in obstacles_of(self.pack, row["id"])
        ]
        sizes = {column: row[column] for column in ("width", "height", "ring_delay")}
        return MapEntry(**entry_fields(self.words, "maps", row), **sizes, obstacles=obstacles)
