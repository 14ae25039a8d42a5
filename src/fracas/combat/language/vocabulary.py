"""The words that a game's cells may use, each declared with its parameters and what it builds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any


class Sort(Enum):
    """What a part of a cell is. The value is how messages describe it."""

    EFFECT = "an effect, such as damage(2)"
    NUMBER = "a number or a condition"
    CHANCE = "a chance, such as 30%"
    UNITS = "units, such as self, target or enemies"
    ITEMS = "units, rows or statuses, such as enemies or skill.element"
    VALUE = "a number, a unit or a row"
    MODIFIERS = "a modifier, such as add(STAT, 1)"
    TRIGGERS = "a trigger, such as on(hurt, heal(1, self))"
    STATUS = "a status"
    TAG = "a tag"
    STAT = "a stat"
    POOL = "a pool"
    TRIGGER = "a trigger's name"
    NAME = "a name"


@dataclass(frozen=True)
class Among:
    """What a NAME may be: one of `words`, or with none a row of `table`. It reads as the text TABLE.NAME.

    ITEMS may `also` be rows of other tables. Rows that `are_words` are written, and built, as calls.
    """

    table: str
    noun: str
    words: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    are_words: bool = False


@dataclass(frozen=True)
class Param:
    """`default` is cell text. An `optional` parameter with no default is built as None.

    A `share` is a number in which 1 is the whole, so that a bare 25 is a slip for 25%. One that is for `each`
    is worked out for every item of the first parameter, as `it`. A status that is `picked` may be a query.
    """

    name: str
    sort: Sort
    default: str | None = None
    optional: bool = False
    among: Among | None = None
    share: bool = False
    each: bool = False
    picked: bool = False


@dataclass(frozen=True)
class Verb:
    """`build` takes a node for each parameter and then, if there is a `more`, a list of the rest.

    `more` is a group of parameters that comes once or more. A verb that `rolls` is refused where a
    value must be steady, and one that is `in_status` anywhere but a status's own cells. One that is `only`
    for a dialect is known only to the columns of that dialect. A `fact` follows units and a dot.

    A `soft` word gives way to a variable or a status of the same name. One that `needs` something, such as
    "amount", is known only where an event or a query offers that. A selector `picks` units, the rows of a
    table, or with SAME whatever it was given. One that `reads` is given the rulebook first. An
    `objection` takes a checked call and its pack, and says what is wrong with them together, if anything is.
    One that stands for a row has its `table`.
    """

    name: str
    gives: Sort
    build: Callable[..., object]
    description: str
    params: tuple[Param, ...] = ()
    more: tuple[Param, ...] = ()
    rolls: bool = False
    in_status: bool = False
    phrase: str = ""
    only: str = ""
    fact: bool = False
    soft: bool = False
    needs: str = ""
    picks: str = ""
    reads: bool = False
    table: str = ""
    objection: Callable[[Any, Any], str | None] | None = None

    @property
    def usage(self) -> str:
        parts = [f"[{p.name}]" if p.optional or p.default else p.name for p in self.params]
        parts += [*(p.name for p in self.more), "..."] if self.more else []
        return f"{self.name}({', '.join(parts)})" if parts else self.name


SAME = "="

AMOUNT = Param("amount", Sort.NUMBER)
TO = Param("to", Sort.UNITS, "target")
OF = (Param("units", Sort.UNITS),)


class Names:
    """A game's stats, triggers and moments, numbered as declared: `SPEED: Final = NAMES.stat(...)`."""

    def __init__(self, inherited: "Names | None" = None) -> None:
        self.stats: dict[str, str] = {}
        self.triggers: dict[str, str] = dict(inherited.triggers) if inherited else {}
        self.events: dict[str, tuple[str, ...]] = dict(inherited.events) if inherited else {}
        self.moments: dict[str, str] = {}
        self.pools: dict[str, str] = {}
        self.shares: list[str] = []
        self.factors: list[str] = []

    def stat(self, name: str, description: str, share: bool = False, factor: bool = False) -> int:
        self.stats[name] = description
        self.shares += [name] * share
        self.factors += [name] * factor
        return len(self.stats) - 1

    def trigger(self, name: str, description: str) -> int:
        self.triggers[name] = description
        return list(self.triggers).index(name)

    def event(self, name: str, description: str, offers: tuple[str, ...] = ()) -> int:
        """A trigger with a before as well as an after. Its hooks can use the words that it `offers`."""
        self.events[name] = offers
        return self.trigger(name, description)

    def pool(self, name: str, table: str = "stats") -> None:
        """One that `Scene.change_pool` keeps. Its name is the text TABLE.NAME."""
        self.pools[name] = table

    def moment(self, name: str, description: str) -> int:
        """One at which statuses can fade. They count from 1, since 0 is never."""
        self.moments[name] = description
        return len(self.moments)


@dataclass(frozen=True)
class Vocabulary:
    """`facts` follow a dot. `stats`, `triggers` and `moments` have descriptions, in their order."""

    verbs: Sequence[Verb] = ()
    facts: Sequence[Verb] = ()
    stats: Mapping[str, str] = field(default_factory=dict)
    triggers: Mapping[str, str] = field(default_factory=dict)
    moments: Mapping[str, str] = field(default_factory=dict)
    # Triggers among these keep their numbers, but can't be written.
    unused: tuple[str, ...] = ()
    # The stats whose amounts are shares, as a `Param` can be.
    shares: tuple[str, ...] = ()
    # The stats that multiply something, so that what is added to them is a share.
    factors: tuple[str, ...] = ()
    events: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    pools: Mapping[str, str] = field(default_factory=dict)
    # The tables whose rows are units.
    units: tuple[str, ...] = ()

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every word that it has, of any sort, but for those of tests."""
        return frozenset(
            (
                *(verb.name for verb in (*self.verbs, *self.facts) if verb.only != "test"),
                *self.stats,
                *self.pools,
            )
        )

    @cached_property
    def verbs_giving(self) -> Mapping[Sort, Mapping[str, Verb]]:
        return {sort: {verb.name: verb for verb in self.verbs if verb.gives is sort} for sort in Sort}

    @cached_property
    def facts_by_name(self) -> Mapping[str, Verb]:
        return {fact.name: fact for fact in self.facts}

    def names(self) -> list[Among]:
        """What its verbs' NAME parameters may be."""
        params = (param for verb in (*self.verbs, *self.facts) for param in (*verb.params, *verb.more))
        return list(dict.fromkeys(param.among for param in params if param.among and param.sort is Sort.NAME))

    def without(self, *names: str) -> "Vocabulary":
        """For a game in which some words would mean nothing."""
        return replace(
            self,
            verbs=[verb for verb in self.verbs if verb.name not in names],
            facts=[fact for fact in self.facts if fact.name not in names],
            unused=(*self.unused, *names),
        )

    def dialect(self, name: str) -> "Vocabulary":
        return replace(self, verbs=[verb for verb in self.verbs if verb.only in ("", name)])

    def having(self, words: Sequence[Verb], names: Names) -> "Vocabulary":
        verbs, facts = [each for each in words if not each.fact], [each for each in words if each.fact]
        grown = self.extend(verbs, facts, names.stats, names.triggers, names.shares, names.factors)
        return replace(
            grown,
            moments={**self.moments, **names.moments},
            events={**self.events, **names.events},
            pools={**self.pools, **names.pools},
        )

    def extend(
        self,
        verbs: Iterable[Verb] = (),
        facts: Iterable[Verb] = (),
        stats: Mapping[str, str] | None = None,
        triggers: Mapping[str, str] | None = None,
        shares: Iterable[str] = (),
        factors: Iterable[str] = (),
    ) -> "Vocabulary":
        return replace(
            self,
            verbs=tuple(
                {(each.name, each.gives, each.only): each for each in (*self.verbs, *verbs)}.values()
            ),
            facts=(*self.facts, *facts),
            stats={**self.stats, **(stats or {})},
            triggers={**self.triggers, **(triggers or {})},
            shares=(*self.shares, *shares),
            factors=(*self.factors, *factors),
        )
