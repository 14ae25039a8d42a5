"""The vocabulary of Dungeon cells."""

from functools import partial

from fracas.combat.language.core import AMOUNT, CORE, OF
from fracas.combat.language.vocabulary import Among, Param, Sort, Verb
from fracas.games.dungeon import words
from fracas.games.dungeon.rows import RESOURCES, SKILL_KINDS

EFFECT, NUMBER = Sort.EFFECT, Sort.NUMBER

_RESOURCE = (Param("resource", Sort.NAME, among=Among("resources", "resource", RESOURCES)), AMOUNT)
_CONSUMABLE = (Param("consumable", Sort.NAME, among=Among("consumables", "consumable")),)
_KIND = (Param("kind", Sort.NAME, among=Among("kinds", "kind of skill", SKILL_KINDS)),)

VOCABULARY = CORE.extend(
    verbs=(
        Verb("gain", EFFECT, words.Gain, "Gives the hero a resource, up to its most.", _RESOURCE),
        Verb("pay", EFFECT, words.Pay, "Takes a resource, or HP instead if there is too little.", _RESOURCE),
        Verb("find", EFFECT, words.Find, "Gives the hero a consumable, or offers a swap.", _CONSUMABLE),
        Verb("discard", EFFECT, words.Discard, "Takes a consumable, or HP if it isn't held.", _CONSUMABLE),
        Verb("refresh", EFFECT, words.Refresh, "Makes the combat or the explore skill ready.", _KIND),
        Verb("reveal", EFFECT, words.Reveal, "Lets the player turn over rooms.", (Param("rooms", NUMBER),)),
        Verb("evade", EFFECT, words.Evade, "Leaves the room unresolved: before any roll, and never a boss."),
        Verb("raise", EFFECT, partial(words.ShiftDice, 1), "Adds to each die of this roll.", (AMOUNT,)),
        Verb("lower", EFFECT, partial(words.ShiftDice, -1), "Takes from each die of this roll.", (AMOUNT,)),
        Verb(
            "face", NUMBER, words.Face, "In a `roll` trigger, what this status's die shows.", in_status=True
        ),
        Verb("depth", NUMBER, words.Depth, "The floor's number, from 1."),
    ),
    facts=(
        *(
            Verb(name, NUMBER, partial(words.Resource, name), f"The hero's {name}; 0 for an enemy.", OF)
            for name in ("armor", "xp", "supply", "currency")
        ),
        Verb("level", NUMBER, words.Level, "The hero's level; 0 for an enemy.", OF),
    ),
    stats={
        "armor": "What is taken off each hit.",
        "attack": "An enemy's attack, or the hero's dice total if that is above 0.",
        "dice": "How many character dice the hero rolls.",
        "pierce": "Above 0, its damage ignores armour.",
        "stunned": "Above 0, an enemy doesn't attack.",
        "blind": "Above 0, the next rooms are not revealed.",
        "sure": "Above 0, checks are passed.",
    },
    triggers={
        "roll": "The hero has rolled its character dice. A reroll is not a roll.",
        "turn": "The enemy is about to attack, or would be if it weren't stunned.",
        "hit": "The unit's attack has hit, even if armour stopped it all. `target` is whom it hit.",
    },
)

SKILL_VOCABULARY = VOCABULARY.extend(
    [
        Verb(
            "attack",
            EFFECT,
            words.Attack,
            "In a combat skill: rolls the dice as usual, and multiplies their total.",
            (Param("factor", NUMBER),),
        ),
        Verb("invoke", EFFECT, words.Invoke, "Runs the effect of the consumable picked from `picks`."),
    ]
)
