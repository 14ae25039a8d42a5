"""What **New game** offers, and how a copy of one is made the designer's own."""

from fracas.kernel.errors import UnknownName, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game, game_names
from fracas.packs.cover import COVER, TITLE, cover_of
from fracas.packs.editing.changes import RowChange
from fracas.packs.loader import builtin_pack, shipped_packs
from fracas.packs.text import LANGUAGES, TEXT, Words
from fracas.server.api.shelf import pack_cover
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.project import Project
from fracas.server.studio.wire import Starter


def _starting_packs() -> dict[str, Pack]:
    """Those that can have a cover: the templates, then the games, and last the rulesets' own."""
    games = [
        game for game in map(find_game, game_names()) if any(each.name == COVER.name for each in game.tables)
    ]
    templates = [pack for game in games for pack in shipped_packs(game)[1:]]
    own = map(builtin_pack, sorted(games, key=lambda game: bool(game.templates)))
    return {pack.name: pack for pack in (*templates, *own)}


def starters() -> list[Starter]:
    return [
        Starter(name, pack.game, pack.derive(pack_cover) if pack.rows(COVER.name) else None)
        for name, pack in _starting_packs().items()
    ]


def create_game(open_packs: OpenPacks, starter: str, typed: str) -> Project:
    packs = _starting_packs()
    if starter not in packs:
        raise UnknownName(unknown("template", starter, packs))
    titles = (Words(pack, each).get(TITLE) or "" for pack in packs.values() for each in LANGUAGES)
    project = open_packs.copy(packs[starter], typed, "csv", [*game_names(), *packs, *titles])
    # The other languages fall back on the one that is filled in.
    title = dict.fromkeys(LANGUAGES, "") | {"en": project.current_pack().name}
    project.edit(TEXT.name, [RowChange(TITLE, title)], None)
    if not packs[starter].rows(COVER.name):
        project.edit(COVER.name, [RowChange("standard", cover_of(packs[starter]))], None)
    project.done.clear()
    return project
