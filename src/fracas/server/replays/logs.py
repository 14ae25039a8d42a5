"""A match's past events, as each seat saw them.

Each is filtered once, by `Match.visible`, as it happens. A stored step is a replay's, with two more fields:
its update's `number`, and as `seen` the events of any person who saw other than a spectator did.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from fracas.kernel.event import Event
from fracas.kernel.match import Match
from fracas.kernel.records import Json, plain
from fracas.kernel.replay import Step
from fracas.server.json_text import to_json
from fracas.server.storage.history import Run
from fracas.server.storage.room_record import RoomRecord
from fracas.server.wire.responses import LogPage

_NUMBER, _SEEN = "number", "seen"


def seen_apart(match: Match, record: RoomRecord, events: Sequence[Event]) -> dict[str, Json]:
    """By seat. A bot reads no log."""
    if not events:
        return {}
    public = match.visible(events, None)
    seen = {at: match.visible(events, at) for at, seat in enumerate(record.seats) if not seat.bot}
    return {str(at): plain(own) for at, own in seen.items() if own != public}


def stored_step(step: Step, number: int, seen: dict[str, Json]) -> str:
    return to_json(step.to_json() | {_NUMBER: number} | ({_SEEN: seen} if seen else {}))


def seen_by(step: Json, seat: int | None) -> tuple[int | None, list[Json]]:
    """A stored step's events in a seat's log, and whose they are: that seat's, or a spectator's."""
    own = step.get(_SEEN, {}).get(str(seat))
    return (None, step["events"]) if own is None else (seat, own)


def replay_steps(run: Run) -> list[Json]:
    """As a replay file has them, with nobody's secrets."""
    return [{key: step[key] for key in step if key not in (_NUMBER, _SEEN)} for step in run.steps()]


@dataclass(frozen=True)
class Stretch:
    """The steps of the updates from `first` to `last`."""

    run: Run
    first: int
    last: int

    def page(self, seat: int | None, after: int, until: int, opening: Json) -> str:
        """A `LogPage`, as JSON. The steps that Fracas 0.1 stored have no number."""
        events = [
            event
            for step in self.run.steps()
            if after < step.get(_NUMBER, self.first) <= until
            for event in seen_by(step, seat)[1]
        ]
        return to_json(LogPage(events, min(self.last, until), opening))
