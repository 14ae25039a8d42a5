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
