"""A battle of Party that a test plays. A unit that has had its turn must wait for the next round."""

from typing import cast

from fracas.combat.actions import Action
from fracas.combat.battle.rules.acting import act, begin_turn, pass_turn
from fracas.combat.battle.rules.battle import BETWEEN, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.moves import READY, candidates, own_move, readiness
from fracas.combat.battle.rules.rounds import muster, next_phase
from fracas.combat.battle.rules.settling import settle
from fracas.combat.battle.rules.stats import STUNNED
from fracas.combat.battle.rules.turns import next_due
from fracas.combat.battle.tables import Turns
from fracas.combat.columns import column, table
from fracas.combat.rulebook import Rulebook
from fracas.combat.testing.rehearsal import GAP, Rehearsal, Test
from fracas.combat.unit import Unit
from fracas.games.party.kinds import SLOTS
from fracas.games.party.lineup import PartyLineup, Recruit
from fracas.games.party.tables import Backdrop, Character, PartySkill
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
        self.scene = muster(PartyLineup(book, first, second, None, book.first(Backdrop)), luck)
        self._go_to_the_turns()

    def settle(self) -> None:
        # A test can fell a unit by setting its HP.
        self.scene.has_losses = True
        settle(self.scene)

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        battle, fighter, chosen = self.scene, cast(Fighter, actor), cast(PartySkill, skill)
        if chosen not in fighter.sheet.skills:
            return "known"
        if not fighter.alive or battle.has(fighter, STUNNED):
            return "able"
        if (state := readiness(battle, fighter, chosen, fighter.sheet.skills.index(chosen))) != READY:
            return "unaffordable" if state == "mp" else state
        return "" if target in candidates(battle, fighter, chosen) else "aimable"

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        fighter = cast(Fighter, actor)
        battle = self.scene
        battle.is_extra = fighter.number in battle.extra
        if battle.is_extra:
            at = battle.extra.index(fighter.number)
            battle.extra = battle.extra[:at] + battle.extra[at + 1 :]
        elif not fighter.due:
            self.wait(ONE)
        if not fighter.alive or not begin_turn(self.scene, fighter):
            return "able"
        if why := self.objection(actor, skill, target):
            return why
        act(
            self.scene,
            own_move(fighter, fighter.sheet.skills.index(cast(PartySkill, skill)), cast(Fighter, target)),
        )
        return ""

    def wait(self, time: int) -> None:
        """Whoever has yet to act lets its turn pass, and the next round opens."""
        for _ in range(whole(time)):
            self.scene.extra, self.scene.is_extra = [], False
            while (fighter := next_due(self.scene)) is not None:
                begin_turn(self.scene, fighter)
                pass_turn(self.scene, fighter)
            self._go_to_the_turns()

    def _go_to_the_turns(self) -> None:
        """A test goes on when a side has fallen."""
        battle = self.scene
        for _ in range(len(battle.lineup.phases) + 1):
            battle.is_over = False
            next_phase(battle)
            if battle.phase != BETWEEN and battle.lineup.phases[battle.phase].turns is Turns.SPEED:
                return
