"""Writes the codex: every row of a pack in words, from the same cells that the rules run."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fracas.choreography.staging import staging
from fracas.combat.language.narrator import Narrator
from fracas.games.arena.checks import UNIT_LOGIC
from fracas.games.arena.compiling import obstacles_of
from fracas.games.arena.entries import ArenaCodex, EffectEntry, HeroEntry, MapEntry, Obstacle, SkillEntry
from fracas.games.arena.purposes import CELLS, Reader
from fracas.games.arena.schema import CONDITION, LOGIC, STATUSES
from fracas.kernel.pack import Pack, Row

OWN_PHRASES = Path(__file__).with_name("phrases.csv")


class CodexWriter:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.reader = pack.derive(Reader)
        self.narrator = Narrator(pack, language, OWN_PHRASES)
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

    def face(self, table: str, row: Row) -> dict[str, Any]:
        name, text = self.words.name(table, row["id"]), self.words.get(f"{table}.{row['id']}.lore") or ""
        return {"id": row["id"], "name": name, "icon": row["icon"], "color": row["color"], "text": text}

    def hero(self, row: Row) -> HeroEntry:
        return HeroEntry(
            **self.face("heroes", row),
            **{column: row[column] for column in ("playable", "image", "hp", "speed", "radius")},
            title=self.words.get(f"heroes.{row['id']}.title") or "",
            skills=[row["attack"], *row["skills"]],
        )

    def skill(self, row: Row) -> SkillEntry:
        link = "skills", row["id"]
        return SkillEntry(
            **self.face("skills", row),
            **{
                column: row[column] for column in ("cooldown", "keyframe", "footwork", "range", "act", "look")
            },
            time=row["time"] or row["keyframe"],
            rules=list(self.rules(row)),
            roles=self.reader.roles(link),
            indicator=self.reader.indicator(row["id"]),
        )

    def rules(self, skill: Row) -> Iterator[str]:
        """Its own logic, then a line for each row that it leads to."""
        if skill["when"]:
            yield self.words.say(
                "skill.when", when=self.narrator.phrase(CONDITION.term(skill["when"], self.pack))
            )
        for at, (table, name) in enumerate(self.reader.chain(("skills", skill["id"]))):
            row = self.pack.rows(table)[name]
            told = [self.logic(row, cell) for cell in CELLS[table] if row[cell]]
            if table == "effects" and any(row[cell] for cell in UNIT_LOGIC[1:]):
                told.append(self.words.say("effect.lifetime", seconds=f"{row['lifetime']:g}"))
            text = self.narrator.paragraph(told)
            if text:
                yield (
                    self.words.say("skill.link", name=self.words.name(table, name), text=text) if at else text
                )

    def logic(self, row: Row, cell: str) -> str:
        term = LOGIC.term(row[cell], self.pack)
        if cell == "effect":
            return self.narrator.text(term)
        seconds, text = f"{row['interval'] or 0:g}", self.narrator.phrase(term)
        return self.narrator.sentence(self.words.say(f"effect.{cell}", text=text, seconds=seconds))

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
        return MapEntry(**self.face("maps", row), **sizes, obstacles=obstacles)
