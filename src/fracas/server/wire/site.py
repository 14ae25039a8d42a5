"""What an exported game's page is told of itself."""

from dataclasses import dataclass

from fracas.server.wire.responses import GameInfo


@dataclass(frozen=True)
class Download:
    """A file that the engine needs, by its `path` from the page."""

    path: str
    size: int


@dataclass(frozen=True)
class SiteLanguage:
    """`name` is blank if the browser is to name it. `file` has the screens' text."""

    tag: str
    name: str
    file: str


@dataclass(frozen=True)
class Site:
    """Its saves are kept under `key`. `title` and `tagline` are by language.

    `icon` is an SVG path, and `picture` the path of an image. What is blank is as the game has it.
    """

    key: str
    game: GameInfo
    title: dict[str, str]
    tagline: dict[str, str]
    icon: str
    picture: str
    color: str
    credits: list[str]
    languages: list[SiteLanguage]
    downloads: dict[str, Download]
