"""The vocabulary that every game starts from."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from fracas.combat import effects, flow, formulas, selectors, status
from fracas.combat.formulas import ABOVE, BELOW, EQUAL, Arithmetic, Comparison, Constant, Either
from fracas.combat.language.vocabulary import Param, Sort, Verb, Vocabulary
from fracas.combat.nodes import Effect, Number
from fracas.combat.status import Modifier, Reaction
from fracas.kernel.fixed import ONE

EFFECT, NUMBER, UNITS = Sort.EFFECT, Sort.NUMBER, Sort.UNITS
TRUE, FALSE = Constant(ONE), Constant(0)

AMOUNT = Param("amount", NUMBER)
TO = Param("to", UNITS, "target")
OF = (Param("units", UNITS),)
_FROM = Param("from", UNITS, "target")
_CONDITION = Param("condition", NUMBER)
_CHANCE = Param("chance", Sort.CHANCE)
_STATUS = Param("status", Sort.STATUS)
_EFFECTS = (Param("effect", EFFECT),)
_PAIR = (Param("a", NUMBER), Param("b", NUMBER))


def _truth(number: Number) -> Number:
    return Either(number, TRUE, FALSE)


def _modifier(operation: int) -> Callable[[int, Number], list[Modifier]]:
    return lambda stat, amount: [Modifier(stat, operation, amount)]


def _modifiers_if(
    condition: Number, then: list[Modifier], otherwise: list[Modifier] | None
) -> list[Modifier]:
    def under(test: Number, modifier: Modifier) -> Modifier:
        both = Either(test, modifier.condition or TRUE, FALSE)
        return Modifier(modifier.stat, modifier.operation, modifier.amount, both)

    opposite = Either(condition, FALSE, TRUE)
    return [under(condition, each) for each in then] + [under(opposite, each) for each in otherwise or ()]


def _on(trigger: int, steps: list[Effect]) -> list[Reaction]:
    return [Reaction(trigger, flow.in_order(steps))]


def _branches(sort: Sort, optional: bool) -> tuple[Param, ...]:
    return _CONDITION, Param("then", sort), Param("otherwise", sort, optional=optional)


def _operator(mark: str, phrase: str, build: Callable[..., Number], arity: int = 2) -> tuple[str, Verb]:
    return mark, Verb(mark, NUMBER, build, "", _PAIR[:arity], phrase=phrase)


OPERATORS = dict(
    [
        _operator("+", "plus", partial(Arithmetic, formulas.PLUS)),
        _operator("-", "minus", partial(Arithmetic, formulas.MINUS)),
        _operator("*", "times", partial(Arithmetic, formulas.TIMES)),
        _operator("/", "over", partial(Arithmetic, formulas.OVER)),
        _operator("negative", "negative", partial(Arithmetic, formulas.MINUS, FALSE), 1),
        _operator("<", "below", partial(Comparison, BELOW)),
        _operator("<=", "not_above", partial(Comparison, BELOW | EQUAL)),
        _operator(">", "above", partial(Comparison, ABOVE)),
        _operator(">=", "not_below", partial(Comparison, ABOVE | EQUAL)),
        _operator("==", "equal", partial(Comparison, EQUAL)),
        _operator("!=", "unequal", partial(Comparison, BELOW | ABOVE)),
        _operator("and", "and", lambda a, b: Either(a, _truth(b), FALSE)),
        _operator("or", "or", lambda a, b: Either(a, TRUE, _truth(b))),
        _operator("not", "not", lambda a: Either(a, FALSE, TRUE), 1),
    ]
)

STEPS = {
    sort: Verb("steps", sort, build, "", more=(Param("step", sort),))
    for sort, build in (
        (EFFECT, flow.in_order),
        (Sort.MODIFIERS, lambda lists: list(chain(*lists))),
        (Sort.TRIGGERS, lambda lists: list(chain(*lists))),
    )
}
ASSIGN = Verb("assign", EFFECT, lambda to, value: flow.Assign(to.slot, value), "", _PAIR)
STACKS_OF = Verb("stacks_of", NUMBER, formulas.Stacks, "", (*OF, _STATUS))

_CHANGES = (
    Verb("damage", EFFECT, effects.Damage, "Deals damage, by the game's rules for a hit.", (AMOUNT, TO)),
    Verb("lose", EFFECT, effects.Lose, "Takes exactly this HP, past shields and reductions.", (AMOUNT, TO)),
    Verb("heal", EFFECT, effects.Heal, "Restores HP to the living, up to their maximum.", (AMOUNT, TO)),
    Verb("kill", EFFECT, effects.Kill, "Kills outright.", (TO,)),
    Verb(
        "apply",
        EFFECT,
        effects.Apply,
        "Adds stacks of a status (1 if not given), unless one of its tags is blocked.",
        (_STATUS, Param("stacks", NUMBER, "1"), TO),
    ),
    Verb(
        "apply_any",
        EFFECT,
        effects.ApplyAny,
        "Adds a stack of one of the statuses, chosen evenly among those below their `max`.",
        (Param("to", UNITS),),
        (_STATUS,),
        rolls=True,
    ),
    Verb(
        "remove",
        EFFECT,
        effects.Remove,
        "Takes off stacks of a status (all if not given).",
        (_STATUS, _FROM, Param("stacks", NUMBER, optional=True)),
    ),
    Verb(
        "cleanse",
        EFFECT,
        effects.Cleanse,
        "Removes every status with a tag.",
        (Param("tag", Sort.TAG), _FROM),
    ),
    Verb(
        "spend",
        EFFECT,
        effects.Spend,
        "Takes stacks off this status (all if not given).",
        (Param("stacks", NUMBER, optional=True),),
        in_status=True,
    ),
    Verb(
        "crit",
        EFFECT,
        effects.Critical,
        "Multiplies the rest of this action's damage. An action's first crit stands.",
        (Param("factor", NUMBER),),
    ),
)

_FLOW = (
    Verb("if", EFFECT, flow.If, "Runs one effect or the other.", _branches(EFFECT, True)),
    Verb("chance", EFFECT, flow.Chance, "Runs all the effects, or none.", (_CHANCE,), _EFFECTS, rolls=True),
    Verb(
        "pick",
        EFFECT,
        flow.Pick,
        "Runs at most one effect, each with its chance.",
        more=(_CHANCE, *_EFFECTS),
        rolls=True,
    ),
    Verb(
        "one_of",
        EFFECT,
        flow.OneOf,
        "Runs one effect, chosen evenly.",
        more=_EFFECTS,
        rolls=True,
    ),
    Verb(
        "repeat", EFFECT, flow.Repeat, "Runs the effects several times.", (Param("times", NUMBER),), _EFFECTS
    ),
    Verb("each", EFFECT, flow.Each, "Runs the effects with each unit as `target`, a hit each.", OF, _EFFECTS),
)

_NUMBERS = (
    Verb(
        "roll",
        NUMBER,
        formulas.Roll,
        "A whole number from low to high, evenly.",
        (Param("low", NUMBER), Param("high", NUMBER)),
        rolls=True,
    ),
    Verb("if", NUMBER, Either, "One number or the other.", _branches(NUMBER, False), phrase="if_number"),
    Verb("min", NUMBER, partial(Arithmetic, formulas.LEAST), "The smaller.", _PAIR),
    Verb("max", NUMBER, partial(Arithmetic, formulas.MOST), "The larger.", _PAIR),
    Verb("round", NUMBER, partial(formulas.Rounded, down=False), "The nearest whole number.", (AMOUNT,)),
    Verb("floor", NUMBER, partial(formulas.Rounded, down=True), "Rounded down.", (AMOUNT,)),
    Verb("count", NUMBER, formulas.Count, "How many units.", OF),
    Verb("stacks", NUMBER, formulas.OwnStacks, "This status's stacks.", in_status=True),
)

_SELECTORS = (
    Verb("self", UNITS, selectors.Actor, "The unit that acts, or that carries the status."),
    Verb("target", UNITS, selectors.Target, "The unit being hit. With no target it is `self`."),
    Verb(
        "attacker", UNITS, selectors.Attacker, "In `hurt` and `death`, whose action did it, if anyone's did."
    ),
    Verb("allies", UNITS, selectors.Allies, "The living units of self's side, self included."),
    Verb("enemies", UNITS, selectors.Enemies, "The living units of the other side."),
    Verb("living", UNITS, selectors.Living, "Those of the units that are alive.", OF),
    Verb("any", UNITS, selectors.AnyOne, "One of the units, at random.", OF, rolls=True),
    Verb("weakest", UNITS, selectors.Weakest, "The first of the units with the least HP.", OF),
)

_ON_STAT = (Param("stat", Sort.STAT), AMOUNT)
_STATUS_CELLS = (
    Verb("add", Sort.MODIFIERS, _modifier(status.ADD), "Adds to a stat.", _ON_STAT),
    Verb("scale", Sort.MODIFIERS, _modifier(status.SCALE), "Multiplies a stat, after every `add`.", _ON_STAT),
    Verb("at_least", Sort.MODIFIERS, _modifier(status.AT_LEAST), "A floor, after every `scale`.", _ON_STAT),
    Verb("at_most", Sort.MODIFIERS, _modifier(status.AT_MOST), "A ceiling, which beats any floor.", _ON_STAT),
    Verb(
        "if",
        Sort.MODIFIERS,
        _modifiers_if,
        "Modifiers that hold while a condition does.",
        _branches(Sort.MODIFIERS, True),
        phrase="while",
    ),
    Verb("on", Sort.TRIGGERS, _on, "Runs effects at a moment.", (Param("trigger", Sort.TRIGGER),), _EFFECTS),
)

CORE = Vocabulary(
    verbs=(*_CHANGES, *_FLOW, *_NUMBERS, *_SELECTORS, *_STATUS_CELLS),
    facts=(
        Verb("hp", NUMBER, formulas.Hp, "Current HP.", OF),
        Verb("max_hp", NUMBER, formulas.MaxHp, "Maximum HP.", OF),
        Verb("alive", NUMBER, formulas.Alive, "1 if alive, else 0.", OF),
    ),
    triggers={
        "gain": "This status has just been applied.",
        "hurt": "The unit has taken damage above 0, even a killing blow. `target` is any attacker.",
        "healed": "The unit has been healed, even if it was at full HP.",
        "death": "The unit has just died, and any `hurt` is over. `target` is itself.",
    },
)
