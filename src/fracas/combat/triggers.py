"""The triggers that every game has. Most are events, with a before as well as an after."""

from typing import Final

from fracas.combat.language.vocabulary import Names
from fracas.kernel.native import i64

CORE_NAMES: Final = Names()
_AMOUNT: Final = ("amount", "redirect")

GAIN: Final = CORE_NAMES.trigger(
    "gain", "This status has just been applied. A passive can't use this trigger."
)
EXPIRE: Final = CORE_NAMES.trigger(
    "expire", "This status is about to run out. A passive can't use this trigger."
)
START: Final = CORE_NAMES.trigger("start", "The unit has just joined the fight.")
HURT: Final = CORE_NAMES.event(
    "hurt",
    "The unit takes damage above 0, on a shield or its HP, even a killing blow. `target` is any attacker. "
    "Afterwards, `amount` is the HP that it lost.",
    _AMOUNT,
)
HIT: Final = CORE_NAMES.event(
    "hit", "The unit's action deals damage to `target`: the other end of `hurt`.", _AMOUNT
)
HEALED: Final = CORE_NAMES.event(
    "healed", "The unit is healed, even at full HP. Afterwards, `amount` is the HP that it regained.", _AMOUNT
)
HEAL: Final = CORE_NAMES.event("heal", "The unit heals `target`: the other end of `healed`.", _AMOUNT)
DEATH: Final = CORE_NAMES.event(
    "death",
    "The unit dies, after any `hurt`. `target` is itself, and `attacker` its killer. If it is "
    "cancelled, 1 HP "
    "is left.",
)
KILL: Final = CORE_NAMES.event("kill", "The unit, or a status that it applied, kills `target`.")
AFFLICTED: Final = CORE_NAMES.event(
    "afflicted", "The unit is given `amount` stacks of `status`, by `target`.", (*_AMOUNT, "status")
)
AFFLICT: Final = CORE_NAMES.event(
    "afflict", "The unit gives `target` a status: the other end of `afflicted`.", (*_AMOUNT, "status")
)
SHED: Final = CORE_NAMES.event(
    "shed", "The unit has lost the last of its own `status`.", ("status", "only_after")
)
CHARGED: Final = CORE_NAMES.event("charged", "The unit's `pool` gains an `amount`.", (*_AMOUNT, "pool"))
DRAINED: Final = CORE_NAMES.event("drained", "The unit's `pool` loses an `amount`.", (*_AMOUNT, "pool"))
USE: Final = CORE_NAMES.event("use", "The unit uses `skill` on `target`, having paid for it.", ("redirect",))
CRIT: Final = CORE_NAMES.event(
    "crit",
    "The unit crits by the factor `amount`. Afterwards, a hit with it has landed on `target`.",
    ("amount",),
)

# A set of triggers is a bit mask. An event's before counts down from this bit, as its after counts up from 0.
_LAST_BIT: Final = 61

# Those whose subject is the unit that does something, and not the one that it is done to.
OF_THE_ACTOR: Final = 1 << HIT | 1 << HEAL | 1 << KILL | 1 << AFFLICT | 1 << USE | 1 << CRIT
# Each event that its actor hears under another name.
OTHER_ENDS: Final = {HURT: HIT, HEALED: HEAL, DEATH: KILL, AFFLICTED: AFFLICT}
HAS_OTHER_END: Final = 1 << HURT | 1 << HEALED | 1 << DEATH | 1 << AFFLICTED

BEFORE_HURT: Final = 1 << (_LAST_BIT - HURT)
BEFORE_DEATH: Final = 1 << (_LAST_BIT - DEATH)


def before(trigger: i64) -> i64:
    """The number of an event's before, or the event's own from that."""
    return _LAST_BIT - trigger


def either_way(trigger: i64) -> i64:
    """The mask of an event's before and its after."""
    return 1 << trigger | 1 << before(trigger)
