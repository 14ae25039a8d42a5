"""What the server sends over Socket.IO: its events, and its replies."""

from dataclasses import dataclass

from fracas.kernel.changes import ViewChange
from fracas.kernel.records import Json
from fracas.kernel.result import Result
from fracas.server.wire.requests import WireCommand


@dataclass(frozen=True)
class Problem:
    """The `error` of a refused socket event, and of an HTTP error."""

    code: str
    message: str


@dataclass(frozen=True)
class SeatInfo:
    """Its person may have `resigned`, or been `helped` by a bot that played for them while they were away."""

    name: str
    bot: str | None
    open: bool
    resigned: bool
    helped: bool


@dataclass(frozen=True)
class Ranking:
    ranks: list[int]
    winner: int | None


def ranking(result: Result | None) -> Ranking | None:
    return None if result is None else Ranking(list(result.ranks), result.winner)


@dataclass(frozen=True)
class Update:
    """`update`, numbered from 0. `view`, `events` and `choices` are for `seat`; None is a spectator.

    A token with several seats sees through the first of them that is waiting. `seconds` is the play time so
    far. `seed` is told to the player of a game for one, once it is over. In real time, `acks` has
    each seat's last applied `seq` as of `tick`. `own_log` tells a token with several seats that they have
    seen different events, so the log of one must not be shown to the next.
    """

    room: str
    number: int
    seat: int | None
    events: list[Json]
    view: Json
    waiting: list[int]
    choices: list[WireCommand]
    result: Ranking | None
    seats: list[SeatInfo]
    started: bool
    seconds: int
    seed: str | None
    tick: int
    acks: list[int]
    own_log: bool = False


@dataclass(frozen=True)
class Pulse:
    """Most of a real-time match's `update`s: what has changed since the one numbered before."""

    room: str
    number: int
    tick: int
    events: list[Json]
    changes: list[ViewChange]
    acks: list[int]


@dataclass(frozen=True)
class Acknowledged:
    """The reply to `command`. `tick` is the match's when the command arrived."""

    number: int
    tick: int


@dataclass(frozen=True)
class Refused:
    """`refused`: real-time commands came early and were acknowledged, but one was illegal at its tick."""

    room: str
    seq: int
    error: Problem


@dataclass(frozen=True)
class Place:
    """A seat. Its person may be `away`, with a bot to `stand_in`. `due_in` is its turn timer, in ms."""

    name: str
    bot: str | None
    open: bool
    side: int
    host: bool
    ready: bool
    away: bool
    stand_in: bool
    resigned: bool
    helped: bool
    due_in: int | None


@dataclass(frozen=True)
class RoomState:
    """`room`, whenever its people or settings change. Of two, the higher `revision` is the newer.

    `mine` and `host` are yours. A `shared` room was made for others to join. `starts_in` is the countdown,
    in ms. `next` is the code of the rematch, once someone has asked for one. After a `failure` it has
    stopped. A real-time match is `unsaved` while the server can't store it, and is stored once it can.
    """

    room: str
    revision: int
    game: str
    pack: str
    pack_name: str
    options: dict[str, Json]
    places: list[Place]
    watchers: list[str]
    mine: list[int]
    host: bool
    shared: bool
    public: bool
    turn_seconds: int
    grace_seconds: int
    started: bool
    over: bool
    pausable: bool
    paused: bool
    starts_in: int
    next: str | None
    failure: Problem | None
    unsaved: bool = False


@dataclass(frozen=True)
class ChatLine:
    """`chat`. `seat` is None for a spectator."""

    room: str
    number: int
    name: str
    seat: int | None
    text: str


@dataclass(frozen=True)
class Joined:
    """The reply to `create`, `join` and `rematch`. `seq` is the token's last applied command.

    `pack` is a digest. `tick_rate` is 0 in a turn-based game. `relayed` means that another process runs the
    room, and that a socket with `?room=` in its address would reach it directly.
    """

    room: str
    token: str
    game: str
    pack: str
    pack_name: str
    options: dict[str, Json]
    mine: list[int]
    host: bool
    paced: bool
    career: bool
    seq: int
    update: Update
    tick_rate: int
    state: RoomState
    chat: list[ChatLine]
    relayed: bool = False


@dataclass(frozen=True)
class Previewed:
    """The reply to `preview`. No `choices` means that the draft is a whole turn."""

    choices: list[WireCommand]
    view: Json
    outcomes: Json


@dataclass(frozen=True)
class Suggested:
    """The reply to `suggest`: the commands that follow the draft."""

    commands: list[WireCommand]
