"""The sandbox: a row of the tests table that a screen writes, run on a copy of the pack."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal

from fracas.combat.codex import Codex, DescribedEntry
from fracas.combat.events import Holding
from fracas.combat.game import SceneGame
from fracas.combat.language.cells import Cell
from fracas.combat.language.terms import Name
from fracas.combat.language.vocabulary import Sort
from fracas.combat.loading import builder_of
from fracas.combat.nodes import Number
from fracas.combat.row import Row
from fracas.combat.scene import UNSET, Context
from fracas.combat.testing.luck import Draw
from fracas.combat.testing.palette import actions_of, as_played, entry_of
from fracas.combat.testing.running import TestRun
from fracas.combat.testing.words import stage_of
from fracas.combat.unit import Unit
from fracas.kernel.errors import BadOption, CellError, unknown
from fracas.kernel.explaining import Reason
from fracas.kernel.fixed import LIMIT, ONE, to_number
from fracas.kernel.pack import Pack
from fracas.kernel.pack import Row as Cells
from fracas.kernel.records import Record, plain

# The log's lines are its last.
MOST_LINES = 300
MOST_EXPECTED = 20


class Gauge(Record):
    """A number on a card. `fact` is what follows the dot in a cell. One of the kind `fact` can't be set."""

    fact: str
    name: str
    kind: Literal["pool", "stat", "fact"]
    value: float
    max: float | None
    color: str


class SandboxSkill(Record):
    """`id` is as `play` takes it, and `aims` are the cards that it could be used on now."""

    id: str
    aims: list[str]


class SandboxCard(Record):
    """`selector` is what a test calls the unit, such as ally(2). Any HP is the first of its `gauges`."""

    selector: str
    side: int
    entry: DescribedEntry
    alive: bool
    gauges: list[Gauge]
    statuses: list[Holding]
    skills: list[SandboxSkill]


class SandboxScene(Record):
    """`row` is a test of what happened. With a `problem`, the cards are as that left them."""

    problem: str
    cards: list[SandboxCard]
    log: list[Reason]
    draws: list[Draw]
    row: dict[str, str]


def rehearse(game: SceneGame[Any], pack: Pack, cells: Mapping[str, str], language: str) -> SandboxScene:
    """`cells` are those of a test, as text. Luck that is left over is dropped. Raises `BadOption`."""
    row = _parsed(game, pack, {**cells, "expect": "1"})
    tests = [{**row, "id": "before", "do": None, "luck": []}, row]
    runs = game.test_runs(Pack(pack.game, pack.name, {**pack.tables, "tests": tests}, pack.media), language)
    before = _Reading(next(runs)).facts()
    run = next(runs)
    if run.problem and run.luck.used < len(row["luck"]) and len(run.luck.draws) == run.luck.used:
        return rehearse(game, pack, {**cells, "luck": " ".join(row["luck"][: run.luck.used])}, language)
    log, draws, table = run.log()[-MOST_LINES:], [*run.luck.draws], _Reading(run)
    after = table.facts()
    changed = [fact for fact in after | before if after.get(fact, 0) != before.get(fact, 0)]
    told = changed or [fact for fact in after if fact.endswith(".hp")] or [*after]
    expect = " and ".join(f"{fact} == {after.get(fact, 0)}" for fact in told[:MOST_EXPECTED])
    kept = {name: text for name, text in {**cells, "expect": expect}.items() if text}
    return SandboxScene(run.problem, table.cards(), log, draws, kept)


def _parsed(game: SceneGame[Any], pack: Pack, cells: Mapping[str, str]) -> Cells:
    columns = {column.name: column for column in game.schema.layout(pack).by_name["tests"].columns}
    row = {"id": "sandbox"} | {name: plain(column.default) for name, column in columns.items()}
    # Checking keeps count of what it has expanded, which a pack that lives on would add up.
    fresh = Pack(pack.game, pack.name, pack.tables)
    for name, text in cells.items():
        if name not in columns and text:
            raise BadOption(unknown("column", name, columns))
        try:
            if text.strip():
                row[name] = columns[name].kind.parse(text.strip())
                columns[name].kind.check(row[name], fresh)
        except CellError as error:
            raise BadOption(f"{name}: {error}") from None
    return row | {name: row[name] or [] for name in ("first", "second", "luck") if name in row}


class _Reading:
    """Reads a finished run by the cells that a test would use, so that what it shows a test can expect."""

    def __init__(self, run: TestRun) -> None:
        self.run, self.book, self.scene = run, run.book, run.scene
        self.units: dict[str, Unit] = {}
        self._cells: dict[str, Number | None] = {}
        if self.scene is not None:
            self.scene.trace = None
            for side, (first, others) in enumerate((("self", "ally"), ("target", "enemy"))):
                for place, unit in enumerate(self.scene.team(side), 1):
                    self.units[first if place == 1 else f"{others}({place})"] = unit

    def facts(self) -> dict[str, float]:
        """All but stats, which only follow from the rest."""
        return {
            f"{selector}.{fact}": value
            for selector, unit in self.units.items()
            for fact in (
                *(each.fact for each in (*self._pools(unit), *self._others(unit))),
                *(each.status for each in self._held(unit)),
            )
            if (value := self._read(unit, fact)) is not None
        }

    def cards(self) -> list[SandboxCard]:
        codex = Codex(self.book, self.run.narrator)
        return [
            SandboxCard(
                selector,
                unit.side,
                entry_of(codex, row) if (row := self._kind_of(unit)) else DescribedEntry("", "", "", "", ""),
                unit.alive,
                # A pool that can hold nothing, such as MP in a game without it, is left off.
                [
                    *(each for each in self._pools(unit) if each.max != 0),
                    *self._stats(unit),
                    *self._others(unit),
                ],
                self._held(unit),
                [*self._skills(unit)],
            )
            for selector, unit in self.units.items()
        ]

    def _kind_of(self, unit: Unit) -> Row | None:
        row = unit.row()
        return row if row and row.table in self.book.vocabulary.units else None

    def _held(self, unit: Unit) -> list[Holding]:
        assert self.scene is not None
        return [held.shown() for held in (*unit.held, *self.scene.shared(unit))]

    def _pools(self, unit: Unit) -> Iterator[Gauge]:
        narrator = self.run.narrator
        if self._read(unit, "hp") is not None:
            yield Gauge("hp", "", "pool", to_number(unit.hp), to_number(unit.max_hp), "")
        own = {row.id: row.color for row in self.book.table("stats") if row.is_pool}
        for fact, table in {**self.book.vocabulary.pools, **dict.fromkeys(own, "stats")}.items():
            if fact not in ("hp", "max_hp") and (value := self._read(unit, fact)) is not None:
                most, name = self._read(unit, f"max_{fact}"), narrator.name(Name(Sort.POOL, fact, table))
                yield Gauge(
                    fact, name, "pool", value, None if most == LIMIT // ONE else most, own.get(fact, "")
                )

    def _stats(self, unit: Unit) -> Iterator[Gauge]:
        """Of the game's stats, those that have a value of their own, and aren't only there to be modified."""
        assert self.scene is not None
        own = {row.id: row.color for row in self.book.table("stats") if not row.is_pool}
        stock = [
            name
            for at, name in enumerate(self.book.vocabulary.stats)
            if self.scene.base_of(unit, at) != UNSET
        ]
        shown = {name for each in self._pools(unit) for name in (each.fact, f"max_{each.fact}")}
        for fact in (*own, *stock):
            if fact not in shown and (value := self._read(unit, fact)) is not None:
                name = self.run.narrator.name(Name(Sort.STAT, fact))
                yield Gauge(fact, name, "stat", value, None, own.get(fact, ""))

    def _others(self, unit: Unit) -> Iterator[Gauge]:
        """For a unit with no row, such as a board, the facts of its game are all that there is to see."""
        vocabulary = self.book.vocabulary
        for verb in vocabulary.facts if self._kind_of(unit) is None else ():
            is_shown = verb.name in (*vocabulary.pools, *vocabulary.stats, "hp", "max_hp", "alive")
            if not is_shown and (value := self._read(unit, verb.name)) is not None:
                yield Gauge(verb.name, verb.name, "fact", value, None, "")

    def _skills(self, unit: Unit) -> Iterator[SandboxSkill]:
        rehearsal = stage_of(self.book).rehearsal
        assert rehearsal is not None
        for skill in actions_of(self.book):
            if rehearsal.objection(unit, skill, unit) != "known":
                aims = rehearsal.aims(unit, skill)
                yield SandboxSkill(
                    as_played(skill), [name for name, each in self.units.items() if each in aims]
                )

    def _read(self, unit: Unit, fact: str) -> float | None:
        """None if no cell can read it."""
        if fact not in self._cells:
            kind = next(
                each.kind for each in self.book.layout.by_name["tests"].columns if each.name == "expect"
            )
            assert isinstance(kind, Cell)
            self._cells[fact] = None
            with suppress(CellError):
                node = builder_of(self.book).build(kind.term(f"self.{fact}", self.book.pack))
                self._cells[fact] = node if isinstance(node, Number) else None
        cell = self._cells[fact]
        assert self.scene is not None
        self.scene.begin_action()
        return (
            None
            if cell is None
            else to_number(cell.value(Context(self.scene, unit, unit, self.run.test.cause, None)))
        )
