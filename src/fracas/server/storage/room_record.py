"""Who is in a room. Each change gives a new record, so that the old one stands if it can't be stored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

ME = "me"
OPEN = "open"


@dataclass(frozen=True)
class Seat:
    """A seat with no bot and no token is open. `helped` means that a bot has played for its person."""

    name: str = ""
    bot: str | None = None
    token: str | None = None
    helped: bool = False
    resigned: bool = False

    @property
    def is_open(self) -> bool:
        return not self.bot and not self.token


@dataclass(frozen=True)
class Member:
    """Whoever holds `token`. `seq` is that of their last applied command."""

    token: str
    profile: str = ""
    host: bool = False
    seq: int = 0
    name: str = ""
    ready: bool = False


@dataclass(frozen=True)
class RoomRecord:
    """Everything about a room but its match. `number` is that of its latest update.

    `played` is the play time in milliseconds. `seeded` means that the host chose the seed, and `secrets`
    that someone has seen an event other than a spectator did. The rest are as in `wire.CreateRequest` and
    `wire.RoomState`.
    """

    code: str
    seats: list[Seat]
    members: list[Member] = field(default_factory=list)
    paced: bool = False
    started: bool = True
    number: int = 0
    career: bool = False
    played: int = 0
    seeded: bool = False
    shared: bool = False
    public: bool = False
    ready_check: bool = False
    turn_seconds: int = 0
    grace_seconds: int = 30
    countdown: int = 0
    next: str | None = None
    paused: bool = False
    temporary: bool = False
    secrets: bool = False

    @property
    def host(self) -> Member:
        return next(member for member in self.members if member.host)

    @property
    def players(self) -> set[str]:
        """The tokens that hold seats."""
        return {seat.token for seat in self.seats if seat.token}

    @property
    def wanted(self) -> list[str]:
        """The seats as `rearranged` takes them."""
        return [seat.bot or OPEN for seat in self.seats]

    def member(self, token: str | None) -> Member | None:
        return next((member for member in self.members if member.token == token), None)

    def seats_of(self, token: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.token == token]

    def open_seat(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.is_open), None)

    def with_member(self, member: Member) -> "RoomRecord":
        """Adds a member, or replaces the one with that token."""
        members = [member if each.token == member.token else each for each in self.members]
        seats = [
            replace(seat, name=member.name) if seat.token == member.token else seat for seat in self.seats
        ]
        return replace(self, members=members if member in members else [*members, member], seats=seats)

    def seated(self, member: Member, at: int | None) -> "RoomRecord":
        """The member in that seat alone, or in none."""
        seats = [Seat() if seat.token == member.token else seat for seat in self.seats]
        if at is not None:
            seats[at] = Seat(member.name, token=member.token)
        return replace(self, seats=seats).with_member(replace(member, ready=False))

    def without(self, token: str) -> "RoomRecord":
        seats = [Seat() if seat.token == token else seat for seat in self.seats]
        return replace(self, seats=seats, members=[each for each in self.members if each.token != token])

    def hosted_by(self, token: str) -> "RoomRecord":
        return replace(self, members=[replace(each, host=each.token == token) for each in self.members])

    def helped(self, tokens: Collection[str]) -> "RoomRecord":
        seats = [replace(seat, helped=True) if seat.token in tokens else seat for seat in self.seats]
        return replace(self, seats=seats)

    def with_resigned(self, numbers: Collection[int]) -> "RoomRecord":
        """Only people are marked. A bot resigns just to end a match that its people have left."""
        seats = [replace(seat, resigned=at in numbers and not seat.bot) for at, seat in enumerate(self.seats)]
        return replace(self, seats=seats)

    def rearranged(self, wanted: Sequence[str]) -> "RoomRecord":
        """Nobody is ready. An open seat keeps its person, and those unseated move to one if they can."""
        host = Seat(self.host.name, token=self.host.token)
        kept = [Seat(seat.name, token=seat.token) for seat in self.seats] + [Seat()] * len(wanted)
        if ME in wanted:
            kept = [Seat() if seat.token == host.token else seat for seat in kept]
        seats = [
            host if kind == ME else kept[at] if kind == OPEN else Seat(bot=kind)
            for at, kind in enumerate(wanted)
        ]
        record = replace(self, seats=seats, members=[replace(each, ready=False) for each in self.members])
        for member in record.members:
            if member.token in self.players - record.players:
                record = record.seated(member, record.open_seat())
        return record
