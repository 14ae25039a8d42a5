"""A character as it stands in one slot: its stats at a level and a factor, and the skills it has there."""

from __future__ import annotations

from bisect import bisect_right
from typing import final

from fracas.games.party.rows import MAX_HP, MOST_SKILLS, SPEED, Character, Rulebook, Skill
from fracas.kernel.fixed import ONE, bounded, multiply, whole
from fracas.kernel.native import i64


@final
class Recruit:
    """One slot of a formation. `xp` is the character's total, which gives its level."""

    def __init__(self, character: Character, slot: i64, factor: i64, xp: int) -> None:
        self.character = character
        self.slot = slot
        self.factor = factor
        self.xp = xp


@final
class Sheet:
    """Never changes during a battle, so clones share it. Each slot has its own, even for one character."""

    def __init__(self, rulebook: Rulebook, recruit: Recruit, formation: list[Recruit]) -> None:
        self.recruit = recruit
        self.character = recruit.character
        self.slot = recruit.slot
        self.level = level_at(rulebook, recruit.xp)
        self.stats = [self._stat(which) for which in range(len(self.character.stats))]
        present = [each.character.id for each in formation]
        joint = [skill for skill in rulebook.joint_skills if self._joins(skill, present)]
        known = [skill for skill in self.character.skills + joint if skill.level <= self.level]
        # A new match is refused if any are left out, but a saved one must still open.
        self.skills, self.left_out = known[:MOST_SKILLS], known[MOST_SKILLS:]

    def _stat(self, which: int) -> int:
        character = self.character
        value = multiply(character.stats[which], bounded(ONE + character.growth[which] * (self.level - 1)))
        if which != SPEED:
            value = multiply(value, self.recruit.factor)
        return max(whole(value), 1 if which == MAX_HP else 0) * ONE

    def _joins(self, skill: Skill, present: list[str]) -> bool:
        casters = skill.casters
        return self.character.id in casters and all(
            present.count(name) >= casters.count(name) for name in casters
        )


def level_at(rulebook: Rulebook, xp: int) -> int:
    return bisect_right(rulebook.thresholds, xp)


def sheets_of(rulebook: Rulebook, formation: list[Recruit]) -> list[Sheet]:
    return [Sheet(rulebook, recruit, formation) for recruit in formation]
