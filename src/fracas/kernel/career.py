"""What a player keeps between matches: a campaign, unlocks, records."""

from dataclasses import dataclass

from fracas.kernel.command import Command
from fracas.kernel.options import Options
from fracas.kernel.records import Json
from fracas.kernel.result import Result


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


class Career:
    """Pure functions of a profile, which is plain JSON that the host stores. None changes its argument."""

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
