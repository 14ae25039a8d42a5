"""Writes the codex: every row of a pack in words, from the same cells that the rules run."""

from pathlib import Path

from fracas.choreography.staging import staging
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import statuses_named
from fracas.games.ships.entries import AbilityEntry, ModeFacts, ShipEntry, ShipsCodex
from fracas.games.ships.hosting import MOST_HOSTED_SHIPS, most_money
from fracas.games.ships.schema import CONDITION, EFFECT, STATUSES, aim, settings_of
from fracas.kernel.pack import Pack, Row

OWN_PHRASES = Path(__file__).with_name("phrases.csv")


class CodexWriter:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.narrator = Narrator(pack, language, OWN_PHRASES)
        self.words = self.narrator.words

    def write(self) -> ShipsCodex:
        tables, settings = self.pack.tables, settings_of(self.pack)
        return ShipsCodex(
            ships=[self.ship(row) for row in tables["ships"]],
            abilities=[self.ability(row) for row in tables["abilities"]],
            statuses=STATUSES.entries("statuses", self.pack, self.narrator),
            passives=STATUSES.entries("passives", self.pack, self.narrator),
            modes=ModeFacts(
                first_fleet=settings["first_fleet"],
                second_fleet=settings["second_fleet"],
                money=settings["money"],
                min_money=settings["min_money"],
                max_money=min(settings["max_money"], most_money(row["cost"] for row in tables["ships"])),
                max_fleet=MOST_HOSTED_SHIPS,
                first_share=settings["first_share"],
                boss_share=settings["boss_share"],
                rounds=settings["rounds"],
            ),
            staging=staging(self.pack, {row["id"]: row["show"] for row in tables["abilities"]}),
        )

    def ship(self, row: Row) -> ShipEntry:
        return ShipEntry(
            id=row["id"],
            name=self.words.name("ships", row["id"]),
            icon=row["icon"],
            color=row["color"],
            cost=row["cost"],
            boss=row["boss"],
            hp=f"{row['hp']}–{row['hp_up_to']}" if row["hp_up_to"] else str(row["hp"]),
            slots=row["slots"],
            start=self.effect(row["start"]),
            abilities=row["abilities"],
            passives=row["passives"],
        )

    def ability(self, row: Row) -> AbilityEntry:
        count, hostile = aim(row["targets"])
        text = [self.effect(row["effect"])]
        if row["aftermath"]:
            aftermath = self.narrator.phrase(EFFECT.term(row["aftermath"], self.pack))
            text.append(self.words.say("ability.aftermath", effect=aftermath))
        return AbilityEntry(
            id=row["id"],
            name=self.words.name("abilities", row["id"]),
            icon=row["icon"],
            color=row["color"],
            phase=row["phase"],
            aims_at="none" if not count else "enemy" if hostile else "ally",
            targets=count,
            text=self.narrator.paragraph(text),
            notes=self.notes(row),
            statuses=statuses_named(EFFECT.term(row["effect"], self.pack)),
        )

    def notes(self, row: Row) -> list[str]:
        say = self.words.say
        count, hostile = aim(row["targets"])
        notes = []
        if count:
            key = f"note.{'enemy' if hostile else 'ally'}{'.several' if count > 1 else ''}"
            notes.append(say(key, count=str(count)))
        if row["cooldown"] in ("once", 0):
            notes.append(say(f"note.cooldown.{row['cooldown']}"))
        else:
            notes.append(say("note.cooldown", turns=str(row["cooldown"])))
        if row["initial_cooldown"]:
            notes.append(say("note.initial_cooldown", turn=str(row["initial_cooldown"] + 1)))
        if row["needs_hp"]:
            notes.append(say("note.needs_hp", hp=str(row["needs_hp"])))
        if row["when"]:
            notes.append(
                say("note.when", condition=self.narrator.phrase(CONDITION.term(row["when"], self.pack)))
            )
        return notes + [say(f"note.{flag}") for flag in ("undodgeable", "no_crit") if row[flag]]

    def effect(self, cell: str | None) -> str:
        if cell is None:
            return ""
        return self.narrator.text(EFFECT.term(cell, self.pack))
