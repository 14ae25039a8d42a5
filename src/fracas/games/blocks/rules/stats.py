"""The stats, triggers and moments that Blocks' cells can name."""

from typing import Final

from fracas.combat.language.vocabulary import Names
from fracas.combat.triggers import CORE_NAMES

NAMES: Final = Names(CORE_NAMES)

POWER: Final = NAMES.stat("power", "The rows in an attack. It starts at the preset's three parts added up.")
SPREAD: Final = NAMES.stat(
    "spread", "Above 0, attacks are shared among all opponents, at least one row each."
)
GUARD: Final = NAMES.stat("guard", "Above 0, attacks on the board are blocked.")
STIFFNESS: Final = NAMES.stat(
    "stiffness", "The seconds that must pass between one move or turn and the next."
)
MIRRORED: Final = NAMES.stat("mirrored", "Above 0, left and right change places, and so do the two turns.")

ON_CLEAR: Final = NAMES.trigger("clear", "The board has cleared lines, and made its attack.")
ON_ATTACK: Final = NAMES.trigger(
    "attack", "The board has made an attack, even one that only cancelled its own queue."
)
ON_ATTACKED: Final = NAMES.trigger(
    "attacked", "An attack has reached the board, even a blocked one. `target` is the attacker."
)

NAMES.pool("charge")

BY_SECOND: Final = NAMES.moment("second", "each second, so its stacks are its time left.")
BY_PIECE: Final = NAMES.moment("piece", "as each piece locks.")
