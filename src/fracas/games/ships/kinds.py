"""The column types that only Ships has."""

import re

from fracas.kernel.errors import CellError
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.characters import halfwidth
from fracas.packs.kinds import Whole

MOST_TARGETS = 10
_TURNS = Whole(0, 1000)


class Cooldown(Kind):
    label = "turns, or once"

    def parse(self, text: str) -> Json:
        if text.casefold() == "once":
            return "once"
        try:
            return _TURNS.parse(text)
        except CellError as error:
            raise CellError(f'{error}; or write "once" for a skill that works once a match') from None


class Targets(Kind):
    label = "none, enemy, ally, 2 enemies, ..."

    def parse(self, text: str) -> Json:
        words = halfwidth(text).casefold()
        if words in ("none", "self"):
            return "none"
        found = re.fullmatch(r"([0-9]{0,3})\s*(enemy|enemies|ally|allies)", words)
        if found is None or (not found[1] and found[2].endswith("s")):
            hint = "write enemy, ally, a count such as 3 enemies, or none"
            raise CellError(f"{hint}; to affect a whole side, write none and use `enemies` in the effect")
        count, hostile = int(found[1] or 1), found[2].startswith("e")
        if not 1 <= count <= MOST_TARGETS:
            raise CellError(f"a skill names 1 to {MOST_TARGETS} targets")
        if count == 1:
            return "enemy" if hostile else "ally"
        return f"{count} {'enemies' if hostile else 'allies'}"
