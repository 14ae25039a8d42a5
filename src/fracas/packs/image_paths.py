"""The column type of a picture in the pack's folder."""

import re

from fracas.kernel.errors import CellError
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.characters import quoted

_PATH = re.compile(r"(\w[\w -]*/)*\w[\w .()-]*\.(png|jpe?g|webp|gif)", re.IGNORECASE)
_LONGEST_PATH = 200


def image_path(text: str) -> str:
    """A path that can lead nowhere but into the pack's folder. Raises `CellError`."""
    path = text.replace("\\", "/").removeprefix("./")
    if len(path) > _LONGEST_PATH or not _PATH.fullmatch(path):
        advice = "name a .png, .jpg, .webp or .gif inside the pack's folder, such as art/comet.png"
        raise CellError(f"{quoted(text)} is not the path of an image; {advice}")
    return path


class Image(Kind):
    label = "image's path"

    def parse(self, text: str) -> Json:
        return image_path(text)

    def image(self, value: Json) -> str | None:
        return str(value)
