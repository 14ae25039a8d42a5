"""The names that players know rows by, and the rows that such names stand for."""

from collections.abc import Mapping

from fracas.combat.game import SceneGame
from fracas.kernel.errors import BadOption, printable
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.kernel.yardstick import RowKey
from fracas.lab.text import Text, compose
from fracas.packs.text import LANGUAGES, Words


def name_of(pack: Pack, table: str, id: str) -> Text:
    return compose(lambda language: pack.derive(_words)[language].name(table, id))


def _words(pack: Pack) -> dict[str, Words]:
    game = find_game(pack.game)
    return {
        language: game.narrator(pack, language).words
        if isinstance(game, SceneGame)
        else Words(pack, language)
        for language in LANGUAGES
    }


def id_called(pack: Pack, written: str, rows: Mapping[str, RowKey]) -> str:
    """The id among `rows` that has this name, in any language. Anything else comes back as it is."""
    if written in rows:
        return written
    wanted = written.strip().casefold()
    found = [
        id
        for id, row in rows.items()
        if any(name.casefold() == wanted for name in name_of(pack, *row).versions.values())
    ]
    if len(found) > 1:
        raise BadOption(
            printable(f'"{written}" is the name of {" and ".join(found)}; write one of those ids')
        )
    return found[0] if found else written
