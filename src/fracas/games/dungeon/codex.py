"""Writes the codex: every row of a pack in words, from the same cells that the rules run."""

from dataclasses import fields
from pathlib import Path
from typing import Any, Literal

from fracas.choreography.staging import staging
from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import Name, calls
from fracas.games.dungeon import entries
from fracas.games.dungeon.checks import ROWLESS, SCREENS
from fracas.games.dungeon.entries import DungeonCodex, Face, LevelEntry, RuleFacts, ThemeEntry
from fracas.games.dungeon.floors import on_floor, written
from fracas.games.dungeon.schema import COST, EFFECT, SKILL_EFFECT, STATUSES
from fracas.kernel.pack import Pack, Row
from fracas.packs.text import Words, fill, shipped

OWN_PHRASES = Path(__file__).with_name("phrases.csv")
TERMS = ("floor", "area", "room", "exit", "consumable", "feat", "hunger")

_BLANK = {"icon": "help", "color": "#9fd8d8", "image": None, "backdrop": None}
_HELPFUL = {"gain", "heal", "find", "cleanse", "refresh", "reveal"}
_HARMFUL = {"pay", "lose", "damage", "discard", "kill"}


def write_codex(pack: Pack, language: str) -> DungeonCodex:
    settings, dice = pack.tables["settings"][0], pack.rows("dice")
    facts: dict[str, Any] = {field.name: settings.get(field.name) for field in fields(RuleFacts)} | {
        "levels": [LevelEntry(row["xp"], row["dice"]) for row in pack.tables["levels"]],
        "character_die": dice[settings["character_die"]]["faces"],
        "event_die": dice[settings["event_die"]]["faces"],
    }
    shows = {
        f"{table}.{row['id']}": row["show"]
        for table in ("characters", "skills", "consumables", "enemies")
        for row in pack.tables[table]
    }
    themes = [_ThemeWriter(pack, language, theme).write() for theme in pack.rows("themes")]
    return DungeonCodex(themes, RuleFacts(**facts), staging(pack, shows))


class _ThemeWriter:
    def __init__(self, pack: Pack, language: str, theme: str) -> None:
        self.pack = pack
        self.theme = theme
        self.narrator = Narrator(pack, language, OWN_PHRASES, theme)
        self.words = self.narrator.words
        self.terms = {term: self.words.name("terms", term) for term in TERMS}
        self.terms_and_resources = self.terms | {
            name: self.words.name("resources", name) for name in ROWLESS["resources"]
        }

    def write(self) -> ThemeEntry:
        tables = self.pack.tables
        rowless = {
            table: [
                Face(**self.face(table, name, self.words.get(f"{table}.{name}.text") or "")) for name in names
            ]
            for table, names in ROWLESS.items()
            if table != "props"
        }
        return ThemeEntry(
            **self.face("themes", self.theme),
            music=self.pack.rows("themes")[self.theme]["music"],
            terms=self.terms,
            sentences=self.sentences(),
            props={name: self.prop(name) for name in ROWLESS["props"]},
            marks=rowless["marks"],
            resources=rowless["resources"],
            types=rowless["types"],
            floors=[self.floor(row) for row in tables["floors"]],
            characters=[self.character(row) for row in tables["characters"]],
            skills=[self.skill(row) for row in tables["skills"]],
            consumables=[self.consumable(row) for row in tables["consumables"]],
            statuses=[
                self.status(entry.id, entry.text)
                for entry in STATUSES.entries("statuses", self.pack, self.narrator)
            ],
            passives=[
                Face(**self.face("passives", entry.id, entry.text))
                for entry in STATUSES.entries("passives", self.pack, self.narrator)
            ],
            enemies=[self.enemy(row) for row in tables["enemies"]],
            events=[self.event(row) for row in tables["events"]],
            offers=[self.offer(row) for row in tables["offers"]],
            wares=[self.ware(row) for row in tables["wares"]],
        )

    def sentences(self) -> dict[str, str]:
        language = self.words.language
        words = Words(self.pack, language, SCREENS, theme=self.theme)
        return {
            key: text
            for key, row in shipped(SCREENS).items()
            if (text := words.get(key)) and text != row.get(language)
        }

    def picture(self, table: str, name: str) -> dict[str, Any]:
        """The row's own, under any from `art`. An icon there replaces the row's image too."""
        art = self.pack.rows("art")
        picture: dict[str, Any] = dict(_BLANK)
        for source in (
            self.pack.rows(table).get(name),
            art.get(f"{table}.{name}"),
            art.get(f"{self.theme}.{table}.{name}"),
        ):
            if source and (source.get("icon") or source.get("backdrop")):
                picture["image"] = None
            picture |= {key: source[key] for key in _BLANK if source and source.get(key)}
        return picture

    def prop(self, name: str) -> entries.Prop:
        picture = self.picture("props", name)
        return entries.Prop(picture["icon"], picture["color"], picture["image"])

    def face(self, table: str, name: str, text: str = "") -> dict[str, Any]:
        picture = self.picture(table, name)
        return {
            "id": name,
            "name": self.words.name(table, name),
            "icon": picture["icon"],
            "color": picture["color"],
            "image": picture["image"],
            "lore": self.words.get(f"{table}.{name}.lore") or "",
            "text": self.worded(text),
        }

    def worded(self, text: str) -> str:
        """Phrases leave the theme's words as `{room}` and `{hp}`."""
        return fill(text, self.terms_and_resources)

    def told(self, source: str | None, cell: Cell = EFFECT) -> str:
        return "" if source is None else self.worded(self.narrator.text(cell.term(source, self.pack)))

    def floor(self, row: Row) -> entries.FloorEntry:
        face, picture = self.face("floors", row["id"]), self.picture("floors", row["id"])
        place = self.pack.rows("backdrops")[picture["backdrop"]]
        backdrop = entries.BackdropEntry(
            place["scenery"], place["sky"], place["glow"], place["land"], picture["image"] or place["image"]
        )
        return entries.FloorEntry(row["id"], face["name"], face["lore"], row["areas"], row["boss"], backdrop)

    def character(self, row: Row) -> entries.CharacterEntry:
        kept = ("hp", "max_hp", "armor", "supply", "currency", "bag", "passives")
        return entries.CharacterEntry(
            **self.face("characters", row["id"]),
            **{column: row[column] for column in kept},
            skills=[row["combat_skill"], row["explore_skill"]],
        )

    def skill(self, row: Row) -> entries.SkillEntry:
        text = self.told(row["effect"], SKILL_EFFECT)
        if row["picks"]:
            names = self.narrator.listed([self.words.name("consumables", name) for name in row["picks"]])
            text = self.narrator.paragraph([text, self.words.say("skill.picks", names=names)])
        face = self.face("skills", row["id"], text)
        return entries.SkillEntry(**face, kind=row["kind"], picks=row["picks"])

    def consumable(self, row: Row) -> entries.ConsumableEntry:
        face = self.face("consumables", row["id"], self.told(row["effect"]))
        return entries.ConsumableEntry(**face, timing=row["timing"])

    def status(self, name: str, text: str) -> entries.StatusFace:
        row = self.pack.rows("statuses")[name]
        faces = self.pack.rows("dice")[row["die"]]["faces"] if row["die"] else []
        if 0 in faces:
            odds = self.words.say("status.die", live=len(faces) - faces.count(0), faces=len(faces))
            text = self.narrator.paragraph([text, odds])
        return entries.StatusFace(**self.face("statuses", name, text), harmful=row["harmful"], faces=faces)

    def enemy(self, row: Row) -> entries.EnemyEntry:
        columns = [field.name for field in fields(entries.EnemyValues)]
        floors = [
            None
            if written(row, "hp", floor) is None
            else entries.EnemyValues(*(on_floor(row, column, floor, self.pack) for column in columns))
            for floor in range(len(self.pack.tables["floors"]))
        ]
        spoils = row["spoils"] and self.words.say("enemy.spoils", text=self.told(row["spoils"]))
        face = self.face("enemies", row["id"], spoils or "")
        return entries.EnemyEntry(**face, floors=floors, abilities=row["abilities"])

    def event(self, row: Row) -> entries.EventEntry:
        face = self.face("events", row["id"])
        if row["enemies"]:
            face["lore"] = face["lore"] or self.face("enemies", row["enemies"][0])["lore"]
        outcomes = [
            entries.OutcomeEntry(
                each["id"],
                each["check"],
                each["faces"],
                self.told(each["effect"]) or self.words.say("outcome.nothing"),
                self.tone(each["effect"]),
            )
            for each in self.pack.tables["outcomes"]
            if each["event"] == row["id"]
        ]
        kept = {column: row[column] for column in ("type", "enemies", "offers", "wares", "price")}
        return entries.EventEntry(**face, **kept, outcomes=outcomes)

    def tone(self, source: str | None) -> Literal["good", "bad", "mixed", "none"]:
        helps = harms = False
        for call in calls(EFFECT.term(source, self.pack) if source else None):
            status = call.args[0] if call.verb.name == "apply" else None
            harmful = isinstance(status, Name) and self.pack.rows("statuses")[status.id]["harmful"]
            helps |= call.verb.name in _HELPFUL or (status is not None and not harmful)
            harms |= call.verb.name in _HARMFUL or harmful
        return ("mixed" if harms else "good") if helps else "bad" if harms else "none"

    def offer(self, row: Row) -> entries.OfferEntry:
        face = self.face("offers", row["id"], self.told(row["effect"]))
        return entries.OfferEntry(**face, cost=self.told(row["cost"], COST))

    def ware(self, row: Row) -> entries.WareEntry:
        item = self.pack.rows("consumables").get(row["consumable"])
        if item is None:
            face = self.face("wares", row["id"], self.told(row["effect"]))
        else:
            face = self.face("consumables", item["id"], self.told(item["effect"])) | {"id": row["id"]}
        return entries.WareEntry(**face, price=row["price"], resale=row["resale"])
