import contextlib

import pytest

import fracas
from fracas import FracasError
from fracas.kernel.playout import play_out
from fracas.kernel.save import resume
from tests.kernel.damage import damaged_copies


def play(match, decisions, bot="random"):
    play_out(match.state, [fracas.seat_bot(match, 0, bot)], decisions)
    return match


@pytest.mark.parametrize("stage", ["strike", "outcome", "shop", "move"])
def test_a_damaged_save_is_refused_or_plays_on(stage):
    match = fracas.start("dungeon", seed=11)
    while match.view()["stage"] != stage:
        play(match, 1, "smart")
    save, opened = match.save(), 0
    for state in damaged_copies(save["state"], 300):
        with contextlib.suppress(FracasError):
            loaded = resume(save | {"state": state}, lambda data: match.pack, True)
            opened += 1
            loaded.view(0)
            play(play(loaded, 2, "smart"), 20).view(0)
    assert 0 < opened < 150
