"""Keeps notes as cells run, and files them under the events that follow."""

from dataclasses import dataclass, field

from fracas.combat.events import Cause
from fracas.combat.language.terms import Call, Local, Term
from fracas.combat.scene import Scene
from fracas.combat.status import FORBIDDEN
from fracas.combat.trace import Trace
from fracas.kernel.event import Event

# After one of these, the notes about its amount are used up.
_SETTLING = ("damage", "heal", "status", "field", "pool", "mp", "dodge")
# The notes of one command. A pack that runs to its limits is explained only so far.
_MOST_NOTES = 50_000


@dataclass
class Note:
    """A part of a cell, a stat by its number, or a step of the rules by the name of its phrase."""

    about: Term | int | str
    value: int | None
    notes: list["Note"] = field(default_factory=list)
    cause: Cause | None = None
    by: int | None = None


@dataclass
class _Frame:
    """A node that is running. `parts` are its own numbers, and `steps` what the rules then did with them."""

    term: Term | None = None
    parts: list[Note] = field(default_factory=list)
    steps: list[Note] = field(default_factory=list)


class Notebook(Trace):
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._frames = [_Frame()]
        self._events: list[Event] = []
        self._seen = 0
        self._count = 0
        self._variables: dict[int, list[Note]] = {}
        self._amount: list[Note] = []
        self._filed: dict[int, tuple[Event, list[Note]]] = {}
        self._by_place: dict[int, list[Note]] = {}

    def open(self, term: Term | None) -> None:
        self.file()
        self._frames.append(_Frame(term))

    def close_number(self, value: int) -> None:
        frame = self._frames.pop()
        self._count += 1
        if frame.term is not None and self._count < _MOST_NOTES:
            named = self._variables.get(frame.term.slot) if isinstance(frame.term, Local) else None
            self._frames[-1].parts.append(Note(frame.term, value, named or frame.parts + frame.steps))

    def close_effect(self) -> None:
        self.file()
        frame = self._frames.pop()
        if isinstance(frame.term, Call) and frame.term.verb.name == "set_amount":
            self._amount = frame.parts
        elif isinstance(frame.term, Call) and frame.term.verb.name == "assign":
            assert isinstance(frame.term.args[0], Local)
            self._variables[frame.term.args[0].slot] = frame.parts

    def note(self, what: str, value: int, cause: Cause | None = None, by: int | None = None) -> None:
        self.file()
        self._frames[-1].steps.append(Note(what, value, self._amount if what == "hook" else [], cause, by))

    def modified(self, stat: int, what: str, by: int, cause: Cause | None = None) -> None:
        if what == "base":
            self.open(None)
        frame = self._frames[-1]
        if what != "total":
            frame.steps.append(Note(what, by if what == "base" else None, frame.parts, cause, by))
            frame.parts = []
        elif len(self._frames.pop().steps) > 1 and stat != FORBIDDEN:
            self._frames[-1].steps.append(Note(stat, by, frame.steps))

    def forget(self) -> None:
        self.file()
        self._frames[-1].steps = []

    def file(self) -> None:
        """Whatever has been reported since the last note was the doing of the node that is running."""
        if self._scene.events is not None and self._scene.events is not self._events:
            self._events, self._seen = self._scene.events, 0
        frame, fresh = self._frames[-1], self._events[self._seen :]
        for place, event in enumerate(fresh, self._seen):
            is_a_hit = event.type in ("damage", "dodge")
            steps = [each for each in frame.steps if is_a_hit or not isinstance(each.about, int)]
            is_own = isinstance(frame.term, Call) and not frame.term.verb.only and event.type != "dodge"
            parts = frame.parts or ([Note(frame.term, None)] if frame.term and is_own else [])
            if event.type == "status" and place > self._seen and self._events[place - 1].type == "damage":
                parts, steps = [Note("shield", None)], []
            elif isinstance(cause := getattr(event, "cause", None), Cause) and cause.how in ("cost", "fade"):
                parts, steps = [], [each for each in steps if each.about == "hook"]
            self._by_place[place] = self._filed.setdefault(id(event), (event, [*parts, *steps]))[1]
        if any(event.type in _SETTLING for event in fresh):
            frame.steps = []
        self._seen = len(self._events)

    def notes_on(self, events: list[Event]) -> list[list[Note]]:
        """An event that was rewritten after it was reported is known by its place."""
        if events is not self._events:
            self._events, self._seen = events, 0
        self.file()
        return [
            self._filed[id(event)][1] if id(event) in self._filed else self._by_place.get(place, [])
            for place, event in enumerate(events)
        ]
