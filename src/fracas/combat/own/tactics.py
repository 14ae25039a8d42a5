"""Bots as rows: what a unit does when a condition holds."""

from collections.abc import Callable, Sequence

from fracas.combat.actions import Action
from fracas.combat.columns import FORMULA, Code, UnitId, column, needed, table
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Number, Selector
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context, Scene
from fracas.combat.unit import Unit
from fracas.packs.kinds import ListOf, Ref, Whole

# The units at which one can aim a skill just now. None, if it can't use it.
Aims = Callable[[Action], Sequence[Unit]]


@table("ai", "rule", required=False, mark="skill")
class Tactic(Row):
    """What bots do with a unit. Of the rows that apply, one is drawn by weight. With none, the bot
    decides.
    """

    units: list[str] = column(ListOf(UnitId()), "Whom it is for; blank for any unit that has the skill.")
    when: Number | None = column(FORMULA, "It applies only while this holds.")
    skill: Action = needed(
        Ref("skills", "skill"), "What is used. The row applies only if the unit can use it."
    )
    target: Selector | None = column(
        Code(Sort.UNITS), "It is aimed at the first of these that it can be. Blank leaves that to the bot."
    )
    weight: int = column(Whole(1, 10_000), "How likely it is, among the rows that apply.", default=1)
    priority: int = column(
        Whole(-99, 99), "Only the rows with the highest that apply are drawn from.", default=0
    )
    repeats: int = column(Whole(1, 999), "The most uses of the skill in a row; blank for no limit.", blank=0)


def tactic_for(book: Rulebook, scene: Scene, unit: Unit, aims: Aims) -> tuple[Action, Unit | None] | None:
    """A skill and any target that the rows choose. It rolls with the scene's luck, so give it a copy."""
    open_to_it = [(row, aimed) for row in book.table("ai") if (aimed := _aimed(row, scene, unit, aims))]
    if not open_to_it:
        return None
    top = max(row.priority for row, _ in open_to_it)
    drawn = [(row, aimed) for row, aimed in open_to_it if row.priority == top]
    lot = scene.rng.pick(sum(row.weight for row, _ in drawn))
    while lot >= drawn[0][0].weight:
        lot -= drawn.pop(0)[0].weight
    row, aimed = drawn[0]
    return row.skill, aimed[0] if row.target else None


def _aimed(row: Tactic, scene: Scene, unit: Unit, aims: Aims) -> Sequence[Unit]:
    """Nobody, if the row doesn't apply."""
    kind, ledger = unit.row(), unit.ledger
    if row.units and (kind is None or kind.id not in row.units):
        return ()
    if row.repeats and ledger is not None and ledger.last == row.skill.id and ledger.streak >= row.repeats:
        return ()
    context = Context(scene, unit, unit, row.skill.cause, None)
    if not (legal := aims(row.skill)) or (row.when is not None and not row.when.value(context)):
        return ()
    return legal if row.target is None else [each for each in row.target.units(context) if each in legal]
