"""Everything that crosses the wire, declared once. The client's TypeScript types are generated from it."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from fracas.kernel.changes import ViewChange
from fracas.kernel.records import Json

Name = Annotated[str, Field(max_length=80)]
Language = Literal["en", "zh-Hans", "zh-Hant"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class WireCommand(Request):
    verb: Name
    args: Annotated[list[int | Name], Field(max_length=8)] = []

    def to_json(self) -> Json:
        return {"verb": self.verb, "args": self.args}


Draft = Annotated[list[WireCommand], Field(max_length=20_000)]
Seats = Annotated[list[Name], Field(max_length=16)]
Tick = Annotated[int, Field(ge=0, lt=2**31)]
TurnSeconds = Annotated[int, Field(ge=0, le=3600)]


class TimedCommand(WireCommand):
    """In real time, `tick` is when the player gave it. With none it is given now."""

    tick: Tick | None = None


class CreateRequest(Request):
    """`create`. A seat is "me", "open" or a bot's name. In a `paced` room bots move only on `next`.

    With `career`, the profile's career sets the options and seats; if its match is under way, you rejoin it.
    A `seed` is a whole number or any words. It is refused if a seat is open, since it foretells the luck.
    With `ready_check`, `start` waits for every seat to be filled and ready. `turn_seconds` of 0 is no timer.
    `countdown` is the seconds before a real-time match starts or resumes. A `temporary` match is not in the
    profile's list, and the profile's next one deletes it unless someone is in it.
    """

    game: Name
    options: dict[str, Json] = {}
    seats: Seats | None = None
    start: bool = True
    pack: Name | None = None
    name: Name = ""
    paced: bool = False
    career: bool = False
    seed: Annotated[int, Field(gt=-(2**63), lt=2**63)] | Name | None = None
    public: bool = False
    ready_check: bool = False
    turn_seconds: TurnSeconds = 0
    grace_seconds: Annotated[int, Field(ge=1, le=3600)] = 30
    countdown: Annotated[int, Field(ge=0, le=10)] = 0
    temporary: bool = False


class JoinRequest(Request):
    """`join`. A token returns to its seats; without one you take an open seat, unless you only `watch`."""

    room: Name
    name: Name = ""
    token: Name | None = None
    watch: bool = False


class ConfigureRequest(Request):
    """`configure`, from the host before the start. What is left out stays; `options` are replaced whole.

    In `seats`, "open" keeps whoever sits there. Anyone unseated moves to an open seat, or watches.
    """

    options: dict[str, Json] | None = None
    seats: Seats | None = None
    pack: Name | None = None
    public: bool | None = None
    turn_seconds: TurnSeconds | None = None


class SitRequest(Request):
    """`sit`, before the start: moves to an open seat, or with none gets up to watch."""

    seat: int | None = None


class ReadyRequest(Request):
    """`ready`."""

    ready: bool = True


class PauseRequest(Request):
    """`pause`, in a real-time match with one person in it."""

    paused: bool = True


class LeaveRequest(Request):
    """`leave`. It gives up a match with other people in it. Without `resign`, it is like a dropped link."""

    resign: bool = True


class ChatRequest(Request):
    """`chat`."""

    text: Annotated[str, Field(min_length=1, max_length=300)]


class DraftRequest(Request):
    """`preview`: where commands not yet sent would lead."""

    seat: int
    draft: Draft = []


class SuggestRequest(DraftRequest):
    """`suggest`: how a bot would finish the draft."""

    bot: Name | None = None


class CommandRequest(Request):
    """`command`. `seq` rises with each; a repeat is only acknowledged. A turn is applied whole or not at all.

    In real time each command stands alone, and `tick` is how far the player's own clock has run.
    """

    seat: int
    commands: Annotated[list[TimedCommand], Field(max_length=20_000)]
    seq: Annotated[int, Field(ge=1, lt=2**53)]
    tick: Tick | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.commands and self.tick is None:
            raise ValueError("commands is empty; send at least one")
        return self


class MatchQuery(Request):
    """The query of `GET /api/matches`: how many finished matches to `skip`, or the one `room` to list."""

    model_config = ConfigDict(extra="ignore")

    skip: Annotated[int, Field(ge=0, lt=2**31, strict=False)] = 0
    room: Name | None = None


class LogQuery(Request):
    """The query of `GET /api/matches/{room}/log`: the events of the updates `after` one, `until` another.

    `token` is of someone who is in the room now. `seat` is one of theirs, or None for what a spectator saw.
    """

    model_config = ConfigDict(extra="ignore")

    token: Name
    seat: Annotated[int, Field(strict=False)] | None = None
    after: Annotated[int, Field(ge=0, lt=2**53, strict=False)] = 0
    until: Annotated[int, Field(ge=0, lt=2**53, strict=False)] | None = None


class ProfileCode(Request):
    """What `POST /api/profile/code` gives, and `POST /api/profile/lookup` takes."""

    code: Name

    def to_json(self) -> Json:
        return {"code": self.code}


class ScenarioRequest(Request):
    """`POST /api/scenarios`. `content` is the file in base64; without it the game's sample file runs."""

    game: Name
    pack: Name | None = None
    filename: Annotated[str, Field(max_length=255)] = "scenarios.csv"
    content: Annotated[str, Field(max_length=1_000_000)] | None = None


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
class LogPage:
    """`GET /api/matches/{room}/log`. `events` go up to the update with this `number`; ask again from there.

    The first page has the `opening`, which is a spectator's view before any event.
    """

    events: list[Json]
    number: int
    opening: Json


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
class PublicRoom:
    room: str
    game: str
    pack_name: str
    options: dict[str, Json]
    host: str
    seats: list[SeatInfo]
    watchers: int
    started: bool


@dataclass(frozen=True)
class RoomList:
    """`GET /api/rooms`: public rooms with someone in them. `address` reaches this server from elsewhere."""

    rooms: list[PublicRoom]
    address: str | None


@dataclass(frozen=True)
class Joined:
    """The reply to `create`, `join` and `rematch`. `seq` is the token's last applied command.

    `pack` is a digest. `tick_rate` is 0 in a turn-based game.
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


@dataclass(frozen=True)
class PackInfo:
    name: str
    digest: str


@dataclass(frozen=True)
class GameInfo:
    """`GET /api/games` lists these. The first pack is the default. `screen` is whether it serves its own."""

    name: str
    bots: list[str]
    packs: list[PackInfo]
    tick_rate: int
    screen: bool


@dataclass(frozen=True)
class Icon:
    """One SVG path in a 512 by 512 box."""

    name: str
    path: str


@dataclass(frozen=True)
class Codex:
    """`GET /api/packs/{digest}/codex?language=`. `entries` is the game's own record."""

    entries: Json
    icons: list[Icon]


@dataclass(frozen=True)
class CareerState:
    """`/api/games/{game}/career?pack=`: GET it, POST a command to it, or DELETE to begin again.

    `view` is the game's own record. `room` is the career's match, while one is under way.
    """

    pack: str
    pack_name: str
    view: Json
    room: str | None


@dataclass(frozen=True)
class MatchSummary:
    """`GET /api/matches` lists a profile's matches, newest first. `updated` is in Unix seconds.

    `pack` is a digest. `unsaved` is as in `RoomState`.
    """

    room: str
    token: str
    game: str
    options: dict[str, Json]
    seats: list[SeatInfo]
    mine: list[int]
    career: bool
    length: int
    result: Ranking | None
    updated: int
    pack: str = ""
    unsaved: bool = False


@dataclass(frozen=True)
class ProfileInfo:
    """`GET /api/profile`. `careers` names their games. `updated` is when its newest match was stored."""

    profile: str
    matches: int
    careers: list[str]
    updated: int | None


@dataclass(frozen=True)
class SaveInfo:
    """`GET /api/matches/{room}`, or `POST /api/matches/{room}/recover` to go back to the last good save.

    `view` is a spectator's. If the save is `damaged` the rest is of the last good one, or None if there is
    none. `pack` is a digest.
    """

    room: str
    damaged: bool
    pack: str | None
    view: Json
    seconds: int | None
    updated: int


@dataclass(frozen=True)
class ScreeningStep:
    """`ticks` is how long it lasts in a real-time game."""

    events: list[Json]
    changes: list[ViewChange]
    ticks: int


@dataclass(frozen=True)
class Screening:
    """A match as a spectator saw it: `GET /api/matches/{room}/screening`, or `POST /api/screenings`."""

    game: str
    pack: str
    options: dict[str, Json]
    seats: list[SeatInfo]
    view: Json
    steps: list[ScreeningStep]
    result: Ranking | None
    tick_rate: int


@dataclass(frozen=True)
class ScenarioResult:
    """`POST /api/scenarios` returns one for each row of the file."""

    id: str
    options: dict[str, Json]
    bots: list[str]
    games: int
    wins: list[int]
    draws: int
    mean_length: float
    # Each way in which a limit cut these games short.
    warnings: list[str]


@dataclass(frozen=True)
class Lag:
    """How late real-time rooms' updates have gone out in the last 10 s."""

    median: float
    p99: float
    most: float


@dataclass(frozen=True)
class HealthReport:
    """`GET /healthz`. `load` is the rooms' weight, out of `capacity`. The last four count from start-up."""

    idle: bool
    rooms: int
    clients: int
    load: int
    capacity: int
    tick_lag_ms: Lag
    ticks: int
    late_ticks: int
    dropped_clients: int
    errors: int
