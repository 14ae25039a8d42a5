"""The vocabulary of Blocks cells. Boards have no HP, so the words for it are left out."""

from functools import partial

from fracas.combat.language.core import CORE, OF, TO
from fracas.combat.language.vocabulary import Param, Sort, Verb
from fracas.games.blocks import words

EFFECT, NUMBER = Sort.EFFECT, Sort.NUMBER

_ROWS = Param("rows", NUMBER)
_OWN = Param("whose", Sort.UNITS, "self")
_OF_LOCK = (
    "The lines that this piece cleared.",
    "The combo, counting this piece's clear.",
    "The level held before this piece.",
    "The rows in this piece's attack.",
    "The garbage rows on the board as this piece locked.",
)
_OF_BOARD = (
    "The score.",
    "The rows up to the highest block.",
    "The garbage rows on the board.",
    "The garbage rows in its queue.",
    "Its charge.",
)

VOCABULARY = CORE.without(
    *("damage", "lose", "heal", "kill", "crit", "attacker", "allies", "weakest", "hp", "max_hp"),
    *("hurt", "healed", "death"),
).extend(
    verbs=(
        Verb("garbage", EFFECT, words.Garbage, "Sends garbage rows.", (_ROWS, TO)),
        Verb("sweep", EFFECT, words.Sweep, "Takes away garbage rows, lowest first.", (_ROWS, _OWN)),
        Verb(
            "recharge", EFFECT, words.Charge, "Adds charge, up to the most.", (Param("amount", NUMBER), _OWN)
        ),
        Verb("end_combo", EFFECT, words.EndCombo, "Sets the combo to 0.", (_OWN,)),
    ),
    facts=[
        Verb(name, NUMBER, partial(words.OfBoard, name), text, OF, phrase=f"board_{name}")
        for name, text in zip(words.OF_BOARD, _OF_BOARD, strict=True)
    ],
    stats={
        "power": "The rows in an attack. It starts at the preset's three parts added up.",
        "spread": "Above 0, attacks are shared among all opponents, at least one row each.",
        "guard": "Above 0, attacks on the board are blocked.",
        "stiffness": "The seconds that must pass between one move or turn and the next.",
        "mirrored": "Above 0, left and right change places, and so do the two turns.",
    },
    triggers={
        "clear": "The board has cleared lines, and made its attack.",
        "attack": "The board has made an attack, even one that only cancelled its own queue.",
        "attacked": "An attack has reached the board, even a blocked one. `target` is the attacker.",
    },
)

# For the cells that are worked out as a piece locks.
LOCK_VOCABULARY = VOCABULARY.extend(
    Verb(name, NUMBER, partial(words.OfLock, name), text)
    for name, text in zip(words.OF_LOCK, _OF_LOCK, strict=True)
)
