"""Bots in a run. In a fight they are the battle's, and between fights each has its own way to choose."""

from collections.abc import Callable
from typing import NamedTuple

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
from fracas.kernel.state import Sight

Chooser = Callable[[RunState, int, Rng], Command]


class Care(NamedTuple):
    """A company is judged by so many `trials` against each of the next `fights`.

    Every plan first gets a `glance` of fewer trials, and only the best get the rest.
    """

    fights: int
    trials: int
    glance: int


BRISK = Care(fights=1, trials=4, glance=1)
THOROUGH = Care(fights=2, trials=8, glance=2)

# The decisions that a trial fight may take.
_MOST_STEPS = 400
# How many plans get more than a glance.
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


def best_choice(state: RunState, seat: int, rng: Rng, care: Care = BRISK) -> Command:
    """Whatever does most for the company in trial fights against the stages ahead, as long as anything does.

    The trials have the same luck all through a stage, so that it never undoes what it has done.
    """
    choices, company = state.choices(seat), state.companies[seat]
    exits, takings = _with(choices, "leave", "go"), _with(choices, "take")
    trials = _Trials(state, seat, care)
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
    def __init__(self, state: RunState, seat: int, care: Care) -> None:
        self.care = care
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
        near, far = fights[: self.care.fights], fights[self.care.fights :]
        return near + far[-1:] * ("hp" in self.course.settings.carries)

    def best(self, plans: list[list[Command]]) -> tuple[list[Command], float]:
        if len(plans) > _SHORTLIST:
            plans = sorted(plans, key=lambda plan: -self.worth(plan, self.care.glance))[:_SHORTLIST]
        return max(((plan, self.worth(plan)) for plan in plans), key=lambda pair: pair[1])

    def worth(self, plan: list[Command], trials: int | None = None) -> float:
        company = self.company.clone()
        company.rng = stream(self.seed, "guess")
        stop = Stop(self.course, self.stage, company)
        for command in plan:
            if command not in stop.choices():
                return _HOPELESS
            stop.do(command)
        return (
            sum(self._against(stage, company, trials or self.care.trials) for stage in self.fights)
            if company.able()
            else _HOPELESS
        )

    def _against(self, stage: Stage, company: Company, trials: int) -> float:
        matchups = [Matchup(self.course, stage, [company], enemy) for enemy in stage.enemies[:trials]]
        total = 0.0
        for trial in range(trials):
            rng = stream(self.seed * self.care.trials + trial, "trial")
            fight = matchups[trial % len(matchups)].begin(rng)
            play_out(fight, [players.QuickBot(fight.sight(side), rng) for side in (0, 1)], _MOST_STEPS)
            total += players.standing(fight, 0) + (fight.result.value(0) / 2 if fight.result else 0)
        return total


def fight_in(sight: Sight) -> Sight | None:
    """In a run, a search looks only at the fight that is on."""
    if not isinstance(sight, RunSight):
        return sight
    fight = sight.state.fighting()
    return fight.sight(sight.seat) if fight else None
