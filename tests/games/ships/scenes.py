"""Small battles for rule tests, with every roll scripted. Only this file reaches into a match's state.

    duel = scene("middle", "big", second={"shield": 1}, rolls=[passes(50)])
    duel.fire("cannon2")
    assert duel.second.hp == 20

Each round must use exactly the rolls given for it, in order and at the odds they state.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import fracas
from fracas.combat.status import Status
from fracas.kernel.command import Command
from fracas.kernel.fixed import from_number
from fracas.kernel.match import Match
from fracas.kernel.pack import Pack
from tests.games.rolls import NO_LUCK, Roll, Rolls, Script

Condition = Mapping[str, float]


class Seen:
    """A ship as a spectator sees it. A status's id reads as its stacks, as in `ship.burn`."""

    def __init__(self, view: Mapping, pack: Pack) -> None:
        self._pack = pack
        self.kind, self.alive = view["kind"], view["alive"]
        self.hp, self.max_hp = view["hp"], view["max_hp"]
        self.held = [(each["status"], each["stacks"]) for each in view["statuses"]]
        self.abilities = [each["id"] for each in view["abilities"]]
        self.states = {each["id"]: each["state"] for each in view["abilities"]}
        self.waits = {each["id"]: each["wait"] for each in view["abilities"]}
        self.ready = [each["id"] for each in view["abilities"] if each["state"] == "ready"]

    def __getattr__(self, status: str) -> float:
        if status not in self._pack.rows("statuses"):
            raise AttributeError(status)
        return sum(stacks for name, stacks in self.held if name == status)


class Scene:
    """`events` are those of the last `play`. A round in which no ship can act plays itself."""

    def __init__(self, match: Match, rolls: Rolls) -> None:
        self.match = match
        self.events: list = []
        self._opening_rolls = rolls

    @property
    def round(self) -> int:
        return self.match.view()["round"]

    @property
    def firsts(self) -> list[Seen]:
        return self._fleet(0)

    @property
    def seconds(self) -> list[Seen]:
        return self._fleet(1)

    @property
    def first(self) -> Seen:
        return self.firsts[0]

    @property
    def second(self) -> Seen:
        return self.seconds[0]

    def fire(self, ability: str, *targets: int, rolls: Rolls = ()) -> "Scene":
        """A round in which the first ship asked uses an ability and the others rest."""
        return self.play((ability, *targets), rolls=rolls)

    def rest(self, rounds: int = 1, rolls: Rolls = ()) -> "Scene":
        """Rounds in which every ship rests, each round with these rolls."""
        for _ in range(rounds):
            self.play(rolls=rolls)
        return self

    def play(self, *orders: str | tuple, rolls: Rolls = ()) -> "Scene":
        """One round: an order for each slot in turn, then rests.

        An order is "rest", an ability, or (ability, target, ...). A target is a position in the
        fleet that the ability aims at, and is 0 if left out.
        """
        script = self.match.state.battle.rng = Script(self._opening_rolls if rolls == () else rolls)
        self._opening_rolls = ()
        self.events = []
        left, this_round = list(orders), self.round
        while self.match.result is None and self.round == this_round:
            order = left.pop(0) if left else "rest"
            self._order(*([order] if isinstance(order, str) else order))
        assert not left, f"no ship was asked for {left}"
        script.finish()
        return self

    def happened(self, kind: str) -> list:
        return [event for event in self.events if event.type == kind]

    def bot_chooses(self, bot: str, *rolls: Roll) -> Command:
        """What a bot would send now, given these rolls of its own."""
        script = Script(rolls)
        command = self.match.game.bots[bot](self.match.sight(self.match.waiting[0]), script).choose()
        script.finish()
        return command

    def _order(self, ability: str, *targets: int) -> None:
        seat = self.match.waiting[0]
        if ability == "rest":
            self.events += self.match.send(seat, Command("rest"))
            return
        view = self.match.view(seat)
        slots = view["ships"][view["decision"]["ship"]]["abilities"]
        copies = [at for at, slot in enumerate(slots) if slot["id"] == ability]
        slot = next((at for at in copies if slots[at]["state"] == "ready"), copies[0])
        self.events += self.match.send(seat, Command("use", slot))
        left = list(targets)
        while (choices := self.match.choices(seat)) and choices[0].verb == "target":
            ships = sorted(command.index for command in choices)
            self.events += self.match.send(seat, Command("target", ships[left.pop(0) if left else 0]))
        assert not left, f"{ability} takes fewer targets than {targets}"

    def _fleet(self, side: int) -> list[Seen]:
        return [Seen(ship, self.match.pack) for ship in self.match.view()["ships"] if ship["side"] == side]


def scene(
    first_fleet: str,
    second_fleet: str,
    first: Condition | Sequence[Condition] = (),
    second: Condition | Sequence[Condition] = (),
    rolls: Rolls = (),
    launch_rolls: Rolls = NO_LUCK,
    pack: Pack | Path | None = None,
) -> Scene:
    """A battle at its first round. Fleets are ids with spaces between; `rolls` are for the first `play`.

    `first` and `second` set `hp`, `max_hp` and statuses (applied in order) on a fleet's leading ship,
    or on each ship if a list. `"hp": 0` makes a wreck.
    """
    match = fracas.start("ships", seed=0, pack=pack, options={"first": first_fleet, "second": second_fleet})
    state = match.state
    script = state.battle.rng = Script(launch_rolls)
    state.deploy(*([ship.kind for ship in state.battle.fleet(side)] for side in (0, 1)))
    script.finish()
    battle = state.battle
    battle.rng = Script()
    for side, given in enumerate((first, second)):
        for at, condition in enumerate([given] if isinstance(given, Mapping) else given):
            _set(state, battle.fleet(side)[at], condition)
    # Orders were opened before the ships were changed.
    battle.round -= 1
    state.next_round()
    return Scene(match, rolls)


def _set(state, ship, condition: Condition) -> None:
    battle, cause = state.battle, ship.kind.cause
    for name, value in condition.items():
        amount = from_number(value)
        if name == "max_hp":
            ship.max_hp = amount
            ship.hp = amount
        elif name == "hp":
            battle.wound(ship, ship.hp - amount, ship.hp - amount, None, cause)
            ship.sunk_in = -1
        else:
            status = state.lineup.book.get(Status, name)
            for held in [held for held in ship.held if held.status is status]:
                battle.reduce(ship, held, held.stacks, cause)
            battle.apply(ship, status, amount, cause)
            assert ship.stacks(status) == amount, f"{ship.kind.id} can't hold {value} {name}"
