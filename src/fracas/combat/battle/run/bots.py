"""Bots in a run. In a fight they are the battle's, and between fights each has its own way to choose."""

from collections.abc import Callable

from fracas.combat.battle.bots import players
from fracas.combat.battle.run.company import Company
from fracas.combat.battle.run.fights import Matchup
from fracas.combat.battle.run.state import RunSight, RunState
from fracas.combat.battle.run.stops import REROLL, Stop
from fracas.combat.battle.run.tables import Stage
from fracas.combat.battle.tables import Kind
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.playout import play_out
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight, State

Chooser = Callable[[RunState, int, Rng], Command]

# The trial fights against each stage that a company is judged by, and the decisions that one may take.
_TRIALS = 4
_MOST_STEPS = 400
# Of more plans than this, only those that do best in one trial get the rest.
_SHORTLIST = 5
# A company that has less than this share of its HP takes a path with no fight on it.
_WEARY = 0.7
_HOPELESS = float("-inf")


class RunBot(Bot):
    def __init__(self, sight: RunSight, rng: Rng, fighter: type[Bot], chooser: Chooser) -> None:
        super().__init__(sight, rng)
        self._state = sight.state
        self._fighter = fighter
        self._chooser = chooser

    def choose(self) -> Command:
        if fight := self._state.fighting():
            return self._fighter(fight.sight(self.sight.seat), self.rng).choose()
        return self._chooser(self._state, self.sight.seat, self.rng)


def for_any_mode(fighter: type[Bot], chooser: Chooser, sight: Sight, rng: Rng) -> Bot:
    return RunBot(sight, rng, fighter, chooser) if isinstance(sight, RunSight) else fighter(sight, rng)


def any_choice(state: RunState, seat: int, rng: Rng) -> Command:
    choices = state.choices(seat)
    return choices[rng.pick(len(choices))]


def any_offer(state: RunState, seat: int, rng: Rng) -> Command:
    """Takes whatever it can, and then goes on."""
    choices = state.choices(seat)
    wanted = _with(choices, "take") or _with(choices, "leave", "go")
    return wanted[rng.pick(len(wanted))]


def _with(choices: list[Command], *verbs: str) -> list[Command]:
    return [each for each in choices if each.verb in verbs]


def best_choice(state: RunState, seat: int, rng: Rng) -> Command:
    """Whatever does most for the company in trial fights against the stages ahead, as long as anything does.

    The trials have the same luck all through a stage, so that it never undoes what it has done.
    """
    choices, company = state.choices(seat), state.companies[seat]
    exits, takings = _with(choices, "leave", "go"), _with(choices, "take")
    trials = _Trials(state, seat)
    plans = [[each] for each in (*takings, *_with(choices, "swap"))]
    if len(company.members) == state.course.room:
        offers = [at for at, each in enumerate(company.offers) if each.startswith("units.")]
        plans += [[sale, Command("take", at)] for sale in _with(choices, "sell") for at in offers]
    if not exits:
        return trials.best([[each] for each in takings])[0][0]
    recruits = [
        each for each in takings if isinstance(state.course.row(company.offers[int(each.args[0])]), Kind)
    ]
    if recruits:
        return trials.best([[each] for each in recruits])[0][0]
    if plans:
        (first, *_), worth = trials.best(plans)
        # An offer that makes no difference may do so later. Selling and swapping could go on for ever.
        if (gain := worth - trials.worth([])) > 0 or (gain == 0 and first.verb == "take"):
            return first
    if REROLL in choices and company.gold - state.path[-1].reroll >= _cheapest(state):
        return REROLL
    return _path(state, seat, exits, rng)


def _cheapest(state: RunState) -> int:
    return min(int(state.course.row(each).price) for each in state.course.goods[state.path[-1]])


def _path(state: RunState, seat: int, exits: list[Command], rng: Rng) -> Command:
    if len(exits) > 1:
        members = state.companies[seat].members
        whole = sum(int(each.kind.hp + each.grown) for each in members)
        is_weary = sum(int(each.wounds) for each in members) > (1 - _WEARY) * whole
        pairs = zip(exits, state.exits(), strict=True)
        exits = [command for command, stage in pairs if (stage.kind == "rest") == is_weary] or exits
    return exits[rng.pick(len(exits))]


class _Trials:
    def __init__(self, state: RunState, seat: int) -> None:
        self.course = state.course
        self.stage = state.path[-1]
        self.company = state.companies[seat]
        self.seed = len(state.path)
        self.fights = self._fights_ahead(state.exits())

    def _fights_ahead(self, ahead: list[Stage]) -> list[Stage]:
        """The next, and where wounds last, the final one too."""
        fights: list[Stage] = []
        for _ in self.course.stages:
            fights += [each for each in ahead[:1] if each.kind == "fight" and each not in fights]
            ahead = self.course.after(ahead[0]) if ahead else []
        return fights[:1] + fights[1:][-1:] * ("hp" in self.course.settings.carries)

    def best(self, plans: list[list[Command]]) -> tuple[list[Command], float]:
        if len(plans) > _SHORTLIST:
            plans = sorted(plans, key=lambda plan: -self.worth(plan, 1))[:_SHORTLIST]
        return max(((plan, self.worth(plan)) for plan in plans), key=lambda pair: pair[1])

    def worth(self, plan: list[Command], trials: int = _TRIALS) -> float:
        company = self.company.clone()
        company.rng = stream(self.seed, "guess")
        stop = Stop(self.course, self.stage, company)
        for command in plan:
            if command not in stop.choices():
                return _HOPELESS
            stop.do(command)
        return (
            sum(self._against(stage, company, trials) for stage in self.fights)
            if company.able()
            else _HOPELESS
        )

    def _against(self, stage: Stage, company: Company, trials: int) -> float:
        matchups = [Matchup(self.course, stage, [company], enemy) for enemy in stage.enemies[:trials]]
        total = 0.0
        for trial in range(trials):
            rng = stream(self.seed * _TRIALS + trial, "trial")
            fight = matchups[trial % len(matchups)].begin(rng)
            play_out(fight, [players.QuickBot(fight.sight(side), rng) for side in (0, 1)], _MOST_STEPS)
            total += players.standing(fight, 0) + (fight.result.value(0) / 2 if fight.result else 0)
        return total


def standing(state: State, side: int) -> float:
    """In a run, mostly by how the fight is going, and a little by the lives that are left."""
    if not isinstance(state, RunState):
        return players.standing(state, side)
    lives = [each.lives / state.course.settings.lives for each in state.companies]
    lead = lives[side] - (lives[1 - side] if len(lives) > 1 else 0.5)
    return (lead + (players.standing(state.fight, side) if state.fight else 0)) / 2
