"""Reads from the rows what each skill is for and how it is aimed, for bots and for the screen."""

import typing
from collections.abc import Iterable, Iterator
from typing import TypeAlias, cast

from fracas.combat.language.terms import Call, Literal, Name, Term, calls
from fracas.combat.language.vocabulary import Sort
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.status import Status
from fracas.games.arena.tables import Motion, Pattern, Purpose, Skill, Start
from fracas.kernel.fixed import ONE, from_number, to_number
from fracas.kernel.records import Record

Role = typing.Literal["attack", "control", "heal", "boost", "stealth", "block", "movement", "setup"]
Link: TypeAlias = Skill | Pattern

_LEADS = ("spawn", "activate", "dash", "chase", "act", "stage", "use")
_FLIGHTS = (Motion.STRAIGHT, Motion.HOMING, Motion.RETURNING)


class Indicator(Record):
    """What to draw while aiming, worked out from the rows.

    line: `count` paths of `radius`, fanned over `spread` degrees and `reach` long. spot: a circle of `radius`
    at the aim, which is within `reach`. around: a circle of `radius` on the caster. bar: the box of `effect`,
    at its offset. hurl: a path from each resting `effect`. none: it needs no aim.
    """

    shape: typing.Literal["line", "spot", "around", "bar", "hurl", "none"]
    reach: float
    radius: float
    count: int
    spread: float
    effect: str | None


class SkillRoles:
    """It also gives each skill its `purpose`, and each effect its `threat`."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        links: list[Link] = [*book.all(Skill), *book.all(Pattern)]
        self.calls = {
            link: [call for cell in link.logic() for call in calls(book.term(cell))] for link in links
        }
        for link in links:
            if isinstance(link, Skill):
                link.purpose = self._purpose(link)
            elif self.is_harmful(link):
                link.threat = from_number(max(_size(link), self.blast(link)))

    def named_by(self, call: Call) -> list[Link]:
        names = (arg for arg in call.args if isinstance(arg, Name) and arg.table in ("skills", "effects"))
        return [
            self.book.get(Skill, name.id) if name.table == "skills" else self.book.get(Pattern, name.id)
            for name in names
        ]

    def effect_of(self, call: Call) -> Pattern:
        return cast(Pattern, self.named_by(call)[0])

    def chain(self, first: Link, stages: bool = True) -> list[Link]:
        """A row and all that it leads to, nearest first."""
        links, met = [first], {first}
        for link in links:
            for call in self.calls[link]:
                if call.verb.name in _LEADS and (stages or call.verb.name != "stage"):
                    named = set(self.named_by(call)) - met
                    links += named
                    met |= named
        return links

    def roles(self, first: Link) -> list[Role]:
        found = (role for link in self.chain(first, False) for role in self._own_roles(link))
        return list(dict.fromkeys(found))

    def _own_roles(self, link: Link) -> Iterator[Role]:
        for call in self.calls[link]:
            verb, on_self = call.verb.name, _word(_last_units(call)) == "self"
            if verb in ("damage", "lose", "kill") and not on_self:
                yield "attack"
            elif verb == "heal":
                yield "heal"
            elif verb == "destroy" or (verb == "spawn" and self.effect_of(call).solid):
                yield "block"
            elif verb == "drain" and isinstance(link, Pattern) and not on_self:
                yield "control"
            elif verb in ("dash", "chase", "blink"):
                yield "movement"
            elif verb == "spawn" and not self.effect_of(call).active:
                yield "setup"
            elif verb == "apply" and isinstance(call.args[0], Name):
                status = self.book.get(Status, call.args[0].id)
                if not status.harmful:
                    yield "heal" if status.absorbs else "stealth" if self._hides(status) else "boost"
                elif not on_self:
                    yield "control" if status.modifiers else "attack"

    def _hides(self, status: Status) -> bool:
        modifiers = calls(self.book.term(status.modifiers))
        return any(call.verb.name == "add" and _word(call.args[0]) == "hidden" for call in modifiers)

    def is_harmful(self, effect: Pattern) -> bool:
        return bool({"attack", "control"} & {*self.roles(effect)})

    def blast(self, effect: Pattern) -> float:
        """The radius of the widest still effect that it leaves where it ends."""
        left = self._spawned(calls(self.book.term(effect.on_end)))
        return max((_size(each) for each in left if each.motion is Motion.STILL), default=0)

    def _spawned(self, among: Iterable[Call]) -> list[Pattern]:
        return [self.effect_of(call) for call in among if call.verb.name == "spawn"]

    def _at_once(self, skill: Skill) -> list[Call]:
        """Its logic, and then that of the skills that it uses."""
        links: list[Link] = [skill]
        for link in links:
            used = (
                each for call in self.calls[link] if call.verb.name == "use" for each in self.named_by(call)
            )
            links += [each for each in dict.fromkeys(used) if each not in links]
        return [call for link in links for call in self.calls[link]]

    def _tends(self, call: Call) -> bool:
        """Whether an effect changes only the pack's own stats and pools."""
        if call.verb.name == "apply" and isinstance(call.args[0], Name):
            status = self.book.get(Status, call.args[0].id)
            of_the_game = status.modifies & (1 << len(self.book.vocabulary.stats)) - 1
            return bool(status.modifies) and not (of_the_game or status.triggers or status.absorbs)
        return call.verb.name in ("gain", "drain", "steps", "if") or call.body is not None

    def indicator(self, skill: Skill) -> Indicator:
        """By the first thing in its logic that goes somewhere."""
        reach = to_number(skill.range)
        for call in self._at_once(skill):
            verb = call.verb.name
            if verb == "dash" and (carried := self._spawned(self.calls[skill])):
                return Indicator("line", reach, _size(carried[0]), 1, 0, None)
            if verb == "spawn":
                return self._spawn_indicator(call, reach)
            if verb == "activate":
                effect = self.effect_of(call)
                return Indicator("hurl", _flight(effect), to_number(effect.radius), 1, 0, effect.id)
            if verb in ("dash", "blink"):
                landing = self._spawned(each for then in self.named_by(call) for each in self.calls[then])
                return Indicator("spot", reach, max(map(_size, landing), default=0.5), 1, 0, None)
            if verb == "near":
                return Indicator("around", 0, _number(call.args[0], 2), 1, 0, None)
        return Indicator("none", reach, 0, 1, 0, None)

    def _spawn_indicator(self, call: Call, reach: float) -> Indicator:
        effect = self.effect_of(call)
        offset, radius = to_number(effect.offset), to_number(effect.radius)
        fan = round(_number(call.args[1], 1)), _number(call.args[2], 0), effect.id
        if effect.motion is Motion.ARCING or effect.start is Start.AIM:
            return Indicator("spot", reach, max(_size(effect), self.blast(effect)), *fan)
        if effect.motion in _FLIGHTS:
            return Indicator("line", offset + _flight(effect), radius, *fan)
        if effect.motion is Motion.ORBITING or not (offset or effect.length or effect.width):
            return Indicator("around", 0, abs(offset) + _size(effect), *fan)
        return Indicator("bar", offset + to_number(effect.length) / 2 + radius, radius, *fan)

    def _purpose(self, skill: Skill) -> Purpose:
        purpose, roles, aim = Purpose(), self.roles(skill), self.indicator(skill)
        purpose.hurts, purpose.controls, purpose.mends = (
            "attack" in roles,
            "control" in roles,
            "heal" in roles,
        )
        purpose.hides, purpose.blocks, purpose.moves = (
            "stealth" in roles,
            "block" in roles,
            "movement" in roles,
        )
        purpose.reach = from_number(aim.reach + (aim.radius if aim.shape != "bar" else 0))
        if aim.effect is not None:
            effect = self.book.get(Pattern, aim.effect)
            purpose.speed = effect.step if effect.motion is not Motion.ORBITING else 0
            purpose.blocked = effect.missile
            if effect.motion is Motion.STILL and self.blast(effect):
                purpose.delay = effect.life_ticks
            purpose.hurls = effect if aim.shape == "hurl" else None
        for link in self.chain(skill, False):
            for call in self.calls[link]:
                if call.verb.name == "owned":
                    purpose.counts = self.effect_of(call)
            if isinstance(link, Pattern):
                purpose.walls |= link.solid
                purpose.channels |= link.channelled
        purpose.tends = all(self._tends(call) for call in self.calls[skill] if call.verb.gives is Sort.EFFECT)
        return purpose


skill_roles_of = derived(SkillRoles)


def _size(effect: Pattern) -> float:
    return to_number(effect.radius) + to_number(max(effect.length, effect.width)) / 2


def _flight(effect: Pattern) -> float:
    return min(to_number(effect.range) or 100, to_number(effect.speed) * to_number(effect.lifetime))


def _number(term: Term | None, otherwise: float) -> float:
    """A formula can't be known before it is cast."""
    return term.value / ONE if isinstance(term, Literal) else otherwise


def _word(term: Term | None) -> str:
    return term.id if isinstance(term, Name) else term.verb.name if isinstance(term, Call) else ""


def _last_units(call: Call) -> Term | None:
    given = zip(call.verb.params, call.args, strict=True)
    return next((arg for param, arg in [*given][::-1] if param.sort is Sort.UNITS), None)
