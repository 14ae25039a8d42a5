"""Each pack's codex as it is sent, written once and off the event loop."""

import asyncio
import gzip
from concurrent.futures import Future

from fastapi import Request, Response

from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.packs.text import LANGUAGES
from fracas.server.background import Results, threads, when_ready
from fracas.server.catalog import Catalog
from fracas.server.errors import BadRequest
from fracas.server.icons import icons_of
from fracas.server.serial import to_json
from fracas.server.wire import Codex

_MOST_KEPT = 48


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
    codex = Codex(find_game(pack.game).codex(pack, language), icons_of(pack))
    return gzip.compress(to_json(codex).encode(), 5)
