"""The stats, triggers and moments that Dungeon's cells can name."""

from typing import Final

from fracas.combat.language.vocabulary import Names
from fracas.combat.triggers import CORE_NAMES
from fracas.games.dungeon.tables import RESOURCES

NAMES: Final = Names(CORE_NAMES)

ARMOR: Final = NAMES.stat("armor", "What is taken off each hit.")
ATTACK: Final = NAMES.stat("attack", "An enemy's attack, or the hero's dice total if that is above 0.")
DICE: Final = NAMES.stat("dice", "How many character dice the hero rolls.")
PIERCE: Final = NAMES.stat("pierce", "Above 0, its damage ignores armour.")
STUNNED: Final = NAMES.stat("stunned", "Above 0, an enemy doesn't attack.")
BLIND: Final = NAMES.stat("blind", "Above 0, the next rooms are not revealed.")
SURE: Final = NAMES.stat("sure", "Above 0, checks are passed.")

ON_ROLL: Final = NAMES.trigger("roll", "The hero has rolled its character dice. A reroll is not a roll.")
ON_TURN: Final = NAMES.trigger("turn", "The enemy is about to attack, or would be if it weren't stunned.")
NAMES.trigger("hit", "The unit's attack has hit, even if armour stopped it all. `target` is whom it hit.")

for _resource in RESOURCES:
    NAMES.pool(_resource, "resources")

AFTER_ROUND: Final = NAMES.moment("round", "at the end of each round of a fight.")
AFTER_FIGHT: Final = NAMES.moment("fight", "when a fight is won.")
AFTER_CHECK: Final = NAMES.moment("check", "after each check.")
AFTER_AREA: Final = NAMES.moment("area", "on leaving an area.")
