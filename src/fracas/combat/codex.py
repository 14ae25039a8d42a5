"""Writes a codex: the rows of a pack in words, from the same cells that the rules run."""

from dataclasses import field, fields
from typing import Any, Literal, TypeVar

from fracas.choreography.records import Portrait
from fracas.choreography.staging import portrait
from fracas.combat.actions import Action
from fracas.combat.kinds import Gear
from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import statuses_named
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Stacking, Status
from fracas.kernel.fixed import LIMIT, ONE, to_number
from fracas.kernel.records import SPARSE, Record
from fracas.kernel.schema import Column
from fracas.packs.kinds import Flag, Number

R = TypeVar("R", bound=Record)

_MOST_NAMED = 12


class Entry(Record):
    """A `picture` is shown in place of the icon."""

    id: str
    name: str
    icon: str
    color: str
    picture: Portrait | None = field(default=None, kw_only=True, metadata=SPARSE)


class DescribedEntry(Entry):
    text: str


class StatusEntry(DescribedEntry):
    """A status or a passive. `absorbs` marks a shield. Its carrier is shown with any `portrait` icon."""

    harmful: bool
    absorbs: bool
    portrait: str | None


class StatEntry(DescribedEntry):
    """One of the pack's own stats or pools. A `shared` pool is the same for a whole side."""

    shown: Literal["bar", "chip", "tooltip"]
    pool: bool
    shared: bool


class Price(Entry):
    """What a skill takes from one pool."""

    amount: float


class OwnRules(Record):
    """What a pack declares. `rules` are the passives that everyone has.

    `notes` are short facts from the pack's own columns, and `gear` is what a unit carries.
    They and the `costs` of skills are by TABLE.ID.
    """

    stats: list[StatEntry]
    rules: list[str]
    notes: dict[str, list[str]]
    gear: dict[str, list[DescribedEntry]]
    costs: dict[str, list[Price]]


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
        table, wanted = row.table, [each.name for each in fields(record)]  # type: ignore[arg-type]
        known = {**row.cells, "name": self.name(row), "picture": portrait(self.book.pack, row.cells)}
        if "text" in wanted and "text" not in given:
            known["text"] = self.lore(table, row.id)
        return record(**{name: known[name] for name in wanted if name not in given}, **given)

    def action(self, record: type[R], row: Row, effect: object, after: str, **given: Any) -> R:
        """An `ActionEntry`. `after` is a sentence on what follows the effect, if anything does."""
        term = self.book.term(effect)
        text = self.narrator.paragraph([*filter(None, [self.told(effect), after])])
        given["notes"] += self.own_notes(row)
        return self.entry(record, row, text=text, statuses=statuses_named(term) if term else [], **given)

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
        stock = self.book.layout.stock[row.table]
        plain = (name for name in others if name in stock and self.words.get(f"note.{name}"))
        return [
            *(str(note) for note in worded.values() if note),
            *(self.note(name, row.cells[name]) for name in plain),
        ]

    def note(self, name: str, value: object) -> str:
        return self.say(f"note.{name}", value=value) if value else ""

    def own(self) -> OwnRules:
        book, pack = self.book, self.book.pack
        widened = {name for row in pack.rows("columns").values() for name in row["tables"]}
        limited = {
            name
            for name, rows in pack.tables.items()
            if any(row.get("uses") or row.get("cost") for row in rows)
        }
        rows = [
            row for name in book.layout.by_name if name in {*widened, *limited} for row in book.table(name)
        ]
        gear = {row: [each for each in book.named_by(row) if isinstance(each, Gear)] for row in rows}
        return OwnRules(
            stats=[
                self.entry(
                    StatEntry,
                    row,
                    text=self._stat_text(row),
                    shown=row.shown,
                    pool=row.is_pool,
                    shared=row.is_shared,
                )
                for row in book.table("stats")
                if row.shown != "no"
            ],
            rules=[id for id, row in pack.rows("passives").items() if row["everyone"]],
            notes={f"{row.table}.{row.id}": notes for row in rows if (notes := self.own_notes(row))},
            gear={
                f"{row.table}.{row.id}": [
                    self.entry(DescribedEntry, each, text=self.status_text(each)) for each in held
                ]
                for row, held in gear.items()
                if held
            },
            costs={
                f"{row.table}.{row.id}": [
                    self.entry(Price, pool, amount=to_number(price)) for pool, price in row.prices
                ]
                for row in rows
                if isinstance(row, Action) and row.prices
            },
        )

    def _stat_text(self, row: Any) -> str:
        shared = [self.say("stat.shared")] * row.is_shared
        self.narrator.pool = self.name(row)
        hooks = [self.told(row.triggers)] * bool(row.triggers)
        self.narrator.pool = ""
        return self.narrator.paragraph([*filter(None, [self.lore(row.table, row.id)]), *shared, *hooks])

    def own_notes(self, row: Row) -> list[str]:
        """What it costs from the pack's pools, how often it can be used, and its cells in the
        pack's columns.
        """
        notes = []
        if isinstance(row, Action):
            notes += [
                self.say("own.cost", pool=self.name(pool), amount=to_number(price))
                for pool, price in row.prices
            ]
            notes += [self.say("own.uses", uses=row.uses)] * bool(row.uses)
        declared = self.book.pack.rows("columns")
        for column in self.book.layout.by_name[row.table].columns if declared else ():
            if column.name in declared and declared[column.name]["shown"] and row.cells[column.name]:
                key = "own.flag" if isinstance(column.kind, Flag) else "own.column"
                name = self.words.name("columns", column.name)
                notes.append(
                    self.say(key, column=name[:1].upper() + name[1:], value=self._cell_text(row, column))
                )
        return notes

    def _cell_text(self, row: Row, column: Column) -> str:
        kind, value = column.kind, row.cells[column.name]
        if isinstance(kind, Cell):
            return self.narrator.phrase(kind.term(value, self.book.pack))
        if kind.refers:
            ids = value if isinstance(value, list) else [value]
            return self.narrator.listed([self.words.name(kind.refers[0], id) for id in ids])
        return kind.format(value) if isinstance(kind, Number) else str(value)

    def statuses(self, kind: type[Status] = Status) -> list[StatusEntry]:
        return [self._status(each) for each in self.book.all(kind)]

    def _status(self, row: Status) -> StatusEntry:
        traits = {"harmful": row.harmful, "absorbs": row.absorbs, "portrait": row.portrait}
        return self.entry(StatusEntry, row, text=self.status_text(row), **traits)

    def status_text(self, status: Status) -> str:
        say, narrator = self.say, self.narrator
        sentences = [say("status.absorbs")] if status.absorbs else []
        if status.is_shared:
            sentences.append(say(f"status.holder.{status.holder.value}"))
        if status.potency is not None:
            sentences.append(say("status.potency", amount=self.phrase(status.potency)))
        for term in filter(None, map(self.book.term, (status.modifiers, status.triggers))):
            sentences += narrator.sentences(term)
        if status.blocks:
            sentences.append(
                say("status.blocks", tags=narrator.listed([*map(narrator.tag, status.cells["blocks"])]))
            )
        if status.fades and status.cells["fades"] in self.book.pack.rows("phases"):
            phase, key = (
                self.words.name("phases", status.cells["fades"]),
                "lasts" if status.lasts else "fades",
            )
            sentences.append(say(f"status.{key}.in_phase", phase=phase, lasts=to_number(status.lasts)))
        elif status.lasts:
            key = f"status.lasts.{status.cells['fades']}"
            sentences.append(
                say(key if self.words.get(key) else "status.lasts", lasts=to_number(status.lasts))
            )
        elif status.fades:
            sentences.append(say(f"status.fades.{status.cells['fades']}"))
        if status.max == ONE and (single := self.words.get("status.single")):
            sentences.append(single)
        elif status.max < LIMIT:
            sentences.append(say("status.max", stacks=to_number(status.max)))
        if status.stacking is not Stacking.ADD:
            sentences.append(say(f"status.{status.stacking.value}"))
        if (
            rivals := status.group
            and [
                self.words.name(status.table, id)
                for id, row in self.book.pack.rows(status.table).items()
                if row["group"] == status.group and id != status.id
            ][:_MOST_NAMED]
        ):
            sentences.append(say("status.group", statuses=narrator.listed(rivals)))
        return narrator.paragraph(sentences)
