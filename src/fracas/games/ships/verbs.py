"""The vocabulary of Ships cells."""

from fracas.combat.language.core import AMOUNT, CORE, OF
from fracas.combat.language.vocabulary import Sort, Verb
from fracas.games.ships.line import Beside, JustSunk, Splash

VOCABULARY = CORE.extend(
    verbs=(
        Verb(
            "splash",
            Sort.EFFECT,
            Splash,
            "Damages the target's neighbours, unless the target dodged.",
            (AMOUNT,),
        ),
        Verb(
            "left", Sort.UNITS, lambda: Beside([-1]), "The ship before the target in its fleet, sunk or not."
        ),
        Verb(
            "right", Sort.UNITS, lambda: Beside([1]), "The ship after the target in its fleet, sunk or not."
        ),
        Verb("neighbors", Sort.UNITS, lambda: Beside([-1, 1]), "`left` and `right`."),
    ),
    facts=(Verb("just_sunk", Sort.NUMBER, JustSunk, "1 if the ship sank in this round, else 0.", OF),),
    stats={
        "evasion": "The chance to dodge a hit.",
        "armor": "Taken off each hit on the hull.",
        "resist": "The share of each hit on the hull that is taken off.",
        "reflect": "The share of a hit on a shield that is dealt back to the attacker.",
        "lifesteal": "The share of the unreduced damage of its hits that a ship regains.",
        "exposed": "Above 0, hits pass the ship's shields.",
        "stunned": "Above 0, the ship takes no orders and doesn't recover.",
    },
    shares=("evasion", "resist", "reflect", "lifesteal"),
    triggers={
        "rest": "The ship rests, once for each slot.",
        "fire": "The ship is about to fire a cannon.",
        "attack": "The ship is about to use an ability that can crit; after `fire`.",
        "upkeep": "The start of the ship's upkeep, before statuses fade.",
        "fuse": "In upkeep, after statuses fade.",
        "recover": "In upkeep, before cooldowns recover; not while stunned.",
        "settle": "The end of upkeep; not while stunned.",
    },
)
