"""Two teams face to face, and what it is to use a skill."""

from collections.abc import Sequence
from typing import Any, cast

from fracas.combat.actions import USING, begin_use, end_use
from fracas.combat.events import Acted
from fracas.combat.hit import Combat
from fracas.combat.nodes import Effect
from fracas.combat.row import Row
from fracas.combat.scene import Context
from fracas.combat.stats import stat
from fracas.combat.stock.tables import DEALT, TAKEN, Kind, Reach, Skill
from fracas.combat.unit import Unit
from fracas.kernel.errors import require
from fracas.kernel.parts import Count, stateful
from fracas.kernel.rng import Rng


class Lineup:
    """What the options decide: the row of each unit, the first team's before the second's."""

    def __init__(self, first: Sequence[Kind], second: Sequence[Kind], last_round: int) -> None:
        self.kinds = [*first, *second]
        self.sides = [0] * len(first) + [1] * len(second)
        self.last_round = last_round


@stateful
class Fighter(Unit):
    """`kind` is its row, of the game's own class."""

    def __init__(self, lineup: Lineup, number: Count) -> None:
        kind = lineup.kinds[number]
        super().__init__(number, lineup.sides[number], kind.hp, kind.carries)
        self.lineup = lineup
        self.kind: Any = kind

    def row(self) -> Row:
        return self.lineup.kinds[self.number]


@stateful
class Field(Combat):
    def __init__(self, lineup: Lineup, rng: Rng, fighters: list[Fighter]) -> None:
        super().__init__(rng)
        self.lineup = lineup
        self.fighters = fighters

    def team(self, side: int) -> list[Unit]:
        return [each for each in self.fighters if each.side == side]

    def living(self, side: int) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side and each.alive]

    def covered(self, user: Fighter, skill: Skill) -> list[Fighter]:
        """Those whom a skill covers or, if it is aimed, may be aimed at."""
        if skill.targets is Reach.SELF:
            return [user]
        return self.living(user.side if skill.targets in (Reach.ALLY, Reach.ALLIES) else 1 - user.side)

    def use(self, user: Fighter, skill: Skill, target: Fighter | None = None) -> None:
        """An aimed skill that is given no target takes one at random. It ends if its user dies."""
        area = [target] if target else self.covered(user, skill)
        if is_aimed(skill) and len(area) > 1:
            area = [area[self.rng.pick(len(area))]]
        if self.events is not None:
            self.events.append(Acted(user.number, skill.id, [each.number for each in area], []))
        self.begin_action()
        first = area[0] if area else user
        aimed = begin_use(self, user, skill, first) if user.listens & USING else first
        if aimed is None:
            return
        for each in area if aimed is first else [self.fighters[aimed.number]]:
            self._run(skill.effect, skill, user, each)
        if skill.after is not None:
            self._run(skill.after, skill, user, user)
        if user.listens & USING:
            end_use(self, user, skill, aimed)

    def _run(self, effect: Effect, skill: Skill, user: Fighter, target: Fighter) -> None:
        context = Context(self, user, target, skill.cause, None)
        context.avoidable = context.mortal = True
        if user.alive:
            effect.run(context)

    def reaches(self, context: Context, unit: Unit) -> bool:
        return unit.alive

    def dealt(self, context: Context, unit: Unit, amount: int) -> int:
        if context.held is None:
            amount = stat(self, context.actor, DEALT, amount)
        return stat(self, unit, TAKEN, amount)

    def units(self) -> list[Unit]:
        return cast("list[Unit]", self.fighters)

    def restored(self) -> None:
        require([each.number for each in self.fighters] == [*range(len(self.lineup.kinds))], "the teams")


def is_aimed(skill: Skill) -> bool:
    return skill.targets in (Reach.ENEMY, Reach.ALLY)
