"""The codex of Ships: a pack's rows in words, in one language."""

from typing import Literal

from fracas.choreography.staging import Staging, staging
from fracas.combat.codex import ActionEntry, Codex, Entry, OwnRules, StatusEntry
from fracas.combat.cooldowns import ONCE
from fracas.combat.status import Passive
from fracas.games.ships.options import MOST_HOSTED_SHIPS, most_money
from fracas.games.ships.tables import Phase, Settings, ShipKind, Skill
from fracas.kernel.fixed import to_number
from fracas.kernel.records import Record


class ShipEntry(Entry):
    cost: int
    boss: bool
    hp: str
    slots: int
    start: str
    abilities: list[str]
    passives: list[str]


class AbilityEntry(ActionEntry):
    phase: Phase
    aims_at: Literal["enemy", "ally", "none"]
    targets: int


class ModeFacts(Record):
    """The numbers that mode set-up shows. Shares are fractions."""

    first_fleet: list[str]
    second_fleet: list[str]
    money: int
    min_money: int
    max_money: int
    max_fleet: int
    first_share: float
    boss_share: float
    rounds: int


class ShipsCodex(Record):
    ships: list[ShipEntry]
    abilities: list[AbilityEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    own: OwnRules
    modes: ModeFacts
    staging: Staging


class ShipsCodexWriter(Codex):
    def write(self) -> ShipsCodex:
        book, settings, skills = self.book, self.book.first(Settings), self.book.all(Skill)
        money = min(settings.max_money, most_money(book))
        return ShipsCodex(
            ships=[self.ship(row) for row in book.all(ShipKind)],
            abilities=[self.skill(row) for row in skills],
            statuses=self.statuses(),
            passives=self.statuses(Passive),
            own=self.own(),
            modes=self.entry(ModeFacts, settings, max_money=money, max_fleet=MOST_HOSTED_SHIPS),
            staging=staging(book.pack, {row.id: row.show for row in skills}),
        )

    def ship(self, row: ShipKind) -> ShipEntry:
        hp = "–".join(str(to_number(each)) for each in (row.hp, row.hp_up_to) if each)
        return self.entry(
            ShipEntry, row, hp=hp, abilities=[skill.id for skill in row.skills], start=self.told(row.start)
        )

    def skill(self, row: Skill) -> AbilityEntry:
        say, count = self.say, row.target_count
        aims_at = "none" if not count else "enemy" if row.hostile else "ally"
        cooldown = "note.cooldown" + {ONCE: ".once", 0: ".0"}.get(row.cooldown, "")
        notes = self.notes(
            row,
            targets=count and say(f"note.{aims_at}{'.several' if count > 1 else ''}", count=count),
            cooldown=say(cooldown, turns=row.cooldown),
            initial_cooldown=row.initial_cooldown
            and say("note.initial_cooldown", turn=row.initial_cooldown + 1),
            needs_hp=row.needs_hp and say("note.needs_hp", hp=to_number(row.needs_hp)),
            when=row.when and say("note.when", condition=self.phrase(row.when)),
        )
        after = say("skill.after", effect=self.phrase(row.after)) if row.after else ""
        return self.action(AbilityEntry, row, row.effect, after, aims_at=aims_at, targets=count, notes=notes)
