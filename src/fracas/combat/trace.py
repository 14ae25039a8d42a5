"""What the rules tell whoever is explaining or measuring a match. `explaining` and the lab listen."""

from fracas.combat.events import Cause
from fracas.combat.unit import Unit
from fracas.kernel.event import Event


class Trace:
    def note(self, what: str, value: int, cause: Cause | None = None, by: int | None = None) -> None:
        """A step has brought an amount to `value`. It is worded as the phrase `why.WHAT`."""

    def modified(self, stat: int, what: str, by: int, cause: Cause | None = None) -> None:
        """A step in working out a stat: its base, a modifier, or its result."""

    def forget(self) -> None:
        """The notes so far have no part in the next amount."""

    def credit(self, event: Event, by: Unit | None, cause: Cause) -> None:
        """Whose doing a hit or a heal is. For a status's, that is whoever applied the status."""

    def filled(self, resource: str, kept: int, wasted: int, cause: Cause) -> None:
        """HP or a pool has been given an amount, of which `wasted` was over its maximum."""
