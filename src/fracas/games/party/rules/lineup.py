"""Who stands where in a battle, and at what strength."""

from __future__ import annotations

from typing import NamedTuple, cast, final

from fracas.combat.columns import distinct
from fracas.combat.formulas import Constant
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import UNSET
from fracas.games.party.rules.stats import MAX_HP, MAX_MP, NAMES, SPEED
from fracas.games.party.tables import MOST_SKILLS, Backdrop, Character, PartyStat, SetBattle, Settings, Skill
from fracas.kernel.fixed import ONE, bounded, multiply, whole
from fracas.kernel.native import i64


class Recruit(NamedTuple):
    """One slot of a formation. `xp` is the character's total, which gives its `level`."""

    character: Character
    slot: int
    factor: int
    xp: int
    level: int


@final
class Sheet:
    """A character's stats at a level and a factor, and the skills that it has in one formation."""

    def __init__(self, settings: Settings, recruit: Recruit, formation: list[Recruit]) -> None:
        self.character = recruit.character
        self.slot: i64 = recruit.slot
        self.factor: i64 = recruit.factor
        self.xp = recruit.xp
        self.level: i64 = recruit.level
        self.stats = self._stats()
        present = [each.character for each in formation]
        joint = [skill for skill in settings.joint_skills if self._joins(skill, present)]
        known = [
            skill
            for skill in distinct(settings.basics + self.character.skills) + joint
            if skill.level <= self.level
        ]
        # A new match is refused if any are left out, but a saved one must still open.
        self.skills, self.left_out = known[:MOST_SKILLS], known[MOST_SKILLS:]

    def _stats(self) -> list[int]:
        """By their numbers. One of the pack's own is UNSET if it must be worked out in the battle."""
        character, role = self.character, self.character.role
        stats = [0] * len(NAMES.stats)
        stats[MAX_HP] = max(self._grown(character.hp, role.hp, self.factor), ONE)
        stats[MAX_MP] = self._grown(character.mp, role.mp, self.factor)
        stats[SPEED] = self._grown(character.speed, role.speed, ONE)
        for own in character.own_stats:
            value, formula = own.written(character), own.max if own.is_pool else own.base
            if value == UNSET and isinstance(formula, Constant):
                value = formula.amount
            if value != UNSET and cast(PartyStat, own).grows:
                value = self._grown(value, max(own.written(role), 0), self.factor)
            stats.append(value if value == UNSET else max(own.counted(value), own.min))
        return stats

    def _grown(self, value: i64, growth: i64, factor: i64) -> i64:
        return whole(multiply(multiply(value, bounded(ONE + growth * (self.level - 1))), factor)) * ONE

    def _joins(self, skill: Skill, present: list[Character]) -> bool:
        casters = skill.casters
        return self.character in casters and all(
            present.count(each) >= casters.count(each) for each in casters
        )


@final
class Lineup:
    """`battle` is None for a skirmish, which has draws and no XP. `sheets` count across both sides."""

    def __init__(
        self,
        book: Rulebook,
        first: list[Recruit],
        second: list[Recruit],
        battle: SetBattle | None,
        backdrop: Backdrop,
    ) -> None:
        self.book = book
        self.settings = book.first(Settings)
        self.has_tactics = bool(book.pack.rows("ai"))
        self.battle = battle
        self.backdrop = backdrop
        self.sheets = [Sheet(self.settings, recruit, side) for side in (first, second) for recruit in side]
        self.first_count: i64 = len(first)
