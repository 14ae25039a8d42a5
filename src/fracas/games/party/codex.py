"""The codex of Party: a pack's rows in words, in one language."""

from fracas.choreography.staging import Staging, staging
from fracas.combat.battle.backdrops import BackdropEntry
from fracas.combat.battle.codex import SkillNotes
from fracas.combat.battle.tables import Reach
from fracas.combat.codex import ActionEntry, Entry, OwnRules, StatusEntry
from fracas.combat.status import Passive
from fracas.games.party.kinds import MOST_FACTOR
from fracas.games.party.lineup import PartySheet, Recruit
from fracas.games.party.tables import Backdrop, Character, Line, PartySettings, PartySkill, SetBattle
from fracas.games.party.view import Stats, stats_of
from fracas.kernel.fixed import ONE
from fracas.kernel.records import Record


class CharacterEntry(Entry):
    """`stats` are at level 1. `skills` has its own and its joint skills, without the basic ones."""

    role: str
    stats: Stats
    skills: list[str]
    passives: list[str]


class SkillEntry(ActionEntry):
    targets: Reach
    mp: int
    cooldown: int
    level: int
    basic: bool
    casters: list[str]


class BattleEntry(Record):
    """A formation is eight strings: "", "id" or "id@factor"."""

    id: str
    title: str
    backdrop: str
    party: list[str]
    enemy: list[str]


class SkirmishFacts(Record):
    first: list[str]
    second: list[str]
    level: int
    max_level: int
    max_factor: int


class PartyCodex(Record):
    """`story` has each spoken line by id. `damage` is the damage formula in words."""

    characters: list[CharacterEntry]
    skills: list[SkillEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    own: OwnRules
    backdrops: list[BackdropEntry]
    battles: list[BattleEntry]
    story: dict[str, str]
    damage: str
    skirmish: SkirmishFacts
    staging: Staging


class PartyCodexWriter(SkillNotes):
    def write(self) -> PartyCodex:
        book, settings, skills = self.book, self.book.first(PartySettings), self.book.all(PartySkill)
        level = min(settings.skirmish_level, settings.max_level)
        return PartyCodex(
            characters=[self.character(row, settings) for row in book.all(Character)],
            skills=[self.skill(row) for row in skills],
            statuses=self.statuses(),
            passives=self.statuses(Passive),
            own=self.own(),
            backdrops=[self.entry(BackdropEntry, row) for row in book.all(Backdrop)],
            battles=[self.battle(row) for row in book.all(SetBattle)],
            story={row.id: self.name(row) for row in book.all(Line) if not row.battle},
            damage=self.phrase(settings.damage),
            skirmish=SkirmishFacts(
                settings.first_formation, settings.second_formation, level, settings.max_level, MOST_FACTOR
            ),
            staging=staging(book.pack, {row.id: row.show for row in skills}),
        )

    def character(self, row: Character, settings: PartySettings) -> CharacterEntry:
        skills = [each.id for each in row.skills + settings.joint_skills if row in (each.casters or [row])]
        return self.entry(
            CharacterEntry,
            row,
            role=self.name(row.role),
            stats=stats_of(PartySheet(self.book, Recruit(row, 0, ONE, 0, 1), 0, [])),
            skills=skills,
        )

    def skill(self, row: PartySkill) -> SkillEntry:
        notes = self.skill_notes(row, level=row.level > 1 and self.note("level", row.level))
        return self.action(SkillEntry, row, row.effect, self.afterwards(row), basic=row.basic, notes=notes)

    def battle(self, row: SetBattle) -> BattleEntry:
        title = self.words.get(f"battles.{row.id}") or row.title or row.id
        return BattleEntry(row.id, title, row.background.id, row.my_team, row.enemy)
