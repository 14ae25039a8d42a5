"""The stats, triggers and moments that a battle's cells can name."""

from typing import Final

from fracas.combat.language.vocabulary import Names
from fracas.combat.triggers import CORE_NAMES

NAMES: Final = Names(CORE_NAMES)

MAX_HP: Final = NAMES.stat(
    "max_hp", "Maximum HP. Raising it restores nothing, and lowering it takes any HP above it."
)
MAX_MP: Final = NAMES.stat(
    "max_mp", "Maximum MP. Raising it restores nothing, and lowering it takes any MP above it."
)
SPEED: Final = NAMES.stat("speed", "Speed, which counts from the next round's order.")

STUNNED: Final = NAMES.stat("stunned", "Above 0, the unit's turns are skipped.")
SILENCED: Final = NAMES.stat("silenced", "Above 0, it can use only the basic actions.")
PHYSICAL_IMMUNITY: Final = NAMES.stat(
    "physical_immunity", "Above 0, rivals' physical skills do nothing to it."
)
SKILL_IMMUNITY: Final = NAMES.stat(
    "skill_immunity",
    "Above 0, rivals' other skills do nothing to it. With both immunities, it also takes no `damage` or "
    "`strike` from triggers.",
)
THREAT: Final = NAMES.stat("threat", "A skill that is aimed at a rival must pick one of those with the most.")

NAMES.pool("mp")

ENTER: Final = NAMES.event(
    "enter",
    "The unit has come onto the field: at the start, or by a move, a summons or a revival. If a "
    "`before` hook "
    "kills it or cancels this, only the `on` hooks are skipped.",
)
LEAVE: Final = NAMES.event("leave", "The living unit is moved off the field. Cancelling this keeps it there.")
SUMMONED: Final = NAMES.event(
    "summoned", "The unit is new to the battle, and `target` summoned it.", ("only_after",)
)

ON_RECKONING: Final = NAMES.trigger(
    "reckoning", "The start of a round, just before this status loses a turn."
)
ON_TURN: Final = NAMES.trigger(
    "turn",
    "The unit's turn comes, even if it is skipped or given to a joint skill. Making it `stunned` "
    "here costs it this turn.",
)
ON_TURN_END: Final = NAMES.trigger("turn_end", "The unit's turn is over, even if it was skipped.")

EACH_ROUND: Final = NAMES.moment("round", "in the reckoning, at the start of each round.")
OWN_TURN: Final = NAMES.moment("turn", "as its carrier's turn begins, after any stun has cost it that turn.")
OWN_TURN_END: Final = NAMES.moment("turn_end", "as its carrier's turn ends, even if that was skipped.")

# A phase is a trigger and a moment too. Their bits lie between those of the events and of their befores.
FIRST_PHASE: Final = len(NAMES.triggers)
MOST_PHASES: Final = 20
