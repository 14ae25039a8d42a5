"""Tells a real-time match's viewers what has changed since their last update."""

from fracas.kernel.changes import changes
from fracas.kernel.event import Event
from fracas.kernel.records import Json, plain
from fracas.kernel.replay import Step
from fracas.server.rooms.audience import Audience
from fracas.server.wire.messages import Pulse


class Pulses:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._room = audience.room
        # The last view sent from each viewpoint. One that is missing is due a whole update.
        self._shown: dict[int | None, Json] = {}

    def reset(self) -> None:
        """Everyone's next update is a whole one."""
        self._shown.clear()

    def send(self, events: list[Event], before: Json, step: Step) -> None:
        """Each view is built once, and each difference, for all the seats that share it."""
        room, match = self._room, self._room.match
        assert room.span is not None
        shown, self._shown = self._shown, {}
        views: dict[int | None, Json] = {None: room.span.view}
        differences = {(id(before), id(room.span.view)): step.changes}
        common: list[str] = []
        for seat, sids in self._audience.viewers().items():
            vantage = None if seat is None else match.game.vantage(match.state, seat)
            if vantage not in views:
                views[vantage] = match.view(vantage)
            view = self._shown[seat] = views[vantage]
            if seat not in shown:
                self._audience.post("update", room.update(seat, events), sids)
            elif seat is None or match.game.one_view:
                common += sids
            else:
                pair = id(shown[seat]), id(view)
                if pair not in differences:
                    differences[pair] = changes(shown[seat], view)
                self._pulse(plain(match.visible(events, seat)), differences[pair], sids, seat)
        if common:
            self._pulse(step.events, differences[id(before), id(room.span.view)], common, None)

    def _pulse(self, events: list[Json], changed: Json, sids: list[str], seat: int | None) -> None:
        record = self._room.record
        pulse = Pulse(record.code, record.number, self._room.tick, events, changed, self._room.acks_for(seat))
        self._audience.post("update", pulse, sids)
