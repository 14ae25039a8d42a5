"""The packs that a server knows: those it offers for new matches, and those its matches began with."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from fracas.kernel.errors import UnknownName, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game, game_names
from fracas.packs.loader import builtin_pack, restore_pack
from fracas.server.bots import Bots
from fracas.server.errors import CannotServe
from fracas.server.store import Store
from fracas.server.wire import GameInfo, PackInfo

_MOST_VISITING = 16


class Catalog:
    """A pack given at start-up comes before its game's own, and so is the default.

    The Studio offers packs from other threads, so a game's offers are replaced and never changed in place.
    """

    def __init__(self, store: Store, packs: Sequence[Pack], bots: Bots | None = None) -> None:
        self.bots = bots or Bots()
        self._store = store
        self._offered: dict[str, dict[str, Pack]] = {name: {} for name in game_names()}
        for pack in packs:
            if pack.name in self._offered[pack.game]:
                raise CannotServe(f'two packs are named "{pack.name}"; change the name in one pack.toml')
            self._offered[pack.game][pack.name] = pack
        for name, offered in self._offered.items():
            own = builtin_pack(find_game(name))
            offered.setdefault(own.name, own)
        self._visiting: dict[str, Pack] = {}
        self._changing = threading.RLock()
        self._stored = lru_cache(32)(self._read)

    def games(self) -> list[GameInfo]:
        return [
            GameInfo(
                game.name,
                self.bots.names(game),
                [PackInfo(pack.name, pack.digest) for pack in self._offered[game.name].values()],
                game.tick_rate,
                game.screen is not None,
            )
            for game in map(find_game, self._offered)
        ]

    def offered(self, game: str, name: str | None) -> Pack:
        packs = self._offered[find_game(game).name]
        if name is not None and name not in packs:
            raise UnknownName(unknown("pack", name, packs))
        return packs[name] if name is not None else next(iter(packs.values()))

    def newest(self, pack: Pack) -> Pack:
        """What is now offered under this pack's name, or else the pack itself."""
        return self._offered[pack.game].get(pack.name, pack)

    def offer(self, pack: Pack, instead: Pack | None = None) -> Pack:
        """Puts it in place of `instead`, or last. Returns it as offered: a taken name gets a number."""
        with self._changing:
            if instead is not None and instead.game != pack.game:
                self.withdraw(instead)
            packs = list(self._offered[pack.game].values())
            taken = {each.name for each in packs if each is not instead}
            if pack.name in taken:
                names = (f"{pack.name[:70]} ({number})" for number in count(2))
                pack = Pack(
                    pack.game, next(name for name in names if name not in taken), pack.tables, pack.images
                )
            if instead is not None and instead in packs:
                self.welcome(instead)
                packs[packs.index(instead)] = pack
            else:
                packs.append(pack)
            self._offer_only(pack.game, packs)
            return pack

    def withdraw(self, pack: Pack) -> None:
        with self._changing:
            self.welcome(pack)
            self._offer_only(
                pack.game, [each for each in self._offered[pack.game].values() if each is not pack]
            )

    def _offer_only(self, game: str, packs: Sequence[Pack]) -> None:
        offered, own = {pack.name: pack for pack in packs}, builtin_pack(find_game(game))
        offered.setdefault(own.name, own)
        self._offered[game] = offered

    def welcome(self, pack: Pack) -> None:
        """Remembers a pack that a page may ask for, such as an uploaded replay's, without storing it."""
        with self._changing:
            self._visiting.pop(pack.digest, None)
            self._visiting[pack.digest] = pack
            if len(self._visiting) > _MOST_VISITING:
                del self._visiting[next(iter(self._visiting))]

    def by_digest(self, digest: str) -> Pack:
        offered = (
            pack for packs in self._offered.values() for pack in packs.values() if pack.digest == digest
        )
        return next(offered, None) or self._visiting.get(digest) or self._stored(digest)

    def _read(self, digest: str) -> Pack:
        data = self._store.pack(digest)
        if data is None:
            raise UnknownName("this server doesn't have that pack; open the match or the replay again")
        return restore_pack(data)
