"""Writes Dungeon's codex, in which each theme has its own names and pictures for the same rows."""

from collections.abc import Iterable
from typing import Any, TypeVar

from fracas.choreography.staging import staging
from fracas.combat.codex import Codex
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import Name, calls
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Status
from fracas.combat.view import show
from fracas.games.dungeon import entries
from fracas.games.dungeon.checks import OWN_PHRASES, ROWLESS, SCREENS
from fracas.games.dungeon.tables import (
    RESOURCES,
    Backdrop,
    Card,
    Character,
    DungeonPassive,
    DungeonStatus,
    Enemy,
    Floor,
    Item,
    Offer,
    Outcome,
    Settings,
    Skill,
    Theme,
    Ware,
    written,
)
from fracas.packs.text import Words, fill, shipped

TERMS = ("floor", "area", "room", "exit", "consumable", "feat", "hunger")

_BLANK = {"icon": "help", "color": "#9fd8d8", "image": None, "backdrop": None}
_HELPFUL = {"gain", "heal", "find", "cleanse", "refresh", "reveal"}
_HARMFUL = {"pay", "lose", "damage", "discard", "kill"}

F = TypeVar("F", bound=entries.Face)


class DungeonCodexWriter(Codex):
    def write(self) -> entries.DungeonCodex:
        book, settings = self.book, self.book.first(Settings)
        dice = {"character_die": settings.character_die.faces, "event_die": settings.event_die.faces}
        shown: tuple[Any, ...] = (*book.all(Character), *book.all(Skill), *book.all(Item), *book.all(Enemy))
        return entries.DungeonCodex(
            themes=[_ThemeWriter(book, self.words.language, theme).write() for theme in book.all(Theme)],
            rules=show(entries.RuleFacts, settings, **dice),
            staging=staging(book.pack, {f"{row.table}.{row.id}": row.show for row in shown}),
        )


class _ThemeWriter(Codex):
    def __init__(self, book: Rulebook, language: str, theme: Theme) -> None:
        super().__init__(book, Narrator(book.pack, language, OWN_PHRASES, theme.id))
        self.theme = theme
        self.terms = {term: self.words.name("terms", term) for term in TERMS}
        self.resources = {name: self.words.name("resources", name) for name in RESOURCES}

    def write(self) -> entries.ThemeEntry:
        rows, face = self.book.all, self.face
        return face(
            entries.ThemeEntry,
            self.theme,
            own=self.own(),
            terms=self.terms,
            sentences=self.sentences(),
            props={name: entries.Prop(**self.picture("props", name)) for name in ROWLESS["props"]},
            marks=self.rowless("marks"),
            resources=self.rowless("resources"),
            types=self.rowless("types"),
            floors=[self.floor(row) for row in rows(Floor)],
            characters=[
                face(entries.CharacterEntry, row, skills=[each.id for each in row.skills()])
                for row in rows(Character)
            ],
            skills=[self.skill(row) for row in rows(Skill)],
            consumables=[face(entries.ConsumableEntry, row, self.told(row.effect)) for row in rows(Item)],
            statuses=[self.status(row) for row in rows(DungeonStatus)],
            passives=[face(entries.Face, row, self.status_text(row)) for row in rows(DungeonPassive)],
            enemies=[self.enemy(row) for row in rows(Enemy)],
            events=[self.event(row) for row in rows(Card)],
            offers=[
                face(entries.OfferEntry, row, self.told(row.effect), cost=self.told(row.cost))
                for row in rows(Offer)
            ],
            wares=[self.ware(row) for row in rows(Ware)],
        )

    def sentences(self) -> dict[str, str]:
        language = self.words.language
        words = Words(self.book.pack, language, SCREENS, theme=self.theme.id)
        return {
            key: text
            for key, row in shipped(SCREENS).items()
            if (text := words.get(key)) and text != row.get(language)
        }

    def picture(
        self, table: str, name: str, keys: Iterable[str] = ("icon", "color", "image")
    ) -> dict[str, Any]:
        """The row's own, under any from `art`. An icon there replaces the row's image too."""
        pack, picture = self.book.pack, dict[str, Any](_BLANK)
        art = (pack.rows("art").get(f"{prefix}{table}.{name}") for prefix in ("", f"{self.theme.id}."))
        for cells in filter(None, (pack.rows(table).get(name), *art)):
            if cells.get("icon") or cells.get("backdrop"):
                picture["image"] = None
            picture |= {key: cells[key] for key in _BLANK if cells.get(key)}
        return {key: picture[key] for key in keys}

    def look(self, table: str, name: str, text: str) -> dict[str, Any]:
        told = {
            "name": self.words.name(table, name),
            "lore": self.lore(table, name),
            "text": self.worded(text),
        }
        return told | self.picture(table, name)

    def face(self, record: type[F], row: Row, text: str = "", **given: Any) -> F:
        return self.entry(record, row, **self.look(row.table, row.id, text) | given)

    def rowless(self, table: str) -> list[entries.Face]:
        texts = {name: self.words.get(f"{table}.{name}.text") or "" for name in ROWLESS[table]}
        return [entries.Face(id=name, **self.look(table, name, text)) for name, text in texts.items()]

    def worded(self, text: str) -> str:
        """Phrases leave the theme's words as `{room}` and `{hp}`."""
        return fill(text, self.terms | self.resources)

    def told(self, cell: object) -> str:
        return self.worded(super().told(cell))

    def floor(self, row: Floor) -> entries.FloorEntry:
        picture = self.picture("floors", row.id, ("backdrop", "image"))
        place = self.book.get(Backdrop, picture["backdrop"])
        backdrop = self.entry(entries.BackdropEntry, place, image=picture["image"] or place.image)
        return self.entry(entries.FloorEntry, row, lore=self.lore("floors", row.id), backdrop=backdrop)

    def skill(self, row: Skill) -> entries.SkillEntry:
        text = self.told(row.effect)
        if row.picks:
            names = self.narrator.listed([self.name(item) for item in row.picks])
            text = self.narrator.paragraph([text, self.say("skill.picks", names=names)])
        return self.face(entries.SkillEntry, row, text)

    def status(self, row: DungeonStatus) -> entries.StatusFace:
        text, faces = self.status_text(row), row.die.faces if row.die else []
        if 0 in faces:
            odds = self.say("status.die", live=len(faces) - faces.count(0), faces=len(faces))
            text = self.narrator.paragraph([text, odds])
        return self.face(entries.StatusFace, row, text, faces=faces)

    def enemy(self, row: Enemy) -> entries.EnemyEntry:
        floors = [
            written(row.hp, at) and show(entries.FloorValues, each) for at, each in enumerate(row.on_floor)
        ]
        spoils = self.say("enemy.spoils", text=self.told(row.spoils)) if row.spoils else ""
        return self.face(
            entries.EnemyEntry,
            row,
            spoils,
            floors=floors,
            abilities=[held.status.id for held in row.passives],
        )

    def event(self, row: Card) -> entries.EventEntry:
        lore = self.lore("events", row.id) or (self.lore("enemies", row.enemies[0].id) if row.enemies else "")
        outcomes = [
            self.entry(
                entries.OutcomeEntry,
                each,
                text=self.told(each.effect) or self.say("outcome.nothing"),
                tone=self.tone(each),
            )
            for each in self.book.naming(Outcome, row)
        ]
        return self.face(entries.EventEntry, row, lore=lore, outcomes=outcomes)

    def tone(self, outcome: Outcome) -> str:
        helps = harms = False
        for call in calls(self.book.term(outcome.effect)):
            status = call.args[0] if call.verb.name == "apply" else None
            harmful = isinstance(status, Name) and self.book.get(Status, status.id).harmful
            helps |= call.verb.name in _HELPFUL or (status is not None and not harmful)
            harms |= call.verb.name in _HARMFUL or harmful
        return ("mixed" if harms else "good") if helps else "bad" if harms else "none"

    def ware(self, row: Ware) -> entries.WareEntry:
        shown = row.consumable or row
        return self.face(entries.WareEntry, row, **self.look(shown.table, shown.id, self.told(shown.effect)))
