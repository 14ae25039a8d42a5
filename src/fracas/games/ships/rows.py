"""A Ships pack's rows, compiled: what the rules read while a match runs."""

from __future__ import annotations

from enum import Enum
from typing import Final, final

from fracas.combat.cooldowns import mask_of
from fracas.combat.events import Cause
from fracas.combat.nodes import Effect, Number
from fracas.combat.status import FIRST_GAME_TRIGGER, Held, Status
from fracas.kernel.native import i64

# Stats and triggers are numbered as `verbs.VOCABULARY` lists them, and fades as `schema.FADES` does.
EVASION: Final = 0
ARMOR: Final = 1
RESIST: Final = 2
REFLECT: Final = 3
LIFESTEAL: Final = 4
EXPOSED: Final = 5
STUNNED: Final = 6

# Spelt out, because the compiler makes no constant of a sum with another module's name in it.
ON_REST: Final = 4
ON_FIRE: Final = 5
ON_ATTACK: Final = 6
ON_UPKEEP: Final = 7
ON_FUSE: Final = 8
ON_RECOVER: Final = 9
ON_SETTLE: Final = 10
assert ON_REST == FIRST_GAME_TRIGGER

OWN_UPKEEP: Final = 1
RIVAL_UPKEEP: Final = 2


class Phase(Enum):
    CANNONS = "cannon"
    ATTACK_SKILLS = "attack"
    SUPPORT_SKILLS = "support"


@final
class Ability:
    """A weapon or a skill."""

    def __init__(self, row_id: str, phase: Phase, effect: Effect) -> None:
        self.id = row_id
        self.cause: Final = Cause("abilities", row_id)
        self.phase: Final = phase
        self.effect = effect
        self.aftermath: Effect | None = None
        self.when: Number | None = None
        self.targets: i64 = 0
        self.hostile = False
        self.cooldown: i64 = 0
        self.initial_cooldown: i64 = 0
        self.needs_hp: i64 = 0
        self.dodgeable = True
        self.can_crit = False


@final
class ShipKind:
    def __init__(self, row_id: str, hp: i64, abilities: list[Ability], passives: list[Status]) -> None:
        self.id = row_id
        self.cause = Cause("ships", row_id)
        self.hp = hp
        self.hp_up_to = hp
        self.cost: i64 = 1
        self.boss = False
        self.slots: i64 = 1
        self.start: Effect | None = None
        self.abilities = abilities
        self.passives = [Held(status, 1) for status in passives]
        self.first_waits: list[int] = [ability.initial_cooldown for ability in abilities]
        self.first_cooling = mask_of([at for at, wait in enumerate(self.first_waits) if wait])
        self.every_slot: i64 = (1 << len(abilities)) - 1
        self.conditional = mask_of([at for at, each in enumerate(abilities) if each.when is not None])
        self.most_hp_needed: i64 = max([ability.needs_hp for ability in abilities], default=0)


@final
class Rulebook:
    def __init__(self, kinds: dict[str, ShipKind], statuses: dict[str, Status], last_round: i64) -> None:
        self.kinds = kinds
        self.statuses = statuses
        self.last_round = last_round
