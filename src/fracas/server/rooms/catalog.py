"""The packs that a server knows: those it offers for new matches, and those its matches began with."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from fracas.api import start
from fracas.kernel.errors import Fault, PackError, UnknownName, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game, game_names
from fracas.packs.loader import builtin_pack, shipped_packs
from fracas.server.background import Results, result_of, threads
from fracas.server.errors import CannotServe
from fracas.server.rooms.bots import Bots
from fracas.server.storage.pack_text import pack_text, read_pack
from fracas.server.storage.store import Store

NO_PACK = "this server doesn't have that pack; open the match or the replay again"

_MOST_VISITING = 16
_MOST_VISITING_ROWS = 50_000
_MOST_RESTORED = 32


class _Offer(NamedTuple):
    pack: Pack
    shared: bool


class Catalog:
    """A pack given at start-up comes before its game's own and its templates, and so is the default.

    One that isn't shared is offered only to the `owner`. To anyone else it is as if it weren't there.
    The Studio offers packs from other threads, so a game's offers are replaced and never changed in place.
    """

    def __init__(
        self, store: Store, packs: Sequence[Pack], bots: Bots | None = None, shipped: bool = True
    ) -> None:
        """Without `shipped`, it offers only `packs`."""
        self._offers_shipped = shipped
        self.bots = bots or Bots()
        self._store = store
        self._shipped: dict[str, list[Pack]] = {}
        self._offers: dict[str, list[_Offer]] = {name: [] for name in game_names()}
        for pack in packs:
            if any(each.pack.name == pack.name for each in self._offers[pack.game]):
                raise CannotServe(f'two packs are named "{pack.name}"; change the name in one pack.toml')
            self._offers[pack.game].append(_Offer(pack, True))
        for name, offers in self._offers.items():
            self._offer_only(name, offers)
        # What is wrong with each pack's files, if they have been saved again with faults.
        self.faults: WeakKeyDictionary[Pack, list[Fault]] = WeakKeyDictionary()
        self._visiting: dict[str, _Offer] = {}
        self._unlisted: WeakValueDictionary[tuple[str, str | None], Pack] = WeakValueDictionary()
        self._changing = threading.RLock()
        self._restored = Results[Pack](_MOST_RESTORED)

    def listed(self, game: str, owner: bool) -> dict[str, Pack]:
        """By name. Templates are first read here, which spares a second at every start."""
        if self._offers_shipped:
            self._shipped[game] = shipped_packs(find_game(game))
        return self._packs(game, owner)

    def offered(self, game: str, name: str | None, owner: bool) -> Pack:
        packs = self.listed(find_game(game).name, owner)
        if name is not None and name not in packs:
            if owner and (unlisted := self._unlisted.get((game, name))):
                return unlisted
            raise UnknownName(unknown("pack", name, packs))
        return packs[name] if name is not None else next(iter(packs.values()))

    def current(self, game: str, name: str | None) -> Pack:
        """For the owner to measure. It is refused if it is only the last good version of its files."""
        pack = self.offered(game, name, owner=True)
        if faults := self.faults.get(pack):
            raise PackError(faults)
        return pack

    def newest(self, pack: Pack, owner: bool) -> Pack:
        """What is now offered under this pack's name, or else the pack itself."""
        return self._packs(pack.game, owner).get(pack.name, pack)

    def is_shared(self, digest: str) -> bool:
        offered = (pack for game in self._offers for pack in self._packs(game, owner=False).values())
        visitor = self._visiting.get(digest)
        return any(pack.digest == digest for pack in offered) or bool(visitor and visitor.shared)

    def ready(self, pack: Pack) -> Pack:
        """The pack, once its rows are compiled. Raises `NotReady`."""
        result_of(pack.derive(_begin_compiling))
        return pack

    def by_digest(self, digest: str) -> Pack:
        """Whether or not it is shared. Raises `NotReady`."""
        offered = (pack for game in self._offers for pack in self._packs(game, owner=True).values())
        known = (*offered, *(each.pack for each in self._visiting.copy().values()))
        pack = next((each for each in known if each.digest == digest), None)
        return self.ready(pack or self._restored.get(digest, lambda: self._begin_restoring(digest)))

    def offer(self, pack: Pack, instead: Pack | None, shared: bool) -> Pack:
        """Puts it in place of `instead`, or last. Returns it as offered: a taken name gets a number."""
        with self._changing:
            if instead is not None and instead.game != pack.game:
                self.withdraw(instead)
            offers = self._offers[pack.game].copy()
            taken = {each.pack.name for each in offers if each.pack is not instead}
            taken |= find_game(pack.game).templates.keys() - {instead and instead.name}
            if pack.name in taken:
                names = (f"{pack.name[:70]} ({number})" for number in count(2))
                pack = Pack(
                    pack.game, next(name for name in names if name not in taken), pack.tables, pack.media
                )
            at = next((at for at, each in enumerate(offers) if each.pack is instead), len(offers))
            if at < len(offers) and pack is not instead:
                self.welcome(*offers[at])
            offers[at : at + 1] = [_Offer(pack, shared)]
            self._offer_only(pack.game, offers)
            if not shared:
                self._hide_earlier(pack)
            return pack

    def offer_unlisted(self, pack: Pack) -> None:
        """To the owner, by its name, for as long as the caller holds on to it."""
        self._unlisted[pack.game, pack.name] = pack

    def withdraw(self, pack: Pack) -> None:
        with self._changing:
            self.welcome(pack, shared=False)
            self._offer_only(pack.game, [each for each in self._offers[pack.game] if each.pack is not pack])
            self._hide_earlier(pack)

    def welcome(self, pack: Pack, shared: bool) -> None:
        """Remembers a pack that a page may ask for, such as an uploaded replay's, without storing it."""
        digest = pack.digest
        with self._changing:
            self._visiting.pop(digest, None)
            self._visiting[digest] = _Offer(pack, shared)
            while len(self._visiting) > 2 and self._is_crowded():
                del self._visiting[next(iter(self._visiting))]

    def _is_crowded(self) -> bool:
        tables = (rows for pack, _ in self._visiting.values() for rows in pack.tables.values())
        return len(self._visiting) > _MOST_VISITING or sum(map(len, tables)) > _MOST_VISITING_ROWS

    def _packs(self, game: str, owner: bool) -> dict[str, Pack]:
        packs = {pack.name: pack for pack, shared in self._offers[game] if shared or owner}
        for own in self._shipped.get(game) or self._own(game):
            packs.setdefault(own.name, own)
        return packs

    def _own(self, game: str) -> list[Pack]:
        return [builtin_pack(find_game(game))] if self._offers_shipped else []

    def _offer_only(self, game: str, offers: list[_Offer]) -> None:
        names = {each.pack.name for each in offers}
        offers = [*offers, *(_Offer(own, True) for own in self._own(game) if own.name not in names)]
        # Worked out here, in the Studio's thread, and not on the loop when a page first asks.
        for each in offers:
            _ = each.pack.digest
        self._offers[game] = offers

    def _hide_earlier(self, pack: Pack) -> None:
        for digest, (earlier, _) in self._visiting.items():
            if (earlier.game, earlier.name) == (pack.game, pack.name):
                self._visiting[digest] = _Offer(earlier, False)

    def _begin_restoring(self, digest: str) -> Future[Pack]:
        text = self._store.pack_bytes(digest)
        if text is None:
            raise UnknownName(NO_PACK)
        return threads.submit(read_pack, text, digest)


def _begin_compiling(pack: Pack) -> Future[None]:
    return threads.submit(_compile, pack)


def _compile(pack: Pack) -> None:
    """Games keep what they derive from a pack, so one match makes later ones quick."""
    # Whatever is wrong is raised again by the match that is really wanted.
    with suppress(Exception):
        find_game(pack.game).career(pack)
    with suppress(Exception):
        start(pack.game, 0, pack)
    _ = pack.digest
    pack.derive(pack_text)
