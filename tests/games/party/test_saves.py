import contextlib

import fracas
from fracas import FracasError
from fracas.kernel.playout import play_out
from fracas.kernel.save import resume
from tests.kernel.damage import damaged_copies


def play(match, decisions, bot="random"):
    play_out(match.state, [fracas.seat_bot(match, seat, bot) for seat in (0, 1)], decisions)
    return match


def test_a_damaged_save_is_refused_or_plays_on():
    match = play(
        fracas.start("party", seed=3, options={"first": "wren cinder pip", "second": "hemlock liora"}), 8
    )
    save, opened = match.save(), 0
    for state in damaged_copies(save["state"], 400):
        with contextlib.suppress(FracasError):
            loaded = resume(save | {"state": state}, lambda data: match.pack, True)
            opened += 1
            loaded.view(0)
            play(play(loaded, 2, "smart"), 20).view(0)
    assert 0 < opened < 200


def test_a_won_battle_keeps_its_reward_in_a_save():
    match = play(fracas.start("party", seed=0, options={"battle": "first", "level": 20}), 999, "smart")
    assert match.view()["reward"]
    assert fracas.load(match.save()).view() == match.view()
