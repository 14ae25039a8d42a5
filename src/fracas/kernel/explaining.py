"""How a number was reached, and how a pack's test came out."""

from collections.abc import Sequence

from fracas.kernel.event import Event
from fracas.kernel.pack import Pack
from fracas.kernel.records import Record
from fracas.kernel.state import State


class Reason(Record):
    """One line of an explanation: what something is, what it came to, and the `steps` that led there."""

    label: str
    value: float | None
    steps: list["Reason"]

    def lines(self, indent: str = "") -> list[str]:
        own = f"{indent}{self.label}" + ("" if self.value is None else f": {self.value}")
        return [own, *(line for step in self.steps for line in step.lines(f"{indent}  "))]


class Verdict(Record):
    """A test. If it failed, `problem` says what was expected and what happened, and `log` says why."""

    id: str
    ok: bool
    problem: str
    log: list[Reason]

    def message(self) -> str:
        return (
            ""
            if self.ok
            else "\n".join([self.problem, *(line for each in self.log for line in each.lines("  "))])
        )


class Explainer:
    """A match that is started or restored with its `pack` plays as with the real one, and keeps notes."""

    pack: Pack

    def watch(self, state: State) -> None:
        """Call before each command or tick whose events are to be explained."""
        raise NotImplementedError

    def reasons(self, events: Sequence[Event], language: str) -> list[Reason | None]:
        """For each event of that command or tick, how its number was reached. None if it has no number."""
        raise NotImplementedError
