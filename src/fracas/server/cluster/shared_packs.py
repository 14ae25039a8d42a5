"""The Studio among many processes. One serves it from its own files, and the others offer what it shares."""

import asyncio
from contextlib import suppress

from fracas.kernel.errors import FracasError
from fracas.kernel.pack import Pack
from fracas.server.background import NotReady
from fracas.server.cluster.roster import Roster
from fracas.server.errors import StorageError
from fracas.server.storage.store import Store
from fracas.server.studio.open_packs import OpenPacks


class SharedPacks:
    def __init__(self, store: Store, open_packs: OpenPacks, roster: Roster, process: str) -> None:
        self._store, self._open_packs, self._roster, self._process = store, open_packs, roster, process
        self._catalog = open_packs.catalog
        self._is_studio = False
        self._changing = asyncio.Lock()
        # By digest, as they are offered here.
        self._mirrored: dict[str, Pack] = {}

    def studio(self) -> str:
        process, has_packs = self._roster.studio()
        if not has_packs and self._store.offers():
            raise StorageError("the server process whose data folder has the Studio's packs isn't running")
        return process

    def studio_with_packs(self) -> str | None:
        process, has_packs = self._roster.studio()
        return process if has_packs else None

    async def sync(self) -> None:
        """Only a process whose folder has Studio packs needs to ask who serves them."""
        async with self._changing:
            serves = self._open_packs.has_list() and self.studio_with_packs() == self._process
            if serves != self._is_studio:
                self._mirror([])
                await asyncio.to_thread(self._open_packs.recall if serves else self._open_packs.forget)
                self._is_studio = serves
            offers = self._store.offers()
            if not serves:
                self._mirror(offers)
                return
            shared = {
                each.pack.digest: each.pack
                for each in self._open_packs.recalled()
                if each.pack and each.shared
            }
            if shared.keys() != set(offers):
                self._store.set_offers(shared.values())

    def _mirror(self, digests: list[str]) -> None:
        """Nothing changes until all are ready, so that an edited pack is never missing for a moment."""
        fresh, waiting = {}, False
        for digest in set(digests) - self._mirrored.keys():
            # One that can't be used here, for want of a plugin perhaps, is left out.
            with suppress(FracasError):
                try:
                    fresh[digest] = self._catalog.by_digest(digest)
                except NotReady:
                    waiting = True
        if waiting:
            return
        stale = [self._mirrored.pop(digest) for digest in self._mirrored.keys() - set(digests)]
        for digest, pack in fresh.items():
            earlier = next((each for each in stale if (each.game, each.name) == (pack.game, pack.name)), None)
            stale = [each for each in stale if each is not earlier]
            self._mirrored[digest] = self._catalog.offer(pack, earlier, shared=True)
        for pack in stale:
            self._catalog.withdraw(pack)
