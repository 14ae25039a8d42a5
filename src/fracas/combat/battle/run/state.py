"""A match that is a whole run. Alone, the player has the only seat, and the rules play the enemies."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.run.company import Company, camp, paired
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.fights import Matchup, play_enemy
from fracas.combat.battle.run.records import CompanyView, FightEnded, OfferView, RunView, StageBegan, Traded
from fracas.combat.battle.run.stops import Stop
from fracas.combat.battle.run.tables import Stage
from fracas.combat.battle.state import BattleState
from fracas.combat.battle.view import BattleView, reveal_card, view
from fracas.combat.events import Ended, Halted
from fracas.combat.saving import load, save
from fracas.combat.state import SceneState
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.event import Event
from fracas.kernel.parts import Count, Shared, Unsaved, stateful
from fracas.kernel.records import Json
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

LEAVE = Command("leave")
# A run that goes round and round is lost after this many stages.
MOST_STAGES = 2000
# The stages in which to look for the loop.
_LOOP = 100


@stateful
class RunState(SceneState):
    """In a fight, the commands are the battle's. Otherwise they are a `Stop`'s, and `leave` or `go STAGE`.

    `shown` has each company as it came to the stage. That is what a fight is set up from, and all that a
    rival sees between fights. `length` counts the rounds of all the fights.
    """

    path: Shared[list[Stage]]
    companies: list[Company]
    shown: Shared[list[Company]]
    enemy: str = ""
    rounds_before: Count = 0
    fight: Unsaved[BattleState | None] = None
    halts: Unsaved[Shared[list[Halted]]]
    # In a copy that a bot imagines, the enemy goes by its rows, which is many times quicker.
    is_imagined: Unsaved[bool] = False

    def __init__(self, course: Course, rng: Rng) -> None:
        super().__init__(tuple(range(course.seats)))
        self.course = course
        self.rng = rng
        self.path = []
        self.companies = []
        self.shown = []
        self.halts = []
        self._is_pencilled = False

    def side_count(self) -> int:
        return 2

    def stop(self, seat: int) -> Stop:
        return Stop(self.course, self.path[-1], self.companies[seat])

    def fighting(self) -> BattleState | None:
        """The fight, while it goes on."""
        return self.fight if self.fight is not None and self.fight.result is None else None

    def waiting(self) -> tuple[int, ...]:
        if self.result is not None:
            return ()
        fight = self.fighting()
        return (
            fight.waiting() if fight else tuple(at for at, each in enumerate(self.companies) if not each.done)
        )

    def choices(self, seat: int) -> list[Command]:
        if seat not in self.waiting() or self._is_pencilled:
            return []
        if fight := self.fighting():
            return fight.choices(seat)
        stop, exits = self.stop(seat), self.exits()
        leaving = [Command("go", each.id) for each in exits] if len(exits) > 1 else [LEAVE]
        return leaving if self.fight else stop.choices() + leaving * stop.may_leave()

    def exits(self) -> list[Stage]:
        """Two who go through a run together take the first of its paths."""
        stage = self.path[-1]
        if self.course.seats > 1:
            return self.course.after(stage)[:1]
        return [stage.if_lost] if stage.if_lost and self._is_beaten(0) else self.course.after(stage)

    def _is_beaten(self, side: int) -> bool:
        result, passes = self.fight.result if self.fight else None, self.course.settings.draws_pass
        return result is not None and result.winner != side and not (result.winner is None and passes)

    def apply(self, seat: int, command: Command) -> None:
        if fight := self.fighting():
            fight.events = self.events
            fight.apply(seat, command)
            self._play_on(fight)
            return
        self._check(seat, command)
        if command.verb not in ("leave", "go"):
            self._trade(seat, command)
            return
        self.companies[seat].done = True
        if not self.waiting():
            exits = [each for each in self.exits() if command == LEAVE or (each.id,) == command.args]
            self.go(exits[0] if exits else None)

    def _check(self, seat: int, command: Command) -> None:
        if self.result is not None:
            raise IllegalCommand("the match is over")
        if seat not in self.waiting():
            raise IllegalCommand("you have left this stage; wait for your rival")
        if command not in (choices := self.choices(seat)):
            raise IllegalCommand(f'"{command}" is refused: send one of the choices, such as {choices[-1]}')

    def _trade(self, seat: int, command: Command) -> None:
        stop, company, gold = self.stop(seat), self.companies[seat], self.companies[seat].gold
        at = int(command.args[0]) if command.args else 0
        verb: Literal["take", "sell"] = "take" if command.verb == "take" else "sell"
        if command.verb == verb:
            row = self.course.row(company.offers[at]) if verb == "take" else company.members[at].kind
        stop.do(command)
        if command.verb == verb:
            self._tell(Traded(seat, verb, row.table, row.id, company.gold - gold))
        self._note(stop.halts)

    def go(self, stage: Stage | None) -> None:
        if stage is None or len(self.path) >= MOST_STAGES:
            self._end_by_lives(stage is None)
            return
        if stage.kind == "fight" and not all(each.able() for each in self.companies):
            self._end([bool(each.able()) for each in self.companies])
            return
        self.path, self.fight, self.enemy, self.rounds_before = [*self.path, stage], None, "", self.length
        self._tell(StageBegan(stage.id))
        for company in self.companies:
            company.done, company.offers, company.picks = False, [], 0
        self.shown = [_without_luck(each) for each in self.companies]
        if stage.kind != "fight":
            for seat in self.sides:
                self._arrive(seat)
            return
        if self.course.seats == 1:
            self.enemy = stage.enemies[self.rng.pick(len(stage.enemies))]
        self.fight = fight = self.matchup().begin(stream(self.rng.below(1 << 30), "battle"))
        self._play_on(fight)

    def matchup(self) -> Matchup:
        return Matchup(self.course, self.path[-1], self.shown, self.enemy)

    def _arrive(self, seat: int) -> None:
        stop = self.stop(seat)
        stop.arrive()
        self._note(stop.halts)

    def _play_on(self, fight: BattleState) -> None:
        if self.course.seats == 1:
            play_enemy(fight, 0 if self.is_imagined else self.path[-1].wits, self.rng)
        fight.events, self.length = None, self.rounds_before + fight.length
        self.halts = self.halts + [each for each in fight.battle.halts if each not in self.halts]
        if fight.result is not None:
            self._reckon(fight, fight.result.winner)

    def _reckon(self, fight: BattleState, winner: int | None) -> None:
        """Only a winner keeps anything of a fight. Anyone else is as they were before it."""
        if self.events and isinstance(self.events[-1], Ended):
            self.events.pop()
        self._tell(FightEnded(winner, fight.length))
        for seat, company in enumerate(self.companies):
            company.lives -= self._is_beaten(seat)
            if seat == winner:
                company.wins += 1
                for member, fighter in paired(fight.battle, seat, company.able()):
                    member.remember(fighter, self.course.settings.carries)
                self._arrive(seat)
        if not all(each.lives for each in self.companies) or not self.exits():
            self._end_by_lives(True)

    def _end_by_lives(self, is_through: bool) -> None:
        lives = [int(each.lives) for each in self.companies]
        self._end([each == max(lives) for each in lives] if len(lives) > 1 else [is_through and lives[0] > 0])

    def _end(self, wins: list[bool]) -> None:
        first, second = wins if len(wins) > 1 else (wins[0], not wins[0])
        self.end(Result.draw() if first == second else Result.win(0 if first else 1))

    def _tell(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def _note(self, halts: list[Halted]) -> None:
        for halted in halts:
            self._tell(halted)
            self.halts = [*self.halts, halted]

    def warnings(self) -> list[str]:
        endless = [self.holdup()] if len(self.path) >= MOST_STAGES else []
        return [*dict.fromkeys(halted.sentence() for halted in self.halts), *endless]

    def holdup(self) -> str:
        """What has kept the run from ending so far."""
        lately = self.path[-_LOOP:]
        loop = [each for each in self.course.stages if lately.count(each) > 1]
        if len(self.path) <= _LOOP or not loop:
            return f"the run never left the stage run.{self.path[-1].id}; see what a player can repeat there"
        stages = ", ".join(f"run.{each.id}" for each in loop)
        return f"the run went round and round through {stages}; change a next or an if_lost that leads back"

    def pencil(self, seat: int, command: Command) -> None:
        """What it would cost to ask for other offers is known, but a draft can't foretell them."""
        if fight := self.fighting():
            fight.pencil(seat, command)
            return
        self._check(seat, command)
        if command.verb in ("leave", "go", "reroll"):
            self._is_pencilled = True
        else:
            self._trade(seat, command)

    def outcomes(self, seat: int) -> object:
        return self.fight and self.fight.outcomes(seat)

    def scene(self) -> Battle:
        return self.fight.battle if self.fight else camp(self.course.book, self.companies, Rng())

    def view(self, seat: int | None) -> BattleView:
        is_open = self.course.seats == 1 or self.fight is not None
        companies = [
            each if is_open or at == seat else self.shown[at] for at, each in enumerate(self.companies)
        ]
        if self.fight is None:
            seen = view(camp(self.course.book, companies, Rng()), [], True, seat)
        else:
            moves = [] if seat is None or self.result else self.fight.moves(seat)
            seen = view(self.fight.battle, moves, not self.fighting() or self.result is not None, seat)
        return replace(seen, run=self._run_view(companies, 0 if self.course.seats == 1 else seat))

    def _run_view(self, companies: list[Company], seat: int | None) -> RunView:
        stage, result = self.path[-1], self.fight.result if self.fight else None
        stop, own = self.stop(seat or 0), None if seat is None else self.companies[seat]
        offers = [(each, self.course.row(each)) for each in own.offers] if own else []
        outcomes: dict[int | None, Literal["first", "second", "draw"]] = {
            0: "first",
            1: "second",
            None: "draw",
        }
        return RunView(
            kind=stage.kind,
            path=[each.id for each in self.path],
            exits=[each.id for each in self.exits()],
            enemy=self.enemy or None,
            wave=self.fight.battle.wave + 1 if self.fight else 0,
            outcome=outcomes[result.winner] if result else None,
            companies=[
                CompanyView(
                    each.lives,
                    each.gold,
                    each.wins,
                    sorted(card.id for card in each.cards),
                    [stop.refund(member.kind) for member in each.members],
                    self.companies[at].done,
                )
                for at, each in enumerate(companies)
            ],
            offers=[OfferView(row.table, row.id, stop.price(each)) for each, row in offers],
            picks=own.picks if own else 0,
        )

    def reveal(self, event: Event, seat: int | None) -> Event | None:
        if isinstance(event, Traded):
            return event if event.side == seat or self.course.seats == 1 else None
        return reveal_card(self.course.book.table("zones"), event, seat)

    def redraw(self, seat: int, rng: Rng) -> None:
        self.rng, self.is_imagined = rng, True
        for company in self.companies:
            company.rng = stream(rng.below(1 << 30), "offers")
        if self.fight is not None:
            self.fight.redraw(seat, stream(rng.below(1 << 30), "battle"))
        elif self.course.seats > 1:
            self._guess_rival(1 - seat, rng)

    def _guess_rival(self, rival: int, rng: Rng) -> None:
        """It arrives again, and if it has left, it took what it had to."""
        done, luck = self.companies[rival].done, self.companies[rival].rng
        self.companies[rival] = company = self.shown[rival].clone()
        company.rng, company.done, stop = luck, done, self.stop(rival)
        stop.arrive()
        while done and not stop.may_leave():
            takings = [each for each in stop.choices() if each.verb == "take"]
            stop.do(takings[rng.pick(len(takings))])

    def save(self) -> object:
        return save(self) | {"fight": self.fight and save(self.fight)}

    def restored(self) -> None:
        super().restored()
        course, stage = self.course, self.path[-1]
        require(len(self.companies) == len(self.shown) == course.seats, "the companies")
        for company in self.companies + self.shown:
            require(len(company.members) <= course.room, "the companies")
            require({*company.offers} <= {*course.goods[stage]}, "the offers")
        if stage.kind == "fight":
            require(all(each.able() for each in self.shown), "the companies")
            require(self.enemy in stage.enemies or course.seats > 1, "the enemy")

    def sight(self, seat: int) -> RunSight:
        return RunSight(self, seat)


class RunSight(Sight):
    """For the engine's own bots, which read from `state` only what their seat can see."""

    def __init__(self, state: RunState, seat: int) -> None:
        super().__init__(state, seat)
        self.state = state


def _without_luck(company: Company) -> Company:
    copy = company.clone()
    copy.rng = Rng()
    return copy


def begin(course: Course, seed: int) -> RunState:
    state = RunState(course, stream(seed, "run"))
    for seat in range(course.seats):
        company = Company(stream(seed, f"offers {seat}"), course.settings.lives)
        for kind in course.company:
            company.join(kind, course.book)
        state.companies.append(company)
    state.go(course.stages[0])
    return state


def restore(course: Course, data: Json) -> RunState:
    state = load(RunState, data, course.book, course)
    if state.path[-1].kind == "fight":
        state.fight = load(BattleState, data.get("fight"), course.book, state.matchup().lineup)
    require(state.result is not None or {*state.waiting()} & {*state.sides} != set(), "whose turn it is")
    return state
