"""A battle of Party that a test plays. A unit that has had its turn must wait for the next round."""

from typing import cast

from fracas.combat.actions import Action
from fracas.combat.columns import column, table
from fracas.combat.rulebook import Rulebook
from fracas.combat.testing.rehearsal import GAP, Rehearsal, Test
from fracas.combat.unit import Unit
from fracas.games.party.kinds import SLOTS
from fracas.games.party.rules.battle import Battle, muster
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.lineup import Lineup, Recruit
from fracas.games.party.rules.moves import READY, Move, candidates, readiness
from fracas.games.party.rules.rounds import act, begin_turn, fix_order, next_due, open_round, pass_turn
from fracas.games.party.rules.stats import STUNNED
from fracas.games.party.tables import Backdrop, Character, Skill
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.rng import Rng
from fracas.packs.kinds import Whole


@table("tests", "test", required=False, mark="expect")
class PartyTest(Test):
    """What `fracas test` runs. In its cells, `self` is the first side's first unit and `target` the
    second's.
    """

    level: int = column(Whole(1, 99), "Everyone's level. In a side, `_` is an empty slot.", default=1)


class PartyRehearsal(Rehearsal):
    most = SLOTS, SLOTS

    scene: Battle

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        super().__init__(book, test, luck)
        level = cast(PartyTest, test).level
        first, second = (
            [
                Recruit(book.get(Character, id), slot, ONE, 0, level)
                for slot, id in enumerate(side)
                if id != GAP
            ]
            for side in (test.first, test.second)
        )
        self.scene = muster(Lineup(book, first, second, None, book.first(Backdrop)), luck)
        open_round(self.scene)
        fix_order(self.scene)

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        battle, fighter, chosen = self.scene, cast(Fighter, actor), cast(Skill, skill)
        if chosen not in fighter.sheet.skills:
            return "known"
        if not fighter.alive or battle.has(fighter, STUNNED):
            return "able"
        if (state := readiness(battle, fighter, fighter.sheet.skills.index(chosen))) != READY:
            return "unaffordable" if state == "mp" else state
        return "" if target in candidates(battle, fighter, chosen) else "aimable"

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        fighter = cast(Fighter, actor)
        if not fighter.due:
            self.wait(ONE)
        if not fighter.alive or not begin_turn(self.scene, fighter):
            return "able"
        if why := self.objection(actor, skill, target):
            return why
        act(self.scene, Move(fighter, fighter.sheet.skills.index(cast(Skill, skill)), cast(Fighter, target)))
        return ""

    def wait(self, time: int) -> None:
        """Whoever has yet to act lets its turn pass, and the next round opens."""
        for _ in range(whole(time)):
            while (fighter := next_due(self.scene)) is not None:
                begin_turn(self.scene, fighter)
                pass_turn(self.scene, fighter)
            open_round(self.scene)
            fix_order(self.scene)
