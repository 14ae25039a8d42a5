"""Who stands where in a battle, and at what strength."""

from __future__ import annotations

from typing import NamedTuple, final

from fracas.combat.columns import distinct
from fracas.combat.rulebook import Rulebook
from fracas.games.party.rules.stats import MAX_HP, SPEED
from fracas.games.party.tables import MOST_SKILLS, Backdrop, Character, SetBattle, Settings, Skill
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
        self.stats = [self._stat(which) for which in range(len(self.character.stats))]
        present = [each.character for each in formation]
        joint = [skill for skill in settings.joint_skills if self._joins(skill, present)]
        known = [
            skill
            for skill in distinct(settings.basics + self.character.skills) + joint
            if skill.level <= self.level
        ]
        # A new match is refused if any are left out, but a saved one must still open.
        self.skills, self.left_out = known[:MOST_SKILLS], known[MOST_SKILLS:]

    def _stat(self, which: int) -> int:
        character = self.character
        value = multiply(character.stats[which], bounded(ONE + character.growth[which] * (self.level - 1)))
        if which != SPEED:
            value = multiply(value, self.factor)
        return max(whole(value), 1 if which == MAX_HP else 0) * ONE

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
        self.battle = battle
        self.backdrop = backdrop
        self.sheets = [Sheet(self.settings, recruit, side) for side in (first, second) for recruit in side]
        self.first_count: i64 = len(first)
