import pytest

import fracas
from fracas.conformance import CHECKS, Subject
from fracas.games.blocks.bots import evaluation
from fracas.kernel.playout import play_out
from fracas.lab.batch import plan, play
from tests.games.blocks.scenes import Table

COMPILED = not evaluation.__file__.endswith(".py")


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("options", [{"players": 3, "preset": "mayhem"}, {"players": 1}], ids=str)
def test_other_line_ups_conform(options, check):
    if options["players"] == 1 and check.__name__ == "bots_finish_it":
        options = {"players": 8, "preset": "hard"}  # Alone, `smart` doesn't top out.
    check(Subject("blocks", options))


def test_a_placement_is_scored_by_the_six_features():
    table = Table().stack("aa.a......", "a.aaaaaa..")
    stack, pose = table.boards[0].stack, table.contest.settings.shapes[1].poses[0]
    # An O at the right leaves aa.a....bb over a.aaaaaabb.
    height, rows, columns, holes, wells = 0.5, 4 + 2 + 2 * 38, 5 + 6 + 1, 1, 2
    assert evaluation.worth(stack, pose, 8, 0) == -2 * (height + rows + columns + 4 * holes + wells)
    table.stack("aaaaaaaa..")
    height, eroded, rows, columns = 0.5, 1 * 2, 2 + 2 * 39, 2 + 8
    assert evaluation.worth(stack, pose, 8, 0) == 2 * (eroded - height - rows - columns)


def test_smart_alone_outlasts_the_fastest_gravity():
    match, lines = (
        fracas.start("blocks", 1, options={"players": 1}, events=False),
        10_000 if COMPILED else 220,
    )
    bots = [fracas.seat_bot(match, 0, "smart")]
    while match.result is None and match.view()["boards"][0]["lines"] < lines:
        play_out(match.state, bots, 1000)
    assert match.result is None


@pytest.mark.parametrize("bots", [("smart", "normal"), ("normal", "easy"), ("easy", "random")], ids=str)
def test_each_level_beats_the_one_below(bots):
    assert play(plan(fracas.load_pack("blocks"), {}, bots, 5, 0)).wins[0] >= 4


def test_bots_use_skills_and_items():
    match = fracas.start("blocks", 2, options={"preset": "mayhem"})
    bots, used = [fracas.seat_bot(match, seat, "smart") for seat in (0, 1)], set()
    while match.result is None and len(used) < 2:
        for seat in (0, 1):
            if match.choices(seat):
                used |= {
                    each.cause.table for each in match.send(seat, bots[seat].choose()) if each.type == "use"
                }
        match.advance()
    assert used == {"skills", "items"}
