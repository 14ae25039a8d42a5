import pytest

import fracas
from examples.nim.nim_game import Nim
from fracas.bots.roster import load_bot
from fracas.kernel.playout import play_out
from fracas.kernel.records import plain
from fracas.kernel.rng import stream


@pytest.fixture(autouse=True, scope="module")
def nim():
    fracas.register(Nim())


def first_choices(match, spec):
    """With bots of several seeds."""
    return [fracas.seat_bot(match, match.waiting[0], spec, seed).choose() for seed in range(3)]


def searched(match, budget):
    """Its choice, and every position that it weighed on the way."""
    game, weighed = type(match.game)(), []

    def standing(state, side):
        weighed.append(plain(state.save()))
        return match.game.standing(state, side)

    game.lookahead, game.standing = 1, standing
    choice = load_bot(game, f"mcts:{budget}")(match.sight(match.waiting[0]), stream(0, "bot")).choose()
    assert len(weighed) > 3
    return choice, weighed


@pytest.mark.parametrize(
    ("game", "budget"), [("ships", 2000), ("party", 800), ("dungeon", 200), ("nim", 200)]
)
def test_the_luck_to_come_and_unrevealed_rooms_do_not_change_its_choice(game, budget):
    match = fracas.start(game, seed=1)
    twin = match.clone()
    twin.state.redraw(match.waiting[0], stream(99, "other luck"))
    assert twin.save() != match.save()
    assert searched(twin, budget) == searched(match, budget)


def test_what_the_rival_has_bought_does_not_change_its_choice():
    searches = []
    for ship in ("big", "small"):
        match = fracas.start("ships", seed=1, options={"mode": "advanced", "money": 10})
        match.commit(1, [fracas.Command("buy", ship), fracas.Command("ready")])
        searches.append(searched(match, 5000))
    assert searches[0] == searches[1]


def test_it_leaves_the_match_as_it_was():
    match = fracas.start("ships", seed=1)
    before = match.save()
    first_choices(match, "mcts:2000")
    assert match.save() == before


@pytest.mark.parametrize("stones", [2, 3])
def test_it_takes_a_win(stones):
    match = fracas.start("nim", seed=1, options={"stones": stones})
    assert first_choices(match, "mcts:200") == [fracas.Command("take", stones)] * 3


def test_it_beats_chance_in_a_game_that_gives_it_no_help():
    wins = 0
    for seed in range(50):
        match, side = fracas.start("nim", seed=seed), seed % 2
        bots = [fracas.seat_bot(match, seat, "mcts:800" if seat == side else "random") for seat in (0, 1)]
        play_out(match.state, bots, 100)
        wins += match.result.winner == side
    # Perfect play wins 88% of these, and chance reaches 35 once in 300 tries.
    assert wins >= 35


def test_a_turn_of_many_decisions_shares_one_budget():
    game, asked = type(fracas.start("ships").game)(), []

    class Counted(fracas.Bot):
        def choose(self):
            asked.extend(self.sight.choices())
            return self.sight.choices()[0]

    game.bots = {"smart": Counted}
    match = fracas.start("ships", seed=1, options={"first": ["middle"] * 6, "second": ["middle"] * 6})
    bot = load_bot(game, "mcts:40000")(match.sight(0), stream(0, "bot"))
    while not match.send(0, bot.choose()):
        pass
    assert 20_000 < len(asked) < 45_000


def first_fight(name):
    match = fracas.start(name, seed=1, options={"mode": "run"})
    while not match.state.fighting():
        match.send(0, match.choices(0)[0])
    return match


def test_in_a_run_it_searches_only_the_fight_and_counts_what_a_win_leaves():
    match = first_fight("deck")
    for enemy in match.state.fight.battle.roster(1):
        enemy.hp = 1
    game, weighed = type(match.game)(), []

    def standing(state, side):
        weighed.append(state)
        return match.game.standing(state, side)

    game.standing = standing
    assert load_bot(game, "mcts:300")(match.sight(0), stream(0, "bot")).choose() in match.choices(0)
    assert {type(state) for state in weighed} == {type(match.state.fight)}
    assert any(state.result and state.result.winner == 0 for state in weighed)


def test_between_fights_it_takes_the_advice_of_the_games_adviser():
    match = fracas.start("line", seed=1, options={"mode": "run"})
    match.send(0, fracas.Command("leave"))
    game = type(match.game)()
    assert fracas.seat_bot(match, 0, "mcts").choose().verb == "take"

    class Last(fracas.Bot):
        def choose(self):
            return self.sight.choices()[-1]

    game.search_adviser = Last
    assert load_bot(game, "mcts")(match.sight(0), stream(0, "bot")).choose() == match.choices(0)[-1]


def test_a_hurt_hero_stands_worse_in_the_dungeon():
    match = fracas.start("dungeon", seed=1)
    whole = match.game.standing(match.state, 0)
    match.state.run.hero.hp //= 2
    assert -1 < match.game.standing(match.state, 0) < whole < 1


def test_a_playout_of_the_general_battle_takes_a_kill_and_tries_it_only_on_a_copy():
    match = fracas.start("deck", seed=1, options={"first": "plain", "second": "brute brute"})
    weak = match.state.battle.roster(1)[1]
    weak.hp = 1
    before = match.save()
    command = match.game.playout_bot(match.sight(0), stream(0, "bot")).choose()
    assert (command.args[2], match.save()) == (weak.number, before)
