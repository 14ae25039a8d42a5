"""Reads from the rows what each skill is for and how it is aimed, for bots and for the screen."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from fracas.combat.language.terms import Call, Literal, Name, Term, calls
from fracas.games.arena.checks import UNIT_LOGIC
from fracas.games.arena.entries import Indicator, Role
from fracas.games.arena.rows import Pattern, Purpose, per_tick, ticks
from fracas.games.arena.schema import LOGIC, STATUSES
from fracas.kernel.fixed import ONE, from_number
from fracas.kernel.pack import Pack, Row

# A row of `skills` or `effects`, as its table and id.
Link: TypeAlias = tuple[str, str]

CELLS = {"skills": ("effect",), "effects": (*UNIT_LOGIC, "on_end")}

_LEADS = ("spawn", "activate", "dash", "chase", "act", "stage")
_FLIGHTS = ("straight", "homing", "returning")


class Reader:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._calls = {
            (table, row["id"]): [
                call for cell in cells if row[cell] for call in calls(LOGIC.term(row[cell], pack))
            ]
            for table, cells in CELLS.items()
            for row in pack.tables[table]
        }

    def calls_of(self, link: Link) -> list[Call]:
        return self._calls[link]

    def chain(self, first: Link, stages: bool = True) -> list[Link]:
        """A row and all that it leads to, nearest first."""
        links, met = [first], {first}
        for link in links:
            for call in self._calls[link]:
                if call.verb.name in _LEADS and (stages or call.verb.name != "stage"):
                    named = {(arg.table, arg.id) for arg in call.args if isinstance(arg, Name)} - met
                    links += named
                    met |= named
        return links

    def roles(self, first: Link) -> list[Role]:
        found = (role for link in self.chain(first, False) for role in self._own_roles(link))
        return list(dict.fromkeys(found))

    def _own_roles(self, link: Link) -> Iterator[Role]:
        for call in self._calls[link]:
            verb, on_self = call.verb.name, _word(call.args[-1] if call.args else None) == "self"
            if verb in ("damage", "lose", "kill") and not on_self:
                yield "attack"
            elif verb == "heal":
                yield "heal"
            elif verb == "destroy":
                yield "block"
            elif verb in ("dash", "chase", "blink"):
                yield "movement"
            elif verb == "spawn" and not self.effect_of(call)["active"]:
                yield "setup"
            elif verb == "apply" and isinstance(call.args[0], Name):
                status = self.pack.rows("statuses")[call.args[0].id]
                if not status["harmful"]:
                    yield "heal" if status["absorbs"] else "stealth" if self._hides(status) else "boost"
                elif not on_self:
                    yield "control" if status["modifiers"] else "attack"

    def _hides(self, status: Row) -> bool:
        cell = status["modifiers"] and STATUSES.cells["statuses"]["modifiers"].term(
            status["modifiers"], self.pack
        )
        return any(call.verb.name == "add" and _word(call.args[0]) == "hidden" for call in calls(cell))

    def is_harmful(self, effect: str) -> bool:
        return bool({"attack", "control"} & {*self.roles(("effects", effect))})

    def blast(self, effect: str) -> float:
        """The radius of the widest still effect that it leaves where it ends."""
        source = self.pack.rows("effects")[effect]["on_end"]
        left = [
            self.effect_of(call)
            for call in calls(source and LOGIC.term(source, self.pack))
            if call.verb.name == "spawn"
        ]
        return float(max((_size(row) for row in left if row["motion"] == "still"), default=0))

    def threat(self, effect: str) -> float:
        row = self.pack.rows("effects")[effect]
        return max(_size(row), self.blast(effect)) if self.is_harmful(effect) else 0

    def indicator(self, skill: str) -> Indicator:
        """By the first thing in its logic that goes somewhere."""
        reach = self.pack.rows("skills")[skill]["range"]
        own = self._calls["skills", skill]
        for call in own:
            verb = call.verb.name
            if verb == "dash" and (
                carried := [self.effect_of(each) for each in own if each.verb.name == "spawn"]
            ):
                return Indicator("line", reach, _size(carried[0]), 1, 0, None)
            if verb == "spawn":
                return self._spawn_indicator(call, reach)
            if verb == "activate":
                row = self.effect_of(call)
                return Indicator("hurl", _flight(row), row["radius"], 1, 0, row["id"])
            if verb in ("dash", "blink"):
                return Indicator("spot", reach, self._landing(call), 1, 0, None)
            if verb == "near":
                return Indicator("around", 0, _number(call.args[0], 2), 1, 0, None)
        return Indicator("none", reach, 0, 1, 0, None)

    def _landing(self, call: Call) -> float:
        then = call.args[1] if call.args else None
        spawns = self._calls["skills", then.id] if isinstance(then, Name) else []
        return max((_size(self.effect_of(each)) for each in spawns if each.verb.name == "spawn"), default=0.5)

    def _spawn_indicator(self, call: Call, reach: float) -> Indicator:
        row = self.effect_of(call)
        name, count, spread = row["id"], round(_number(call.args[1], 1)), _number(call.args[2], 0)
        if row["motion"] == "arcing" or row["start"] == "aim":
            return Indicator("spot", reach, max(_size(row), self.blast(name)), count, spread, name)
        if row["motion"] in _FLIGHTS:
            return Indicator("line", row["offset"] + _flight(row), row["radius"], count, spread, name)
        if row["motion"] == "orbiting" or not (row["offset"] or row["length"] or row["width"]):
            return Indicator("around", 0, abs(row["offset"]) + _size(row), count, spread, name)
        ahead = row["offset"] + row["length"] / 2 + row["radius"]
        return Indicator("bar", ahead, row["radius"], count, spread, name)

    def purpose(self, skill: str, patterns: Mapping[str, Pattern]) -> Purpose:
        purpose, roles, aim = Purpose(), self.roles(("skills", skill)), self.indicator(skill)
        purpose.hurts, purpose.controls, purpose.mends = (
            "attack" in roles,
            "control" in roles,
            "heal" in roles,
        )
        purpose.hides, purpose.blocks = "stealth" in roles, "block" in roles
        purpose.moves = "movement" in roles
        purpose.reach = from_number(aim.reach + (aim.radius if aim.shape != "bar" else 0))
        if aim.effect is not None:
            row = self.pack.rows("effects")[aim.effect]
            purpose.speed = per_tick(from_number(row["speed"])) if row["motion"] != "orbiting" else 0
            purpose.blocked = row["missile"]
            if row["motion"] == "still" and self.blast(row["id"]):
                purpose.delay = ticks(from_number(row["lifetime"]))
            purpose.hurls = patterns[aim.effect] if aim.shape == "hurl" else None
        for link in self.chain(("skills", skill), False):
            for call in self._calls[link]:
                if call.verb.name == "owned":
                    purpose.counts = patterns[self.effect_of(call)["id"]]
        return purpose

    def effect_of(self, call: Call) -> Row:
        assert isinstance(call.args[0], Name)
        return self.pack.rows("effects")[call.args[0].id]


def _size(row: Row) -> float:
    return float(row["radius"] + max(row["length"], row["width"]) / 2)


def _flight(row: Row) -> float:
    return float(min(row["range"] or 100, row["speed"] * row["lifetime"]))


def _number(term: Term | None, otherwise: float) -> float:
    """A formula can't be known before it is cast."""
    return term.value / ONE if isinstance(term, Literal) else otherwise


def _word(term: Term | None) -> str:
    return term.id if isinstance(term, Name) else term.verb.name if isinstance(term, Call) else ""
