"""A cell whose every word has been checked. Terms compile to nodes, and read out as sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from fracas.combat.language.vocabulary import Sort, Verb


@dataclass(frozen=True)
class Literal:
    value: int
    text: str


@dataclass(frozen=True)
class Name:
    """A status, tag, stat, pool or trigger; or a row or one of a game's own names, which has a `table`."""

    sort: Sort
    id: str
    table: str = ""


@dataclass(frozen=True)
class Local:
    slot: int


@dataclass(frozen=True)
class Call:
    """`args` has one entry for each of the verb's parameters; `more` one tuple for each further group.

    A selector picks rows of its `tables`, or with none units. A pack's word has what it means as its `body`.
    A `label` names the stat, column or table that the verb was made for. A column may hold one of some
    `choices`.
    """

    verb: Verb
    args: tuple["Term | None", ...] = ()
    more: tuple[tuple["Term", ...], ...] = ()
    tables: tuple[str, ...] = ()
    body: "Term | None" = None
    label: Name | None = None
    choices: tuple[str, ...] = ()


Term: TypeAlias = Literal | Name | Local | Call


def calls(term: Term | None) -> Iterator[Call]:
    """Every call in a term, outermost first."""
    if isinstance(term, Call):
        yield term
        for part in (
            [term.body] if term.body else (*term.args, *(part for group in term.more for part in group))
        ):
            yield from calls(part)


def sort_of(term: Term) -> Sort:
    """UNITS stands for rows too."""
    if isinstance(term, Name):
        return Sort.UNITS if term.sort is Sort.ITEMS else term.sort
    return term.verb.gives if isinstance(term, Call) else Sort.NUMBER


def tables_of(term: Term | None) -> tuple[str, ...]:
    if isinstance(term, Name):
        return (term.table,)
    return term.tables if isinstance(term, Call) else ()


def statuses_named(term: Term) -> list[str]:
    """The ids of the statuses that a term mentions, so that a tooltip can explain them too."""
    parts = (part for call in calls(term) for group in (call.args, *call.more) for part in group)
    names = (part for part in parts if isinstance(part, Name))
    return list(
        dict.fromkeys(name.id for name in names if name.sort is Sort.STATUS or name.table == "statuses")
    )
