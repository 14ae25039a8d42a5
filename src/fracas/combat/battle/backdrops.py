"""The places that are painted behind a battle."""

from typing import Literal, get_args

from fracas.combat.columns import column, table
from fracas.combat.row import Row
from fracas.kernel.records import Record
from fracas.packs.kinds import Color, OneOf
from fracas.packs.media_paths import Image, Sound

Scenery = Literal["yard", "meadow", "forest", "ruins", "hall", "peaks", "cave", "nursery", "ring"]


@table("backdrops", "backdrop", required=False, mark="scenery")
class Backdrop(Row):
    """Where battles and scenes take place. The first is the usual one, and the screen takes its colours."""

    scenery: Scenery = column(
        OneOf(*get_args(Scenery)), "The silhouettes that are painted.", default="meadow"
    )
    sky: str = column(Color(), "The top of the sky.", default="#2a1a3e")
    glow: str = column(Color(), "The horizon.", default="#f2a541")
    land: str = column(Color(), "The nearest ground.", default="#1c1420")
    image: str | None = column(Image(), "A picture in the pack's folder, in place of the painting.")
    music: str | None = column(Sound(), "A piece of music in the pack's folder, which repeats there.")


class BackdropEntry(Record):
    """`image` and `music` are paths, which the staging lacks if their files are missing."""

    id: str
    name: str
    scenery: Scenery
    sky: str
    glow: str
    land: str
    image: str | None
    music: str | None
