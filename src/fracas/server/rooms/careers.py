"""Each profile's career in each pack: a campaign, say. The game has the rules; this stores the result."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial

from fracas.kernel.career import Career, Glimpse, Summary
from fracas.kernel.command import Command
from fracas.kernel.errors import BadFile, IllegalCommand
from fracas.kernel.match import Match
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, plain
from fracas.kernel.registry import find_game
from fracas.server.errors import BadRequest
from fracas.server.storage.room_record import RoomRecord
from fracas.server.storage.store import CareerKey, Store
from fracas.server.wire.responses import CareerState


class StoredCareer:
    """It is kept under the pack's name and not its content, so that editing a pack loses nobody's place.

    It is read when first needed, so that a damaged one can be restarted.
    """

    def __init__(self, store: Store, pack: Pack, profile: str) -> None:
        if not profile:
            raise BadRequest("a career belongs to a profile; send one")
        self._store = store
        self._pack = pack
        self._rules = _rules_of(pack)
        self.key = CareerKey(profile, pack.game, pack.name)

    @cached_property
    def _stored(self) -> tuple[Json, str | None]:
        data, room = self._store.career(self.key)
        return self._rules.begin() if data is None else data, room

    @property
    def data(self) -> Json:
        return self._stored[0]

    @property
    def room(self) -> str | None:
        return self._stored[1]

    def state(self) -> CareerState:
        return CareerState(self._pack.digest, self._pack.name, plain(self._rules.view(self.data)), self.room)

    def options(self) -> Options:
        return self._rules.options(self.data)

    def amend(self, command: Command) -> None:
        if self.room is not None:
            raise IllegalCommand("a match is under way; finish it, or delete it, first")
        self._keep(self._rules.amend(self.data, command))

    def restart(self) -> str | None:
        """Returns the room of any match that was under way, which can no longer count."""
        room = None
        # Records that can't be read are cleared so that their match can end, so that one is left alone.
        with suppress(BadFile):
            room = self.state().room
        self._keep(self._rules.begin())
        return room

    def _keep(self, data: Json) -> None:
        self._store.set_career(self.key, data)
        self._stored = data, None


class CareerUpdater:
    """What a match does to careers as it is stored, by the pack that it was played with."""

    def __init__(self, match: Match, record: RoomRecord) -> None:
        self._match = match
        self._record = record

    def progress(self, data: Json) -> Json:
        """The career whose own match this is, now that it has ended."""
        match, record = self._match, self._record
        assert match.result is not None
        seconds, now = record.played // 1000, int(time.time())
        summary = Summary(
            match.options, match.result, match.view(None), seconds, now, match.seed, record.seeded
        )
        return _rules_of(match.pack).progress(data, summary)

    def witnesses(self) -> Iterator[tuple[CareerKey, Callable[[Json], Json]]]:
        """The careers that watch this match, each with its change.

        What a stand-in does is nobody's credit.
        """
        match, record = self._match, self._record
        rules = match.game.career(match.pack)
        if rules is None or not rules.watches:
            return
        view, over, now = match.view(None), match.result is not None, int(time.time())
        for at, seat in enumerate(record.seats):
            if (member := record.member(seat.token)) and member.profile and not seat.helped:
                key = CareerKey(member.profile, match.pack.game, match.pack.name)
                yield key, partial(_witness, rules, Glimpse(at, view, over, now, at in match.resigned))


def _witness(rules: Career, glimpse: Glimpse, data: Json) -> Json:
    """A profile that can't be read is left as it is, and doesn't stop the match."""
    try:
        return rules.witness(rules.begin() if data is None else data, glimpse)
    except BadFile:
        return data


def _rules_of(pack: Pack) -> Career:
    rules = find_game(pack.game).career(pack)
    if rules is None:
        raise BadRequest(f'the pack "{pack.name}" keeps nothing between matches')
    return rules
