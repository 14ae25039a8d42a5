"""The column types of a picture and of a sound in the pack's folder."""

import re

from fracas.kernel.errors import CellError
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.characters import quoted

IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
SOUND_ENDINGS = (".mp3", ".ogg", ".wav", ".flac")

_PATH = re.compile(r"(\w[\w -]*/)*\w[\w .()-]*\.\w+")
_LONGEST_PATH = 200


def is_sound(path: str) -> bool:
    return path.lower().endswith(SOUND_ENDINGS)


def _path(text: str, endings: tuple[str, ...], what: str, example: str) -> str:
    """A path that can lead nowhere but into the pack's folder. Raises `CellError`."""
    path = text.replace("\\", "/").removeprefix("./")
    if len(path) > _LONGEST_PATH or not _PATH.fullmatch(path) or not path.lower().endswith(endings):
        *first, last = (each for each in endings if each != ".jpeg")
        advice = f"name a {', '.join(first)} or {last} inside the pack's folder, such as {example}"
        raise CellError(f"{quoted(text)} is not the path of {what}; {advice}")
    return path


def image_path(text: str) -> str:
    return _path(text, IMAGE_ENDINGS, "an image", "art/comet.png")


def sound_path(text: str) -> str:
    return _path(text, SOUND_ENDINGS, "a sound", "sound/roar.mp3")


def media_path(text: str) -> str:
    return sound_path(text) if is_sound(text) else image_path(text)


class _File(Kind):
    def file(self, value: Json) -> str | None:
        return str(value)


class Image(_File):
    label = "image's path"

    def parse(self, text: str) -> Json:
        return image_path(text)


class Sound(_File):
    label = "sound's path"

    def parse(self, text: str) -> Json:
        return sound_path(text)
