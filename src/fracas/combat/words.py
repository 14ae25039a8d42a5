"""Declares a word of the cell language on the class that carries it out.

    @word("spawn")
    class Spawn(Effect):
        '''Makes effects, fanned over `spread` degrees.'''

        effect: Pattern
        count: Number = param("1")

The docstring is its description, and its fields are its parameters, in order.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypeVar

from fracas.combat.columns import spec_of
from fracas.combat.language.vocabulary import OF, Among, Param, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Selector
from fracas.combat.status import Status
from fracas.kernel.declarations import Declaration, Field, declaration_of, declaring
from fracas.kernel.parts import shape_of

T = TypeVar("T", bound=type)

_SORTS = {Effect: Sort.EFFECT, Number: Sort.NUMBER, Selector: Sort.UNITS, Status: Sort.STATUS}


@dataclass(frozen=True)
class _Word:
    name: str
    params: tuple[Param, ...]
    traits: dict[str, Any]


@dataclass(frozen=True)
class _Parameter(Field):
    default: str | None = None
    share: bool = False
    among: Among | None = None


def word(name: str, *params: Param, **traits: Any) -> Callable[[T], T]:
    """`params` are for a class whose fields or constructor don't say enough. `traits` are a `Verb`'s."""
    return declaring(_Word(name, params, traits), _write_constructor)


def param(default: str | None = None, share: bool = False, among: Among | None = None) -> Any:
    """`default` is cell text. A field that may be None is optional, and one that is a row takes its id."""
    return _Parameter(default, share, among)


def words_of(module: ModuleType) -> list[Verb]:
    """The words that a module has declared: its classes', and those in any list of them named `WORDS`."""
    members = vars(module)
    classes = [
        each for each in members.values() if isinstance(each, type) and each.__module__ == module.__name__
    ]
    declared = ((kind, declaration_of(kind)) for kind in classes)
    verbs = (_verb(kind, each) for kind, each in declared if each and isinstance(each.spec, _Word))
    return [*verbs, *members.get("WORDS", ())]


def _verb(kind: type, declaration: Declaration) -> Verb:
    spec, is_fact = declaration.spec, issubclass(kind, Fact)
    assert isinstance(spec, _Word)
    values = declaration.values()
    hints = declaration.fields or declaration.parameters or {}
    own = (_param(name, hint, values.get(name, _Parameter())) for name, hint in hints.items())
    is_given = spec.params or "more" in spec.traits or "reads" in spec.traits
    params = OF if is_fact else spec.params if is_given else tuple(own)
    return Verb(spec.name, _sort(kind), kind, declaration.doc, params, **{"fact": is_fact, **spec.traits})


def _param(name: str, hint: Any, given: _Parameter) -> Param:
    shape = shape_of(hint)
    sort, among = _sort(shape.kind), given.among
    if sort is Sort.NAME and among is None:
        among = Among(spec_of(shape.kind).name, spec_of(shape.kind).noun)
    return Param(name, sort, given.default, shape.optional, among, given.share)


def _sort(kind: type) -> Sort:
    return next((sort for base, sort in _SORTS.items() if issubclass(kind, base)), Sort.NAME)


def _write_constructor(kind: type) -> list[str]:
    fields = inspect.get_annotations(kind)
    parameters = "".join(
        f", {name}: {hint if isinstance(hint, str) else 'object'}" for name, hint in fields.items()
    )
    steps = "; ".join(f"self.{name} = {name}" for name in fields)
    return [f"def __init__(self{parameters}) -> None: {steps}"] if fields else []
