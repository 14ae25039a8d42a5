"""A Party pack's rows, compiled: what the rules read while a match runs."""

from __future__ import annotations

from enum import Enum
from typing import Final, final

from fracas.combat.events import Cause
from fracas.combat.nodes import Effect, Number
from fracas.combat.status import FIRST_GAME_TRIGGER, Held, Status
from fracas.kernel.native import i64

# Two rows of four. Slots 0 to 3 are the front row, and slot N + 4 stands behind slot N.
COLUMNS: Final = 4
SLOTS: Final = 8
MOST_SKILLS: Final = 24

# Stats and triggers are numbered as `verbs.VOCABULARY` lists them.
MAX_HP: Final = 0
MAX_MP: Final = 1
ATTACK: Final = 2
DEFENSE: Final = 3
SPEED: Final = 4
HELPLESS: Final = 5
SILENCED: Final = 6
PHYSICAL_IMMUNITY: Final = 7
SKILL_IMMUNITY: Final = 8

ON_RECKONING: Final = FIRST_GAME_TRIGGER
ON_TURN: Final = FIRST_GAME_TRIGGER + 1

# The variable in which a formula of the settings is given its `power` or `level`.
GIVEN: Final = -1


class Reach(Enum):
    ONE = "one"
    ROW = "row"
    COLUMN = "column"
    ALL = "all"
    SELF = "self"
    ALLY = "ally"
    ALLIES = "allies"


@final
class Skill:
    """Attack and Defend are rows too. A joint skill lists its `casters` by character id."""

    def __init__(self, row_id: str, reach: Reach, effect: Effect) -> None:
        self.id = row_id
        self.cause = Cause("skills", row_id)
        self.reach = reach
        self.hostile = reach not in (Reach.SELF, Reach.ALLY, Reach.ALLIES)
        self.aimed = reach not in (Reach.ALL, Reach.SELF, Reach.ALLIES)
        self.effect = effect
        self.after: Effect | None = None
        self.mp: i64 = 0
        self.cooldown: i64 = 0
        self.level: i64 = 1
        self.physical = False
        self.basic = False
        self.casters: list[str] = []


@final
class Character:
    """`stats` are at level 1, and `growth` is the share of them that each further level adds."""

    def __init__(
        self, row_id: str, stats: list[int], growth: list[int], skills: list[Skill], passives: list[Status]
    ) -> None:
        self.id = row_id
        self.cause = Cause("characters", row_id)
        self.stats = stats
        self.growth = growth
        self.skills = skills
        self.passives = [Held(status, 1) for status in passives]
        self.bounty: i64 = 0


@final
class Rulebook:
    def __init__(self, characters: dict[str, Character], statuses: dict[str, Status], damage: Number) -> None:
        self.characters = characters
        self.statuses = statuses
        self.damage = damage
        self.xp_yield = damage
        self.joint_skills: list[Skill] = []
        self.last_round: i64 = 1
        # The total XP at which each level begins, from level 1.
        self.thresholds: list[int] = [0]
