from pathlib import Path

import pytest

import fracas
from fracas.bots.roster import default_bot, find_bot, load_bot, roster
from fracas.kernel.registry import find_game

OWN = Path(__file__).with_name("own_bots.py")
SHIPS = find_game("ships")


@pytest.mark.parametrize("spec", ["smart", "mcts:50", f"{OWN}:First", "fracas.bots.uniform:UniformBot"])
def test_a_bot_is_named_by_name_budget_file_or_module(spec):
    match = fracas.start("ships", seed=1)
    assert fracas.seat_bot(match, 0, spec).choose() in match.choices(0)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("genius", "choose from random, smart, mcts"),
        ("mcts:lots", "the budget is a whole number"),
        ("mcts:0", "the budget is a whole number"),
        ("nowhere.py:Mine", "there is no file nowhere.py"),
        ("nowhere.at_all:Mine", "no module nowhere.at_all"),
        (str(OWN), "name a class as file.py:Class"),
        (f"{OWN}:Frist", 'did you mean "First"'),
        (f"{OWN}:Path", "not a subclass of fracas.Bot"),
        (f"{OWN}:Unfinished", "needs a choose method"),
    ],
)
def test_a_mistake_is_explained(spec, message):
    with pytest.raises(fracas.FracasError, match=message):
        load_bot(SHIPS, spec)


def test_an_import_that_raises_is_explained(tmp_path):
    (tmp_path / "bot.py").write_text("import no_such_library")
    with pytest.raises(fracas.BadFile, match=r"raised ModuleNotFoundError.*no_such_library"):
        load_bot(SHIPS, f"{tmp_path / 'bot.py'}:Mine")


def test_looking_a_name_up_imports_nothing():
    with pytest.raises(fracas.UnknownName):
        find_bot(SHIPS, f"{OWN}:First")


def test_the_search_is_last_in_turn_based_games_and_never_stands_in():
    assert (list(roster(SHIPS))[-1], default_bot(SHIPS)) == ("mcts", "smart")
    with pytest.raises(fracas.BadOption, match="only turn-based"):
        load_bot(find_game("blocks"), "mcts")
