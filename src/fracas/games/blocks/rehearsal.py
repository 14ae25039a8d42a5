"""Two boards that a test plays, and the words that drop their pieces and clear their lines."""

from typing import cast

from fracas.combat.actions import Action
from fracas.combat.columns import column, table
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.testing.luck import Failure
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.combat.testing.words import playing
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.games.blocks.kinds import LARGEST_BOX
from fracas.games.blocks.options import Lineup
from fracas.games.blocks.rules.board import Board
from fracas.games.blocks.rules.contest import Contest
from fracas.games.blocks.rules.locking import hard_drop, run_to, settle
from fracas.games.blocks.rules.moves import perform
from fracas.games.blocks.state import line_up
from fracas.games.blocks.tables import TICK_RATE, Item, Power, Preset, Settings, Skill
from fracas.kernel.fixed import whole
from fracas.kernel.rng import Rng
from fracas.packs.kinds import Ref


@table("tests", "test", without=("first", "second"), required=False, mark="expect")
class BlocksTest(Test):
    """What `fracas test` runs, on two empty boards. `self` is the first and `target` the second."""

    preset: Preset | None = column(Ref("presets", "preset"), "The way to play; blank for the first.")


class BlocksRehearsal(Rehearsal):
    """The pieces and the holes in garbage are the same each time, and take nothing from the test's luck."""

    scene: Contest

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        self.book = book
        preset = cast(BlocksTest, test).preset or book.first(Preset)
        self.scene = line_up(Lineup(book.first(Settings), preset, 2), 0, luck)

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        """A test's boards have every item of the preset."""
        power, preset = cast(Power, skill), self.scene.preset
        if power not in (*preset.skills, *preset.items):
            return "known"
        if not actor.alive:
            return "able"
        return "unaffordable" if isinstance(power, Skill) and power.cost > cast(Board, actor).charge else ""

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        board, power = cast(Board, actor), cast(Power, skill)
        if why := self.objection(actor, skill, target):
            return why
        if isinstance(power, Item) and power not in board.items:
            board.items.append(power)
        perform(self.scene, board, power.command)
        return ""

    def wait(self, time: int) -> None:
        """Pieces fall meanwhile, and lock where they land."""
        contest = self.scene
        for _ in range(whole(time * TICK_RATE)):
            for board in contest.boards:
                run_to(contest, board, contest.tick + 1)
            contest.tick += 1


def _playing(whose: Selector, context: Context) -> list[Board]:
    return [cast(Board, unit) for unit in whose.units(context) if unit.alive]


@word("drop", only="test", soft=True)
class Drop(Effect):
    """In a test, a board drops its piece straight down."""

    whose: Selector = param("self")

    def run(self, context: Context) -> None:
        for board in _playing(self.whose, context):
            hard_drop(cast(Contest, context.scene), board)


@word("clear", only="test", soft=True)
class Clear(Effect):
    """In a test, a board scores and attacks as if it had cleared this many lines. Its stack is unchanged."""

    lines: Number
    whose: Selector = param("self")

    def run(self, context: Context) -> None:
        contest, lines = cast(Contest, context.scene), whole(self.lines.value(context))
        if not 0 < lines <= LARGEST_BOX:
            raise Failure("lines", most=LARGEST_BOX)
        for board in _playing(self.whose, context):
            contest.begin_action()
            contest.garbage_carried, contest.level = len(board.stack.garbage()), board.level()
            settle(contest, board, [*range(lines)])


WORDS = playing("items")
