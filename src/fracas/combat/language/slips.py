"""Formulas that would run, but can't be what their writer meant."""

from fracas.combat.events import Cause
from fracas.combat.language.building import Builder
from fracas.combat.language.terms import Call, Literal, Local, Term
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Number
from fracas.combat.scene import Context, Scene
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE
from fracas.kernel.rng import Rng

_PLAIN = frozenset(("+", "-", "*", "/", "negative", "min", "max", "round", "floor"))


def is_always_zero(term: Term | None) -> bool:
    if isinstance(term, Call) and term.body:
        return is_always_zero(term.body)
    if isinstance(term, Call) and term.verb.name == "*" and any(map(is_always_zero, term.args)):
        return True
    if not _is_constant(term):
        return False
    number, nobody = Builder().build(term), Unit(0, 0, ONE, [])
    assert isinstance(number, Number)
    return number.value(Context(Scene(Rng()), nobody, nobody, Cause("", ""), None)) == 0


def _is_constant(term: Term | None) -> bool:
    if isinstance(term, Call):
        return term.verb.name in _PLAIN and all(map(_is_constant, term.args))
    return isinstance(term, Literal)


def bare_number(term: Term | None) -> str | None:
    """The number in a share that lacks its percent sign, as 25 does in `25` or `stacks * 25`."""
    if isinstance(term, Literal):
        return term.text if term.value > ONE and _is_whole(term) else None
    if not isinstance(term, Call):
        return None
    parts: tuple[Term | None, ...] = ()
    if term.body:
        parts = (term.body,)
    elif term.verb.name == "if":
        parts = term.args[1:]
    elif term.verb.name in ("negative", "+", "*", "min", "max") and _is_whole(term):
        parts = term.args
    return next(filter(None, map(bare_number, parts)), None)


def _is_whole(term: Term | None) -> bool:
    """Whether nothing written in a formula makes it a fraction."""
    if isinstance(term, Literal):
        return term.value % ONE == 0 and not term.text.endswith("%")
    if isinstance(term, Call) and (term.body or term.label):
        return term.body is not None and _is_whole(term.body)
    if isinstance(term, Call):
        return term.verb.gives is not Sort.NUMBER or (
            term.verb.name != "/" and all(map(_is_whole, term.args))
        )
    return not isinstance(term, Local)
