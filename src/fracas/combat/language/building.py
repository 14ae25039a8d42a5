"""Builds a checked term into the nodes that the rules run."""

from collections.abc import Mapping
from typing import TypeAlias

from fracas.combat.formulas import Constant, Variable
from fracas.combat.language.terms import Call, Literal, Local, Name, Term
from fracas.combat.language.vocabulary import Sort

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
