"""Names and sentences in each language, from a pack's `text` table and the engine's own."""

import csv
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.kinds import Id, Text

LANGUAGES = ("en", "zh-Hans", "zh-Hant")

TEXT = Table(
    "text",
    "text",
    "Names and sentences in each language. A row's name has the id TABLE.ID.",
    (
        Column("en", Text(), "English."),
        Column("zh-Hans", Text(), "Simplified Chinese."),
        Column("zh-Hant", Text(), "Traditional Chinese."),
    ),
    required=False,
)

_FALLBACKS = {"zh-Hans": ("zh-Hans", "zh-Hant", "en"), "zh-Hant": ("zh-Hant", "zh-Hans", "en")}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class TextKey(Id):
    """An id in the `text` table."""

    stray = re.compile(r"[^\w.]")
    rule = "a text id holds only letters, digits, underscores and dots"


class Words:
    """Text in one language. Each default is a CSV shaped like the `text` table.

    The pack wins over the defaults, and an earlier default over a later one, language by language:
    a pack that rewrites a sentence only in English leaves its Chinese alone.
    """

    def __init__(self, pack: Pack, language: str, *defaults: Path) -> None:
        self.language = language
        self._languages = _FALLBACKS.get(language, LANGUAGES)
        self._sources = (pack.rows(TEXT.name), *map(_shipped, defaults))

    def get(self, key: str) -> str | None:
        for language in self._languages:
            for rows in self._sources:
                if key in rows and (text := rows[key].get(language)):
                    return str(text)
        return None

    def name(self, table: str, id: str) -> str:
        return self.get(f"{table}.{id}") or id

    def say(self, key: str, /, **parts: object) -> str:
        """The text with each `{part}` filled in, or the key itself if there is no such text."""
        # `str.format` would let a stranger's pack reach into the attributes of the parts.
        return _PLACEHOLDER.sub(lambda found: str(parts.get(found[1], found[0])), self.get(key) or key)


@cache
def _shipped(file: Path) -> Mapping[str, Row]:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return {row["id"]: row for row in csv.DictReader(lines)}
