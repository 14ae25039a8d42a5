"""Measures every chain of callbacks at once, without expanding any."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from fracas.kernel.pack import Pack
from fracas.kernel.records import Json

CARD_MOVE, EFFECT, OVER = "cardMove", "effect", "over"
MOST_STEPS = 10_000

# A step's table and id.
Link: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Reach:
    """What follows from a step. A `broken` chain has a cycle or a missing id, reported where that is."""

    steps: int = 0
    ends: bool = False
    broken: bool = False


@dataclass
class Chains:
    reach: dict[Link, Reach] = field(default_factory=dict)
    # Each cycle in words, by the step whose callback closes it.
    cycles: dict[Link, str] = field(default_factory=dict)

    def total(self, links: Iterable[Link], steps: int = 0) -> Reach:
        ends = broken = False
        for link in links:
            part = Reach(ends=True) if link[0] == OVER else self.reach.get(link, Reach(broken=True))
            steps, ends, broken = steps + part.steps, ends or part.ends, broken or part.broken
        return Reach(min(steps, MOST_STEPS + 1), ends, broken)


def links(calls: Json) -> list[Link]:
    return [(table, id) for _, table, id in calls or ()]


def measure(pack: Pack) -> Chains:
    """Depth first, on a stack of its own: a chain may be far longer than Python's."""
    graph = {
        (table, id): links(row["callback"])
        for table in (CARD_MOVE, EFFECT)
        for id, row in pack.rows(table).items()
    }
    chains = Chains()
    for root in graph:
        if root in chains.reach:
            continue
        path, depths = [root], {root: 0}
        pending: list[Iterator[Link]] = [iter(graph[root])]
        while path:
            link = next(pending[-1], None)
            if link is None:
                done = path.pop()
                del depths[done], pending[-1]
                chains.reach[done] = chains.total(graph[done], steps=1)
            elif link in depths:
                chains.cycles.setdefault(path[-1], _loop(path, depths[link]))
            elif link in graph and link not in chains.reach:
                depths[link] = len(path)
                path.append(link)
                pending.append(iter(graph[link]))
    return chains


def skill_problem(calls: Json, pack: Pack) -> str | None:
    """Why a skill can't begin with these calls."""
    reach = pack.derive(measure).total(links(calls))
    if reach.broken:
        return None
    if reach.steps > MOST_STEPS:
        return f"this chain has more than {MOST_STEPS:,} steps; a step counts each time that it is called"
    return None if reach.ends else "this chain never reaches over; give its last step the callback [over,1]"


def _loop(path: Sequence[Link], first: int) -> str:
    names = [" ".join(link) for link in path[first : first + 6]]
    if len(path) > first + 6:
        names += ["...", " ".join(path[-1])]
    return " -> ".join([*names, names[0]])
