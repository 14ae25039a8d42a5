"""Who is in a room."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Seat:
    """A seat with no bot and no token is open."""

    name: str = ""
    bot: str | None = None
    token: str | None = None


@dataclass(frozen=True)
class Member:
    """Whoever holds `token`. `seq` is that of their last applied command."""

    token: str
    profile: str = ""
    host: bool = False
    seq: int = 0


@dataclass(frozen=True)
class RoomRecord:
    """Everything about a room but its match. `number` is that of its latest update.

    `played` is the play time in milliseconds. `seeded` means that the host chose the seed.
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

    def member(self, token: str | None) -> Member | None:
        return next((member for member in self.members if member.token == token), None)

    def seats_of(self, token: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.token == token]
