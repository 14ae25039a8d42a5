"""One of a run's fights: how it is set up, and how its enemy moves."""

from collections.abc import Sequence

from fracas.combat.battle.bots.players import ReferenceBot, SmartBot
from fracas.combat.battle.checks import spelt_out
from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.lineup import Lineup
from fracas.combat.battle.rules.rounds import get_ready
from fracas.combat.battle.run.company import Company, Member, dressed, lineup_of
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.tables import Stage
from fracas.combat.battle.state import BattleState
from fracas.combat.battle.tables import GAP, Kind
from fracas.combat.rulebook import Rulebook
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
            self.lineup.waves = waves_of(book, stage)

    def begin(self, rng: Rng) -> BattleState:
        battle = dressed(self.lineup, self._sides, rng)
        if self._is_solo:
            arm_enemies(battle, self._stage)
        get_ready(battle)
        fight = BattleState(battle)
        fight.play_on()
        return fight


def waves_of(book: Rulebook, stage: Stage) -> list[list[Kind]]:
    waves = (spelt_out(book.pack, [wave]) for wave in stage.waves)
    return [[book.get(Kind, id) for id in wave if id != GAP] for wave in waves]


def arm_enemies(battle: Battle, stage: Stage) -> None:
    if stage.enemies_get is not None:
        for enemy in battle.roster(1):
            battle.begin_action()
            stage.enemies_get.run(Context(battle, enemy, enemy, stage.cause, None))


def play_enemy(fight: BattleState, wits: int, rng: Rng) -> None:
    """Makes the second side's moves until it has none to make. It sees only what a bot would."""
    while 1 in fight.waiting():
        bot = SmartBot if rng.chance(wits) else ReferenceBot
        fight.apply(1, bot(fight.sight(1), rng).choose())
