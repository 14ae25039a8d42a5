"""Matches can be pickled and deep-copied, and a plugin's state cloned, whatever compiled parts they hold."""

import copy
import pickle

import pytest

import fracas
from fracas.combat.cooldowns import Cooldowns
from fracas.combat.events import Cause
from fracas.combat.hit import Combat
from fracas.combat.language.cells import Cell
from fracas.combat.language.core import CORE
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Context
from fracas.combat.schema import Schema
from fracas.combat.status import Status
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE
from fracas.kernel.pack import Pack
from fracas.kernel.parts import stateful
from fracas.kernel.rng import stream

SCHEMA = Schema(CORE, [Status])
GAMES = ["ships", "party", "dungeon", "blocks", "arena"]
COPIERS = [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def play(match, steps):
    events, rng = [], stream(5, "test")
    for _ in range(steps):
        for seat in match.waiting[:1] or range(len(match.sides)):
            if choices := [each for each in match.choices(seat) if each.verb != "resign"]:
                events += match.send(seat, choices[rng.pick(len(choices))])
        events += match.advance()
    return events


@pytest.mark.parametrize("copier", COPIERS, ids=["deepcopy", "pickle"])
@pytest.mark.parametrize("game", GAMES)
def test_a_copied_match_plays_on_alike_and_apart(game, copier):
    match = fracas.start(game, seed=3)
    play(match, {"arena": 150, "blocks": 20}.get(game, 11))
    before, twin = match.save(), copier(match)
    events = play(twin, 40)
    assert match.save() == before
    assert events
    assert (play(match, 40), match.save()) == (events, twin.save())


@pytest.mark.parametrize("game", GAMES)
def test_a_state_can_be_deep_copied(game):
    state = fracas.start(game, seed=3).state
    twin = copy.deepcopy(state)
    assert twin is not state
    assert twin.save() == state.save()


class Knight(Unit):
    def __init__(self, side, name):
        super().__init__(side, side, 10 * ONE, [])
        self.name, self.cooldowns = name, Cooldowns([0], 0)


class Joust(Combat):
    def __init__(self):
        super().__init__(stream(1, "joust"))
        self.knights = [Knight(0, "red"), Knight(1, "blue")]


class Tourney(fracas.State):
    def __init__(self):
        super().__init__()
        self.joust, self.dazed = (
            Joust(),
            SCHEMA.rulebook(Pack("joust", "joust", {})).invent(Status, id="dazed", max=9),
        )
        self.charge = Cell(CORE, Sort.EFFECT).compile("damage(roll(1, 6))", Pack("joust", "joust", {}), {})

    def tilt(self):
        red, blue = self.joust.knights
        self.charge.run(Context(self.joust, red, blue, Cause("moves", "charge"), None))
        self.joust.apply(blue, self.dazed, ONE, self.dazed.cause)
        red.cooldowns.use(0, -1 if blue.hp < 9 * ONE else 2)
        return [
            (each.name, each.hp, len(each.held), each.stacks(self.dazed), each.cooldowns.unready())
            for each in (red, blue)
        ]


def test_the_default_clone_copies_a_plugins_units_and_shares_its_rows():
    state = Tourney()
    state.tilt()
    twin = state.clone()
    assert twin.dazed is state.dazed
    assert twin.joust.knights[0].cooldowns.unready() == state.joust.knights[0].cooldowns.unready() == 1
    after = twin.tilt()
    assert after[1][2:4] == (1, 2 * ONE)
    assert state.tilt() == after


def test_a_list_that_is_a_fields_default_belongs_to_one_part():
    @stateful
    class Turn:
        acted: list[int] = []  # noqa: RUF012

    first, second = Turn(), Turn()
    first.acted.append(1)
    first.clone().acted.append(2)
    assert (first.acted, second.acted, Turn().acted) == ([1], [], [])
