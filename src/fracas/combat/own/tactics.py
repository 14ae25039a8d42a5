"""Bots as rows: what a unit does when a condition holds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from fracas.combat.actions import Action
from fracas.combat.columns import FORMULA, Code, UnitId, column, needed, table
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Number, Selector
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context, Scene
from fracas.combat.unit import Unit
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.rng import Rng
from fracas.packs.kinds import ListOf, Ref, Whole

# The units at which one can aim a skill just now. None, if it can't use it.
Aims = Callable[[Action], Sequence[Unit]]


@table("ai", "rule", required=False, mark="skill")
@mypyc_attr(allow_interpreted_subclasses=True)
class Tactic(Row):
    """What bots do with a unit. Of the rows that apply, one is drawn by weight. With none, the bot
    decides.
    """

    units: list[str] = column(ListOf(UnitId()), "Whom it is for; blank for any unit that has the skill.")
    when: Number | None = column(FORMULA, "It applies only while this holds.")
    skill: Action | None = needed(
        Ref("skills", "skill"), "What is used. The row applies only if the unit can use it."
    )
    target: Selector | None = column(
        Code(Sort.UNITS), "It is aimed at the first of these that it can be. Blank leaves that to the bot."
    )
    weight: i64 = column(Whole(1, 10_000), "How likely it is, among the rows that apply.", default=1)
    priority: i64 = column(
        Whole(-99, 99), "Only the rows with the highest that apply are drawn from.", default=0
    )
    repeats: i64 = column(Whole(1, 999), "The most uses of the skill in a row; blank for no limit.", blank=0)


def tactic_for(book: Rulebook, scene: Scene, unit: Unit, aims: Aims) -> tuple[Action, Unit | None] | None:
    """A skill and any target that the rows choose. It rolls with the scene's luck, so give it a copy."""
    rows: list[Tactic] = []
    targets: list[Unit] = []
    for row in tactics_of(book, unit.row()):
        legal = list(aims(row.skill)) if row.skill is not None and applies(row, scene, unit) else []
        if (target := aim_of(row, scene, unit, legal)) is not None:
            rows.append(row)
            targets.append(target)
    if not rows:
        return None
    at = draw(rows, scene.rng)
    return cast(Action, rows[at].skill), targets[at] if rows[at].target else None


def tactics_of(book: Rulebook, kind: Row | None) -> list[Tactic]:
    return [row for row in book.table("ai") if not row.units or (kind is not None and kind.id in row.units)]


def applies(row: Tactic, scene: Scene, unit: Unit) -> bool:
    ledger, skill = unit.ledger, row.skill
    is_counted = row.repeats > 0 and ledger is not None and ledger.streak >= row.repeats
    if is_counted and ledger is not None and skill is not None and ledger.last == skill.id:
        return False
    return row.when is None or row.when.value(_context(row, scene, unit)) != 0


def aim_of(row: Tactic, scene: Scene, unit: Unit, legal: list[Unit]) -> Unit | None:
    """The first of a row's targets that is legal."""
    if not legal or row.target is None:
        return legal[0] if legal else None
    for wanted in row.target.units(_context(row, scene, unit)):
        for each in legal:
            if each is wanted:
                return each
    return None


def _context(row: Tactic, scene: Scene, unit: Unit) -> Context:
    return Context(scene, unit, unit, (row if row.skill is None else row.skill).cause, None)


def draw(rows: list[Tactic], rng: Rng) -> i64:
    """The place of one of those with the highest priority, by weight."""
    top: i64 = rows[0].priority
    total: i64 = 0
    for row in rows:
        if row.priority > top:
            top, total = row.priority, 0
        if row.priority == top:
            total += row.weight
    lot = rng.pick(total)
    at: i64 = -1
    while lot >= 0:
        at += 1
        if rows[at].priority == top:
            lot -= rows[at].weight
    return at
