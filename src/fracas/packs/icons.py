"""The column type of an icon. `icon-names.txt` lists those that the browser client can draw."""

from functools import cache, lru_cache
from pathlib import Path

from fracas.kernel.errors import unknown
from fracas.kernel.records import Json
from fracas.packs.kinds import Word


class Icon(Word):
    label = "icon's name"

    def doubt(self, value: Json) -> str | None:
        return None if value in icon_names() else _missing(value)


@cache
def icon_names() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("icon-names.txt").read_text(encoding="utf-8").split())


@lru_cache(256)
def _missing(name: str) -> str:
    problem = unknown("icon", name, sorted(icon_names())).partition("; choose from")[0]
    return f"{problem} (it can't be drawn; game-icons.net has the names)"
