"""What clients send, over Socket.IO or HTTP, and how it is checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, Protocol, TypeVar, dataclass_transform

from annotated_types import Interval, Len, MaxLen

from fracas.kernel.command import Command
from fracas.kernel.records import Json
from fracas.server.errors import BadRequest

Name = Annotated[str, MaxLen(80)]
Language = Literal["en", "zh-Hans", "zh-Hant"]


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Request:
    """A subclass is a plain dataclass, so that an exported game needs no pydantic."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "strict": True}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class WireCommand(Request):
    verb: Name
    args: Annotated[list[int | Name], MaxLen(8)] = field(default_factory=list)


Draft = Annotated[list[WireCommand], MaxLen(20_000)]
Seats = Annotated[list[Name], MaxLen(16)]
Tick = Annotated[int, Interval(ge=0, lt=2**31)]
Seed = Annotated[int, Interval(gt=-(2**63), lt=2**63)] | Name
TurnSeconds = Annotated[int, Interval(ge=0, le=3600)]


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
    options: dict[str, Json] = field(default_factory=dict)
    seats: Seats | None = None
    start: bool = True
    pack: Name | None = None
    name: Name = ""
    paced: bool = False
    career: bool = False
    seed: Seed | None = None
    public: bool = False
    ready_check: bool = False
    turn_seconds: TurnSeconds = 0
    grace_seconds: Annotated[int, Interval(ge=1, le=3600)] = 30
    countdown: Annotated[int, Interval(ge=0, le=10)] = 0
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

    text: Annotated[str, Len(1, 300)]


class DraftRequest(Request):
    """`preview`: where commands not yet sent would lead."""

    seat: int
    draft: Draft = field(default_factory=list)


class SuggestRequest(DraftRequest):
    """`suggest`: how a bot would finish the draft."""

    bot: Name | None = None


class CommandRequest(Request):
    """`command`. `seq` rises with each; a repeat is only acknowledged. A turn is applied whole or not at all.

    In real time each command stands alone, and `tick` is how far the player's own clock has run.
    """

    seat: int
    commands: Annotated[list[TimedCommand], MaxLen(20_000)]
    seq: Annotated[int, Interval(ge=1, lt=2**53)]
    tick: Tick | None = None

    def __post_init__(self) -> None:
        if not self.commands and self.tick is None:
            raise BadRequest("commands is empty; send at least one")


class MatchQuery(Request):
    """The query of `GET /api/matches`: how many finished matches to `skip`, or the one `room` to list."""

    skip: Annotated[int, Interval(ge=0, lt=2**31)] = 0
    room: Name | None = None


class PackQuery(Request):
    """With no `pack`, it is the game's default."""

    pack: Name | None = None


class LanguageQuery(Request):
    """`language` is the tag of one that the pack has."""

    language: Name = "en"


class TokenQuery(Request):
    """A `token` of the match does in place of a profile that was in it."""

    token: Name | None = None


class OwnerQuery(Request):
    """With `chosen`, the profile that is sent becomes the one to use."""

    chosen: bool = False


class LogQuery(Request):
    """The query of `GET /api/matches/{room}/log`: the events of the updates `after` one, `until` another.

    `token` is of someone who is in the room now. `seat` is one of theirs, or None for what a spectator saw.
    """

    token: Name
    seat: int | None = None
    after: Annotated[int, Interval(ge=0, lt=2**53)] = 0
    until: Annotated[int, Interval(ge=0, lt=2**53)] | None = None


class ExplanationQuery(Request):
    """The query of `GET /api/matches/{room}/explanation`. `event` is a place in the log, counted from 0.

    `token` and `seat` are as for the log. With no `token`, it is the log of a replay.
    """

    event: Annotated[int, Interval(ge=0, lt=2**53)]
    language: Name = "en"
    token: Name | None = None
    seat: int | None = None


class ProfileCode(Request):
    """What `POST /api/profile/code` gives, and `POST /api/profile/lookup` takes."""

    code: Name


class ScenarioRequest(Request):
    """`POST /api/scenarios`. `content` is the file in base64; without it the game's sample file runs."""

    game: Name
    pack: Name | None = None
    filename: Annotated[str, MaxLen(255)] = "scenarios.csv"
    content: Annotated[str, MaxLen(1_000_000)] | None = None


class BattleCommand(TimedCommand):
    """With no `seat`, it is for the first seat that is waiting and has no bot."""

    seat: int | None = None


class BattleRequest(Request):
    """`POST /api/battles`. `bots` has a name for each seat, or null where `commands` play it.

    Each of `units` is a row for the game's table of units. It has an `id`, and is `like` another row but for
    the cells that it gives. The answer is as `seat` sees it. A real-time match stops after `ticks`.
    """

    game: Name
    pack: Name | None = None
    options: dict[str, Json] = field(default_factory=dict)
    seed: Seed = 0
    bots: Annotated[list[Name | None], MaxLen(16)] = field(default_factory=list)
    commands: Annotated[list[BattleCommand], MaxLen(20_000)] = field(default_factory=list)
    units: Annotated[list[dict[str, Json]], MaxLen(64)] = field(default_factory=list)
    events: bool = True
    seat: int | None = None
    ticks: Tick | None = None


R = TypeVar("R", bound=Request)


class Reader(Protocol):
    """Makes a request of its JSON, which is parsed already or is bytes. Raises `BadRequest`."""

    def __call__(self, kind: type[R], data: object) -> R: ...


def wire_commands(commands: Sequence[Command]) -> list[WireCommand]:
    return [WireCommand(verb=command.verb, args=list(command.args)) for command in commands]


def commands_of(draft: Sequence[WireCommand]) -> list[Command]:
    return [Command(command.verb, *command.args) for command in draft]


def read_profile(given: object) -> str:
    """A profile is a secret that a browser makes up. Anything else counts as having none."""
    return given if isinstance(given, str) and re.fullmatch(r"[0-9A-Za-z_-]{16,64}", given) else ""
