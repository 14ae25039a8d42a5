"""The column type for cells written in the language."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from fracas.combat.language.building import Meanings, build
from fracas.combat.language.checker import Checker
from fracas.combat.language.syntax import parse
from fracas.combat.language.terms import Term
from fracas.combat.language.vocabulary import Sort, Vocabulary
from fracas.kernel.pack import Pack, is_restored
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind

_ATTACKER = re.compile(r"(?<![\w.])attacker\b")


class Cell(Kind):
    """The value is the cell's text. See `Checker` for `steady`."""

    def __init__(
        self, vocabulary: Vocabulary, sort: Sort, steady: bool = False, in_status: bool = False
    ) -> None:
        self.label = f"{sort.name.lower()} cell"
        self.vocabulary = vocabulary
        self.sort = sort
        self.steady = steady
        self.in_status = in_status
        named = (among.table for among in vocabulary.names() if not among.words)
        self.refers = tuple(dict.fromkeys(("statuses", *named)))

    def check(self, value: Json, pack: Pack) -> None:
        """A save opens with the slips that it was played with."""
        checker = self._checker(pack)
        checker.check(parse(value), self.sort)
        if checker.slips and not is_restored(pack):
            raise checker.slips[0]

    def doubt(self, value: Json) -> str | None:
        if self.sort is not Sort.TRIGGERS and _ATTACKER.search(value):
            return '"attacker" is nobody outside a trigger; did you mean "self" or "target"?'
        return None

    def term(self, source: str, pack: Pack) -> Term:
        return self._checker(pack).check(parse(source), self.sort)

    def _checker(self, pack: Pack) -> Checker:
        names: Mapping[Sort, Collection[str]] = {
            Sort.STATUS: pack.rows("statuses"),
            Sort.TAG: pack.derive(tags_of),
            Sort.STAT: self.vocabulary.stats,
            Sort.TRIGGER: [name for name in self.vocabulary.triggers if name not in self.vocabulary.unused],
        }
        return Checker(self.vocabulary, names, self.steady, self.in_status, pack.rows)

    def compile(self, source: str | None, pack: Pack, meanings: Meanings) -> Any:
        """The node for a checked cell, of the class that goes with its sort; None for a blank."""
        return None if source is None else build(self.term(source, pack), meanings)


def tags_of(pack: Pack) -> dict[str, int]:
    """Every tag that a status has, numbered in order of appearance."""
    tags = (tag for row in pack.rows("statuses").values() for tag in row["tags"] or ())
    return {tag: number for number, tag in enumerate(dict.fromkeys(tags))}
