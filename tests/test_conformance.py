"""The suite passes on every registered game, and fails on games broken in each way that it checks."""

import itertools
from importlib.metadata import entry_points

import pytest

import fracas
from examples.nim.nim_game import Heap, Nim
from fracas import conformance
from fracas.conformance import CHECKS, Nonconformity, Subject
from fracas.kernel import registry
from fracas.kernel.rng import restore_rng, stream

every_check = pytest.mark.parametrize("check", CHECKS)


@pytest.fixture
def register(monkeypatch):
    monkeypatch.setattr(registry, "_games", dict(registry._games))
    return fracas.register


@every_check
@pytest.mark.parametrize("game", [entry.name for entry in entry_points(group="fracas.games")])
def test_a_registered_game_conforms_with_no_options(game, check):
    check(Subject(game))


@every_check
def test_the_example_plugin_conforms(register, check):
    register(Nim())
    check(Subject("nim"))


counter = itertools.count()


class Endless(Heap):
    def apply(self, seat, command):
        super().apply(seat, command)
        self.stones = 15


class ReadsTheWorld(Heap):
    def apply(self, seat, command):
        super().apply(seat, command)
        self.rng = stream(next(counter), "die")


class SharesItsDie(Heap):
    def clone(self):
        return SharesItsDie(self.stones, self.most, self.length, self.rng)


class ForgetsItsDie(Heap):
    def save(self):
        return {**super().save(), "most": 3}


class RollsBeforeChecking(Heap):
    def apply(self, seat, command):
        self.rng.below(6)
        super().apply(seat, command)


class TakesAnyTurn(Heap):
    def apply(self, seat, command):
        super().apply(self.length % 2, command)


class ShowsItsDie(Heap):
    def view(self, seat):
        return self.rng.save()


class KeepsItsLuck(Heap):
    def redraw(self, seat, rng):
        pass


class PreviewsInPlace(Heap):
    def clone(self):
        return self


@pytest.mark.parametrize(
    ("state", "check"),
    [
        (Endless, conformance.ends_with_a_result),
        (Endless, conformance.bots_finish_it),
        (ReadsTheWorld, conformance.is_deterministic),
        (ReadsTheWorld, conformance.replays),
        (SharesItsDie, conformance.clones_at_every_step),
        (ForgetsItsDie, conformance.saves_at_every_step),
        (RollsBeforeChecking, conformance.refuses_illegal_commands),
        (TakesAnyTurn, conformance.refuses_illegal_commands),
        (ShowsItsDie, conformance.hides_what_a_seat_cannot_know),
        (KeepsItsLuck, conformance.redraws_its_luck),
        (PreviewsInPlace, conformance.previews_without_touching),
    ],
)
def test_the_suite_catches_a_broken_game(register, state, check):
    class Broken(Nim):
        name = "broken"

        def prepare(self, pack, options):
            return lambda seed: state(40, 3, 0, stream(seed, "die"))

        def restore(self, pack, options, data):
            return state(data["stones"], data["most"], data["turns"], restore_rng(data["rng"]))

    register(Broken())
    with pytest.raises(Nonconformity):
        check(Subject("broken", most_steps=200))
