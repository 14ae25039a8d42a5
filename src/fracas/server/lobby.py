"""Makes rooms, and finds them again by code, in memory or in the store."""

import secrets
from weakref import WeakValueDictionary

from fracas.api import start
from fracas.bots.roster import find_bot, roster
from fracas.kernel.errors import printable
from fracas.kernel.registry import find_game
from fracas.kernel.result import Result
from fracas.kernel.save import resume
from fracas.server.careers import StoredCareer
from fracas.server.catalog import Catalog
from fracas.server.errors import BadRequest, NoRoom
from fracas.server.room import Room, new_token, ranking, seat_infos
from fracas.server.seating import Member, RoomRecord, Seat
from fracas.server.store import Store
from fracas.server.wire import CreateRequest, MatchSummary

# No letters that are mistaken for digits or each other.
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


class Lobby:
    """A room stays in memory only while something uses it."""

    def __init__(self, store: Store, catalog: Catalog) -> None:
        self._store = store
        self._catalog = catalog
        self._open: WeakValueDictionary[str, Room] = WeakValueDictionary()

    def create(self, request: CreateRequest, profile: str) -> tuple[Room, str]:
        """The new room, and its host's token. With no `seats`, the host plays the game's best bots."""
        game = find_game(request.game)
        pack = self._catalog.offered(game.name, request.pack)
        options, wanted = dict(request.options), request.seats
        career = self.career(game.name, request.pack, profile) if request.career else None
        if career is not None:
            if options or wanted is not None:
                raise BadRequest("a career sets its own options and seats; leave them out")
            if career.room is not None:
                room = self.find(career.room)
                return room, room.record.members[0].token
            options = dict(career.options())
        if wanted is None:
            count = len(start(game.name, 0, pack, options).sides)
            wanted = ["me", *[list(roster(game))[-1]] * (count - 1)]
        computers = [at for at, seat in enumerate(wanted) if seat not in ("me", "open")]
        for at in computers:
            find_bot(game, wanted[at])
        match = start(game.name, None, pack, game.with_computers(options, computers))
        if len(wanted) != len(match.sides):
            raise BadRequest(f"{game.name} has {len(match.sides)} seats here, not {len(wanted)}")
        host = Member(new_token(), profile, host=True)
        people = {"me": Seat(printable(request.name), token=host.token), "open": Seat()}
        seats = [people.get(seat) or Seat(bot=seat) for seat in wanted]
        record = RoomRecord(
            self._new_code(), seats, [host], request.paced, request.start, career=request.career
        )
        self._store.add_room(record, match, (career.key, career.data) if career else None)
        room = self._open[record.code] = Room(record, match, pack.digest, self._store)
        return room, host.token

    def career(self, game: str, pack: str | None, profile: str) -> StoredCareer:
        return StoredCareer(self._store, self._catalog.offered(game, pack), profile)

    def find(self, code: str) -> Room:
        code = code.strip().upper()
        room = self._open.get(code)
        if room is None:
            stored = self._store.room(code) if code.isascii() else None
            if stored is None:
                raise NoRoom("there is no such room on this server; check the code")
            match = resume(stored.save, lambda _: self._catalog.by_digest(stored.pack))
            room = self._open[code] = Room(stored.record, match, stored.pack, self._store)
        return room

    def is_open(self, room: Room) -> bool:
        """False once a room has been deleted."""
        return self._open.get(room.record.code) is room

    def forget(self, profile: str, code: str) -> None:
        if self._store.unlist(profile, code):
            self._open.pop(code, None)

    def matches_of(self, profile: str) -> list[MatchSummary]:
        summaries = []
        for listing in self._store.listings(profile):
            record = listing.record
            token = next(member.token for member in record.members if member.profile == profile)
            summaries.append(
                MatchSummary(
                    room=record.code,
                    token=token,
                    game=listing.game,
                    options=listing.options,
                    seats=seat_infos(record),
                    mine=record.seats_of(token),
                    career=record.career,
                    length=listing.length,
                    result=ranking(None if listing.ranks is None else Result(tuple(listing.ranks))),
                    updated=int(listing.updated),
                )
            )
        return summaries

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))
            if self._store.room(code) is None:
                return code
