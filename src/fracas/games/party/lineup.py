"""Who stands where in one of Party's battles, and at what level."""

from __future__ import annotations

from typing import NamedTuple, cast, final

from fracas.combat.battle.rules.lineup import FIELD, Lineup, Sheet
from fracas.combat.battle.rules.stats import MAX_HP, MAX_MP, SPEED
from fracas.combat.battle.tables import MOST_SKILLS
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import UNSET
from fracas.games.party.kinds import COLUMNS, SLOTS
from fracas.games.party.tables import Backdrop, Character, PartySkill, PartyStat, SetBattle
from fracas.kernel.fixed import LIMIT, ONE, bounded, multiply, whole
from fracas.kernel.native import i64


class Recruit(NamedTuple):
    """One slot of a formation. `xp` is the character's total, which gives its `level`."""

    character: Character
    slot: int
    factor: int
    xp: int
    level: int


@final
class PartySheet(Sheet):
    """A character's stats at a level and a factor, and the skills that it has in one formation."""

    def __init__(self, book: Rulebook, recruit: Recruit, side: i64, formation: list[Recruit]) -> None:
        super().__init__(
            book, recruit.character, side, FIELD, recruit.slot, [each.character for each in formation]
        )
        self.character = recruit.character
        self.factor: i64 = recruit.factor
        self.xp = recruit.xp
        self.level: i64 = recruit.level
        self.known = [skill for skill in self.known if cast(PartySkill, skill).level <= self.level]
        self.skills = self.known[:MOST_SKILLS]
        self._grow()

    def _grow(self) -> None:
        stats, role = self.stats, self.character.role
        stats[MAX_HP] = max(self._grown(stats[MAX_HP], role.hp, self.factor), ONE)
        stats[MAX_MP] = self._grown(stats[MAX_MP], role.mp, self.factor)
        stats[SPEED] = self._grown(stats[SPEED], role.speed, ONE)
        for own in self.character.own_stats:
            if stats[own.number] not in (UNSET, LIMIT) and cast(PartyStat, own).grows:
                stats[own.number] = max(
                    self._grown(stats[own.number], max(own.written(role), 0), self.factor), own.min
                )

    def _grown(self, value: i64, growth: i64, factor: i64) -> i64:
        return whole(multiply(multiply(value, bounded(ONE + growth * (self.level - 1))), factor)) * ONE


@final
class PartyLineup(Lineup):
    """`battle` is None for a skirmish, which has draws and no XP. In any other, a draw counts as a defeat."""

    def __init__(
        self,
        book: Rulebook,
        first: list[Recruit],
        second: list[Recruit],
        battle: SetBattle | None,
        backdrop: Backdrop,
    ) -> None:
        sides = enumerate((first, second))
        members = [
            PartySheet(book, recruit, side, formation) for side, formation in sides for recruit in formation
        ]
        super().__init__(book, [*members])
        self.members = members
        self.size, self.columns, self.shields_spill = SLOTS, COLUMNS, False
        if battle is not None:
            self.takes_draws = 1
        self.battle = battle
        self.backdrop = backdrop
