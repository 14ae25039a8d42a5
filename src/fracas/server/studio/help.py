"""A game's tables and words, from its schemas: for the Studio's help, and for the reference pages."""

from fracas.combat.language.cells import Cell
from fracas.combat.language.vocabulary import Vocabulary
from fracas.kernel.game import Game
from fracas.kernel.records import plain
from fracas.kernel.schema import Column, Table
from fracas.packs.checking.merging import id_kind
from fracas.packs.editing.image_files import takes_images
from fracas.packs.kinds import Number
from fracas.server.studio.wire import ColumnHelp, GameHelp, TableHelp, WordHelp


def game_help(game: Game) -> GameHelp:
    languages: list[list[WordHelp]] = []
    tables = [
        TableHelp(
            table.name,
            table.noun,
            table.description,
            table.single,
            [_column(column, languages) for column in (_id_column(table), *table.columns)],
        )
        for table in game.tables
    ]
    return GameHelp(game.yardstick.units, tables, languages)


def _id_column(table: Table) -> Column:
    return Column("id", id_kind(table), f"What other cells call this {table.noun}.", required=True)


def _column(column: Column, languages: list[list[WordHelp]]) -> ColumnHelp:
    kind, language = column.kind, None
    if isinstance(kind, Cell):
        words = _words(kind.vocabulary)
        if words not in languages:
            languages.append(words)
        language = languages.index(words)
    return ColumnHelp(
        name=column.name,
        description=column.description,
        type=kind.label,
        required=column.required,
        default="" if column.default is None else kind.format(plain(column.default)),
        numeric=isinstance(kind, Number),
        choices=list(kind.choices),
        refers=list(kind.refers),
        language=language,
        image=takes_images(kind),
    )


def _words(vocabulary: Vocabulary) -> list[WordHelp]:
    triggers = {name: text for name, text in vocabulary.triggers.items() if name not in vocabulary.unused}
    return [
        *(WordHelp(verb.name, "verb", verb.usage, verb.description) for verb in vocabulary.verbs),
        *(WordHelp(fact.name, "fact", fact.usage, fact.description) for fact in vocabulary.facts),
        *(WordHelp(name, "stat", name, text) for name, text in vocabulary.stats.items()),
        *(WordHelp(name, "trigger", name, text) for name, text in triggers.items()),
        *(WordHelp(word, "name", word, among.noun) for among in vocabulary.names() for word in among.words),
    ]
