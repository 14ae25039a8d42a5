"""The stats, triggers and moments that Ships' cells can name."""

from typing import Final

from fracas.combat.language.vocabulary import Names
from fracas.combat.triggers import CORE_NAMES

NAMES: Final = Names(CORE_NAMES)

EVASION: Final = NAMES.stat("evasion", "The chance to dodge a hit.", share=True)
ARMOR: Final = NAMES.stat("armor", "The points that are taken off each hit on the hull.")
RESIST: Final = NAMES.stat("resist", "The share of each hit on the hull that is taken off.", share=True)
REFLECT: Final = NAMES.stat(
    "reflect", "The share of a hit on a shield that is dealt back to the attacker.", share=True
)
LIFESTEAL: Final = NAMES.stat(
    "lifesteal", "The share of the unreduced damage of its hits that a ship regains.", share=True
)
EXPOSED: Final = NAMES.stat("exposed", "Above 0, hits pass the ship's shields.")
STUNNED: Final = NAMES.stat("stunned", "Above 0, the ship takes no orders and doesn't recover.")

ON_REST: Final = NAMES.trigger("rest", "The ship rests, once for each slot.")
ON_FIRE: Final = NAMES.trigger(
    "fire", "The ship is about to fire a cannon. `target` is its first target, if it has one."
)
ON_ATTACK: Final = NAMES.trigger(
    "attack",
    "The ship is about to use a cannon or attack skill that deals damage and isn't `no_crit`. It comes "
    "after `fire`, and has the same `target`.",
)
ON_DODGE: Final = NAMES.trigger("dodge", "The ship has dodged a hit. `target` is the attacker.")
ON_UPKEEP: Final = NAMES.trigger("upkeep", "The start of the ship's upkeep, before statuses fade.")
ON_FUSE: Final = NAMES.trigger("fuse", "In upkeep, after statuses fade.")
ON_RECOVER: Final = NAMES.trigger("recover", "In upkeep, before cooldowns recover; not while stunned.")
ON_SETTLE: Final = NAMES.trigger("settle", "The end of upkeep; not while stunned.")

OWN_UPKEEP: Final = NAMES.moment("own", "in its carrier's upkeep.")
RIVAL_UPKEEP: Final = NAMES.moment(
    "rival", "in the other side's upkeep, so that it covers that side's next attack."
)
