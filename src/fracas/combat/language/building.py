"""Builds a checked term into the nodes that the rules run."""

from collections.abc import Mapping
from typing import TypeAlias

from fracas.combat.formulas import Constant, Variable
from fracas.combat.language.terms import Call, Literal, Local, Name, Term
from fracas.combat.language.vocabulary import Sort
from fracas.combat.queries import Listed
from fracas.combat.rulebook import Rulebook

# What each name of each sort stands for when the cell runs.
Meanings: TypeAlias = Mapping[Sort, Mapping[str, object]]


class Builder:
    def __init__(self, book: Rulebook | None = None, meanings: Meanings | None = None) -> None:
        self.book = book
        self.meanings = meanings or {}

    def build(self, term: Term | None) -> object:
        match term:
            case Literal():
                return Constant(term.value)
            case Name(sort=Sort.NAME):
                is_row = self.book is not None and self.book.is_declared(term.table)
                return self._row(term.table, term.id) if is_row else term.id
            case Name(sort=Sort.ITEMS):
                return Listed([self._row(term.table, term.id)])
            case Name(sort=Sort.STATUS):
                return self._row("statuses", term.id)
            case Name():
                return self.meanings[term.sort][term.id]
            case Local():
                return Variable(term.slot)
            case Call(args=(Local() as variable, value)) if term.verb.name == "assign":
                return term.verb.build(variable.slot, self.build(value))
            case Call():
                return self.build(term.body) if term.body else self._call(term)
        return None

    def _call(self, call: Call) -> object:
        nodes = [self.book] * call.verb.reads + [self.build(arg) for arg in call.args]
        if call.verb.more:
            groups = [tuple(map(self.build, group)) for group in call.more]
            nodes.append([group[0] if len(group) == 1 else group for group in groups])
        return call.verb.build(*nodes)

    def _row(self, table: str, id: str) -> object:
        assert self.book is not None
        return self.book.refer(table, id)
