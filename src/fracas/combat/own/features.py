"""What a pack declares, as numbers for learning agents. A pack that declares nothing gets no features."""

from collections.abc import Collection, Iterable, Iterator
from math import sqrt

from fracas.combat.language.cells import Cell
from fracas.combat.language.terms import Call, Name, calls
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.status import Status
from fracas.kernel.encoding import each_of
from fracas.kernel.records import Json


class OwnFeatures:
    """`unit`, `skill` and `field` name the features that an encoding adds for each. The methods read them.

    A unit has `stat.ID`, `pool.ID` as a share of its maximum, and `lasts.STATUS`. A skill has the share of
    its `uses` that is left. A shared status is `field.STATUS`, or `own_side.STATUS` and `rival_side.STATUS`,
    with its time left after `.lasts`. `but` are stats that the game's encoding has already.
    """

    def __init__(self, book: Rulebook, but: Collection[str] = ()) -> None:
        shown = [own for own in book.table("stats") if own.shown != "no" and own.id not in but]
        self._numbers = {own.id: f"{own.kind}.{own.id}" for own in shown}
        self._uses = {id: row["uses"] for id, row in book.pack.rows("skills").items() if row.get("uses")}
        statuses: list[Status] = book.table("statuses")
        timed = _timed(book)
        self.unit = [
            *self._numbers.values(),
            *(f"lasts.{each.id}" for each in statuses if each.id in timed and not each.is_shared),
        ]
        self.skill = ["uses"] if self._uses else []
        self.field = [
            name + part
            for each in statuses
            for name in each_of(_HOLDERS[each.holder.value], [each.id])
            for part in ("", ".lasts")[: 1 + (each.id in timed)]
        ]

    def of_unit(self, unit: Json) -> dict[str, float]:
        stats = unit.get("stats") or {}
        seen = {
            f"lasts.{held['status']}": squashed(held["lasts"])
            for held in unit["statuses"]
            if held.get("lasts")
        }
        for id, name in self._numbers.items():
            if id in stats:
                most = stats.get(f"max_{id}") if name.startswith("pool") else None
                seen[name] = stats[id] / most if most else squashed(stats[id])
        return seen

    def of_skill(self, id: str, skill: Json) -> dict[str, float]:
        """One with no limit has all its uses."""
        if not self._uses:
            return {}
        return {"uses": skill["uses"] / self._uses[id] if id in self._uses else 1}

    def of_field(self, view: Json, side: int) -> dict[str, float]:
        seen = {}
        for held in view.get("field") or ():
            holder = "field" if held["side"] is None else "own_side" if held["side"] == side else "rival_side"
            seen[f"{holder}.{held['status']}"] = squashed(held["stacks"])
            if held.get("lasts"):
                seen[f"{holder}.{held['status']}.lasts"] = squashed(held["lasts"])
        return seen


_HOLDERS: dict[str, Iterable[str]] = {"unit": (), "side": ("own_side", "rival_side"), "field": ("field",)}


def squashed(value: float) -> float:
    """A pack's numbers may be of any size. This takes 1 to 0.09, 100 to 0.5, and 10,000 to 0.91."""
    # A logarithm would differ between platforms in its last bit.
    root = sqrt(abs(value))
    return (root if value >= 0 else -root) / (root + 10)


@derived
def _timed(book: Rulebook) -> set[str]:
    """The statuses that keep their time apart from their stacks, by their row or by some `apply`."""
    rows = book.pack.rows("statuses")
    timed = {id for id, row in rows.items() if row["lasts"]}
    for call in calls_in(book):
        if call.verb.name == "apply" and call.args[-1] is not None:
            timed |= {call.args[0].id} if isinstance(call.args[0], Name) else set(rows)
    return timed


def calls_in(book: Rulebook) -> Iterator[Call]:
    for table in book.layout.tables:
        for column in table.columns:
            if isinstance(column.kind, Cell) and table.name not in ("tests", "words", "measures"):
                for row in book.pack.rows(table.name).values():
                    if row[column.name]:
                        yield from calls(column.kind.term(row[column.name], book.pack))
