"""What a player keeps between matches: a campaign, unlocks, records."""

from dataclasses import dataclass
from typing import TypeVar

from fracas.kernel.command import Command
from fracas.kernel.errors import BadFile
from fracas.kernel.options import Options
from fracas.kernel.records import Json, parse
from fracas.kernel.result import Result

T = TypeVar("T")


@dataclass(frozen=True)
class Summary:
    """A finished match. `view` is a spectator's last.

    The host counts `seconds` of play, and gives the Unix time when it `finished`. `seeded` means that the
    player chose the `seed`.
    """

    options: Options
    result: Result
    view: Json
    seconds: int = 0
    finished: int = 0
    seed: int = 0
    seeded: bool = False


@dataclass(frozen=True)
class Glimpse:
    """A match, finished or not, in which the player holds `seat`.

    `view` is a spectator's; `now` is Unix time. `resigned` is whether the player has.
    """

    seat: int
    view: Json
    over: bool
    now: int
    resigned: bool = False


class Career:
    """Pure functions of a profile, which is plain JSON that the host stores. None changes its argument."""

    # Whether `witness` is shown every match that the player is in, and not only the career's own.
    watches = False

    def begin(self) -> Json:
        """A new player's profile."""
        raise NotImplementedError

    def view(self, profile: Json) -> object:
        """What the player is shown, as records or plain data."""
        raise NotImplementedError

    def amend(self, profile: Json, command: Command) -> Json:
        """The profile after a choice made between matches. Raises `IllegalCommand`."""
        raise NotImplementedError

    def options(self, profile: Json) -> Options:
        """The options of the player's next match. Raises `IllegalCommand` if none is due."""
        raise NotImplementedError

    def progress(self, profile: Json, summary: Summary) -> Json:
        """The profile after that match."""
        raise NotImplementedError

    def witness(self, profile: Json, glimpse: Glimpse) -> Json:
        """The profile after a look at a match.

        There is one each time it is stored, and one only when over.
        """
        return profile


def open_profile(kind: type[T], profile: Json, version: int) -> T:
    """A profile as its record, which has a `version`."""
    found = profile.get("version") if isinstance(profile, dict) else None
    if isinstance(found, int) and found > version:
        raise BadFile("these records are from a newer Fracas; upgrade to open them")
    return parse(kind, profile, "records")
