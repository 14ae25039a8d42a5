"""A cell whose every word has been checked. Terms compile to nodes, and read out as sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from fracas.combat.formulas import Constant, Variable
from fracas.combat.language.vocabulary import Sort, Verb


@dataclass(frozen=True)
class Literal:
    value: int
    text: str


@dataclass(frozen=True)
class Name:
    """A status, tag, stat or trigger; or one of a game's own names, which has a `table`."""

    sort: Sort
    id: str
    table: str = ""


@dataclass(frozen=True)
class Local:
    slot: int


@dataclass(frozen=True)
class Call:
    """`args` has one entry for each of the verb's parameters; `more` one tuple for each further group."""

    verb: Verb
    args: tuple["Term | None", ...] = ()
    more: tuple[tuple["Term", ...], ...] = ()


Term: TypeAlias = Literal | Name | Local | Call

# What each name of each sort or table stands for when the cell runs. Any other is built as its text.
Meanings: TypeAlias = Mapping[Sort | str, Mapping[str, object]]


def build(term: Term | None, meanings: Meanings) -> object:
    match term:
        case Literal():
            return Constant(term.value)
        case Name(sort=Sort.NAME):
            return meanings[term.table][term.id] if term.table in meanings else term.id
        case Name():
            return meanings[term.sort][term.id]
        case Local():
            return Variable(term.slot)
        case Call():
            nodes = [build(arg, meanings) for arg in term.args]
            if term.verb.more:
                groups = [tuple(build(part, meanings) for part in group) for group in term.more]
                nodes.append([group[0] if len(group) == 1 else group for group in groups])
            return term.verb.build(*nodes)
    return None


def calls(term: Term | None) -> Iterator[Call]:
    """Every call in a term, outermost first."""
    if isinstance(term, Call):
        yield term
        for part in (*term.args, *(part for group in term.more for part in group)):
            yield from calls(part)


def statuses_named(term: Term) -> list[str]:
    """The ids of the statuses that a term mentions, so that a tooltip can explain them too."""
    parts = (part for call in calls(term) for group in (call.args, *call.more) for part in group)
    return list(
        dict.fromkeys(part.id for part in parts if isinstance(part, Name) and part.sort is Sort.STATUS)
    )
