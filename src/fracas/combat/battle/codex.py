"""A battle's rows in words. A game's own column is told by its phrase `note.COLUMN`, if it has one."""

from typing import Literal

from fracas.choreography.staging import Staging, staging
from fracas.combat.battle.backdrops import Backdrop, BackdropEntry
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.tables import Boon, StageKind
from fracas.combat.battle.tables import NOTHING, Kind, Phase, Reach, Seen, Settings, Skill, Team, Turns, Zone
from fracas.combat.codex import ActionEntry, Codex, DescribedEntry, Entry, OwnRules, StatusEntry
from fracas.combat.language.terms import statuses_named
from fracas.combat.row import Row
from fracas.combat.scene import UNSET
from fracas.combat.status import Passive, Status
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.records import Record

Offered = Literal["both", "first", "second", "no"]


class UnitEntry(DescribedEntry):
    """`text` is its lore and what its own cells do. `cards` has how many it brings of each.

    `stats` has its cells in the pack's own stats.
    """

    hp: int
    mp: int
    speed: int
    stats: dict[str, float]
    notes: list[str]
    skills: list[str]
    cards: dict[str, int]
    passives: list[str]
    offered: Offered


class TeamEntry(Entry):
    units: list[str]
    offered: Offered


class BattleSkill(ActionEntry):
    targets: Reach
    mp: int
    cooldown: int


class ZoneEntry(Record):
    """The first is the field, with this many `columns`. A `size` of None is no limit."""

    id: str
    name: str
    icon: str
    holds: Literal["units", "cards"]
    size: int | None
    columns: int
    closes: bool
    seen: Seen
    is_hand: bool


class PhaseEntry(Record):
    """`side` is None if both take part."""

    id: str
    name: str
    text: str
    turns: Turns
    side: int | None


class BoonEntry(DescribedEntry):
    aimed: bool


class StageEntry(DescribedEntry):
    """`text` is what is said there, and `effect` what it does. `next` has the stages that can follow."""

    kind: StageKind
    speaker: str | None
    backdrop: str | None
    effect: str
    enemies: list[str]
    waves: list[str]
    gold: int
    reroll: int | None
    next: list[str]


class RunEntry(Record):
    """With no `stages`, the pack has no run. `company` begins one, and `room` is the most units in it."""

    stages: list[StageEntry]
    boons: list[BoonEntry]
    company: list[str]
    room: int
    lives: int
    versus: bool


class BattleCodex(Record):
    """`rules` says how to play. `sides` has the units or teams of the usual match."""

    title: str
    rules: str
    sides: list[list[str]]
    basics: list[str]
    last_resort: str | None
    units: list[UnitEntry]
    teams: list[TeamEntry]
    skills: list[BattleSkill]
    zones: list[ZoneEntry]
    phases: list[PhaseEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    backdrops: list[BackdropEntry]
    run: RunEntry
    own: OwnRules
    staging: Staging


class SkillNotes(Codex):
    def skill_notes(self, row: Skill, **more: object) -> list[str]:
        casters = self.narrator.join("note.casters.join", [self.name(each) for each in row.casters])
        aims = row.aims and self.say("note.aims", units=self.phrase(row.aims))
        return self.notes(
            row,
            targets=aims or self.say(f"note.{row.targets.value}"),
            aims=None,
            physical=self.note("physical", row.physical),
            mp=self.note("mp", to_number(row.mp)),
            cooldown=self.note("cooldown", row.cooldown),
            **more,
            priority=self.note("priority", row.priority and f"{row.priority:+}".replace("-", "−")),
            delay=row.delay != ONE and self.note("delay", f"{to_number(100 * row.delay)}%"),
            goes=row.goes and self.note("goes", self.name(row.goes)),
            when=row.when and self.say("note.when", condition=self.phrase(row.when)),
            casters=casters and self.say("note.casters", names=casters),
        )

    def afterwards(self, row: Skill) -> str:
        return self.say("skill.after", effect=self.phrase(row.after)) if row.after else ""


class BattleCodexWriter(SkillNotes):
    def write(self) -> BattleCodex:
        book, skills, settings = self.book, self.book.all(Skill), self.book.first(Settings)
        return BattleCodex(
            title=self.words.get("game.title") or book.pack.name,
            rules=self.words.get("game.rules") or "",
            sides=[settings.first, settings.second],
            basics=[each.id for each in settings.basics],
            last_resort=settings.cells["last_resort"],
            units=[self.unit(row) for row in book.all(Kind)],
            teams=[self.entry(TeamEntry, row) for row in book.all(Team)],
            skills=[self.skill(row) for row in skills],
            zones=[self.zone(row) for row in book.all(Zone)],
            phases=[self.phase(row) for row in book.all(Phase)],
            statuses=self.statuses(),
            passives=self.statuses(Passive),
            backdrops=[self.entry(BackdropEntry, row) for row in book.all(Backdrop)],
            run=self.run(),
            own=self.own(),
            staging=staging(book.pack, {row.id: row.show for row in skills}),
        )

    def run(self) -> RunEntry:
        course = Course(self.book, 1, [])
        boons = [self.boon(row) for row in self.book.all(Boon)]
        stages = [
            self.entry(
                StageEntry,
                row,
                text=self.words.get(f"run.{row.id}.text") or "",
                effect=self.told(row.effect),
                next=[each.id for each in course.after(row)],
            )
            for row in course.stages
        ]
        settings = course.settings
        return RunEntry(stages, boons, settings.company, course.room, settings.lives, settings.versus)

    def boon(self, row: Boon) -> BoonEntry:
        """It tells what its statuses do too, since a player meets them here before any fight."""
        term = self.book.term(row.effect)
        given = [self.book.get(Status, id) for id in (statuses_named(term) if term else ())]
        told = [self.say("boon.status", name=self.name(each), text=self.status_text(each)) for each in given]
        return self.entry(BoonEntry, row, text=self.narrator.paragraph([self.told(row.effect), *told]))

    def unit(self, row: Kind) -> UnitEntry:
        told = (self.lore(row.table, row.id), self.told(row.modifiers), self.told(row.triggers))
        named = {name: self.note(name, self.name(each)) for name, each in self._named_by(row).items()}
        text, notes = self.narrator.paragraph([*filter(None, told)]), self.notes(row, mp=None, **named)
        cells = {own.id: own.written(row) for own in row.own_stats if not own.is_pool}
        stats = {id: to_number(cell) for id, cell in cells.items() if cell != UNSET}
        return self.entry(UnitEntry, row, text=text, notes=notes, stats=stats, cards=row.cards or {})

    def _named_by(self, row: Row) -> dict[str, Row]:
        """The cells that name a row and have a note."""
        noted = (name for name in row.cells if self.words.get(f"note.{name}"))
        return {name: each for name in noted if isinstance(each := getattr(row, name, None), Row)}

    def skill(self, row: Skill) -> BattleSkill:
        after = self.afterwards(row) if row.is_playable else self.say("skill.unplayable")
        notes = self.skill_notes(row) if row.is_playable else []
        if row.effect is NOTHING and row.after:
            return self.action(BattleSkill, row, row.after, "", notes=notes)
        return self.action(BattleSkill, row, row.effect, after, notes=notes)

    def status_text(self, status: Status) -> str:
        """Its lore comes first, since a status that only other cells read has nothing else to say."""
        told = self.lore(status.table, status.id), super().status_text(status)
        return self.narrator.paragraph([*filter(None, told)])

    def zone(self, row: Zone) -> ZoneEntry:
        size, is_hand = row.size or None, row.played is not None
        return self.entry(
            ZoneEntry, row, size=size, columns=row.columns or row.size, is_hand=is_hand, seen=row.seen
        )

    def phase(self, row: Phase) -> PhaseEntry:
        text = self.lore(row.table, row.id) or self.told(row.effect)
        return self.entry(
            PhaseEntry, row, text=text, turns=row.turns, side=None if row.only < 0 else row.only
        )
