"""One unit in a battle."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.battle.rules.lineup import GONE, Lineup
from fracas.combat.battle.rules.stats import MAX_HP, MAX_MP
from fracas.combat.battle.tables import Skill
from fracas.combat.cooldowns import Cooldowns
from fracas.combat.events import Cause
from fracas.combat.row import Row
from fracas.combat.unit import Unit
from fracas.kernel.errors import require
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Sparse, stateful


@stateful
@final
class Fighter(Unit):
    """`number` counts across both sides as they began, and then the summoned. `origin` is its sheet's.

    It is `due` until its turn in this phase. `plan` is the skill that it will use then, on the unit `aim`,
    and is secret unless it `shows` it. One that `is_picked` is to replace a fallen unit, which is secret too.
    """

    mp: Count
    max_mp: Count
    cooldowns: Final[Cooldowns]
    zone: i64
    slot: Count
    due: bool = False
    # What `grow` has added to its maximum HP, and how far it is towards its turn on a timeline.
    grown: Sparse[Count] = 0
    progress: Sparse[i64] = 0
    summoner: Sparse[i64] = -1
    plan: Sparse[Skill | None] = None
    aim: Sparse[Count] = 0
    shows: Sparse[bool] = False
    is_picked: Sparse[bool] = False

    def __init__(self, lineup: Lineup, number: Count, origin: Count) -> None:
        sheet = lineup.sheet(origin)
        super().__init__(number, sheet.side, sheet.stats[MAX_HP], sheet.kind.carries)
        self.lineup = lineup
        self.origin = origin
        self.sheet = sheet
        self.zone, self.slot = sheet.zone, sheet.slot
        self.mp = self.max_mp = sheet.stats[MAX_MP]
        self.cooldowns = Cooldowns([0] * len(sheet.skills), 0)
        # What it is being sorted by; and if it has no HP but has yet to die, who and what did that.
        self.rank: i64 = 0
        self.felled_by: Unit | None = None
        self.felled_with: Cause | None = None

    def row(self) -> Row:
        return self.sheet.kind

    def restored(self) -> None:
        super().restored()
        require(self.mp <= self.max_mp, f"the MP of unit {self.number}")
        cooldowns, skills, zones = self.cooldowns, self.sheet.skills, self.lineup.zones
        fits = len(cooldowns.waits) == len(skills) and not cooldowns.spent
        fits = fits and all(cooldowns.waits[at] <= skill.cooldown for at, skill in enumerate(skills))
        require(fits and cooldowns.used_this_turn >> len(skills) == 0, f"the cooldowns of unit {self.number}")
        is_placed = GONE < self.zone < len(zones) and not zones[self.zone].holds_cards
        is_settled = self.zone == self.sheet.zone and self.slot == self.sheet.slot
        is_gone = self.zone == GONE and not self.alive
        require(is_placed or is_gone if zones else is_settled, f"the place of unit {self.number}")
