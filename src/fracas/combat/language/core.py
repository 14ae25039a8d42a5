"""The vocabulary that every game starts from."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from fracas.combat import actions, effects, flow, formulas, hearing, queries, selectors, stats
from fracas.combat.formulas import ABOVE, BELOW, EQUAL, PAIR, Arithmetic, Comparison, Constant, Either
from fracas.combat.hooks import Reaction
from fracas.combat.language.vocabulary import AMOUNT, OF, TO, Param, Sort, Verb, Vocabulary
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.own import stats as own_stats
from fracas.combat.stats import Modifier
from fracas.combat.status import FORBIDDEN
from fracas.combat.triggers import CORE_NAMES, before
from fracas.combat.words import words_of
from fracas.kernel.fixed import ONE

__all__ = [
    "AMOUNT",
    "ASSIGN",
    "CORE",
    "OF",
    "OPERATORS",
    "OVERLAPS",
    "SETTERS",
    "STACKS_OF",
    "STEPS",
    "TO",
]

EFFECT, NUMBER = Sort.EFFECT, Sort.NUMBER
TRUE, FALSE = Constant(ONE), Constant(0)


def _truth(number: Number) -> Number:
    return Either(number, TRUE, FALSE)


def _modifier(operation: int) -> Callable[[int, Number], list[Modifier]]:
    return lambda stat, amount: [Modifier(stat, operation, amount, None, None)]


def _modifiers_if(
    condition: Number, then: list[Modifier], otherwise: list[Modifier] | None
) -> list[Modifier]:
    def under(test: Number, modifier: Modifier) -> Modifier:
        both = Either(test, modifier.condition or TRUE, FALSE)
        return Modifier(modifier.stat, modifier.operation, modifier.amount, both, modifier.aura)

    opposite = Either(condition, FALSE, TRUE)
    return [under(condition, each) for each in then] + [under(opposite, each) for each in otherwise or ()]


def _aura(units: Selector, modifiers: list[Modifier]) -> list[Modifier]:
    return [Modifier(each.stat, each.operation, each.amount, each.condition, units) for each in modifiers]


def _on(heard: tuple[int, str], steps: list[Effect]) -> list[Reaction]:
    return [Reaction(*heard, flow.in_order(steps))]


def _before(heard: tuple[int, str], steps: list[Effect]) -> list[Reaction]:
    return _on((before(heard[0]), heard[1]), steps)


def _operator(mark: str, phrase: str, build: Callable[..., Number], arity: int = 2) -> tuple[str, Verb]:
    return mark, Verb(mark, NUMBER, build, "", PAIR[:arity], phrase=phrase)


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
OVERLAPS = {
    mark: Verb(mark, NUMBER, partial(queries.Overlap, mark == "=="), "", PAIR, phrase=OPERATORS[mark].phrase)
    for mark in ("==", "!=")
}

STEPS = {
    sort: Verb("steps", sort, build, "", more=(Param("step", sort),))
    for sort, build in (
        (EFFECT, flow.in_order),
        (Sort.MODIFIERS, lambda lists: list(chain(*lists))),
        (Sort.TRIGGERS, lambda lists: list(chain(*lists))),
    )
}
ASSIGN = Verb("assign", EFFECT, flow.Assign, "", PAIR)
# What `NAME = ...` sets, where it isn't a variable.
SETTERS = {
    name: Verb(f"set_{name}", EFFECT, build, "", (AMOUNT,))
    for name, build in (
        ("amount", hearing.SetAmount),
        ("potency", hearing.SetPotency),
        ("stacks", hearing.SetStacks),
    )
}
STACKS_OF = Verb("stacks_of", NUMBER, formulas.Stacks, "", (*OF, Param("status", Sort.STATUS)))

_ON_STAT = (Param("stat", Sort.STAT), AMOUNT)
_HOOK = (Param("trigger", Sort.TRIGGER),), (Param("effect", EFFECT),)
_STATUS_CELLS = (
    Verb("set", Sort.MODIFIERS, _modifier(stats.SET), "Replaces a stat's base.", _ON_STAT, soft=True),
    Verb("add", Sort.MODIFIERS, _modifier(stats.ADD), "Adds to a stat.", _ON_STAT),
    Verb("scale", Sort.MODIFIERS, _modifier(stats.SCALE), "Multiplies a stat, after every `add`.", _ON_STAT),
    Verb("at_least", Sort.MODIFIERS, _modifier(stats.AT_LEAST), "A floor, after every `scale`.", _ON_STAT),
    Verb("at_most", Sort.MODIFIERS, _modifier(stats.AT_MOST), "A ceiling, which beats any floor.", _ON_STAT),
    Verb(
        "if",
        Sort.MODIFIERS,
        _modifiers_if,
        "Modifiers that hold while a condition does.",
        (
            Param("condition", NUMBER),
            Param("then", Sort.MODIFIERS),
            Param("otherwise", Sort.MODIFIERS, optional=True),
        ),
        phrase="while",
    ),
    Verb(
        "forbid",
        Sort.MODIFIERS,
        lambda condition: [Modifier(FORBIDDEN, stats.ADD, TRUE, condition, None)],
        "Its carrier can't use a skill for which a condition holds, as in `forbid(skill.physical)`.",
        (Param("condition", NUMBER),),
        soft=True,
    ),
    Verb(
        "aura",
        Sort.MODIFIERS,
        _aura,
        "Modifiers for other units, while their carrier lives. In them, `target` is the unit that gets them.",
        (*OF, Param("modifiers", Sort.MODIFIERS)),
        soft=True,
    ),
    Verb(
        "on",
        Sort.TRIGGERS,
        _on,
        "Runs effects after an event, or at a moment. `ally.`, `enemy.` or `any.` before its name "
        "hears others'.",
        *_HOOK,
    ),
    Verb(
        "before",
        Sort.TRIGGERS,
        _before,
        "Runs effects before an event. They can set its `amount`, `redirect` it or `cancel` it.",
        *_HOOK,
        soft=True,
    ),
)

_MODULES = effects, own_stats, actions, flow, formulas, selectors, queries, hearing
_WORDS = [each for module in _MODULES for each in words_of(module)]

CORE = Vocabulary().having([*_WORDS, *_STATUS_CELLS], CORE_NAMES)
