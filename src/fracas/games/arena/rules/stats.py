"""The stats, triggers and moments that Arena's cells can name."""

from typing import Final

from fracas.combat.language.vocabulary import Names
from fracas.combat.triggers import CORE_NAMES

NAMES: Final = Names(CORE_NAMES)

SPEED: Final = NAMES.stat("speed", "Metres a second. It starts at the hero's own.")
STUNNED: Final = NAMES.stat(
    "stunned", "Above 0, it can't move or cast, and a wind-up or a dash is cut short."
)
SILENCED: Final = NAMES.stat("silenced", "Above 0, it has only its basic attack.")
HIDDEN: Final = NAMES.stat("hidden", "Above 0, its rivals are told nothing of it.")
SHOVE: Final = NAMES.stat(
    "shove", "Metres a second that it slides away from whatever applied this; towards it if below 0."
)
POWER: Final = NAMES.stat("power", "Multiplies the damage that it deals. It starts at 1.", factor=True)
HARM: Final = NAMES.stat("harm", "Multiplies the damage that it takes. It starts at 1.", factor=True)

ON_SECOND: Final = NAMES.trigger("second", "Each second of the field's time.")
ON_CAST: Final = NAMES.trigger("cast", "The unit has begun a wind-up.")

BY_SECOND: Final = NAMES.moment("second", "each second, so its stacks are its time left.")
