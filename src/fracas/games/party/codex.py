"""Writes the codex: every row of a pack in words, from the same cells that the rules run."""

from pathlib import Path

from fracas.choreography.staging import staging
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import statuses_named
from fracas.games.party.entries import (
    BackdropEntry,
    BattleEntry,
    CharacterEntry,
    PartyCodex,
    SkillEntry,
    SkirmishFacts,
)
from fracas.games.party.formation import MOST_FACTOR
from fracas.games.party.schema import DAMAGE, EFFECT, STATS, STATUSES, settings_of
from fracas.games.party.views import Stats
from fracas.kernel.pack import Pack, Row

OWN_PHRASES = Path(__file__).with_name("phrases.csv")


class CodexWriter:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.settings = settings_of(pack)
        self.narrator = Narrator(pack, language, OWN_PHRASES)
        self.words = self.narrator.words

    def write(self) -> PartyCodex:
        pack, settings, name = self.pack, self.settings, self.words.name
        return PartyCodex(
            characters=[self.character(row) for row in pack.tables["characters"]],
            skills=[self.skill(row) for row in pack.tables["skills"]],
            statuses=STATUSES.entries("statuses", pack, self.narrator),
            passives=STATUSES.entries("passives", pack, self.narrator),
            backdrops=[
                BackdropEntry(
                    row["id"],
                    name("backdrops", row["id"]),
                    row["scenery"],
                    row["sky"],
                    row["glow"],
                    row["land"],
                )
                for row in pack.tables["backdrops"]
            ],
            battles=[self.battle(row) for row in pack.tables["battles"]],
            story={row["id"]: name("story", row["id"]) for row in pack.tables["story"] if not row["battle"]},
            damage=self.narrator.phrase(DAMAGE.term(settings["damage"], pack)),
            skirmish=SkirmishFacts(
                settings["first_formation"],
                settings["second_formation"],
                min(settings["skirmish_level"], settings["max_level"]),
                settings["max_level"],
                MOST_FACTOR,
            ),
            staging=staging(pack, {row["id"]: row["show"] for row in pack.tables["skills"]}),
        )

    def character(self, row: Row) -> CharacterEntry:
        joint = [skill["id"] for skill in self.pack.tables["skills"] if row["id"] in skill["casters"]]
        return CharacterEntry(
            id=row["id"],
            name=self.words.name("characters", row["id"]),
            role=self.words.name("roles", row["role"]),
            icon=row["icon"],
            color=row["color"],
            stats=Stats(*(row[stat] for stat in STATS)),
            skills=[*row["skills"], *joint],
            passives=row["passives"],
        )

    def skill(self, row: Row) -> SkillEntry:
        text = [self.narrator.text(EFFECT.term(row["effect"], self.pack))]
        if row["after"]:
            text.append(
                self.words.say(
                    "skill.after", effect=self.narrator.phrase(EFFECT.term(row["after"], self.pack))
                )
            )
        return SkillEntry(
            id=row["id"],
            name=self.words.name("skills", row["id"]),
            icon=row["icon"],
            color=row["color"],
            targets=row["targets"],
            mp=row["mp"],
            cooldown=row["cooldown"],
            level=row["level"],
            basic=row["id"] in self.settings["basics"],
            casters=row["casters"],
            text=self.narrator.paragraph(text),
            notes=self.notes(row),
            statuses=statuses_named(EFFECT.term(row["effect"], self.pack)),
        )

    def notes(self, row: Row) -> list[str]:
        say = self.words.say
        notes = [say(f"note.{row['targets']}")]
        notes += [
            say(f"note.{column}", value=row[column])
            for column in ("physical", "mp", "cooldown")
            if row[column]
        ]
        if row["level"] > 1:
            notes.append(say("note.level", value=row["level"]))
        if row["casters"]:
            names = [self.words.name("characters", name) for name in row["casters"]]
            notes.append(say("note.casters", names=self.narrator.join("note.casters.join", names)))
        return notes

    def battle(self, row: Row) -> BattleEntry:
        title = self.words.get(f"battles.{row['id']}") or row["title"] or row["id"]
        return BattleEntry(row["id"], title, row["background"], row["my_team"], row["enemy"])
