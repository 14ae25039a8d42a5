"""Notices ids in the text table that name nothing, whose text would never be shown."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from fracas.kernel.schema import Table
from fracas.packs import limits
from fracas.packs.characters import quoted
from fracas.packs.text import TEXT, TextTable, shipped

_ENDINGS = ("lore", "title", "text")
# How alike two ids must be for one to be taken for a slip in typing the other.
_ALIKE = 0.8
# Groups of sentences that also have one for each row of a table.
_OF_ROWS = {"phrase": "words", "triggers": "phases"}


class TextIds:
    """An id is `[THEME.]SECTION.NAME[.MORE]`. A section is a table, or a group of the game's sentences."""

    def __init__(self, text: Table, ids: Mapping[str, Collection[str]]) -> None:
        """`ids` has the ids of each table's rows."""
        self._rows = {table: rows for table, rows in ids.items() if table != TEXT.name}
        self._game = text if isinstance(text, TextTable) else None
        self._names = {table: set(rows) for table, rows in self._rows.items()}
        for file in self._game.sentences if self._game else ():
            for key in shipped(file):
                section, name, *_ = key.split(".")
                self._names.setdefault(section, set()).add(name)
        for section, table in _OF_ROWS.items():
            if section in self._names:
                self._names[section].update(self._rows.get(table, ()))
        self._free = self._game.free if self._game else ()
        self._themes = ids.get(self._game.themes, ()) if self._game else ()

    def problem(self, id: str) -> str | None:
        parts = id.split(".")
        theme = parts[:1] if parts[0] in self._themes and not self._is_known(parts) else []
        parts = parts[len(theme) :]
        if not self._is_known(parts):
            meant = self._meant(parts) or self._meant_theme(parts)
            # Without a list of its sentences, a game may have a use for any other id.
            if not meant and self._game is None and parts[0] not in self._rows:
                return None
        elif not (meant := self._meant_ending(parts)):
            return None
        advice = (
            f'did you mean "{".".join([*theme, *meant])}"?' if meant else "a row's name has the id TABLE.ID"
        )
        return f"{quoted(id)} names nothing, so its text is never shown; {advice}"

    def _is_known(self, parts: list[str]) -> bool:
        return len(parts) > 1 and (parts[0] in self._free or parts[1] in self._names.get(parts[0], ()))

    def _meant(self, parts: list[str]) -> list[str]:
        if len(parts) == 1:
            return self._owner(parts[0]) or self._with_dot(parts[0])
        first, second, *rest = parts
        for section in _closest(first, [*self._names, *self._free], 0.6):
            for name in [second] if section in self._free else _closest(second, self._names[section], _ALIKE):
                return [section, name, *rest]
        return [*owner, *rest] if self._game and (owner := self._owner(second)) else []

    def _owner(self, name: str) -> list[str]:
        return next(([table, name] for table, rows in self._rows.items() if name in rows), [])

    def _with_dot(self, id: str) -> list[str]:
        parts = id.split("_", 1)
        return parts if self._is_known(parts) else []

    def _meant_theme(self, parts: list[str]) -> list[str]:
        themes = _closest(parts[0], self._themes, 0.6) if self._is_known(parts[1:]) else []
        return [themes[0], *parts[1:]] if themes else []

    def _meant_ending(self, parts: list[str]) -> list[str]:
        if len(parts) != 3 or parts[2] in _ENDINGS or parts[1] not in self._rows.get(parts[0], ()):
            return []
        if parts[2] == "name":
            return parts[:2]
        endings = _closest(parts[2], _ENDINGS, 0.7)
        return [*parts[:2], endings[0]] if endings else []


def _closest(word: str, known: Iterable[str], cutoff: float) -> list[str]:
    """Best first, in any letter case."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    if len(by_folded) > limits.SUGGESTION_ROWS:
        return []
    return [by_folded[name] for name in get_close_matches(word.casefold(), by_folded, cutoff=cutoff)]
