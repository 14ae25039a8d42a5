"""A pack's tables and words, from its schemas and rows, for the Studio's help and the reference pages."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from fracas.combat.game import SceneGame
from fracas.combat.language.cells import Cell
from fracas.combat.language.checker import LISTENERS
from fracas.combat.language.syntax import Tree
from fracas.combat.language.vocabulary import Vocabulary
from fracas.combat.language.words import Words
from fracas.combat.own.tables import takes_own_columns
from fracas.kernel.errors import CellError
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.records import plain
from fracas.kernel.schema import Column, Table
from fracas.packs.checking.merging import id_kind
from fracas.packs.checking.stock_rows import stock_rows
from fracas.packs.editing.media_files import medium_of
from fracas.packs.kinds import Number
from fracas.server.studio.wire import ColumnHelp, GameHelp, TableHelp, WordHelp

_HEARD = {"ally": "another unit of its side", "enemy": "a unit of another side", "any": "any unit"}


def game_help(game: Game) -> GameHelp:
    """For a pack that has only the stock rows."""
    stock = {each.name: [*stock_rows(each).values()] for each in game.tables if each.mark}
    return pack_help(game, game.tables, Pack(game.name, game.name, stock))


def pack_help(game: Game, tables: Sequence[Table], pack: Pack) -> GameHelp:
    kinds = (column.kind for table in tables for column in table.columns)
    vocabularies = {id(kind.vocabulary): kind.vocabulary for kind in kinds if isinstance(kind, Cell)}
    words = {key: [*_words(each), *_own_words(each, tables, pack)] for key, each in vocabularies.items()}
    languages = [*map(list, dict.fromkeys(map(tuple, words.values())))]
    indices = {key: languages.index(each) for key, each in words.items()}
    described = [
        TableHelp(
            table.name,
            table.noun,
            table.description,
            table.single,
            [_column(column, indices, tables, pack) for column in (_id_column(table), *table.columns)],
            dict(table.former.columns),
            table.named,
            takes_own_columns(table.name, pack),
        )
        for table in tables
    ]
    return GameHelp(
        game.yardstick.units,
        described,
        languages,
        getattr(game, "rehearsal_type", None) is not None,
        isinstance(game, SceneGame),
    )


def _id_column(table: Table) -> Column:
    return Column("id", id_kind(table), f"What other cells call this {table.noun}.", required=True)


def _column(column: Column, languages: dict[int, int], tables: Sequence[Table], pack: Pack) -> ColumnHelp:
    kind = column.kind
    own = [each.name for each in tables if each.name in pack.rows("tables")] if isinstance(kind, Cell) else []
    return ColumnHelp(
        name=column.name,
        description=column.description,
        type=kind.label,
        required=column.required,
        default="" if column.default is None else kind.format(plain(column.default)),
        numeric=isinstance(kind, Number),
        choices=list(kind.choices),
        refers=list(dict.fromkeys([*kind.refers, *own])),
        language=languages[id(kind.vocabulary)] if isinstance(kind, Cell) else None,
        file=medium_of(kind),
    )


def _words(vocabulary: Vocabulary) -> Iterator[WordHelp]:
    for verb in vocabulary.verbs:
        yield WordHelp(
            verb.name, "verb", verb.usage, verb.description, "test" if verb.only == "test" else "game"
        )
    for fact in vocabulary.facts:
        yield WordHelp(fact.name, "fact", fact.usage, fact.description, "game")
    for name, text in vocabulary.stats.items():
        yield WordHelp(name, "stat", name, text, "game")
    for name in vocabulary.pools:
        yield WordHelp(name, "pool", name, "One of the game's pools.", "game")
    for name, text in vocabulary.triggers.items():
        if name not in vocabulary.unused:
            yield WordHelp(name, "trigger", name, text, "game")
    for name in LISTENERS[1:]:
        yield WordHelp(
            name, "listener", f"{name}.", f"Before a trigger: it happens to {_HEARD[name]}.", "game"
        )
    for among in vocabulary.names():
        yield from (WordHelp(word, "name", word, among.noun, "game") for word in among.words)


def _own_words(vocabulary: Vocabulary, tables: Sequence[Table], pack: Pack) -> Iterator[WordHelp]:
    """A word whose row can't be read is left out."""
    words = Words(pack)
    for id, row in words.rows.items():
        with suppress(CellError):
            word, about = words.written(id), row["about"] or row["means"]
            is_fact = not word.parameters and _speaks_of_it(word.body, vocabulary)
            yield WordHelp(id, "fact" if is_fact else "verb", word.usage, about, "row")
    for id, row in pack.rows("stats").items():
        if row["kind"] == "pool":
            yield WordHelp(id, "pool", id, f"What the pool {id} holds.", "row")
            yield WordHelp(f"max_{id}", "stat", f"max_{id}", f"The most that the pool {id} holds.", "row")
        else:
            yield WordHelp(id, "stat", id, f"A unit's {id}, with its modifiers.", "row")
    for id, row in pack.rows("columns").items():
        yield WordHelp(
            id, "column", id, row["about"] or f"A column of {', '.join(row['tables'] or ())}.", "row"
        )
    for table in tables:
        if declared := pack.rows("tables").get(table.name):
            usage = f"{table.name}({'down, across' if declared['kind'] == 'grid' else '[row]'})"
            yield WordHelp(table.name, "verb", usage, table.description, "row")


def _speaks_of_it(tree: Tree, vocabulary: Vocabulary) -> bool:
    """Of an `it` that no query inside the word supplies."""
    is_query = tree.form == "call" and any(
        verb.name == tree.text and any(param.each for param in verb.params) for verb in vocabulary.verbs
    )
    parts = tree.parts[:1] if is_query else tree.parts
    return (tree.form, tree.text) == ("word", "it") or any(_speaks_of_it(each, vocabulary) for each in parts)
