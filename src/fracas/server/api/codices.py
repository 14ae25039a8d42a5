"""Each pack's codex as it is sent, written once and off the event loop."""

import gzip
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import is_dataclass
from io import BytesIO

from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.packs.text import check_language
from fracas.server.api.icons import icons_of
from fracas.server.background import Results, threads, when_ready
from fracas.server.json_text import opened, to_json
from fracas.server.rooms.catalog import Catalog
from fracas.server.wire.responses import Codex

_MOST_KEPT = 48
_A_PIECE = 50


class Codices:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._zipped = Results[bytes](_MOST_KEPT)

    async def gzipped(self, digest: str, language: str) -> bytes:
        def begin() -> Future[bytes]:
            pack = self._catalog.by_digest(digest)
            check_language(pack, language)
            return threads.submit(_written, pack, language)

        return await when_ready(lambda: self._zipped.get((digest, language), begin))


def _written(pack: Pack, language: str) -> bytes:
    codex = Codex(find_game(pack.game).codex(pack, language), icons_of(pack), pack.name)
    written = BytesIO()
    with gzip.open(written, "wt", 5, "utf-8") as file:
        file.writelines(_pieces(codex))
    return written.getvalue()


def _pieces(value: object) -> Iterator[str]:
    """Its JSON. Text of 20 MB would hold the GIL for 100 ms in being made and encoded."""
    if is_dataclass(value):
        value = opened(value)
    if isinstance(value, dict) and 0 < len(value) <= _A_PIECE and all(type(key) is str for key in value):
        for at, (key, item) in enumerate(value.items()):
            yield f"{',' if at else '{'}{to_json(key)}:"
            yield from _pieces(item)
        yield "}"
    elif isinstance(value, list | dict) and len(value) > _A_PIECE:
        items = list(value.items()) if isinstance(value, dict) else value
        for at in range(0, len(items), _A_PIECE):
            part = items[at : at + _A_PIECE]
            text = to_json(dict(part) if isinstance(value, dict) else part)
            yield f",{text[1:-1]}" if at else text[:-1]
        yield text[-1]
    else:
        yield to_json(value)
