"""One of a run's fights: how it is set up, and how its enemy moves."""

from collections.abc import Sequence

from fracas.combat.battle.bots.players import ReferenceBot, SmartBot
from fracas.combat.battle.checks import spelt_out
from fracas.combat.battle.rules.lineup import Lineup
from fracas.combat.battle.rules.rounds import get_ready
from fracas.combat.battle.run.company import Company, Member, dressed, lineup_of
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.tables import Stage
from fracas.combat.battle.state import BattleState
from fracas.combat.battle.tables import GAP, Kind
from fracas.combat.scene import Context
from fracas.kernel.rng import Rng


class Matchup:
    """With one company, it meets the team or unit `enemy`. One match-up begins any number of fights."""

    def __init__(self, course: Course, stage: Stage, companies: Sequence[Company], enemy: str) -> None:
        book, self._is_solo = course.book, len(companies) == 1
        self._stage = stage
        self._sides: list[Sequence[Member] | str] = [company.able() for company in companies]
        self._sides += [enemy] * self._is_solo
        self.lineup: Lineup = lineup_of(book, self._sides, [company.cards for company in companies])
        if self._is_solo:
            waves = (spelt_out(book.pack, [wave]) for wave in stage.waves)
            self.lineup.waves = [[book.get(Kind, id) for id in wave if id != GAP] for wave in waves]

    def begin(self, rng: Rng) -> BattleState:
        battle, stage = dressed(self.lineup, self._sides, rng), self._stage
        if self._is_solo and stage.enemies_get is not None:
            for enemy in battle.roster(1):
                battle.begin_action()
                stage.enemies_get.run(Context(battle, enemy, enemy, stage.cause, None))
        get_ready(battle)
        fight = BattleState(battle)
        fight.play_on()
        return fight


def play_enemy(fight: BattleState, wits: int, rng: Rng) -> None:
    """Makes the second side's moves until it has none to make. It sees only what a bot would."""
    while 1 in fight.waiting():
        bot = SmartBot if rng.chance(wits) else ReferenceBot
        fight.apply(1, bot(fight.sight(1), rng).choose())
