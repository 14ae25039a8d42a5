"""Everything that crosses the wire, declared once. The client's TypeScript types are generated from it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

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


class CreateRequest(Request):
    """`create`. A seat is "me", "open" or a bot's name. In a `paced` room bots move only on `next`.

    With `career`, the profile's career sets the options and seats; if its match is under way, you rejoin it.
    A `seed` is a whole number or any words. It is refused if a seat is open, since it foretells the luck.
    """

    game: Name
    options: dict[str, Json] = {}
    seats: Annotated[list[Name], Field(max_length=16)] | None = None
    start: bool = True
    pack: Name | None = None
    name: Name = ""
    paced: bool = False
    career: bool = False
    seed: Annotated[int, Field(gt=-(2**63), lt=2**63)] | Name | None = None


class JoinRequest(Request):
    """`join`. A token returns to its seats; without one you take an open seat, or watch."""

    room: Name
    name: Name = ""
    token: Name | None = None


class DraftRequest(Request):
    """`preview`: where commands not yet sent would lead."""

    seat: int
    draft: Draft = []


class SuggestRequest(DraftRequest):
    """`suggest`: how a bot would finish the draft."""

    bot: Name | None = None


class CommandRequest(Request):
    """`command`: applied whole or not at all. `seq` rises with each; a repeat is only acknowledged."""

    seat: int
    commands: Annotated[Draft, Field(min_length=1)]
    seq: Annotated[int, Field(ge=1, lt=2**53)]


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
    name: str
    bot: str | None
    open: bool


@dataclass(frozen=True)
class Ranking:
    ranks: list[int]
    winner: int | None


@dataclass(frozen=True)
class Update:
    """`update`, numbered from 0. `view`, `events` and `choices` are for `seat`; None is a spectator.

    A token with several seats sees through the first of them that is waiting. `seconds` is the play time so
    far. `seed` is told to the player of a game for one, once it is over.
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


@dataclass(frozen=True)
class Joined:
    """The reply to `create` and `join`. `seq` is the token's last applied command; `pack` is a digest."""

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
    """`GET /api/games` lists these. The first pack is the default."""

    name: str
    bots: list[str]
    packs: list[PackInfo]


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
    """`GET /api/matches` lists a profile's matches, newest first. `updated` is in Unix seconds."""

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
    events: list[Json]
    changes: list[ViewChange]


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
