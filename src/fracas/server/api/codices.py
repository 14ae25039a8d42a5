"""Each pack's codex as it is sent, written once and off the event loop."""

import asyncio
import gzip
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import is_dataclass
from io import BytesIO

from fastapi import Request, Response

from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.packs.text import LANGUAGES
from fracas.server.api.icons import icons_of
from fracas.server.background import Results, threads, when_ready
from fracas.server.errors import BadRequest
from fracas.server.json_text import opened, to_json
from fracas.server.rooms.catalog import Catalog
from fracas.server.wire.responses import Codex

_MOST_KEPT = 48
_A_PIECE = 50


class Codices:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._zipped = Results[bytes](_MOST_KEPT)

    async def response(self, request: Request, digest: str, language: str) -> Response:
        if language not in LANGUAGES:
            raise BadRequest(unknown("language", language, LANGUAGES))

        def begin() -> Future[bytes]:
            return threads.submit(_written, self._catalog.by_digest(digest), language)

        body = await when_ready(lambda: self._zipped.get((digest, language), begin))
        headers = {"Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
        else:
            body = await asyncio.to_thread(gzip.decompress, body)
        return Response(body, media_type="application/json", headers=headers)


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
