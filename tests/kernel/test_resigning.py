"""Any seat of any game can resign at any time."""

import json
import pickle

import pytest

import fracas
from fracas import Command

RESIGN = Command("resign")


class Circle(fracas.State):
    """Three sides say a number in turn. Seat 0 always wins, and the game knows nothing of resigning."""

    def __init__(self, length=0):
        super().__init__((0, 1, 2))
        self.length = length
        self.result = fracas.Result.win(0, 3) if length == 6 else None

    def waiting(self):
        return (self.length % 3,)

    def choices(self, seat):
        return [Command("say", 1), Command("say", 2)] if seat in self.waiting() else []

    def apply(self, seat, command):
        assert command in self.choices(seat)
        self.__init__(self.length + 1)

    def view(self, seat):
        return self.length

    def save(self):
        return self.length


class Circles(fracas.Game):
    name = "circles"

    def prepare(self, pack, options):
        return lambda seed: Circle()

    def restore(self, pack, options, data):
        return Circle(data)


@pytest.fixture
def circle():
    fracas.register(Circles())
    return fracas.start("circles")


def copies(match):
    return [
        match.clone(),
        fracas.load(json.loads(json.dumps(match.save()))),
        pickle.loads(pickle.dumps(match)),
    ]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("game", "options"),
    [("ships", {}), ("ships", {"mode": "advanced"}), ("party", {}), ("blocks", {}), ("arena", {})],
)
def test_the_other_side_wins_at_once_whoever_is_to_move(game, options, seat):
    recorder = fracas.Recorder(fracas.start(game, 1, options=options))
    match = recorder.match
    assert RESIGN not in match.choices(seat)
    ended = recorder.send(seat, {"verb": "resign"})[-1]
    assert (ended.type, ended.winner) == ("end", 1 - seat)
    for each in (match, *copies(match)):
        assert (each.result.winner, each.resigned, each.waiting, each.view()) == (
            1 - seat,
            (seat,),
            [],
            match.view(),
        )
    assert [player.resigned for player in recorder.replay().players] == [seat == 0, seat == 1]
    with pytest.raises(fracas.IllegalCommand, match="over"):
        match.send(1 - seat, RESIGN)


@pytest.mark.parametrize(("game", "options"), [("dungeon", {}), ("blocks", {"players": 1})])
def test_someone_alone_loses(game, options):
    match = fracas.start(game, 1, options=options)
    match.send(0, RESIGN)
    assert (match.result.winner, match.resigned) == (1, (0,))


def test_blocks_goes_on_while_two_are_left_and_ranks_the_first_to_resign_last():
    match = fracas.start("blocks", 1, options={"players": 3})
    match.send(0, RESIGN)
    match.advance()
    assert (match.result, match.choices(0), match.send(0, RESIGN)) == (None, [], [])
    match.send(2, RESIGN)
    assert match.result.ranks == (2, 0, 1)


def test_an_arena_team_plays_on_without_a_hero_in_every_round_until_all_have_resigned():
    match = fracas.start("arena", 1, options={"players": 4})
    first, second = (seat for seat, side in enumerate(match.sides) if side == 0)
    match.send(first, RESIGN)
    rounds = 0
    while rounds < 2:
        if any(event.type == "round" for event in match.advance()):
            rounds += 1
            assert [unit["unit"] for unit in match.view()["units"] if not unit["hp"]] == [first]
            match = copies(match)[1]
    with pytest.raises(fracas.IllegalCommand, match="you have resigned"):
        match.send(first, Command("stop"))
    match.send(second, RESIGN)
    assert match.result.winner == 1


def test_a_plugin_is_played_on_for_a_seat_that_has_resigned_and_that_seat_cannot_win(circle):
    circle.send(0, RESIGN)
    while circle.result is None:
        assert circle.waiting != [0]
        circle.send(circle.waiting[0], Command("say", 1))
    assert [each.result.ranks for each in (circle, *copies(circle))] == [(2, 0, 0)] * 4


def test_a_plugin_ends_when_one_side_is_left(circle):
    circle.send(1, RESIGN)
    circle.send(0, RESIGN)
    assert [each.result.ranks for each in (circle, *copies(circle))] == [(1, 2, 0)] * 4


@pytest.mark.parametrize("damage", [{"resigned": [7]}, {"resigned": [0, 0]}, {"ranks": [1, 1, 1]}])
def test_a_save_with_impossible_resignations_is_damaged(circle, damage):
    circle.send(0, RESIGN)
    with pytest.raises(fracas.FracasError, match="damaged"):
        fracas.load(circle.save() | damage)
