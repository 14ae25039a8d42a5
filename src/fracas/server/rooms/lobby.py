"""Makes rooms, and finds them again by code, in memory or in the store."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from fracas.api import start
from fracas.bots.roster import default_bot
from fracas.kernel.errors import FracasError, printable
from fracas.kernel.match import Match
from fracas.kernel.options import COMPUTERS, PLAYERS, Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game
from fracas.kernel.result import Result
from fracas.kernel.save import resume
from fracas.kernel.seeds import typed_seed
from fracas.server.errors import BadRequest, DamagedSave, Elsewhere, NoRoom, NotYourSeat, TooLarge
from fracas.server.rooms.careers import StoredCareer
from fracas.server.rooms.catalog import Catalog
from fracas.server.rooms.room import Room, new_token, seat_infos
from fracas.server.storage.profiles import random_code
from fracas.server.storage.room_record import ME, OPEN, Member, RoomRecord
from fracas.server.storage.store import CareerKey, Listing, Store, StoredRoom
from fracas.server.wire.messages import ranking
from fracas.server.wire.requests import ConfigureRequest, CreateRequest, MatchQuery
from fracas.server.wire.responses import MatchSummary, SaveInfo

_LISTED_AT_ONCE = 50
_NO_ROOM = "there is no such room on this server; check the code"


class Lobby:
    """A room stays in memory only while something uses it.

    Whatever needs a pack may raise `NotReady`, so call it through `when_ready`. `owner` says whether the
    server's owner is asking, who is also offered the packs that aren't shared.
    """

    def __init__(self, store: Store, catalog: Catalog) -> None:
        self._store = store
        self._catalog = catalog
        self.bots = catalog.bots
        self.profiles = store.profiles
        self._open: WeakValueDictionary[str, Room] = WeakValueDictionary()

    def create(self, request: CreateRequest, profile: str, owner: bool) -> tuple[Room, str]:
        """The new room, and its host's token. With no `seats`, the host plays the default bots."""
        game = find_game(request.game)
        pack = self._offered(game.name, request.pack, owner)
        options, wanted = dict(request.options), request.seats
        career = self.career(game.name, request.pack, profile, owner) if request.career else None
        if career is not None:
            if options or wanted is not None:
                raise BadRequest("a career sets its own options and seats; leave them out")
            if career.room is not None:
                room = self.find(career.room)
                return room, room.record.members[0].token
            options = dict(career.options())
        if wanted is None:
            count = len(start(game.name, 0, pack, options).sides)
            wanted = [ME, *[default_bot(game)] * (count - 1)]
        seed = typed_seed(request.seed) if isinstance(request.seed, str) else request.seed
        if seed is not None and (OPEN in wanted or request.public):
            raise BadRequest("whoever knows the seed knows the luck; leave it out, or have no open seats")
        match = self._match_for(pack, options, wanted, seed)
        host = Member(new_token(), profile, host=True, name=printable(request.name))
        record = RoomRecord(
            self._new_code(),
            [],
            [host],
            request.paced,
            request.start,
            career=request.career,
            seeded=seed is not None,
            shared=OPEN in wanted or request.public or not request.start,
            public=request.public,
            ready_check=request.ready_check,
            turn_seconds=request.turn_seconds,
            grace_seconds=request.grace_seconds,
            countdown=request.countdown,
            temporary=request.temporary,
        ).rearranged(wanted)
        for code in self._store.temporary_codes(profile) if request.temporary else ():
            if code not in self._open and not self._store.ownership.other_owner(code):
                self.forget(profile, code)
        return self._add(record, match, (career.key, career.data) if career else None), host.token

    def configure(self, room: Room, request: ConfigureRequest, owner: bool) -> None:
        record, game = room.record, room.match.game
        if record.career or record.seeded:
            raise BadRequest("a match from a career or a seed can't be changed; create another")
        if request.public is not None:
            record = replace(record, public=request.public)
        if request.turn_seconds is not None:
            record = replace(record, turn_seconds=request.turn_seconds)
        if request.options is None and request.seats is None and request.pack is None:
            room.change(record)
            return
        pack = room.match.pack if request.pack is None else self._offered(game.name, request.pack, owner)
        options, wanted = request.options, request.seats
        if options is None:
            options = _chosen(room.match.options)
        if wanted is None:
            count = len(start(game.name, 0, pack, game.with_players(options, len(record.seats))).sides)
            wanted = (record.wanted + [OPEN] * count)[:count]
        room.change_match(record.rearranged(wanted), self._match_for(pack, options, wanted))

    def rematch(self, room: Room, host: str, gone: Collection[str], owner: bool) -> Room:
        """A room with the same settings and people, less those who have gone."""
        record = room.record
        if record.career:
            raise BadRequest("a career sets its own next match; create that")
        for token in gone:
            record = record.without(token)
        members = [replace(each, seq=0) for each in record.members]
        record = replace(record, code=self._new_code(), members=members, started=not record.shared)
        record = replace(record, number=0, played=0, seeded=False, next=None, paused=False, secrets=False)
        record = record.hosted_by(host)
        options = _chosen(room.match.options)
        newest = self._catalog.ready(self._catalog.newest(room.match.pack, owner))
        try:
            match = self._match_for(newest, options, record.wanted)
        except FracasError:  # The pack has since lost something that these options name.
            match = self._match_for(room.match.pack, options, record.wanted)
        return self._add(record.rearranged(record.wanted), match)

    def sequel(self, room: Room) -> Room | None:
        """A room's rematch, if it has one that is still there."""
        code = room.record.next
        return self.find(code) if code and self._store.updated(code) is not None else None

    def _add(self, record: RoomRecord, match: Match, career: tuple[CareerKey, Json] | None = None) -> Room:
        self._store.add_room(record, match, career)
        room = self._open[record.code] = Room(record, match, match.pack.digest, self._store)
        return room

    async def synced(self) -> None:
        await self._store.synced()

    def career(self, game: str, pack: str | None, profile: str, owner: bool) -> StoredCareer:
        return StoredCareer(self._store, self._offered(game, pack, owner), profile)

    def _offered(self, game: str, pack: str | None, owner: bool) -> Pack:
        return self._catalog.ready(self._catalog.offered(game, pack, owner))

    def has_played(self, profile: str, digest: str) -> bool:
        return self._store.lists_pack(profile, digest)

    def locate(self, code: str) -> str:
        """The code, as stored, of a room that this process may run. Raises `NoRoom` or `Elsewhere`."""
        code = code.strip().upper()
        if code not in self._open:
            if not code.isascii() or self._store.updated(code) is None:
                raise NoRoom(_NO_ROOM)
            if process := self._store.ownership.other_owner(code):
                raise Elsewhere(process, code)
        return code

    def find(self, code: str) -> Room:
        """To run it. Raises `Elsewhere`."""
        if (room := self._open.get(code)) is None:
            self._store.ownership.claim(code)
            room = self._open[code] = self.read(code)
        return room

    def read(self, code: str) -> Room:
        """Only to look at, since another process may be running it."""
        code = code.strip().upper()
        if room := self._open.get(code):
            return room
        stored = self._store.room(code) if code.isascii() else None
        if stored is None:
            raise NoRoom(_NO_ROOM)
        return Room(stored.record, self._resume(stored), stored.pack, self._store)

    def in_memory(self) -> dict[str, Room]:
        return dict(self._open)

    def _resume(self, stored: StoredRoom) -> Match:
        return resume(stored.save, lambda _: self._catalog.by_digest(stored.pack))

    def listed(self, profile: str, code: str) -> str:
        """The code, as stored, of one of a profile's matches. Its save is not opened, and may be damaged."""
        code = code.strip().upper()
        if not code.isascii() or self._store.updated(code) is None:
            raise NoRoom(_NO_ROOM)
        if not self._store.lists(profile, code):
            raise NotYourSeat("only those who were in this match can open it")
        return code

    def inspect(self, code: str) -> SaveInfo:
        updated, damaged = int(self._store.updated(code) or 0), False
        try:
            self._store.room(code)
        except DamagedSave:
            damaged = True
        try:
            stored, match = self._last_good(code)
        except DamagedSave:
            return SaveInfo(code, True, None, None, None, updated)
        return SaveInfo(code, damaged, stored.pack, match.view(None), stored.record.played // 1000, updated)

    def recover(self, code: str) -> None:
        self._store.ownership.claim(code)
        self._store.recover(*self._last_good(code))

    def _last_good(self, code: str) -> tuple[StoredRoom, Match]:
        stored = self._store.last_good(code)
        if stored is None:
            raise DamagedSave("there is no good save of this match; it can only be cleared")
        return stored, self._resume(stored)

    def forget(self, profile: str, code: str) -> None:
        if self._store.unlist(profile, code) and (room := self._open.pop(code, None)):
            room.mark_deleted()

    def remove(self, room: Room) -> None:
        self._store.remove_room(room.record.code)
        room.deleted = True
        self.discard(room)

    def discard(self, room: Room) -> None:
        """Whoever asks for it next gets it as it was last stored."""
        self._open.pop(room.record.code, None)

    async def matches_of(self, profile: str, query: MatchQuery) -> list[MatchSummary]:
        if query.room is None:
            codes = self._store.listed_codes(profile, query.skip)
        else:
            code = query.room.strip().upper()
            codes = [code] if self._store.lists(profile, code) else []
        summaries = []
        for number, code in enumerate(codes, 1):
            if listing := self._store.listing(code):
                summaries.append(self._summary(listing, profile))
            if number % _LISTED_AT_ONCE == 0:
                await asyncio.sleep(0)
        return summaries

    def _summary(self, listing: Listing, profile: str) -> MatchSummary:
        record, length = listing.record, listing.length
        result = None if listing.ranks is None else Result(tuple(listing.ranks))
        room = self._open.get(record.code)
        if room is not None and room.unsaved:
            length, result = room.match.length, room.match.result
        token = next((member.token for member in record.members if member.profile == profile), "")
        return MatchSummary(
            room=record.code,
            token=token,
            game=listing.game,
            pack=listing.pack,
            options=listing.options,
            seats=seat_infos(record),
            mine=record.seats_of(token),
            career=record.career,
            length=length,
            result=ranking(result),
            updated=int(listing.updated),
            unsaved=room is not None and room.unsaved,
        )

    def _new_code(self) -> str:
        while True:
            code = random_code(6)
            if self._store.updated(code) is None:
                return code

    def _match_for(
        self, pack: Pack, options: Options, wanted: Sequence[str], seed: int | None = None
    ) -> Match:
        game = find_game(pack.game)
        computers = [at for at, seat in enumerate(wanted) if seat not in (ME, OPEN)]
        for at in computers:
            self.bots.check(game, wanted[at])
        options = game.with_players(game.with_computers(options, computers), len(wanted))
        match = start(game.name, seed, pack, options)
        if len(wanted) != len(match.sides):
            raise BadRequest(f"{game.name} has {len(match.sides)} seats here, not {len(wanted)}")
        if excess := game.excess(match.state):
            raise TooLarge(f"on a server, {excess}; make the match smaller, or play it with fracas sim")
        return match


def _chosen(options: Options) -> dict[str, Json]:
    """Without those that follow from the seats."""
    return {name: value for name, value in options.items() if name not in (COMPUTERS, PLAYERS)}
