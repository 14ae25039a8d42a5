"""What the HTTP routes answer."""

from dataclasses import dataclass, field
from typing import Literal

from fracas.combat.battle.backdrops import Scenery
from fracas.kernel.changes import ViewChange
from fracas.kernel.explaining import Reason
from fracas.kernel.records import SPARSE, Json
from fracas.server.wire.messages import Problem, Ranking, SeatInfo
from fracas.server.wire.requests import WireCommand


@dataclass(frozen=True)
class Refusal:
    """The body of any answer whose status is 400 or more."""

    error: Problem


@dataclass(frozen=True)
class Done:
    """The answer to a request that has nothing to tell."""


@dataclass(frozen=True)
class BattleOutcome:
    """`POST /api/battles`. If the commands ran out first, there is no `result`, and `choices` may follow."""

    result: Ranking | None
    length: int
    events: list[Json]
    view: Json
    choices: list[WireCommand]


@dataclass(frozen=True)
class LogPage:
    """`GET /api/matches/{room}/log`. `events` go up to the update with this `number`; ask again from there.

    The first page has the `opening`, which is a spectator's view before any event.
    """

    events: list[Json]
    number: int
    opening: Json


@dataclass(frozen=True)
class Explanation:
    """`GET /api/matches/{room}/explanation`. If there is no `reason`, `why_not` says why."""

    reason: Reason | None
    why_not: Literal["changed", "hidden", "no_number"] | None = None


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
class Painting:
    """The painted scenery of a row of `backdrops`."""

    scenery: Scenery
    sky: str
    glow: str
    land: str


@dataclass(frozen=True)
class PackCover:
    """`title` and `tagline` are by language. `icon` is an SVG path.

    `run` is whether it has one, and `friends` the `mode` in which two people can play it.
    """

    title: dict[str, str]
    tagline: dict[str, str]
    icon: str
    color: str
    backdrop: Painting | None
    run: bool
    friends: Literal["fight", "versus"] | None


@dataclass(frozen=True)
class PackInfo:
    """A pack that is a game by itself has a `cover`."""

    name: str
    digest: str
    cover: PackCover | None = None


@dataclass(frozen=True)
class GameInfo:
    """`GET /api/games` lists these. The first pack is the default. `screen` is whether it serves its own.

    `battle` is whether its view and codex are those of the stock battle screen. A `ruleset` is not played for
    its own sake: its packs that have a cover are.
    """

    name: str
    bots: list[str]
    packs: list[PackInfo]
    tick_rate: int
    screen: bool
    battle: bool
    ruleset: bool = False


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
    pack_name: str = field(default="", metadata=SPARSE)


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
    """`GET /healthz`. `load` is the rooms' weight, out of `capacity`. The last five count from start-up."""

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
    cpu_seconds: float
