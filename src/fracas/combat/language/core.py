"""The vocabulary that every game starts from."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from fracas.combat import effects, flow, formulas, selectors, stats
from fracas.combat.formulas import ABOVE, BELOW, EQUAL, PAIR, Arithmetic, Comparison, Constant, Either
from fracas.combat.language.vocabulary import AMOUNT, OF, TO, Param, Sort, Verb, Vocabulary
from fracas.combat.nodes import Effect, Number
from fracas.combat.scene import Reaction
from fracas.combat.stats import Modifier
from fracas.combat.status import CORE_NAMES
from fracas.combat.words import words_of
from fracas.kernel.fixed import ONE

__all__ = ["AMOUNT", "ASSIGN", "CORE", "OF", "OPERATORS", "STACKS_OF", "STEPS", "TO"]

EFFECT, NUMBER = Sort.EFFECT, Sort.NUMBER
TRUE, FALSE = Constant(ONE), Constant(0)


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

STEPS = {
    sort: Verb("steps", sort, build, "", more=(Param("step", sort),))
    for sort, build in (
        (EFFECT, flow.in_order),
        (Sort.MODIFIERS, lambda lists: list(chain(*lists))),
        (Sort.TRIGGERS, lambda lists: list(chain(*lists))),
    )
}
ASSIGN = Verb("assign", EFFECT, lambda to, value: flow.Assign(to.slot, value), "", PAIR)
STACKS_OF = Verb("stacks_of", NUMBER, formulas.Stacks, "", (*OF, Param("status", Sort.STATUS)))

_ON_STAT = (Param("stat", Sort.STAT), AMOUNT)
_STATUS_CELLS = (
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
        "on",
        Sort.TRIGGERS,
        _on,
        "Runs effects at a moment.",
        (Param("trigger", Sort.TRIGGER),),
        (Param("effect", EFFECT),),
    ),
)

_WORDS = [each for module in (effects, flow, formulas, selectors) for each in words_of(module)]

CORE = Vocabulary().having([*_WORDS, *_STATUS_CELLS], CORE_NAMES)
