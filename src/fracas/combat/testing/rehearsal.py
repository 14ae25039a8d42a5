"""A fight that is set up by hand and played a step at a time. Each game says how, by its real rules."""

from typing import ClassVar

from fracas.combat.actions import Action
from fracas.combat.columns import Code, UnitId, column, needed, table
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Effect, Number
from fracas.combat.own.tactics import tactic_for
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Scene
from fracas.combat.testing.luck import Failure, Outcome
from fracas.combat.unit import Unit
from fracas.kernel.rng import Rng
from fracas.packs.kinds import ListOf, Text

GAP = "_"
MOST_UNITS = 20

_STEPS = Code(Sort.EFFECT, dialect="test")


@table("tests", "test", required=False, mark="expect")
class Test(Row):
    """What `fracas test` runs. In its cells, `self` is the first side's first unit and `target` the
    second's.
    """

    first: list[str] = needed(ListOf(UnitId(GAP), most=MOST_UNITS), "The first side's units, in order.")
    second: list[str] = needed(ListOf(UnitId(GAP), most=MOST_UNITS), "The second side's units.")
    given: Effect | None = column(_STEPS, "Sets the scene, as in `set(self.hp, 10); apply(burn, 2)`.")
    luck: list[str] = column(
        ListOf(Outcome(), most=200),
        "How each chance and roll of `do` falls, in order. After these, the likelier or the middle "
        "one happens.",
    )
    do: Effect | None = column(_STEPS, "What happens, as in `play(fireball); wait(1)`.")
    expect: Number = needed(
        Code(Sort.NUMBER, steady=True, dialect="test"),
        "What must then hold, as in `target.hp == 60 and self.burn == 0`.",
    )
    about: str | None = column(Text(), "What it shows.")


class Rehearsal:
    """Raises `Failure` for a scene that the game can't have."""

    # The most units on each side.
    most: ClassVar[tuple[int, int]] = (MOST_UNITS, MOST_UNITS)

    scene: Scene

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        self.book = book
        for names, most in zip((test.first, test.second), self.most, strict=True):
            if not 0 < len([name for name in names if name != GAP]) <= len(names) <= most:
                raise Failure("side", most=most)

    def rows(self, table: str, names: list[str]) -> list[Row]:
        """Those of one side's units, in a game that has no gaps."""
        for name in names:
            if name not in self.book.pack.rows(table):
                raise Failure("unit", unit=name, table=table)
        return [self.book.row(table, name) for name in names]

    def first_units(self) -> tuple[Unit, Unit]:
        """The `self` and the `target` of a test's cells."""
        return self.scene.leader(0), self.scene.rivals(0)[0]

    def settle(self) -> None:
        """Deals with whatever a test's own effects have left waiting, in a game whose hooks can wait."""

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        """Why a unit can't use a skill on a target just now, as the phrase test.not.WHY; or nothing."""
        raise NotImplementedError

    def aims(self, actor: Unit, skill: Action) -> list[Unit]:
        return [unit for unit in self.scene.units() if not self.objection(actor, skill, unit)]

    def choice(self, unit: Unit) -> Action | None:
        """What the `ai` table would have a unit use now."""
        chosen = tactic_for(self.book, self.scene, unit, lambda skill: self.aims(unit, skill))
        return chosen[0] if chosen else None

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        """The unit's turn comes, and it uses the skill. Returns any objection instead."""
        raise NotImplementedError

    def wait(self, time: int) -> None:
        """Nobody acts for this many rounds, or seconds. `time` is fixed-point."""
        raise NotImplementedError
