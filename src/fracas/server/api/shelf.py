"""The games as the home page lists them, with a cover for each pack that is a game by itself."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Literal

from fracas.combat.battle.view import BattleView
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game, game_names
from fracas.packs.cover import COVER, TAGLINE, TITLE, cover_of
from fracas.packs.loader import builtin_pack, shipped_packs
from fracas.packs.text import LANGUAGES, Words
from fracas.server.api.icons import icon_set
from fracas.server.rooms.catalog import Catalog
from fracas.server.wire.responses import GameInfo, PackCover, PackInfo, Painting

_LONGEST_TITLE, _LONGEST_TAGLINE = 80, 200


def listed_games(catalog: Catalog, owner: bool) -> list[GameInfo]:
    return [
        game_info(game, catalog.bots.names(game), catalog.listed(game.name, owner).values())
        for game in map(find_game, game_names())
    ]


def game_info(game: Game, bots: list[str], packs: Iterable[Pack]) -> GameInfo:
    return GameInfo(
        game.name,
        bots,
        [
            PackInfo(pack.name, pack.digest, pack.derive(pack_cover) if _is_a_game(pack) else None)
            for pack in packs
        ],
        game.tick_rate,
        game.screen is not None,
        issubclass(game.view_type or object, BattleView),
        bool(game.templates),
    )


def _is_a_game(pack: Pack) -> bool:
    game = find_game(pack.game)
    return pack is not builtin_pack(game) and bool(game.templates or pack.rows(COVER.name))


def pack_cover(pack: Pack) -> PackCover:
    look, first = cover_of(pack), next(iter(pack.rows("backdrops").values()), None)
    return PackCover(
        title={each: _title(pack, each) for each in LANGUAGES},
        tagline={each: (Words(pack, each).get(TAGLINE) or "")[:_LONGEST_TAGLINE] for each in LANGUAGES},
        icon=icon_set().get(look["icon"], ""),
        color=look["color"],
        backdrop=Painting(*(first[each.name] for each in fields(Painting))) if first else None,
        run=bool(pack.rows("run")),
        friends=_mode_for_two(pack),
    )


def _title(pack: Pack, language: str) -> str:
    """A copy that still has its template's title is told from it by its name."""
    others = (each for each in shipped_packs(find_game(pack.game)) if each.name != pack.name)
    title, *taken = (Words(each, language).get(TITLE) for each in (pack, *others))
    shown = pack.name if title is None else f"{title} ({pack.name})" if title in taken else title
    return shown[:_LONGEST_TITLE]


def _mode_for_two(pack: Pack) -> Literal["fight", "versus"] | None:
    if pack.rows("run") and any(row.get("versus") for row in pack.rows("settings").values()):
        return "versus"
    turns = {row.get("turns") for row in pack.rows("phases").values() if row.get("side") != "first"}
    return "fight" if turns & {"speed", "timeline", "secret", "side"} else None
