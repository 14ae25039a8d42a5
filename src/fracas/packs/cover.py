"""The `cover` table, which makes a pack a game by itself."""

from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.icons import Icon
from fracas.packs.kinds import Color

# Ids in the text table.
TITLE = "game.title"
TAGLINE = "game.tagline"

COVER = Table(
    "cover",
    "cover",
    "The game's own card on the home page, in one row. Its name and the line under that are the text rows "
    f"{TITLE} and {TAGLINE}. The first row of backdrops is painted behind it.",
    (
        Column(
            "icon", Icon(), "Its emblem: the name of an icon from game-icons.net.", default="crossed-swords"
        ),
        Column("color", Color(), "The colour of its emblem and buttons, as #rrggbb.", default="#9fd8d8"),
    ),
    required=False,
    single=True,
    mark="icon",
)


def cover_of(pack: Pack) -> Row:
    """With no row, the defaults."""
    return next(iter(pack.rows(COVER.name).values()), {each.name: each.default for each in COVER.columns})
