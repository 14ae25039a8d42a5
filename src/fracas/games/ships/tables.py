"""The tables of a Ships pack."""

from __future__ import annotations

from enum import Enum
from typing import Final

from fracas.choreography import schema as choreography
from fracas.combat.actions import COST, USES, Action
from fracas.combat.columns import (
    COLOR,
    EFFECT,
    FORMULA,
    FRAMES,
    IMAGE,
    Choice,
    column,
    icon,
    needed,
    stock,
    table,
)
from fracas.combat.cooldowns import MOST_SLOTS, ONCE, mask_of
from fracas.combat.kinds import UnitKind
from fracas.combat.language.terms import calls
from fracas.combat.nodes import Effect, Number
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Held, Passive, Status, passives_column
from fracas.games.ships.kinds import Cooldown, Targets
from fracas.kernel.native import i64
from fracas.kernel.records import Json
from fracas.packs import kinds
from fracas.packs.kinds import Flag, ListOf, Ref, Share, Whole

MOST_SHIPS: Final = 1000

_HP: Final = kinds.Number(0.0001, 1e9)
_MONEY: Final = Whole(1, 2000)
_FLEET: Final = ListOf(Ref("ships", "ship"), most=MOST_SHIPS)
_SHARE: Final = Share(0.01, 2)
_FACTOR: Final = kinds.Number(0.5, 2)


class Phase(Enum):
    CANNONS = "cannon"
    ATTACK_SKILLS = "attack"
    SUPPORT_SKILLS = "support"


def _turns(cooldown: int | str) -> int:
    return ONCE if isinstance(cooldown, str) else cooldown


@table("skills", "skill", named=True)
class Skill(Action):
    """What a ship can be ordered to use: its cannons, and its attack and support skills."""

    phase: Phase = column(
        Choice(Phase),
        "When it resolves: cannons, then attack skills, then (after upkeep) support skills.",
        default="cannon",
    )
    cooldown: i64 = column(Cooldown(), "Turns without it after each use, or once.", default=0, convert=_turns)
    targets: str = column(Targets(), "What the player names. The effect runs once for each.", default="enemy")
    effect: Effect = needed(EFFECT, "What it does.")
    needs_hp: i64 = column(
        kinds.Number(0, 1e9), "It is disabled for good once HP falls below this.", default=0
    )
    initial_cooldown: i64 = column(Whole(0, 1000), "Turns without it at the start.", default=0)
    when: Number | None = column(FORMULA, "It can be picked, and recovers, only while this holds.")
    cost: dict[str, float] | None = COST
    uses: i64 = USES
    undodgeable: bool = column(Flag(), "Its targets can't dodge.", default=False)
    no_crit: bool = column(
        Flag(),
        "It doesn't set off `attack` triggers. Nor does a skill that supports, or has no damage.",
        default=False,
    )
    after: Effect | None = column(EFFECT, "Runs for each target at the very end of the round.")
    show: Json = stock(choreography.SHOW)
    icon: str = icon("cannon")
    color: str = COLOR

    target_count: i64 = 0
    hostile: bool = False
    can_crit: bool = False

    def prepare(self, book: Rulebook) -> None:
        super().prepare(book)
        self.target_count = (
            int(self.targets.split()[0]) if " " in self.targets else int(self.targets != "none")
        )
        self.hostile = "enem" in self.targets
        damages = any(call.verb.name in ("damage", "splash") for call in calls(book.term(self.effect)))
        self.can_crit = damages and self.phase is not Phase.SUPPORT_SKILLS and not self.no_crit


@table("ships", "ship", named=True)
class ShipKind(UnitKind):
    """Every ship, bosses included."""

    hp: i64 = needed(_HP, "HP at the start, which is also the most.")
    hp_up_to: i64 = column(_HP, "If given, HP is rolled between hp and this, in whole steps.", blank=0)
    cost: i64 = needed(Whole(1, 1000), "The price. A boss's sets its challenger's money.")
    slots: i64 = column(Whole(1, 10), "Actions each round.", default=1)
    skills: list[Skill] = column(
        ListOf(Ref("skills", "skill"), most=MOST_SLOTS),
        "Its cannons and other skills. Name one twice for two copies.",
    )
    passives: list[Held] = passives_column("Its passives.", most=MOST_SLOTS)
    start: Effect | None = column(EFFECT, "Runs when the battle begins.")
    boss: bool = column(Flag(), "A boss is never sold or drawn.", default=False)
    icon: str = icon("sailboat")
    color: str = COLOR
    image: str | None = IMAGE
    frames: list[int] | None = FRAMES

    first_waits: list[i64]
    first_cooling: i64 = 0
    every_slot: i64 = 0
    # The slots whose skills have a condition, a cost or a limit.
    conditional: i64 = 0
    most_hp_needed: i64 = 0

    def prepare(self, book: Rulebook) -> None:
        super().prepare(book)
        self.first_waits = [skill.initial_cooldown for skill in self.skills]
        self.first_cooling = mask_of([at for at, wait in enumerate(self.first_waits) if wait])
        self.every_slot = (1 << len(self.skills)) - 1
        self.conditional = mask_of(
            [at for at, each in enumerate(self.skills) if each.when or book.get(Skill, each.id).is_limited]
        )
        self.most_hp_needed = max([skill.needs_hp for skill in self.skills], default=0)


@table("settings", "settings row", single=True)
class Settings(Row):
    """The numbers of the modes, in one row."""

    rounds: i64 = needed(Whole(1, 10_000), "After this many rounds the game is a draw.")
    first_fleet: list[ShipKind] = needed(_FLEET, "The first side's ships in battle mode.")
    second_fleet: list[ShipKind] = needed(_FLEET, "The second side's ships in battle mode.")
    money: i64 = needed(_MONEY, "The second side's money, unless the players choose.")
    min_money: i64 = needed(_MONEY, "The least that they may choose.")
    max_money: i64 = needed(_MONEY, "The most that they may choose.")
    first_share: i64 = needed(_SHARE, "The first side's money, against the second's.")
    first_computer: i64 = needed(
        _FACTOR, "In random mode, multiplies that share if the first side is a computer."
    )
    second_computer: i64 = needed(
        _FACTOR, "In random mode, divides that share if the second side is a computer."
    )
    boss_share: i64 = needed(_SHARE, "The challenger's money, against the boss's cost.")


TABLES: Final = (ShipKind, Skill, Status, Passive, Settings, *choreography.TABLES)
