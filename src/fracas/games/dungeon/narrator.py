"""Dungeon's narrator outside the codex, where no theme has been chosen."""

from fracas.combat.language.narrator import PHRASES, Narrator
from fracas.games.dungeon.checks import OWN_PHRASES
from fracas.games.dungeon.codex import TERMS
from fracas.games.dungeon.tables import RESOURCES
from fracas.kernel.pack import Pack
from fracas.packs.text import Words, fill


class _PlainWords(Words):
    """Phrases leave a theme's words as `{room}` and `{hp}`. These fill in the usual ones."""

    def name(self, table: str, id: str) -> str:
        return self._worded(super().name(table, id))

    def say(self, key: str, /, **parts: object) -> str:
        return self._worded(super().say(key, **parts))

    def _worded(self, text: str) -> str:
        sections = {"terms": TERMS, "resources": RESOURCES} if "{" in text else {}
        return fill(
            text, {id: self.get(f"{name}.{id}") or id for name, ids in sections.items() for id in ids}
        )


def narrator(pack: Pack, language: str) -> Narrator:
    told = Narrator(pack, language, OWN_PHRASES)
    told.words = _PlainWords(pack, language, OWN_PHRASES, PHRASES)
    return told
