"""What `pack.toml` says of how a published game presents itself."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fracas.packs.text import LANGUAGE_TAG, LANGUAGES, MOST_LANGUAGES

FRONT_KEYS = ("title", "tagline", "icon", "color", "background", "credits", "languages")
# The folder of a pack's own translations of the screens, one file for each language.
LOCALES = "locales"

_COLOR = re.compile("#[0-9a-fA-F]{6}")


@dataclass
class Front:
    """`title` and `tagline` are by language, or under "" for all. A setting with a problem is left out."""

    title: dict[str, str] = field(default_factory=dict)
    tagline: dict[str, str] = field(default_factory=dict)
    icon: str = ""
    color: str = ""
    background: str = ""
    credits: list[str] = field(default_factory=list)
    languages: list[str] = field(default_factory=lambda: list(LANGUAGES))
    problems: list[str] = field(default_factory=list)


def read_front(settings: Mapping[str, object]) -> Front:
    front = Front()
    for key in ("languages", *FRONT_KEYS[:-1]):
        match key, settings.get(key):
            case _, None:
                pass
            case "title" | "tagline", str(text):
                setattr(front, key, {"": text})
            case "title" | "tagline", dict(texts) if _are_texts(texts.values()) and {*texts} <= {
                *front.languages
            }:
                setattr(front, key, texts)
            case "icon", str(name):
                front.icon = name
            case "color" | "background", str(color) if _COLOR.fullmatch(color):
                setattr(front, key, color)
            case "credits", str(text):
                front.credits = text.strip().splitlines()
            case "credits", list(lines) if _are_texts(lines):
                front.credits = lines
            case "languages", list(tags) if _are_tags(tags):
                front.languages = list(dict.fromkeys(tags))
            case _:
                front.problems.append(f"{key} can't be used; write it like {key} = {_EXAMPLES[key]}")
    return front


_BY_LANGUAGE = '"Some words", or { en = "Some words", zh-Hans = "..." } with tags that are in languages'
_EXAMPLES = {
    "title": _BY_LANGUAGE,
    "tagline": _BY_LANGUAGE,
    "icon": '"crossed-swords", or "images/icon.png"',
    "color": '"#4fe0cf"',
    "background": '"#050d16"',
    "credits": '["First line", "Second line"]',
    "languages": '["en", "fr", "pt-BR"]',
}


def _are_texts(values: Iterable[object]) -> bool:
    return all(isinstance(each, str) for each in values)


def _are_tags(tags: list[str]) -> bool:
    fits = 0 < len(tags) <= MOST_LANGUAGES - len(LANGUAGES)
    return fits and _are_texts(tags) and all(map(LANGUAGE_TAG.fullmatch, tags))
