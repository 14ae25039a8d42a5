"""The vocabulary of Arena cells."""

from functools import partial

from fracas.combat.language.core import CORE, OF
from fracas.combat.language.vocabulary import Among, Param, Sort, Verb
from fracas.games.arena import words

EFFECT, NUMBER, UNITS = Sort.EFFECT, Sort.NUMBER, Sort.UNITS

_SKILLS = Among("skills", "skill")
_SKILL = Param("skill", Sort.NAME, among=_SKILLS)
_PATTERN = Param("effect", Sort.NAME, among=Among("effects", "effect"))
_RUSH = (Param("speed", NUMBER), Param("then", Sort.NAME, optional=True, among=_SKILLS))

VOCABULARY = CORE.extend(
    verbs=(
        Verb(
            "spawn",
            EFFECT,
            words.Spawn,
            "Makes effects, fanned over `spread` degrees.",
            (_PATTERN, Param("count", NUMBER, "1"), Param("spread", NUMBER, "0")),
        ),
        Verb(
            "activate", EFFECT, words.Activate, "Sets off your inactive ones, towards the aim.", (_PATTERN,)
        ),
        Verb("dismiss", EFFECT, words.Dismiss, "Ends all of yours.", (_PATTERN,)),
        Verb("destroy", EFFECT, words.Destroy, "Removes the effect that this one has hit."),
        Verb(
            "dash", EFFECT, partial(words.Rush, False), "Leaps to the aim, and there performs a skill.", _RUSH
        ),
        Verb(
            "chase",
            EFFECT,
            partial(words.Rush, True),
            "Leaps to the target, and there performs a skill.",
            _RUSH,
        ),
        Verb("blink", EFFECT, words.Blink, "Puts you at the aim, or at the effect whose logic this is."),
        Verb(
            "act", EFFECT, words.Act, "Makes a unit perform a skill.", (_SKILL, Param("who", UNITS, "self"))
        ),
        Verb(
            "stage",
            EFFECT,
            words.NextStage,
            "For a while, the key that began this becomes a skill aimed at the target.",
            (_SKILL, Param("seconds", NUMBER)),
        ),
        Verb(
            "refresh",
            EFFECT,
            words.Refresh,
            "Clears a skill's cooldown, or that of the key that began this.",
            (Param("skill", Sort.NAME, optional=True, among=_SKILLS),),
        ),
        Verb("owned", NUMBER, words.Owned, "How many of an effect you have on the field.", (_PATTERN,)),
        Verb("generation", NUMBER, words.Generation, "How many effects and acts have led to this logic."),
        Verb("near", UNITS, words.Near, "Those within some metres of here.", (Param("metres", NUMBER), *OF)),
        Verb("nearest", UNITS, words.Nearest, "The one nearest here, of those in sight.", OF),
    ),
    facts=(
        Verb("missing_hp", NUMBER, words.MissingHp, "Maximum HP less current HP.", OF),
        Verb("distance", NUMBER, words.Distance, "The metres from here.", OF),
    ),
    stats={
        "speed": "Metres a second. It starts at the hero's own.",
        "stunned": "Above 0, it can't move or cast, and a wind-up or a dash is cut short.",
        "silenced": "Above 0, it has only its basic attack.",
        "hidden": "Above 0, its rivals are told nothing of it.",
        "shove": "Metres a second that it slides away from whatever applied this; towards it if below 0.",
        "power": "Multiplies the damage that it deals. It starts at 1.",
        "harm": "Multiplies the damage that it takes. It starts at 1.",
    },
    factors=("power", "harm"),
    triggers={"second": "Each second of the field's time.", "cast": "The unit has begun a wind-up."},
)
