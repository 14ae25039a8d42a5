"""Holds a real-time match's stand-ins to the pace of its people, so that being away never pays."""

from collections.abc import Collection, Sequence

from fracas.kernel.command import CLOCK, WAIT, Command
from fracas.kernel.match import Match
from fracas.server.storage.room_record import RoomRecord

# What a stand-in can save up while it thinks: about two turns of moves.
_MOST_SAVED = 12


class Pace:
    """A stand-in sends no more commands than the people who are still playing do, on average."""

    def __init__(self) -> None:
        self._credit: dict[int, float] = {}
        self._people: list[int] = []

    def seat(self, record: RoomRecord, absent: Collection[str]) -> None:
        held = [(at, seat.token in absent) for at, seat in enumerate(record.seats) if seat.token]
        self._credit = {at: self._credit.get(at, 0.0) for at, away in held if away}
        self._people = [at for at, away in held if not away]

    def earn(self, commands: Sequence[Command], match: Match) -> None:
        """For commands that a person has sent."""
        for seat, credit in self._credit.items():
            playing = sum(not (at in match.resigned or match.state.is_out(at)) for at in self._people)
            moves = sum(each.verb != CLOCK and each != WAIT for each in commands)
            self._credit[seat] = min(credit + moves / max(playing, 1), _MOST_SAVED)

    def allows(self, seat: int) -> bool:
        """A bot that holds a seat of its own is always allowed."""
        return self._credit.get(seat, 1) >= 1

    def spend(self, seat: int, command: Command) -> Command:
        if seat in self._credit and command != WAIT:
            self._credit[seat] -= 1
        return command
