"""Writes a codex: the rows of a pack in words, from the same cells that the rules run."""

from dataclasses import fields
from typing import Any, TypeVar

from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import statuses_named
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Status
from fracas.kernel.fixed import LIMIT, ONE, to_number
from fracas.kernel.records import Record

R = TypeVar("R", bound=Record)


class Entry(Record):
    id: str
    name: str
    icon: str
    color: str


class DescribedEntry(Entry):
    text: str


class StatusEntry(DescribedEntry):
    """A status or a passive. `absorbs` marks a shield."""

    harmful: bool
    absorbs: bool


class ActionEntry(DescribedEntry):
    """`text` is the effect, which mentions `statuses`. `notes` are short facts, such as the cooldown."""

    notes: list[str]
    statuses: list[str]


class Codex:
    """A game's subclass has `write`, which returns its record."""

    def __init__(self, book: Rulebook, narrator: Narrator) -> None:
        self.book = book
        self.narrator = narrator
        self.words = narrator.words
        self.say = narrator.words.say

    def write(self) -> Record:
        raise NotImplementedError

    def entry(self, record: type[R], row: Row, **given: Any) -> R:
        """Each field that isn't `given` is the row's cell of that name, or its `name`. `text` is its lore."""
        table, wanted = row.table, [field.name for field in fields(record)]  # type: ignore[arg-type]
        known = {**row.cells, "name": self.name(row)}
        if "text" in wanted and "text" not in given:
            known["text"] = self.lore(table, row.id)
        return record(**{name: known[name] for name in wanted if name not in given}, **given)

    def action(self, record: type[R], row: Row, effect: object, after: str, **given: Any) -> R:
        """An `ActionEntry`. `after` is a sentence on what follows the effect, if anything does."""
        term = self.book.term(effect)
        assert term is not None
        text = self.narrator.paragraph([self.narrator.text(term), *filter(None, [after])])
        return self.entry(record, row, text=text, statuses=statuses_named(term), **given)

    def name(self, row: Row) -> str:
        return self.words.name(row.table, row.id)

    def lore(self, table: str, id: str) -> str:
        return self.words.get(f"{table}.{id}.lore") or ""

    def told(self, cell: object) -> str:
        """A cell in sentences. A blank one says nothing."""
        term = self.book.term(cell)
        return "" if term is None else self.narrator.text(term)

    def phrase(self, cell: object) -> str:
        term = self.book.term(cell)
        return "" if term is None else self.narrator.phrase(term)

    def notes(self, row: Row, **worded: object) -> list[str]:
        """Those that are `worded`, then the phrase `note.COLUMN` of each other cell but a blank or 0."""
        others = (name for name, value in row.cells.items() if value and name not in worded)
        plain = (name for name in others if self.words.get(f"note.{name}"))
        return [
            *(str(note) for note in worded.values() if note),
            *(self.note(name, row.cells[name]) for name in plain),
        ]

    def note(self, name: str, value: object) -> str:
        return self.say(f"note.{name}", value=value) if value else ""

    def statuses(self, kind: type[Status] = Status) -> list[StatusEntry]:
        return [
            self.entry(
                StatusEntry, each, text=self.status_text(each), harmful=each.harmful, absorbs=each.absorbs
            )
            for each in self.book.all(kind)
        ]

    def status_text(self, status: Status) -> str:
        say, narrator = self.say, self.narrator
        sentences = [say("status.absorbs")] if status.absorbs else []
        for term in filter(None, map(self.book.term, (status.modifiers, status.triggers))):
            sentences += narrator.sentences(term)
        if status.blocks:
            sentences.append(
                say("status.blocks", tags=narrator.listed([*map(narrator.tag, status.cells["blocks"])]))
            )
        if status.fades:
            sentences.append(say(f"status.fades.{status.cells['fades']}"))
        if status.max == ONE and (single := self.words.get("status.single")):
            sentences.append(single)
        elif status.max < LIMIT:
            sentences.append(say("status.max", stacks=to_number(status.max)))
        if status.separate:
            sentences.append(say("status.separate"))
        return narrator.paragraph(sentences)
