"""What clients send, over Socket.IO or HTTP, and how it is checked."""

import re
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from fracas.kernel.errors import printable
from fracas.kernel.records import Json
from fracas.server.errors import BadRequest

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


class ExplanationQuery(Request):
    """The query of `GET /api/matches/{room}/explanation`. `event` is a place in the log, counted from 0.

    `token` and `seat` are as for the log. With no `token`, it is the log of a replay.
    """

    model_config = ConfigDict(extra="ignore")

    event: Annotated[int, Field(ge=0, lt=2**53, strict=False)]
    language: Language = "en"
    token: Name | None = None
    seat: Annotated[int, Field(strict=False)] | None = None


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


R = TypeVar("R", bound=Request)


def read_request(kind: type[R], data: object) -> R:
    try:
        return kind.model_validate_json(data) if isinstance(data, bytes) else kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the message"
        raise BadRequest(printable(f"{where[:80]}: {first['msg']}")) from None


def read_profile(given: object) -> str:
    """A profile is a secret that a browser makes up. Anything else counts as having none."""
    return given if isinstance(given, str) and re.fullmatch(r"[0-9A-Za-z_-]{16,64}", given) else ""
