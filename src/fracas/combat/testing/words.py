"""The words that only a test's cells have."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from fracas.combat.actions import SKILL, Action
from fracas.combat.formulas import Constant, Hp, MaxHp, Stacks
from fracas.combat.language.syntax import PRECEDENCE
from fracas.combat.language.terms import Call, Literal, Name, Term
from fracas.combat.language.vocabulary import AMOUNT, Among, Param, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Query, Selector, Single
from fracas.combat.own.stats import Capacity, OwnStat, store
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.scene import Context
from fracas.combat.stats import SET, Modifier
from fracas.combat.status import Held, Status
from fracas.combat.testing.luck import Failure
from fracas.combat.testing.rehearsal import Rehearsal
from fracas.combat.unit import Unit
from fracas.combat.words import word, words_of
from fracas.kernel.fixed import ONE, to_number, whole

MOST_TIME = 600 * ONE

_ON = Param("on", Sort.UNITS, optional=True)
_BY = Param("by", Sort.UNITS, "self")
_PLACE = Param("place", Sort.NUMBER)
_COMPARISONS = {name for name, level in PRECEDENCE.items() if level == PRECEDENCE["=="]}


@dataclass
class Stage:
    """The rehearsal that a rulebook's tests are running on, and how much time it has left."""

    rehearsal: Rehearsal | None = None
    time: int = 0


@derived
def stage_of(book: Rulebook) -> Stage:
    return Stage()


def rehearsal_of(book: Rulebook, time: int = 0) -> Rehearsal:
    stage = stage_of(book)
    assert stage.rehearsal is not None
    stage.time -= time
    if stage.time < 0:
        raise Failure("too_long", most=MOST_TIME // ONE)
    return stage.rehearsal


def _plain(node: object) -> object:
    """Without the wrapper that keeps notes."""
    return _plain(node.inner) if hasattr(node, "inner") else node


class _Placed(Single):
    side = 0

    def __init__(self, place: Number) -> None:
        self.place = place

    def first(self, context: Context) -> Unit | None:
        team, place = context.scene.roster(self.side), whole(self.place.value(context))
        if not 0 < place <= len(team):
            raise Failure("place", place=place, count=len(team))
        return team[place - 1]


@word("ally", _PLACE, only="test", soft=True)
class Ally(_Placed):
    """In a test, the first side's unit in this place, from 1, alive or not."""


@word("enemy", _PLACE, only="test", soft=True)
class Enemy(_Placed):
    """In a test, the second side's unit in this place, from 1, alive or not."""

    side = 1


@dataclass
class _Move:
    book: Rulebook
    skills: Selector
    on: Selector | None
    by: Selector

    def read(self, context: Context) -> tuple[Unit, Action, Unit]:
        """With no target, it is aimed at the first unit that it can be: a rival, or else its user."""
        actor, skills = self.by.first(context), self.skills.items(context)
        if actor is None or not skills or not hasattr(skills[0], "effect"):
            raise Failure("nobody")
        skill = cast(Action, skills[0])
        target = None if self.on is None else self.on.first(context)
        if self.on is None:
            legal = rehearsal_of(self.book).aims(actor, skill)
            wanted = [*context.scene.rivals(actor.side), actor]
            target = next((unit for unit in [*wanted, *legal] if unit in legal), wanted[0])
        if target is None:
            raise Failure("nobody")
        return actor, skill, target


@word("play", SKILL, _ON, _BY, only="test", soft=True, reads=True)
class Play(Effect):
    """In a test, a unit takes its turn and uses a skill, paying for it. The test fails if it can't."""

    def __init__(self, book: Rulebook, skills: Selector, on: Selector | None, by: Selector) -> None:
        self.move = _Move(book, skills, on, by)

    def run(self, context: Context) -> None:
        actor, skill, target = self.move.read(context)
        if why := rehearsal_of(self.move.book, ONE).play(actor, skill, target):
            raise Failure(f"not.{why}", unit=actor, skill=skill, target=target)


@word("can", SKILL, _ON, _BY, only="test", soft=True, reads=True)
class Can(Number):
    """In a test, 1 if a unit could use a skill now, else 0."""

    def __init__(self, book: Rulebook, skills: Selector, on: Selector | None, by: Selector) -> None:
        self.move = _Move(book, skills, on, by)

    def value(self, context: Context) -> int:
        return 0 if rehearsal_of(self.move.book).objection(*self.move.read(context)) else ONE


def playing(table: str) -> list[Verb]:
    """`play` and `can`, for a game in which the rows of another table are used as skills are."""
    skill = replace(SKILL, among=Among("skills", "skill", also=(table,)))
    verbs = (verb for verb in words_of(sys.modules[__name__]) if verb.build in (Play, Can))
    return [replace(verb, params=(skill, *verb.params[1:])) for verb in verbs]


@word("choice", Param("whose", Sort.UNITS, "self"), only="test", soft=True, reads=True, picks="skills")
class Choice(Query):
    """In a test, the skill that the `ai` table would have a unit use now."""

    def __init__(self, book: Rulebook, whose: Selector) -> None:
        self.book = book
        self.whose = whose

    def items(self, context: Context) -> list[object]:
        unit = self.whose.first(context)
        chosen = unit and rehearsal_of(self.book).choice(unit)
        return [chosen] if chosen else []


@word("wait", Param("time", Sort.NUMBER, "1"), only="test", soft=True, reads=True)
class Wait(Effect):
    """In a test, lets rounds pass in which nobody acts. In Arena and Blocks, they are seconds."""

    def __init__(self, book: Rulebook, time: Number) -> None:
        self.book = book
        self.time = time

    def run(self, context: Context) -> None:
        time = max(self.time.value(context), 0)
        rehearsal_of(self.book, time).wait(time)


@word("set", Param("fact", Sort.NUMBER), AMOUNT, only="test", soft=True, reads=True)
class Set(Effect):
    """In a test, sets HP, a pool, a status's stacks or a stat's base, as in `set(target.hp, 5)`."""

    def __init__(self, book: Rulebook, fact: Number, amount: Number) -> None:
        self.book = book
        self.fact = fact
        self.amount = amount

    def run(self, context: Context) -> None:
        fact, term = _plain(self.fact), getattr(self.fact, "term", None)
        if not isinstance(fact, Fact) or not isinstance(term, Call):
            raise Failure("fixed", fact=written(term))
        amount = self.amount.value(context)
        for unit in fact.units.units(context):
            self._set(context, unit, fact, term, amount)

    def _set(self, context: Context, unit: Unit, fact: Fact, term: Call, amount: int) -> None:
        scene, name, vocabulary = context.scene, term.verb.name, self.book.vocabulary
        if isinstance(fact, Hp):
            if amount > unit.max_hp:
                self._set_max_hp(context, unit, amount)
            unit.hp, unit.alive = max(amount, 0), amount > 0
        elif isinstance(fact, MaxHp):
            self._set_max_hp(context, unit, max(amount, 1))
        elif isinstance(fact, Stacks):
            for held in [held for held in scene.holding(unit, fact.status) if held.status is fact.status]:
                scene.reduce(unit, held, held.stacks, context.cause)
            scene.apply(unit, fact.status, amount, context.cause)
        elif isinstance(fact, OwnStat) and fact.own.is_pool:
            store(scene, unit, fact.own, max(amount, 0))
        elif isinstance(fact, OwnStat | Capacity):
            self._set_base(
                context, unit, (fact.own if isinstance(fact, OwnStat) else fact.pool).number, amount
            )
        elif name in vocabulary.pools:
            scene.change_pool(unit, name, amount - fact.of(context, unit), context.cause)
        elif name in vocabulary.stats:
            self._set_base(context, unit, [*vocabulary.stats].index(name), amount)
        else:
            raise Failure("fixed", fact=written(term))

    def _set_max_hp(self, context: Context, unit: Unit, amount: int) -> None:
        if "max_hp" in self.book.vocabulary.stats:
            self._set_base(context, unit, [*self.book.vocabulary.stats].index("max_hp"), amount)
        else:
            unit.max_hp, unit.hp = amount, min(unit.hp, amount)

    def _set_base(self, context: Context, unit: Unit, stat: int, amount: int) -> None:
        passive: Status = self.book.invent(self.book.classes["statuses"])
        passive.cause, passive.modifiers = context.cause, [Modifier(stat, SET, Constant(amount), None, None)]
        passive.prepare(self.book)
        # A relay, which has no stacks, must stay last.
        unit.passives = sorted([*unit.passives, Held(passive, ONE)], key=lambda held: held.stacks == 0)
        unit.index_statuses()
        context.scene.statuses_changed(unit)


@word("expect", only="test", soft=True)
class Expect(Effect):
    """In a test, something that must hold at this point."""

    condition: Number

    def run(self, context: Context) -> None:
        expect(self.condition, context)


def expect(condition: Number, context: Context) -> None:
    """Raises `Failure` for the first part of a condition that doesn't hold."""
    if condition.value(context):
        return
    term, node = getattr(condition, "term", None), _plain(condition)
    if isinstance(term, Call) and term.verb.name == "and":
        expect(node.condition, context)  # type: ignore[attr-defined]
        expect(node.then.condition, context)  # type: ignore[attr-defined]
    if isinstance(term, Call) and term.verb.name in _COMPARISONS:
        left = node.left  # type: ignore[attr-defined]
        actual = to_number(left.value(context)) if isinstance(left, Number) else left.items(context)
        raise Failure("unequal", expected=written(term), what=written(term.args[0]), actual=actual)
    raise Failure("false", expected=written(term))


def written(term: Term | None, outer: int = 0) -> str:
    """A term as a cell would have it."""
    if not isinstance(term, Call):
        return term.text if isinstance(term, Literal) else term.id if isinstance(term, Name) else "0"
    name, level = term.verb.name, PRECEDENCE.get(term.verb.name)
    if level is not None:
        *left, right = (written(arg, level + at) for at, arg in enumerate(term.args))
        text = f"-{right}" if name == "negative" else " ".join([*left, name, right])
        return f"({text})" if level < outer else text
    if term.verb.fact or name == "stacks_of":
        return f"{written(term.args[0])}.{name if term.verb.fact else written(term.args[1])}"
    name = term.label.id if term.label else name
    return f"{name}({', '.join(parts)})" if (parts := [*_arguments(term)]) else name


def _arguments(call: Call) -> Iterator[str]:
    args = [
        (written(arg), param)
        for arg, param in zip(call.args, call.verb.params, strict=True)
        if arg is not None
    ]
    while args and args[-1][0] == args[-1][1].default:
        args.pop()
    yield from (text for text, _ in args)
    yield from (written(part) for group in call.more for part in group)
