"""One match and its people. A room knows nothing of sockets, and stores each change before making it."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fracas.bots.turns import play_turn
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, printable
from fracas.kernel.event import Event
from fracas.kernel.match import Match
from fracas.kernel.records import plain
from fracas.kernel.replay import Player, Replay, replay_of, step_of
from fracas.kernel.result import Result
from fracas.server.careers import progress
from fracas.server.errors import BadRequest, NotYourSeat
from fracas.server.seating import Member, RoomRecord, Seat
from fracas.server.store import Store
from fracas.server.wire import Joined, Ranking, SeatInfo, Update, WireCommand

# A longer wait between turns is someone away from the screen, and counts as this much play.
LONGEST_THOUGHT = 60


@dataclass(frozen=True)
class Turn:
    """Commands played on a copy of the room's match. They count once the room has accepted them."""

    match: Match
    seat: int
    commands: Sequence[Command]
    events: list[Event]


class Room:
    """`match` is replaced and never changed, so another thread may read or copy it."""

    def __init__(self, record: RoomRecord, match: Match, pack: str, store: Store) -> None:
        self.record = record
        self.match = match
        self.pack = pack
        self._store = store
        self._last_turn = time.monotonic()

    def admit(self, token: str | None, name: str, profile: str) -> str:
        """Returns the token of a known member, of a newcomer seated in an open seat, or of a spectator."""
        if token is not None and self.record.member(token):
            return token
        seats = list(self.record.seats)
        free = next((at for at, seat in enumerate(seats) if not seat.bot and not seat.token), None)
        if token is not None and not token.startswith(_SPECTATOR):
            raise NotYourSeat("that token is not for this room; join without one to sit or watch")
        if token is not None or free is None:
            return token or _SPECTATOR + new_token()
        member = Member(new_token(), profile)
        seats[free] = Seat(printable(name), token=member.token)
        self._change(replace(self.record, seats=seats, members=[*self.record.members, member]))
        return member.token

    def start(self, token: str) -> None:
        self.check_host(token)
        self._change(replace(self.record, started=True))

    def check_host(self, token: str) -> None:
        member = self.record.member(token)
        if member is None or not member.host:
            raise NotYourSeat("only the host can do that")

    def check_seat(self, token: str, seat: int) -> None:
        if seat not in self.record.seats_of(token):
            raise NotYourSeat(f"seat {seat} is not yours")
        if not self.record.started:
            raise IllegalCommand("the host has not started the match")

    def is_repeat(self, token: str, seq: int) -> bool:
        member = self.record.member(token)
        return member is not None and seq <= member.seq

    def turn(self, seat: int, commands: Sequence[Command]) -> Turn:
        match = self.match.clone()
        return Turn(match, seat, commands, match.commit(seat, commands))

    def bot_due(self) -> int | None:
        """A seat whose bot owes a decision."""
        due = (seat for seat in self.match.waiting if self.record.seats[seat].bot)
        return next(due, None) if self.record.started else None

    def bot_turn(self, seat: int) -> Turn:
        match = self.match.clone()
        return Turn(
            match, seat, *play_turn(match, seat, self.record.seats[seat].bot or "", secrets.randbits(64))
        )

    def accept(self, turn: Turn, token: str | None = None, seq: int = 0) -> None:
        members = [replace(each, seq=seq) if each.token == token else each for each in self.record.members]
        now = time.monotonic()
        played = self.record.played + round(1000 * min(now - self._last_turn, LONGEST_THOUGHT))
        record = replace(self.record, members=members, number=self.record.number + 1, played=played)
        step = step_of(turn.match, self.match.view(None), turn.seat, turn.commands, turn.events)
        self._store.update_room(record, turn.match, self.pack, step, progress)
        self.record, self.match, self._last_turn = record, turn.match, now

    def viewpoint(self, token: str) -> int | None:
        """The seat that a token sees through: the first of its seats that is waiting, or else its first."""
        mine = self.record.seats_of(token)
        return next((seat for seat in self.match.waiting if seat in mine), mine[0] if mine else None)

    def update(self, seat: int | None, events: Sequence[Event] = ()) -> Update:
        """Everything that leaves the server about a running match is built here, for one seat."""
        match, record = self.match, self.record
        choices = match.choices(seat) if seat is not None and record.started else []
        return Update(
            room=record.code,
            number=record.number,
            seat=seat,
            events=plain(match.visible(events, seat)),
            view=match.view(seat),
            waiting=match.waiting,
            choices=wire_commands(choices),
            result=ranking(match.result),
            seats=seat_infos(record),
            started=record.started,
            seconds=record.played // 1000,
            seed=str(match.seed) if match.result and seat is not None and len(match.sides) == 1 else None,
        )

    def joined(self, token: str) -> Joined:
        member = self.record.member(token) or Member(token)
        return Joined(
            room=self.record.code,
            token=token,
            game=self.match.game.name,
            pack=self.pack,
            pack_name=self.match.pack.name,
            options=dict(self.match.options),
            mine=self.record.seats_of(token),
            host=member.host,
            paced=self.record.paced,
            career=self.record.career,
            seq=member.seq,
            update=self.update(self.viewpoint(token)),
        )

    def replay(self) -> Replay:
        if self.match.result is None:
            raise BadRequest("a replay holds the match's seed, so it is ready only when the match is over")
        players = [Player(seat.name, seat.bot) for seat in self.record.seats]
        return replay_of(self.match, players, *self._store.history(self.record.code))

    def _change(self, record: RoomRecord) -> None:
        record = replace(record, number=record.number + 1)
        self._store.update_room(record, self.match, self.pack, None, progress)
        self.record = record


# A spectator holds no seat, so nothing about one is stored.
_SPECTATOR = "watch-"


def new_token() -> str:
    return secrets.token_hex(16)


def wire_commands(commands: Sequence[Command]) -> list[WireCommand]:
    return [WireCommand.model_construct(verb=command.verb, args=list(command.args)) for command in commands]


def ranking(result: Result | None) -> Ranking | None:
    return None if result is None else Ranking(list(result.ranks), result.winner)


def seat_infos(record: RoomRecord) -> list[SeatInfo]:
    return [SeatInfo(seat.name, seat.bot, not seat.bot and not seat.token) for seat in record.seats]
