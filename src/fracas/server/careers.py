"""Each profile's career in each pack: a campaign, say. The game has the rules; this stores the result."""

import time

from fracas.kernel.career import Career, Summary
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.match import Match
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, plain
from fracas.kernel.registry import find_game
from fracas.server.errors import BadRequest
from fracas.server.seating import RoomRecord
from fracas.server.store import CareerKey, Store
from fracas.server.wire import CareerState


class StoredCareer:
    """It is kept under the pack's name and not its content, so that editing a pack loses nobody's place."""

    def __init__(self, store: Store, pack: Pack, profile: str) -> None:
        if not profile:
            raise BadRequest("a career belongs to a profile; send one")
        self._store = store
        self._pack = pack
        self._rules = _rules_of(pack)
        self.key = CareerKey(profile, pack.game, pack.name)
        data, self.room = store.career(self.key)
        self.data = self._rules.begin() if data is None else data

    def state(self) -> CareerState:
        return CareerState(self._pack.digest, self._pack.name, plain(self._rules.view(self.data)), self.room)

    def options(self) -> Options:
        return self._rules.options(self.data)

    def amend(self, command: Command) -> None:
        if self.room is not None:
            raise IllegalCommand("a match is under way; finish it, or delete it, first")
        self._keep(self._rules.amend(self.data, command))

    def restart(self) -> None:
        """A match under way can still be finished, but no longer counts."""
        self._keep(self._rules.begin())

    def _keep(self, data: Json) -> None:
        self._store.set_career(self.key, data)
        self.data, self.room = data, None


def progress(data: Json, match: Match, record: RoomRecord) -> Json:
    """A career after its match has ended, by the pack that the match was played with."""
    assert match.result is not None
    seconds, now = record.played // 1000, int(time.time())
    summary = Summary(match.options, match.result, match.view(None), seconds, now, match.seed, record.seeded)
    return _rules_of(match.pack).progress(data, summary)


def _rules_of(pack: Pack) -> Career:
    rules = find_game(pack.game).career(pack)
    if rules is None:
        raise BadRequest(f'the pack "{pack.name}" keeps nothing between matches')
    return rules
