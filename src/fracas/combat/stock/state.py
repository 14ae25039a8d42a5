"""A match of the stock battle: its commands, its previews, its view and its end."""

from typing import Any

from fracas.combat.events import RoundBegan
from fracas.combat.forecast import forecast
from fracas.combat.hooks import trigger
from fracas.combat.state import SceneState
from fracas.combat.status import NOBODY
from fracas.combat.stock.field import Field, Fighter, is_aimed
from fracas.combat.stock.tables import EACH_ROUND, ON_ROUND
from fracas.combat.stock.view import BattleView, Card, Meter, Move
from fracas.combat.unit import Unit
from fracas.combat.view import own_numbers, show
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.parts import stateful
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng


@stateful
class Battle(SceneState):
    """A game's subclass is `stateful` too, and writes `ready` and `play`. Nothing but the luck is hidden.

    A turn is one command, `use UNIT SKILL`, with a target's number after it if the skill is aimed. The last
    team standing wins. It is a draw if both fall, if the rounds run out, or if nobody is ready.
    """

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field
        self.length = 1
        self._pencilled: Command | None = None

    def ready(self) -> list[Fighter]:
        """The living units, all of one side, from which that side now picks one to act."""
        raise NotImplementedError

    def play(self, user: Fighter, skill: Any, target: Fighter | None) -> None:
        """Carries out a legal move, with `Field.use`, and goes on to the next decision."""
        raise NotImplementedError

    def skills(self, fighter: Fighter) -> list[Any]:
        """Those of its skills that a ready unit may use now."""
        return list(fighter.kind.skills)

    def meters(self, fighter: Fighter) -> list[Meter]:
        return []

    def next_round(self) -> None:
        field = self.field
        if not (field.living(0) and field.living(1)):
            return
        if self.length == field.lineup.last_round:
            self.end(Result.draw())
            return
        self.length += 1
        if self.events is not None:
            self.events.append(RoundBegan(self.length))
        for fighter in field.fighters:
            if fighter.alive:
                field.begin_action()
                trigger(field, ON_ROUND, fighter, fighter)
                field.fade(fighter, EACH_ROUND)
        for side in (0, 1, NOBODY):
            field.fade_shared(EACH_ROUND, side)

    def waiting(self) -> tuple[int, ...]:
        return () if self.result else tuple(each.side for each in self.ready()[:1])

    def choices(self, seat: int) -> list[Command]:
        return [] if self._pencilled else list(self._open_to(seat))

    def _open_to(self, seat: int | None) -> dict[Command, tuple[Fighter, Any, Fighter | None]]:
        moves: dict[Command, tuple[Fighter, Any, Fighter | None]] = {}
        for user in self.ready() if seat in self.waiting() else ():
            for skill in self.skills(user):
                for target in self.field.covered(user, skill) if is_aimed(skill) else [None]:
                    aim = [target.number] if target else []
                    moves[Command("use", user.number, skill.id, *aim)] = user, skill, target
        return moves

    def _read(self, seat: int, command: Command) -> tuple[Fighter, Any, Fighter | None]:
        if self.result is not None:
            raise IllegalCommand("the match is over")
        if seat not in self.waiting():
            raise IllegalCommand(f"it is seat {self.waiting()[0]}'s turn; wait for yours")
        moves = self._open_to(seat)
        if command not in moves:
            advice = f"send one of the choices, such as {next(iter(moves))}"
            raise IllegalCommand(f'"{command}" is refused: {advice}')
        return moves[command]

    def apply(self, seat: int, command: Command) -> None:
        move = self._read(seat, command)
        self.field.report_to(self.events)
        self.play(*move)
        self.judge()
        self.field.events = None

    def judge(self) -> None:
        """Ends the match if a team has fallen, or nobody can move."""
        standing = [side for side in (0, 1) if self.field.living(side)]
        if self.result is None and (len(standing) < 2 or not any(map(self.skills, self.ready()))):
            self.end(Result.win(standing[0]) if len(standing) == 1 else Result.draw())

    def pencil(self, seat: int, command: Command) -> None:
        if self._pencilled is not None:
            raise IllegalCommand("a turn is one command; send the next when its turn comes")
        self._read(seat, command)
        self._pencilled = command

    def outcomes(self, seat: int) -> object:
        command = self._pencilled
        if command is None:
            return None

        def play(luck: Rng) -> list[Unit]:
            copy: Any = self.clone()
            copy.field.rng = luck
            copy.apply(seat, command)
            return list(copy.field.fighters)

        return forecast(self.field.units(), play, self.field.rng)

    def scene(self) -> Field:
        return self.field

    def view(self, seat: int | None) -> BattleView:
        field, moves = self.field, []
        for user, skill, target in self._open_to(seat).values():
            area = [each.number for each in ([target] if target else field.covered(user, skill))]
            moves.append(Move(user.number, skill.id, target.number if target else None, area))
        cards = [
            show(Card, each, kind=each.kind.id, meters=self.meters(each), stats=own_numbers(field, each))
            for each in field.fighters
        ]
        return BattleView(self.length, field.lineup.last_round, cards, moves, field=field.field())

    def restored(self) -> None:
        super().restored()
        require(0 < self.length <= self.field.lineup.last_round, "the round")
        if self.result is None:
            require(all(map(self.field.living, (0, 1))), "the teams")
            require(any(map(self.skills, self.ready())), "whose turn it is")
