"""Words the notes on a match's events."""

from collections.abc import Callable, Iterator, Sequence

from fracas.combat.events import Cause, Damaged
from fracas.combat.explaining.notes import Note, Notebook
from fracas.combat.language.cells import stats_of
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import Call, Name
from fracas.combat.language.vocabulary import Sort
from fracas.combat.rulebook import ExplainedPack
from fracas.combat.schema import Schema
from fracas.combat.state import SceneState
from fracas.kernel.event import Event
from fracas.kernel.explaining import Explainer, Reason
from fracas.kernel.fixed import to_number
from fracas.kernel.pack import Pack
from fracas.kernel.schema import by_any_name
from fracas.kernel.state import State

# The first of these that an event has is the number that a log shows of it.
_NUMBERS = ("change", "amount", "chance", "factor")
_CHAINS = ({"+", "-"}, {"*", "/"}, {"and"}, {"or"})


class SceneExplainer(Explainer):
    def __init__(self, schema: Schema, pack: Pack, narrator: Callable[[Pack, str], Narrator]) -> None:
        self.pack = ExplainedPack(pack.game, pack.name, pack.tables, pack.media)
        self.book = schema.rulebook(self.pack)
        self.narrator = narrator
        self.notebook: Notebook | None = None

    def watch(self, state: State) -> None:
        assert isinstance(state, SceneState)
        self.notebook = state.scene().trace = Notebook(state.scene())

    def reasons(self, events: Sequence[Event], language: str) -> list[Reason | None]:
        assert self.notebook is not None and isinstance(events, list)
        wording = Wording(self, self.narrator(self.pack, language))
        return [wording.reason(*pair) for pair in zip(events, self.notebook.notes_on(events), strict=True)]


class Wording:
    def __init__(self, explainer: SceneExplainer, narrator: Narrator) -> None:
        self.narrator = narrator
        self.say = narrator.words.say
        self.stats = stats_of(explainer.book.vocabulary, explainer.pack)
        self.tables = by_any_name(explainer.book.layout.tables)

    def reason(self, event: Event, notes: list[Note]) -> Reason | None:
        event = getattr(event, "event", event)
        value = next((getattr(event, name) for name in _NUMBERS if hasattr(event, name)), None)
        if not isinstance(value, int | float):
            return None
        steps, cause = [*self._steps(notes)], getattr(event, "cause", None)
        if isinstance(event, Damaged):
            steps += [Reason(self.say("why.absorbed"), event.absorbed, [])] * bool(event.absorbed)
            steps += [Reason(self.say("why.lost"), event.lost, [])] * (event.lost != event.amount)
        if isinstance(cause, Cause) and (how := self.narrator.words.get(f"why.how.{cause.how}")):
            steps.append(Reason(how, None, []))
        label = self.row(cause) if isinstance(cause, Cause) else self.say("why.chance")
        return Reason(label, value, steps)

    def row(self, cause: Cause) -> str:
        table = self.tables[cause.table].name if cause.table in self.tables else cause.table
        return self.narrator.words.name(table, cause.id)

    def _steps(self, notes: list[Note], outer: Note | None = None) -> Iterator[Reason]:
        for note in notes:
            if outer and _is_one_chain(outer.about, note.about):
                yield from self._steps(note.notes, note)
                continue
            steps = [*self._steps(note.notes, note)]
            label, value = self._label(note), None if note.value is None else to_number(note.value)
            # A lone step that came to the same only says it again, in more words.
            while len(steps) == 1 and steps[0].value == value and steps[0].steps:
                steps = steps[0].steps
            if len(steps) == 1 and steps[0].label.casefold() == label.casefold():
                steps = []
            yield Reason(label[:1].upper() + label[1:], value, steps)

    def _label(self, note: Note) -> str:
        if isinstance(note.about, int):
            return self.narrator.name(Name(Sort.STAT, self.stats[note.about]))
        if not isinstance(note.about, str):
            return self.narrator.phrase(note.about)
        by = "" if note.by is None else to_number(note.by)
        signed = f"+{by}".replace("+-", "−")
        return self.say(
            f"why.{note.about}", row=self.row(note.cause) if note.cause else "", by=by, signed=signed
        )


def _is_one_chain(outer: object, inner: object) -> bool:
    """Whether a term is just the first links of the sum or the product around it."""
    if not (isinstance(outer, Call) and isinstance(inner, Call) and outer.args and inner is outer.args[0]):
        return False
    return any({outer.verb.name, inner.verb.name} <= chain for chain in _CHAINS)
