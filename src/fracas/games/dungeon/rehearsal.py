"""A fight of Dungeon that a test plays. A round is a roll and a strike, with no rerolls."""

from typing import cast

from fracas.combat.actions import Action, hindrance
from fracas.combat.rulebook import Rulebook
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.combat.unit import Unit
from fracas.games.dungeon.rules import actions
from fracas.games.dungeon.rules.area import EXIT, Area
from fracas.games.dungeon.rules.hero import Hero
from fracas.games.dungeon.rules.moves import against_skill
from fracas.games.dungeon.rules.rooms import enter
from fracas.games.dungeon.rules.run import Run
from fracas.games.dungeon.tables import Card, Character, EventType, Item, Settings, Skill
from fracas.kernel.fixed import whole
from fracas.kernel.rng import Rng

_REASONS = {"cooldown": "cooling"}


class DungeonRehearsal(Rehearsal):
    """The enemy stays on the scene when it falls, so that the test can still ask about it."""

    most = 1, 1

    scene: Run

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        super().__init__(book, test, luck)
        (character,), (enemy,) = self.rows("characters", test.first), self.rows("enemies", test.second)
        card = book.invent(Card, type=EventType.COMBAT.value, enemies=[enemy.id])
        hero = Hero(cast(Character, character))
        self.scene = Run(book.first(Settings), hero, Area([card] * EXIT, None), luck, luck)
        enter(self.scene, 0)

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        """A test's hero has every consumable."""
        run = self.scene
        if actor is not run.hero or (isinstance(skill, Skill) and skill not in run.hero.character.skills()):
            return "known"
        if not actor.alive:
            return "able"
        if why := hindrance(run, actor, skill):
            return why
        why = against_skill(run, skill, _first_pick(skill)) if isinstance(skill, Skill) else ""
        return why and _REASONS.get(why, "dormant")

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        if why := self.objection(actor, skill, target):
            return why
        self.scene.begin_action()
        if isinstance(skill, Skill):
            actions.use_skill(self.scene, skill, _first_pick(skill))
        else:
            actions.use_item(self.scene, cast(Item, skill))
        self._strike()
        return ""

    def wait(self, time: int) -> None:
        run = self.scene
        for _ in range(whole(time)):
            if run.hero.alive and run.foe is not None and run.foe.alive:
                run.begin_action()
                actions.roll_for_room(run)
                self._strike()

    def _strike(self) -> None:
        run = self.scene
        if run.foe is not None and run.throw is not None and run.hero.alive:
            actions.strike(run, run.foe, run.throw)
            run.throw = None


def _first_pick(skill: Skill) -> Item | None:
    return skill.picks[0] if skill.picks else None
