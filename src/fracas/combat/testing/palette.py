"""What can go into a pack's sandbox: its units, statuses and skills, and what its game adds to a test."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from fracas.combat.actions import Action
from fracas.combat.codex import Codex, DescribedEntry
from fracas.combat.columns import spec_of
from fracas.combat.game import SceneGame
from fracas.combat.language.vocabulary import Sort
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.testing.luck import Failure, ForcedLuck
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.kernel.pack import Pack
from fracas.kernel.records import Record
from fracas.packs.kinds import Number, Ref


class SandboxSide(Record):
    """With no `units`, the game fills the side itself."""

    most: int
    units: list[DescribedEntry]


class SandboxSetting(Record):
    """A column that the game adds to a test. It holds one of the `choices`, or with none a number."""

    column: str
    description: str
    default: str
    choices: list[DescribedEntry]


class SandboxVerb(Record):
    """A word that the game adds to a test. It takes these `numbers`, and then a unit."""

    name: str
    description: str
    numbers: list[str]


class Palette(Record):
    """If the game `is_live`, time is in seconds, and otherwise in rounds."""

    sides: list[SandboxSide]
    statuses: list[DescribedEntry]
    skills: list[DescribedEntry]
    settings: list[SandboxSetting]
    verbs: list[SandboxVerb]
    is_live: bool


def palette(game: SceneGame[Any], pack: Pack, language: str) -> Palette:
    assert game.rehearsal_type is not None
    book = game.schema.rulebook(pack)
    codex = Codex(book, game.narrator(pack, language))
    return Palette(
        [*_sides(codex, game.rehearsal_type)],
        [entry_of(codex, row, codex.status_text(row)) for row in book.table("statuses")],
        [
            replace(entry_of(codex, row, codex.told(row.effect)), id=as_played(row))
            for row in actions_of(book)
        ],
        [*_settings(codex)],
        [*_verbs(book)],
        bool(game.tick_rate),
    )


def entry_of(codex: Codex, row: Row, text: str = "") -> DescribedEntry:
    cells = row.cells
    return DescribedEntry(row.id, codex.name(row), cells.get("icon") or "", cells.get("color") or "", text)


def actions_of(book: Rulebook) -> list[Action]:
    """The rows that `play` takes."""
    play = next(verb for verb in book.vocabulary.verbs if (verb.name, verb.only) == ("play", "test"))
    among = play.params[0].among
    assert among is not None
    return [row for name in (among.table, *among.also) for row in book.table(name)]


def as_played(action: Action) -> str:
    """As `play` takes it."""
    return action.id if action.table == "skills" else f"{action.table}({action.id})"


def _sides(codex: Codex, rehearsal: type[Rehearsal]) -> Iterator[SandboxSide]:
    book = codex.book
    is_chosen = any(column.name == "first" for column in book.layout.by_name["tests"].columns)
    tables = book.vocabulary.units if is_chosen else ()
    pairs = [pair for pair in product(tables, repeat=2) if _can_meet(rehearsal, book, *pair)]
    for side, most in enumerate(rehearsal.most):
        rows = [row for name in dict.fromkeys(pair[side] for pair in pairs) for row in book.table(name)]
        yield SandboxSide(most if rows else 1, [entry_of(codex, row) for row in rows])


def _can_meet(rehearsal: type[Rehearsal], book: Rulebook, first: str, second: str) -> bool:
    """Whether the game lets units of these tables be on the first side and the second."""
    sides = {"first": [*book.pack.rows(first)][:1], "second": [*book.pack.rows(second)][:1]}
    try:
        rehearsal(book, book.invent(book.classes["tests"], **sides, expect="1"), ForcedLuck())
    except Failure:
        return False
    return True


def _settings(codex: Codex) -> Iterator[SandboxSetting]:
    usual = {column.name for column in spec_of(Test).columns}
    for column in codex.book.layout.by_name["tests"].columns:
        kind = column.kind
        rows = codex.book.table(kind.table) if isinstance(kind, Ref) else []
        if column.name not in usual and (rows or isinstance(kind, Number)):
            default = "" if column.default is None else kind.format(column.default)
            yield SandboxSetting(
                column.name, column.description, default, [entry_of(codex, row) for row in rows]
            )


def _verbs(book: Rulebook) -> Iterator[SandboxVerb]:
    for verb in book.vocabulary.verbs:
        sorts = [param.sort for param in verb.params]
        is_of_a_unit = sorts == [*[Sort.NUMBER] * (len(sorts) - 1), Sort.UNITS]
        if verb.only == "test" and verb.gives is Sort.EFFECT and is_of_a_unit:
            yield SandboxVerb(verb.name, verb.description, [param.name for param in verb.params[:-1]])
