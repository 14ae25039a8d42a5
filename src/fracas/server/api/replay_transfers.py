"""Replays on their way in and out over HTTP: off the event loop, and only a few at a time."""

import asyncio
import gzip
import io
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from fracas.kernel.pack import Pack
from fracas.server.api.calls import CUT_SHORT, TRANSFER_SECONDS, Call, Reply, attachment
from fracas.server.errors import BadRequest, ServerFull, TooLarge
from fracas.server.json_text import to_json
from fracas.server.replays.screenings import StoredReplay, explain_file, screen_file
from fracas.server.rooms.room import Room
from fracas.server.wire.requests import ExplanationQuery
from fracas.server.workers.single_call import in_worker

# About 15 hours of Blocks, and the longest text that a browser can hold.
MOST_REPLAY_BYTES = 500_000_000
MOST_AT_ONCE = 2
MOST_ADMITTED = 12
# An upload is held gzipped. Replays shrink to an eighth or less.
_MOST_GZIPPED_BYTES = 100_000_000
# A thread writes this much without holding the GIL for long, and sooner than a process could start.
_SMALL_BYTES = 500_000
_SILENT_SECONDS = 30
_TOO_LARGE = (
    f"a browser can show a replay of up to {MOST_REPLAY_BYTES // 1_000_000} MB;"
    " read this one's file with: fracas replay FILE"
)


class ReplayTransfers:
    """Uploads need no secret, so they queue apart from stored matches."""

    def __init__(self) -> None:
        self._stored, self._uploaded, self._explained = _Queue(), _Queue(), _Queue()
        # More threads would only take the GIL from the loop.
        self._small = asyncio.Lock()

    async def file(self, room: Room) -> Reply:
        room.check_over()
        reply = await self._write(room, StoredReplay.file)
        return replace(reply, headers=attachment(f"{room.record.code}.fracas.json"))

    async def screening(self, room: Room) -> Reply:
        room.check_over()
        if room.history_size() > MOST_REPLAY_BYTES:
            raise TooLarge(_TOO_LARGE)
        return await self._write(room, StoredReplay.screening)

    async def _write(self, room: Room, write: Callable[[StoredReplay], bytes]) -> Reply:
        if room.history_size() <= _SMALL_BYTES:
            async with self._small:
                return Reply(await asyncio.to_thread(write, await room.replay()), gzipped=True)

        async def make() -> bytes:
            return await in_worker(partial(write, await room.replay()))

        return await self._stored.answer(make)

    async def uploaded(self, call: Call, welcome: Callable[[Pack], None]) -> Reply:
        _check_size(call)

        async def make() -> bytes:
            pack, digest, screening = await in_worker(partial(screen_file, await _receive_gzipped(call)))
            # It is not pickled with the pack, and is slow to work out for a large one.
            pack.digest = digest
            welcome(pack)
            return screening

        return await self._uploaded.answer(make)

    async def explanation(self, room: Room, query: ExplanationQuery) -> Reply:
        """A real-time match is run again in a worker however short it is, since its ticks are not stored."""

        async def make() -> bytes:
            _, runs = await room.history()
            explain = partial(room.beginning().explain_stored, runs, query.event, query.seat, query.language)
            if room.span is not None or room.history_size() > _SMALL_BYTES:
                return _gzipped_json(await in_worker(explain))
            async with self._small:
                return await asyncio.to_thread(lambda: _gzipped_json(explain()))

        return await self._explained.answer(make)

    async def uploaded_explanation(self, call: Call, query: ExplanationQuery) -> Reply:
        _check_size(call)

        async def make() -> bytes:
            file = await _receive_gzipped(call)
            return _gzipped_json(await in_worker(partial(explain_file, file, query.event, query.language)))

        return await self._uploaded.answer(make)


def _check_size(call: Call) -> None:
    if int(call.headers.get("content-length", 0)) > MOST_REPLAY_BYTES:
        raise TooLarge(_TOO_LARGE)


def _gzipped_json(record: object) -> bytes:
    return gzip.compress(to_json(record).encode(), 1)


class _Queue:
    """A request keeps its place until its answer has been sent, which bounds the answers in memory."""

    def __init__(self) -> None:
        self._admitted = 0
        self._turns = asyncio.Semaphore(MOST_AT_ONCE)

    async def answer(self, make: Callable[[], Awaitable[bytes]]) -> Reply:
        if self._admitted >= MOST_ADMITTED:
            raise ServerFull("the server is opening as many replays as it can; try again in a moment")
        self._admitted += 1
        try:
            async with self._turns:
                return Reply(await make(), gzipped=True, sent=self._leave)
        except BaseException:
            self._leave()
            raise

    def _leave(self) -> None:
        self._admitted -= 1


async def _receive_gzipped(call: Call) -> bytes:
    gzipped, size = io.BytesIO(), 0
    compressor = zlib.compressobj(1, wbits=16 + zlib.MAX_WBITS)
    clock = asyncio.get_running_loop().time
    try:
        async with asyncio.timeout(TRANSFER_SECONDS), asyncio.timeout(_SILENT_SECONDS) as silence:
            async for chunk in call.body:
                silence.reschedule(clock() + _SILENT_SECONDS)
                size += len(chunk)
                gzipped.write(await asyncio.to_thread(compressor.compress, chunk))
                if size > MOST_REPLAY_BYTES or gzipped.tell() > _MOST_GZIPPED_BYTES:
                    raise TooLarge(_TOO_LARGE)
    except TimeoutError:
        raise BadRequest(CUT_SHORT) from None
    gzipped.write(compressor.flush())
    return gzipped.getvalue()
