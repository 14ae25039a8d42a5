"""The codex of Party: a pack's rows in words, in one language."""

from fracas.choreography.staging import Staging, staging
from fracas.combat.codex import ActionEntry, Codex, Entry, OwnRules, StatusEntry
from fracas.combat.status import Passive
from fracas.games.party.kinds import MOST_FACTOR
from fracas.games.party.rules.lineup import Recruit, Sheet
from fracas.games.party.tables import Backdrop, Character, Line, Reach, Scenery, SetBattle, Settings, Skill
from fracas.games.party.view import Stats, stats_of
from fracas.kernel.fixed import ONE, to_number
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


class BackdropEntry(Record):
    id: str
    name: str
    scenery: Scenery
    sky: str
    glow: str
    land: str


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


class PartyCodexWriter(Codex):
    def write(self) -> PartyCodex:
        book, settings, skills = self.book, self.book.first(Settings), self.book.all(Skill)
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

    def character(self, row: Character, settings: Settings) -> CharacterEntry:
        skills = [each.id for each in row.skills + settings.joint_skills if row in (each.casters or [row])]
        return self.entry(
            CharacterEntry,
            row,
            role=self.name(row.role),
            stats=stats_of(Sheet(settings, Recruit(row, 0, ONE, 0, 1), [])),
            skills=skills,
        )

    def skill(self, row: Skill) -> SkillEntry:
        casters = self.narrator.join("note.casters.join", [self.name(each) for each in row.casters])
        notes = self.notes(
            row,
            targets=self.say(f"note.{row.targets.value}"),
            physical=self.note("physical", row.physical),
            mp=self.note("mp", to_number(row.mp)),
            cooldown=self.note("cooldown", row.cooldown),
            level=row.level > 1 and self.note("level", row.level),
            when=row.when and self.say("note.when", condition=self.phrase(row.when)),
            casters=casters and self.say("note.casters", names=casters),
        )
        after = self.say("skill.after", effect=self.phrase(row.after)) if row.after else ""
        return self.action(SkillEntry, row, row.effect, after, basic=row.basic, notes=notes)

    def battle(self, row: SetBattle) -> BattleEntry:
        title = self.words.get(f"battles.{row.id}") or row.title or row.id
        return BattleEntry(row.id, title, row.background.id, row.my_team, row.enemy)
