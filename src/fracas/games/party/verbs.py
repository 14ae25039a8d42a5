"""The vocabulary of Party cells."""

from functools import partial

from fracas.combat.formulas import Variable
from fracas.combat.language.core import AMOUNT, CORE, OF, TO
from fracas.combat.language.vocabulary import Param, Sort, Verb, Vocabulary
from fracas.games.party import words
from fracas.games.party.rows import ATTACK, DEFENSE, GIVEN, MAX_MP, SPEED

EFFECT, NUMBER = Sort.EFFECT, Sort.NUMBER

VOCABULARY = CORE.extend(
    verbs=(
        Verb(
            "strike",
            EFFECT,
            words.Strike,
            "Deals damage by the `damage` formula of the settings.",
            (Param("power", NUMBER), TO),
        ),
        Verb("restore_mp", EFFECT, words.RestoreMp, "Restores MP, up to the maximum.", (AMOUNT, TO)),
        Verb("drain_mp", EFFECT, words.DrainMp, "Takes MP, down to 0.", (AMOUNT, TO)),
        Verb(
            "drift",
            EFFECT,
            words.Drift,
            "Changes self's HP by a share of what it has, then by points. Below 0, that is poison.",
            (Param("share", NUMBER, share=True), Param("points", NUMBER)),
        ),
        Verb("casters", Sort.UNITS, words.Casters, "`self`, and its partners in a joint skill."),
    ),
    facts=(
        Verb("mp", NUMBER, words.Mp, "Current MP.", OF),
        Verb("max_mp", NUMBER, partial(words.RealStat, MAX_MP), "Maximum MP.", OF),
        Verb("attack", NUMBER, partial(words.RealStat, ATTACK), "Attack, with every buff.", OF),
        Verb("defense", NUMBER, partial(words.RealStat, DEFENSE), "Defence, with every buff.", OF),
        Verb("speed", NUMBER, partial(words.RealStat, SPEED), "Speed, with every buff.", OF),
        Verb("level", NUMBER, words.Level, "The level.", OF),
        Verb("bounty", NUMBER, words.Bounty, "The character's `bounty`.", OF),
        Verb("covered", NUMBER, words.Covered, "1 if a living ally stands in front of it, else 0.", OF),
    ),
    stats={
        "max_hp": "Maximum HP.",
        "max_mp": "Maximum MP.",
        "attack": "Attack.",
        "defense": "Defence.",
        "speed": "Speed, which counts from the next round's order.",
        "helpless": "Above 0, the character's turns are skipped.",
        "silenced": "Above 0, it can use only the basic actions.",
        "physical_immunity": "Above 0, rivals' physical skills do nothing to it.",
        "skill_immunity": "Above 0, rivals' other skills do nothing to it.",
    },
    triggers={
        "reckoning": "The start of a round, just before this status loses a turn.",
        "turn": "The character's turn comes, even if it is skipped or given to a joint skill.",
    },
)


def given(name: str, description: str) -> Vocabulary:
    """The vocabulary of a formula in the settings, with a word for the number that it is given."""
    return VOCABULARY.extend([Verb(name, NUMBER, partial(Variable, GIVEN), description)])
