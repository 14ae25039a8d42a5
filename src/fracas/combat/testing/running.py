"""Runs a pack's tests, and tells what happened in each."""

from collections.abc import Callable, Iterator

from fracas.combat.events import Acted, Cause, Halted, Intercepted
from fracas.combat.explaining.notes import Notebook
from fracas.combat.explaining.reasons import SceneExplainer, Wording
from fracas.combat.language.narrator import Narrator
from fracas.combat.row import Row
from fracas.combat.scene import Context, Scene
from fracas.combat.testing.luck import Failure, ForcedLuck
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.combat.testing.words import MOST_TIME, expect, stage_of
from fracas.combat.unit import Unit
from fracas.kernel.event import Event
from fracas.kernel.explaining import Reason, Verdict

# The lines of a failed test's log. They are its last.
MOST_LINES = 60


class TestRun:
    """One test. Afterwards, `scene` is as it left it, unless it could not be set up."""

    def __init__(
        self, explainer: SceneExplainer, rehearsal: type[Rehearsal], test: Test, narrator: Narrator
    ) -> None:
        self.book = explainer.book
        self.wording = Wording(explainer, narrator)
        self.say: Callable[..., str] = narrator.words.say
        self.narrator = narrator
        self.test = test
        self.scene: Scene | None = None
        self.events: list[Event] = []
        self.problem = ""
        self.luck = ForcedLuck()
        try:
            self._run(rehearsal)
        except Failure as failure:
            parts = {name: self._named(part) for name, part in failure.parts.items()}
            self.problem = self.say(f"test.{failure.key}", **parts)

    def _run(self, kind: type[Rehearsal]) -> None:
        test, luck, stage = self.test, self.luck, stage_of(self.book)
        stage.rehearsal, stage.time = kind(self.book, test, luck), MOST_TIME
        scene = self.scene = stage.rehearsal.scene
        context = Context(scene, *stage.rehearsal.first_units(), test.cause, None)
        if test.given is not None:
            test.given.run(context)
            stage.rehearsal.settle()
        scene.begin_action()
        scene.events, scene.trace = self.events, Notebook(scene)
        luck.force(test.luck)
        if test.do is not None:
            test.do.run(context)
            stage.rehearsal.settle()
        if scene.halts:
            raise Failure("halted", sentence=scene.halts[0].sentence())
        expect(test.expect, context)
        if luck.used < len(luck.outcomes):
            raise Failure("luck_left", used=luck.used, given=len(luck.outcomes))

    def verdict(self) -> Verdict:
        return Verdict(
            self.test.id, not self.problem, self.problem, self.log()[-MOST_LINES:] if self.problem else []
        )

    def log(self) -> list[Reason]:
        notebook = self.scene and self.scene.trace
        return [*self._lines(notebook)] if isinstance(notebook, Notebook) else []

    def _lines(self, notebook: Notebook) -> Iterator[Reason]:
        for wrapped, notes in zip(self.events, notebook.notes_on(self.events), strict=True):
            event = getattr(wrapped, "event", wrapped) if not hasattr(wrapped, "unit") else wrapped
            if getattr(event, "change", None) == 0:
                continue
            if isinstance(event, Event) and self.narrator.words.get(key := f"log.{_kind_of(event)}"):
                reason = self.wording.reason(event, notes)
                yield Reason(self.say(key, **self._parts(event)), None, reason.steps if reason else [])

    def _parts(self, event: Event) -> dict[str, object]:
        name, parts = self.narrator.words.name, dict(event.to_json())
        for key, value in vars(event).items():
            if isinstance(value, Cause):
                parts[key] = self.wording.row(value)
            elif key in ("unit", "to", "target") and isinstance(value, int):
                parts[key] = self._unit(value)
            elif key in _TABLES and isinstance(value, str):
                parts[key] = name(_TABLES[key], value)
            elif key == "id" and "table" in parts:
                parts["cause"] = self.wording.row(Cause(str(parts["table"]), value))
            elif key == "chance":
                parts[key] = f"{round(100 * value, 2):g}%"
            elif isinstance(value, list):
                parts[key] = len(value)
        if isinstance(event, Acted):
            parts["targets"] = self.narrator.listed(
                [self._unit(each) for each in event.targets or [event.unit]]
            )
        if isinstance(event, Halted):
            parts["sentence"] = event.sentence()
        if isinstance(change := parts.get("change"), int | float):
            parts["change"] = f"{change:+}".replace("-", "−")
        return parts

    def _unit(self, number: int) -> str:
        unit = self.scene and self.scene.numbered(number)
        return str(self._named(unit)) if unit else str(number)

    def _named(self, part: object) -> object:
        if isinstance(part, list):
            return self.narrator.listed([str(self._named(each)) for each in part]) or self.say("test.none")
        if isinstance(part, Unit) and self.scene is not None:
            place = self.say(
                f"test.side.{min(part.side, 1)}", place=self.scene.roster(part.side).index(part) + 1
            )
            return self.say("test.unit_at", name=self._named(part.row()) or "", place=place)
        row = getattr(part, "status", part)
        return self.narrator.words.name(row.table, row.id) if isinstance(row, Row) else part


_TABLES = {"status": "statuses", "pool": "stats", "ability": "skills", "skill": "skills", "item": "items"}


def _kind_of(event: Event) -> str:
    if isinstance(event, Intercepted):
        return "cancelled" if event.to is None else "redirected"
    if event.type == "roll":
        return f"roll.{'passed' if getattr(event, 'passed', False) else 'failed'}"
    outcome = getattr(event, "outcome", None)
    return f"{event.type}.{outcome}" if isinstance(outcome, str) else event.type
