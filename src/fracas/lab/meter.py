"""Counts what happens in one game: damage, healing, kills, uses, statuses, waste and the pack's measures.

A count's key is its kind, and then the table and the id of the row that it is about.
"""

from collections.abc import Callable, Iterable
from typing import Any

from fracas.combat.events import Cause, Damaged, Died, FieldChanged, Healed, StatusChanged
from fracas.combat.game import SceneGame
from fracas.combat.own.measures import Measure
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.scene import Context, Scene
from fracas.combat.trace import Trace
from fracas.combat.unit import Unit
from fracas.combat.yardstick import SceneYardstick
from fracas.kernel.event import Event
from fracas.kernel.fixed import ONE
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.lab.tally import Key, Readings


@derived
def measures_of(book: Rulebook) -> list[Measure]:
    return book.all(Measure) if book.classes.get("measures") is Measure else []


class Meter(Trace):
    """Events say what happened. The rules tell it the rest: whose doing that was, and what was wasted."""

    def __init__(self, game: Game, pack: Pack, state: State) -> None:
        self._state, self._yardstick, self._tick_rate = state, game.yardstick, game.tick_rate
        self._readings: Readings = {}
        self._step = self._beats = 0
        self._scene: Scene | None = None
        self._on_field: list[Unit] = []
        self._units: dict[int, Unit] = {}
        # By an event's identity: that event, the unit behind it, and the row to name for it.
        self._credits: dict[int, tuple[Event, Unit | None, Cause]] = {}
        self._last_hits: dict[int, tuple[Cause, Unit | None, Cause]] = {}
        self._user: Unit | None = None
        # When each status was gained and at which step, by its holder's number, or below 0 for a side's.
        self._spells: dict[tuple[int, str], tuple[int, int]] = {}
        self._measures = measures_of(game.schema.rulebook(pack)) if isinstance(game, SceneGame) else []
        self._samples: dict[Key, list[int]] = {}
        self._handlers: dict[str, Callable[[Any], None]] = {
            "damage": self._damaged,
            "heal": self._healed,
            "death": self._died,
            "status": self._status_changed,
            "field": self._field_changed,
        }
        if isinstance(self._yardstick, SceneYardstick):
            # In real time, a round is a fresh start, and time is the clock's.
            self._handlers[self._yardstick.beat] = self._end_spells if self._tick_rate else self._beat

    def read(self, steps: Iterable[int]) -> Readings:
        events: list[Event] = []
        self._state.events = events
        followed = [each for each in self._measures if each.take != "end"]
        for self._step in steps:
            if events or not self._step:
                self._count(events)
                events.clear()
                self._credits.clear()
                self._look_around()
                self._sample(followed)
        self._end_spells()
        self._sample([each for each in self._measures if each.take == "end"])
        for key, (total, times, _, step) in self._samples.items():
            self._readings[key] = [total // times, 1, 0, step]
        return self._readings

    def credit(self, event: Event, by: Unit | None, cause: Cause) -> None:
        skill = self._scene and self._scene.skill_behind(cause)
        self._credits[id(event)] = event, by, skill.cause if skill else cause

    def filled(self, resource: str, kept: int, wasted: int, cause: Cause) -> None:
        # The step is still being played.
        self._add(("offered", cause.table, cause.id, resource), kept + wasted, self._step + 1)
        if wasted:
            self._add(("wasted", cause.table, cause.id, resource), wasted, self._step + 1)

    def _add(self, key: Key, amount: int, step: int = 0) -> None:
        reading = self._readings.get(key)
        if reading is None:
            self._readings[key] = [amount, 1, amount, step or self._step]
            return
        reading[0] += amount
        reading[1] += 1
        if amount > reading[2]:
            reading[2:] = amount, step or self._step

    def _add_to(self, unit: Unit | None, kind: str, amount: int) -> None:
        if unit is not None and (row := unit.row()) is not None:
            self._add((kind, row.table, row.id), amount)

    def _count(self, events: list[Event]) -> None:
        handlers, used = self._handlers, self._yardstick.used
        for event in events:
            if event.type == "secret":
                event = getattr(event, "event", event)
            if handle := handlers.get(event.type):
                handle(event)
            elif skill := used(event):
                self._add(("uses", *skill, None), ONE)
                self._user = self._unit(getattr(event, "unit", 0))

    def _look_around(self) -> None:
        """Units keep their numbers only within a fight, so they are looked up as they were before a step."""
        scene = self._yardstick.scene(self._state) if isinstance(self._yardstick, SceneYardstick) else None
        if scene is None:
            return
        if scene is not self._scene:
            self._end_spells()
            self._scene, self._units, scene.trace = scene, {}, self
        if (on_field := scene.units()) != self._on_field:
            self._on_field = [*on_field]
            for number, unit in [*self._units.items()]:
                if scene.numbered(number) is not unit:
                    self._leave(number)
                    del self._units[number]
            for unit in on_field:
                self._unit(unit.number)

    def _unit(self, number: int) -> Unit | None:
        unit = self._units.get(number)
        if unit is None and self._scene is not None and (unit := self._scene.numbered(number)) is not None:
            self._units[number] = unit
            self._add_to(unit, "fielded", ONE)
        return unit

    def _damaged(self, event: Damaged) -> None:
        amount, unit = round((event.lost + event.absorbed) * ONE), self._unit(event.unit)
        if amount <= 0:
            return
        attacker = None if event.attacker is None else self._unit(event.attacker)
        _, by, source = self._credits.get(id(event)) or (event, attacker, event.cause)
        if by is not None and unit is not None and by.side == unit.side:
            by = None
        self._add(("damage", source.table, source.id, event.cause.how), amount)
        self._add_to(by, "dealt", amount)
        self._add_to(unit, "taken", amount)
        self._last_hits[event.unit] = event.cause, by, source

    def _healed(self, event: Healed) -> None:
        if event.amount > 0:
            _, by, source = self._credits.get(id(event)) or (event, None, event.cause)
            self._add(("healing", source.table, source.id, event.cause.how), round(event.amount * ONE))
            self._add_to(by, "healed", round(event.amount * ONE))

    def _died(self, event: Died) -> None:
        unit = self._unit(event.unit)
        cause, by, source = self._last_hits.pop(event.unit, (None, None, event.cause))
        if cause != event.cause:
            by, source = self._user if self._is_rival(self._user, unit) else None, event.cause
        self._add(("kills", source.table, source.id, event.cause.how), ONE)
        self._add_to(by, "slain", ONE)
        self._add_to(unit, "deaths", ONE)
        self._leave(event.unit)

    @staticmethod
    def _is_rival(one: Unit | None, other: Unit | None) -> bool:
        return one is not None and other is not None and one.side != other.side

    def _status_changed(self, event: StatusChanged) -> None:
        is_held = any(each.status == event.status for each in event.statuses)
        self._follow(event.unit, event.status, event.change, is_held)

    def _field_changed(self, event: FieldChanged) -> None:
        is_held = any((each.status, each.side) == (event.status, event.side) for each in event.field)
        self._follow(-1 if event.side is None else -2 - event.side, event.status, event.change, is_held)

    def _follow(self, holder: int, status: str, change: float, is_held: bool) -> None:
        if change > 0:
            self._add(("applied", "statuses", status), ONE)
            self._spells.setdefault((holder, status), (self._now(), self._step))
        if not is_held:
            self._end_spell(holder, status)

    def _now(self) -> int:
        return self._state.length * ONE // self._tick_rate if self._tick_rate else self._beats * ONE

    def _beat(self, event: Event) -> None:
        self._beats += 1

    def _end_spell(self, holder: int, status: str) -> None:
        if spell := self._spells.pop((holder, status), None):
            self._add(("lasted", "statuses", status), self._now() - spell[0], spell[1])

    def _leave(self, number: int) -> None:
        for holder, status in [key for key in self._spells if key[0] == number]:
            self._end_spell(holder, status)

    def _end_spells(self, event: Event | None = None) -> None:
        for holder, status in [*self._spells]:
            self._end_spell(holder, status)

    def _sample(self, measures: list[Measure]) -> None:
        scene = self._scene
        if scene is None or not measures:
            return
        # A long search spends fuel and may be cut short, and neither may change the game.
        fuel, halts, untold, events = scene.fuel, scene.halts, scene.untold, scene.events
        scene.events = None
        for side in dict.fromkeys(self._state.sides):
            if scene.roster(side):
                leader = scene.leader(side)
                rival = next(iter(scene.rivals(side)), leader)
                for measure in measures:
                    value = measure.value.value(Context(scene, leader, rival, measure.cause, None))
                    self._take(measure, side, int(value))
        scene.fuel, scene.halts, scene.untold, scene.events = fuel, halts, untold, events

    def _take(self, measure: Measure, side: int, value: int) -> None:
        key = ("measure", "measures", measure.id, side)
        sample = self._samples.get(key)
        if sample is None or value * {"most": 1, "least": -1}.get(measure.take, 0) > sample[2]:
            self._samples[key] = [value, 1, value * {"most": 1, "least": -1}.get(measure.take, 0), self._step]
        elif measure.take == "mean":
            sample[0] += value
            sample[1] += 1
