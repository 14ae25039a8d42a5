"""Small battles for rule tests, with every roll scripted. Only this file reaches into a match's state.

    duel = scene("hero", "extra", second={"hp": 50})
    duel.use("hit", 0)
    assert duel.second.hp == 40

They run in a mod with round numbers. At level 1 everyone has 100 HP, 50 MP, 20 attack and 10 defence, and
yields 10 XP. A strike deals its power times the casters' attack, less the defence. A level takes 100 XP.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from types import SimpleNamespace

import fracas
from fracas.combat.battle.rules.rounds import muster
from fracas.combat.status import Status
from fracas.games.party.state import PartyState
from fracas.kernel.command import Command
from fracas.kernel.fixed import from_number
from fracas.kernel.match import Match
from fracas.kernel.pack import Pack
from tests.games.mods import Rows, mod
from tests.games.rolls import Rolls, Script

Condition = Mapping[str, int]

SPEEDS = {"hero": 30, "friend": 20, "extra": 10, "snail": 5}
STATS = {"hp": 100, "mp": 50, "attack": 20, "defense": 10}
SETTINGS = {
    "id": "standard",
    "basics": "hit wait",
    "damage": "power * casters.attack - target.defense",
    "xp_yield": "self.bounty",
    "xp_to_level": "100",
    "max_level": 10,
    "skirmish_level": 1,
}


def character(name: str, **cells: object) -> dict[str, object]:
    return {"id": name, "role": "plain", **STATS, "speed": 10, "bounty": 10, "skills": "test", **cells}


def arena(
    effect: str = "damage(1)",
    status: Mapping | None = None,
    passive: Mapping | None = None,
    settings: Mapping | None = None,
    tables: Mapping[str, Rows] | None = None,
    **skill: object,
) -> Pack:
    """Everyone has the skill `test`, and `hero` the passive `trait`. `mark` is a status that fades."""
    own = "" if "casters" in skill else "test"
    rows = {
        "roles": [
            {"id": "plain", "hp": "10%", "mp": "20%", "attack": "50%", "defense": "30%", "speed": "100%"}
        ],
        "characters": [
            character(name, speed=speed, skills=own, passives="trait" * (name == "hero"))
            for name, speed in SPEEDS.items()
        ],
        "skills": [
            {"id": "hit", "effect": "strike(100%)", "physical": "yes"},
            {"id": "wait", "effect": "heal(0)", "targets": "self"},
            {"id": "test", "effect": effect, **skill},
        ],
        "statuses": [{"id": "mark", "fades": "round", **(status or {})}],
        "passives": [{"id": "trait", **(passive or {})}],
        "backdrops": [{"id": "void"}],
        "settings": [SETTINGS | dict(settings or {})],
    }
    for name, more in (tables or {}).items():
        rows[name] = [*rows.get(name, ()), *more]
    return mod("party", **rows)


plain_arena = cache(arena)


def battle_row(name: str, my_team: str, enemy: str, **cells: object) -> dict[str, object]:
    return {"id": name, "background": "void", "my_team": my_team, "enemy": enemy, **cells}


class Scene:
    """`events` are those of the last call. Skipped turns and empty rounds play themselves."""

    def __init__(self, match: Match, events: list) -> None:
        self.match = match
        self.events = events

    @property
    def round(self) -> int:
        return self.match.view()["round"]

    @property
    def actor(self) -> int | None:
        return self.match.view()["actor"]

    @property
    def order(self) -> list[int]:
        return self.match.view()["order"]

    @property
    def units(self) -> list[SimpleNamespace]:
        """As a spectator sees them. `held` is each status's stacks, and `states` each skill's readiness."""
        return [
            SimpleNamespace(
                **each,
                held={held["status"]: held["stacks"] for held in each["statuses"]},
                states={skill["id"]: skill["state"] for skill in each["skills"]},
            )
            for each in self.match.view()["fighters"]
        ]

    @property
    def first(self) -> SimpleNamespace:
        return self.units[0]

    @property
    def second(self) -> SimpleNamespace:
        return next(unit for unit in self.units if unit.side == 1)

    def hps(self, side: int) -> list[float]:
        return [unit.hp for unit in self.units if unit.side == side]

    def command(self, skill: str, slot: int | None = None, ally: bool = False) -> Command:
        """The actor's use of a skill, aimed at a slot of the other side or of its own."""
        units = self.units
        actor = units[self.actor]
        side = actor.side if ally else 1 - actor.side
        target = [] if slot is None else [next(u.unit for u in units if (u.side, u.slot) == (side, slot))]
        return Command("use", list(actor.states).index(skill), *target)

    def use(self, skill: str, slot: int | None = None, ally: bool = False, rolls: Rolls = ()) -> "Scene":
        script = self.match.state.battle.rng = Script(rolls)
        self.events = self.match.send(self.match.waiting[0], self.command(skill, slot, ally))
        script.finish()
        return self

    def wait(self, turns: int = 1) -> "Scene":
        for _ in range(turns):
            self.use("wait")
        return self

    def finish_round(self) -> list[int]:
        """Everyone left waits. Gives those who were asked, in order."""
        asked, this_round = [], self.round
        while self.match.result is None and self.round == this_round:
            asked.append(self.actor)
            self.wait()
        return asked

    def happened(self, kind: str) -> list:
        return [event for event in self.events if event.type == kind]


def scene(
    first_side: str,
    second_side: str,
    first: Condition | Sequence[Condition] = (),
    second: Condition | Sequence[Condition] = (),
    pack: Pack | None = None,
    level: int = 1,
) -> Scene:
    """A skirmish at its first turn.

    `first` and `second` set `hp`, `mp` and statuses on a side's leading character, or on each if a list.
    They are set before the first reckoning, which takes a turn off each status.
    """
    options = {"first": first_side, "second": second_side, "level": level}
    return _staged(pack or plain_arena(), options, first, second)


def set_battle(
    my_team: str,
    enemy: str,
    first: Condition | Sequence[Condition] = (),
    second: Condition | Sequence[Condition] = (),
    **cells,
) -> Scene:
    """As `scene`, for a row of the battles table. `cells` are those of `arena`."""
    pack = arena(tables={"battles": [battle_row("test", my_team, enemy)]}, **cells)
    return _staged(pack, {"battle": "test"}, first, second)


def _staged(pack: Pack, options: Mapping, *conditions: Condition | Sequence[Condition]) -> Scene:
    match = fracas.start("party", seed=0, pack=pack, options=options)
    battle = muster(match.state.battle.lineup, Script())
    for side, given in enumerate(conditions):
        for at, condition in enumerate([given] if isinstance(given, Mapping) else given):
            _set(battle, battle.formation(side)[at], condition)
    match.state = PartyState(battle)
    events = battle.events = []
    match.state.play_on()
    battle.events = None
    return Scene(match, events)


def _set(battle, fighter, condition: Condition) -> None:
    cause = fighter.sheet.character.cause
    for name, value in condition.items():
        amount = from_number(value)
        if name == "hp":
            battle.wound(fighter, fighter.hp - amount, fighter.hp - amount, None, cause)
        elif name == "mp":
            fighter.mp = amount
        else:
            status = battle.lineup.book.get(Status, name)
            battle.apply(fighter, status, amount, cause)
            assert fighter.stacks(status) == amount, f"{name} doesn't stack to {value}"
