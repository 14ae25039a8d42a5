"""What the rules tell whoever is explaining a match. `explaining` has the one that listens."""

from fracas.combat.events import Cause


class Trace:
    def note(self, what: str, value: int, cause: Cause | None = None, by: int | None = None) -> None:
        """A step has brought an amount to `value`. It is worded as the phrase `why.WHAT`."""

    def modified(self, stat: int, what: str, by: int, cause: Cause | None = None) -> None:
        """A step in working out a stat: its base, a modifier, or its result."""

    def forget(self) -> None:
        """The notes so far have no part in the next amount."""
