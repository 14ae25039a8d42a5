"""What a position is worth to the hero, in HP. It reads the rows through the rules, and knows no ids."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.hooks import trigger
from fracas.combat.luck import EvenLuck
from fracas.combat.own.worth import pools_worth, shared_worth, stats_worth
from fracas.combat.stats import stat
from fracas.combat.status import Status
from fracas.combat.triggers import HIT
from fracas.combat.unit import Unit
from fracas.games.dungeon.bots.fight_estimate import Prospects
from fracas.games.dungeon.rules.area import EXIT, WIDTH
from fracas.games.dungeon.rules.dice import Throw
from fracas.games.dungeon.rules.fight import answer, answer_to, blow, threat
from fracas.games.dungeon.rules.hero import Foe
from fracas.games.dungeon.rules.lineup import Lineup
from fracas.games.dungeon.rules.moves import objection, perform
from fracas.games.dungeon.rules.odds import passing
from fracas.games.dungeon.rules.rooms import clear
from fracas.games.dungeon.rules.run import Run, Stage
from fracas.games.dungeon.rules.stats import STUNNED
from fracas.games.dungeon.tables import COMBAT_SKILL, EXPLORE_SKILL, Item
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

_WON: Final = 1000.0
_DEAD: Final = -200.0
_STEPS_ACROSS: Final = 4
# About what one more of the hero's turns saves it, in HP.
_TURN: Final = 3.0


@final
class Appraiser:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.settings = lineup.settings
        self.prospects = Prospects(lineup)
        self.luck = EvenLuck()
        self._item_worth: dict[int, dict[str, float]] = {}

    def copy(self, run: Run) -> Run:
        """A copy in which every roll falls in the middle."""
        self.luck.begin(0)
        return run.trial(self.luck)

    def worth(self, run: Run) -> float:
        """What the hero has, and what the room that it is in will bring if played well."""
        if run.stage is Stage.OVER:
            return _WON if run.doom is None else _DEAD
        if run.found:
            return self._with_found(run)
        if run.foe is not None:
            return self._in_fight(run, run.foe)
        if run.stage is Stage.FACING:
            return self._before_roll(run)
        if run.stage in (Stage.ACCEPTING, Stage.CHOOSING):
            return self._best_option(run)
        hp = int(run.hero.hp) / ONE
        if run.stage is Stage.LEAVING and run.hero.supply < self.settings.upkeep:
            hp -= int(self.settings.hunger)
        return _comfort(hp) + self.assets(run)

    def assets(self, run: Run) -> float:
        """All but HP. Most of it is worth less as the end comes near."""
        hero, settings = run.hero, self.settings
        steps = _STEPS_ACROSS - run.area.at // WIDTH - run.area.at % WIDTH
        areas = self._areas_after(run)
        ahead = float(areas * _STEPS_ACROSS + steps)
        worth = self._xp_worth(run) * int(hero.xp) + int(run.dice_count()) * min(ahead / 10, 1.0)
        worth += int(hero.currency) * 0.8 * min(ahead / 8, 1.0)
        worth += int(run.armor(hero)) / ONE * min(2 + 0.4 * ahead, 11.0) + 0.4 * int(hero.max_hp) / ONE
        if settings.upkeep:
            meals = min(int(hero.supply) / int(settings.upkeep), float(areas))
            worth += int(settings.hunger) * (meals if meals < 3 else 3 + 0.6 * (meals - 3))
        traits = self.prospects.carried(hero)
        worth -= min(ahead, 7.0) * (1.2 * traits.toll - 0.8 * traits.shift + (0.35 if traits.blinds else 0.0))
        for item in hero.bag:
            worth += self._worth_of(item, run.floor) * min(ahead / 2, 1.0)
        if hero.ready >> COMBAT_SKILL & 1 and steps:
            worth += 0.3 * int(steps) + (0.0 if run.area.boss is None else 2.5)
        if hero.ready >> EXPLORE_SKILL & 1:
            worth += 0.4 * int(steps)
        if run.stage is Stage.MOVING:
            worth += 0.7 * int(min(run.peeks, len(worth_a_peek(run))))
        return worth + _own_worth(run, hero) * min((ahead + 1) / 2, 1.0)

    def _areas_after(self, run: Run) -> i64:
        areas: i64 = -run.area_number - 1
        for floor in self.settings.floors[run.floor :]:
            areas += floor.areas
        return areas

    def _xp_worth(self, run: Run) -> float:
        return 0.3 + 1.2 * min(int(self._areas_after(run)) / 6, 1.0)

    def _with_found(self, run: Run) -> float:
        best = _DEAD
        for move in [self.lineup.pass_found, *[self.lineup.swaps[item.id] for item in run.hero.bag]]:
            if not objection(run, move):
                after = self.copy(run)
                after.found = run.found[:1]
                perform(after, move)
                best = max(best, self.worth(after))
        return best

    def _best_option(self, run: Run) -> float:
        lineup = self.lineup
        options = (
            [lineup.accept, *lineup.shifts] if run.throw else [*lineup.deals[run.card().id], lineup.leave]
        )
        best = _DEAD
        for move in options:
            if not objection(run, move):
                after = self.copy(run)
                perform(after, move)
                best = max(best, self.worth(after))
        return best

    def _before_roll(self, run: Run) -> float:
        card, faces = run.card(), self.settings.event_die.faces
        passed = passing(run) if card.is_check else 1.0
        worth = -self.prospects.carried(run.hero).toll if card.is_check else 0.0
        for sure, share in ((True, passed), (False, 1.0 - passed)):
            for face in faces if share else []:
                rolled = self.copy(run)
                throw = Throw(self.settings, [], face)
                throw.sure = sure
                rolled.throw = throw
                rolled.stage = Stage.ACCEPTING
                worth += self._best_option(rolled) * share / len(faces)
        return worth

    def _in_fight(self, run: Run, foe: Foe) -> float:
        """The round on the table is known exactly. The rest is an average, and may go better or worse."""
        prospects, throw = self.prospects, run.throw
        hp, left = int(run.hero.hp) / ONE, int(foe.hp) / ONE
        stunned = int(stat(run, foe, STUNNED)) / ONE
        sting = self._sting(run, foe)
        stung = 0.0
        if throw is not None:
            left -= self._blow(run, throw) + prospects.carried(foe).tick
            answered = answer(run, foe, throw)
            if left > 0 and answered in ("hit", "pierce"):
                hp -= int(threat(run, foe, answered)) / ONE
                stung, sting = sting, 0.3 * sting
            stunned = 0.0
        if hp <= 0:
            return _DEAD
        loss = 0.0
        if left > 0:
            loss = self._loss(run, foe, left, stunned)
            stung += _ever(prospects.answers(run, foe, left), stunned) * sting + _own_worth(run, foe)
        reward = 0.0
        for phase, enemy in enumerate(run.card().enemies):
            reward += (
                enemy.on_floor[run.floor].xp * self._xp_worth(run) + 0.7 * enemy.on_floor[run.floor].currency
            )
            if phase > foe.phase:
                later = Foe(enemy, run.floor, phase)
                loss += self._loss(run, later, int(later.hp) / ONE, 0.0)
        comfort = (
            0.35 * _comfort(hp - 0.3 * loss) + 0.4 * _comfort(hp - loss) + 0.25 * _comfort(hp - 2 * loss)
        )
        return comfort + self.assets(run) + reward - stung

    def _blow(self, run: Run, throw: Throw) -> float:
        """A crit not yet rerolled counts as an average face more."""
        faces = self.settings.character_die.faces
        crits = len([die for die in throw.dice if throw.crits(die)])
        return (int(blow(run, throw)) + crits * int(throw.factor) * sum(faces) / len(faces)) / ONE

    def _loss(self, run: Run, foe: Foe, left: float, stunned: float) -> float:
        faces = self.settings.event_die.faces
        each = 0.0
        for face in faces:
            each += int(threat(run, foe, answer_to(run, foe, face))) / ONE / len(faces)
        answers = self.prospects.answers(run, foe, left)
        spared = min(stunned, 1.0) * answers / (0.5 + answers)
        return max(answers - spared, 0.0) * each + (answers + 1) * self.prospects.carried(run.hero).toll

    def _sting(self, run: Run, foe: Foe) -> float:
        """What one hit costs, beyond its damage."""
        if not foe.listens >> HIT & 1:
            return 0.0
        after = self.copy(run)
        assert after.foe is not None
        trigger(after, HIT, after.foe, after.hero)
        return self.assets(run) - self.assets(after) + int(run.hero.hp - after.hero.hp) / ONE

    def _worth_of(self, item: Item, floor: i64) -> float:
        if floor not in self._item_worth:
            # While they are being measured, items that the dummy finds have a nominal worth.
            self._item_worth[floor] = {}
            self._item_worth[floor] = {each.id: self._measure(each, floor) for each in self.lineup.items}
        return self._item_worth[floor].get(item.id, 2.0)

    def _measure(self, item: Item, floor: i64) -> float:
        """Most of what it would bring on this floor: at its boss, at its checks, or to an ailing hero."""
        place, prospects = self.settings.floors[floor], self.prospects
        cards = [card for card in place.deck if card.is_check] if item.timing == "check" else [place.boss]
        gains: list[float] = []
        for card in cards:
            dummy = prospects.dummy(floor, card)
            dummy.hero.xp = self.settings.levels[-1].xp * (2 * floor + 1) // (2 * len(self.settings.floors))
            if not item.in_combat() and item.timing != "check":
                dummy.hero.hp = max(dummy.hero.max_hp // 2, 1)
                clear(dummy)
                dummy.stage = Stage.MOVING
            gains += self._gains(item, dummy)
        return 0.7 * sum(gains) / len(gains) if gains else 0.0

    def _gains(self, item: Item, dummy: Run) -> list[float]:
        scenes = [dummy]
        for status in self.lineup.book.all(Status) if dummy.stage is Stage.MOVING else []:
            traits = self.prospects.traits[status.index]
            if traits.toll > 0 or traits.shift < 0 or traits.blinds:
                scenes.append(self.copy(dummy))
                scenes[-1].apply(scenes[-1].hero, status, ONE, status.cause)
        gains = []
        for scene in scenes:
            after = self.copy(scene)
            after.cast(item.effect, item.cause, item.in_combat())
            gains.append(max(self.worth(after) - self.worth(scene), 0.0))
        return gains


def worth_a_peek(run: Run) -> list[int]:
    """The hidden rooms that the hero can still reach, if it has a choice of ways left."""
    row, column = run.area.at // WIDTH, run.area.at % WIDTH
    if row == WIDTH - 1 or column == WIDTH - 1:
        return []
    ahead = [room for room in range(EXIT) if room // WIDTH >= row and room % WIDTH >= column]
    return [room for room in ahead if not run.area.shows(room)]


def _own_worth(run: Run, unit: Unit) -> float:
    """A pack's own stats and pools, and the shared statuses that the unit has applied."""
    return _TURN * int(pools_worth(run, unit) + stats_worth(run, unit) + shared_worth(run, unit)) / ONE


def _comfort(hp: float) -> float:
    """The last few HP are worth the most."""
    return hp - 60 / (hp + 2) if hp > 0 else 3 * hp - 30


def _ever(answers: float, stunned: float) -> float:
    """Roughly, the chance of being hit at all."""
    return answers / (0.6 + answers) * (0.5 if stunned else 1.0)
