"""Names and sentences in each language, from a pack's `text` table and the engine's own."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import product
from pathlib import Path

from fracas.kernel.errors import BadOption, unknown
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.kinds import Id, Text

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
# Such as fr, pt-BR or sr-Latn. Indonesian needs a region, since `id` heads another column.
LANGUAGE_TAG = re.compile(r"(?!id$)[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?")
MOST_LANGUAGES = 50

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
    dotted=True,
)

_FALLBACKS = {"zh-Hans": ("zh-Hans", "zh-Hant", "en"), "zh-Hant": ("zh-Hant", "zh-Hans", "en")}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class TextTable(Table):
    """The `text` table of a game that says which ids it reads, so that any other gets a warning.

    `sentences` are the files of those that a pack may rewrite. Under a `free` section, such as `tags`,
    any name is read. An id may start with that of a row of the table `themes`.
    """

    sentences: tuple[Path, ...] = ()
    free: tuple[str, ...] = ()
    themes: str = ""


def text_table(*sentences: Path, free: tuple[str, ...] = (), themes: str = "") -> TextTable:
    plain = {field.name: getattr(TEXT, field.name) for field in fields(TEXT)}
    return TextTable(**plain, sentences=sentences, free=("tags", *free), themes=themes)


def languages_in(rows: Sequence[Row]) -> list[str]:
    """Fracas's own, and then any others that these rows of `text` have columns for."""
    columns = (name for row in rows[:1] for name in row if LANGUAGE_TAG.fullmatch(name))
    return list(dict.fromkeys([*LANGUAGES, *columns]))[:MOST_LANGUAGES]


def languages_of(pack: Pack) -> list[str]:
    return languages_in(pack.tables.get(TEXT.name, ()))


def check_language(pack: Pack, language: str) -> None:
    if language not in languages_of(pack):
        raise BadOption(unknown("language", language, languages_of(pack)))


def with_languages(tables: Sequence[Table], languages: Iterable[str]) -> Sequence[Table]:
    """The same tables, with a column in `text` for each language that Fracas doesn't have."""
    more = [Column(tag, Text(), f"The text in {tag}.") for tag in languages if tag not in LANGUAGES]
    if not more:
        return tables
    return [
        replace(each, columns=(*each.columns, *more)) if each.name == TEXT.name else each for each in tables
    ]


class TextKey(Id):
    """An id in the `text` table, or in another whose ids are `dotted`."""

    stray = re.compile(r"[^\w.]")
    rule = "a text id holds only letters, digits, underscores and dots"


class Words:
    """Text in one language. Each default is a CSV shaped like the `text` table.

    The pack wins over the defaults, and an earlier default over a later one, language by language:
    a pack that rewrites a sentence only in English leaves its Chinese alone. With a `theme`, the row
    THEME.KEY wins over KEY.
    """

    def __init__(self, pack: Pack, language: str, *defaults: Path, theme: str = "") -> None:
        self._prefixes = (f"{theme}.", "") if theme else ("",)
        self.language = language
        self._languages = _FALLBACKS.get(language, (language, *LANGUAGES))
        self._sources = (pack.rows(TEXT.name), *map(shipped, defaults))

    def get(self, key: str) -> str | None:
        for prefix, language, rows in product(self._prefixes, self._languages, self._sources):
            if prefix + key in rows and (text := rows[prefix + key].get(language)):
                return str(text)
        return None

    def name(self, table: str, id: str) -> str:
        return self.get(f"{table}.{id}") or id

    def say(self, key: str, /, **parts: object) -> str:
        """The text with each `{part}` filled in, or the key itself if there is no such text."""
        return fill(self.get(key) or key, parts)


def fill(text: str, parts: Mapping[str, object]) -> str:
    """Leaves any other `{part}` as it is."""
    # `str.format` would let a stranger's pack reach into the attributes of the parts.
    return _PLACEHOLDER.sub(lambda found: str(parts.get(found[1], found[0])), text)


@cache
def shipped(file: Path) -> Mapping[str, Row]:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return {row["id"]: row for row in csv.DictReader(lines)}
