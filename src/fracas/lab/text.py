"""Text that is written in each of the reports' languages at once, so that a result can be read in any."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from fracas.kernel.errors import BadOption, unknown
from fracas.packs.text import LANGUAGES, fill, shipped

PHRASES = Path(__file__).with_name("phrases.csv")

_MOST_LISTED = 6


class Text(str):
    """As a string, it is the English."""

    versions: Mapping[str, str]


def compose(write: Callable[[str], str]) -> Text:
    """`write` gives the text in one language."""
    versions = {language: write(language) for language in LANGUAGES}
    text = Text(versions["en"])
    text.versions = versions
    return text


def said_in(language: str, value: object) -> str:
    return value.versions[language] if isinstance(value, Text) else str(value)


def check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise BadOption(unknown("language", language, LANGUAGES))


def say(key: str, /, **parts: object) -> Text:
    """A row of `phrases.csv`, with each `{part}` filled in."""
    row = shipped(PHRASES)[key]
    return compose(
        lambda language: fill(row[language], {name: said_in(language, part) for name, part in parts.items()})
    )


def term(english: str) -> str:
    """A game's or a report's own word, such as "rounds" or "floor 2". One with no phrase stays as it is."""
    stem, _, number = english.rpartition(" ")
    key = f"term.{stem} N" if number.isdigit() else f"term.{english}"
    return say(key, n=number) if key in shipped(PHRASES) else english


def counted(number: int, noun: str) -> Text:
    return say(f"count.{noun}" if number == 1 else f"count.{noun}s", n=f"{number:,}")


def joined(items: Iterable[object], separator: str) -> Text:
    parts = [*items]
    return compose(lambda language: said_in(language, separator).join(said_in(language, x) for x in parts))


def listed(items: Sequence[str]) -> Text:
    """`a, b and c`, cut short if there are many."""
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], say("list.more", n=len(items) - _MOST_LISTED + 1)]
    if len(items) < 2:
        return joined(items, "")
    return say("list.and", most=joined(items[:-1], say("list.comma")), last=items[-1])


def capitalized(text: str) -> Text:
    return compose(lambda language: said_in(language, text)[:1].upper() + said_in(language, text)[1:])


def translated(data: object, language: str) -> object:
    """Plain data, with all its text in one language."""
    if isinstance(data, dict):
        return {key: translated(value, language) for key, value in data.items()}
    if isinstance(data, list):
        return [translated(item, language) for item in data]
    return said_in(language, data) if isinstance(data, str) else data
