import pytest

from tests.games.blocks.scenes import Table


@pytest.mark.parametrize(
    ("lines", "level", "combo", "parts", "total"),
    [
        (1, 0, 1, (0, 0, 0), 0),
        (2, 0, 1, (1, 0, 0), 1),
        (3, 0, 1, (2, 0, 0), 2),
        (4, 0, 1, (3, 0, 0), 3),
        (2, 0, 3, (1, 0, 1), 2),
        (2, 3, 1, (1, 1, 0), 2),
        (3, 3, 4, (2, 1, 2), 5),
        (4, 6, 8, (3, 2, 4), 9),
        (3, 6, 1, (2, 2, 0), 4),
        (4, 9, 10, (3, 3, 4), 10),
        (1, 30, 1, (0, 4, 0), 4),
        (1, 0, 7, (0, 0, 3), 3),
    ],
)
def test_an_attack_is_lines_level_and_combo(lines, level, combo, parts, total):
    table = Table().reach(level, combo)
    clear = table.clear(lines)
    assert (clear.base, clear.level_bonus, clear.combo_bonus) == parts
    assert (clear.attack, table.garbage(1), table.garbage(0)) == (total, total, 0)


@pytest.mark.parametrize(("lines", "combo", "points"), [(1, 1, 100), (1, 2, 150), (1, 5, 300), (2, 1, 200)])
def test_a_clear_scores_its_lines_and_combo(lines, combo, points):
    table = Table().reach(combo=combo)
    table.clear(lines)
    assert table.view()["score"] == points


def test_four_doubles_two_seconds_apart_send_eight_rows():
    table, attacks = Table(), []
    for _ in range(4):
        attacks.append(table.clear(2).attack)
        table.wait(120)
    assert (attacks, table.garbage(1)) == ([1, 2, 2, 3], 8)


def test_the_level_that_counts_is_the_one_held_before_the_clear():
    table = Table()
    table.boards[0].lines = 11
    assert (table.clear(2).level_bonus, table.view()["level"]) == (0, 3)


def test_a_multi_line_clear_counts_every_line_and_numbers_them_from_the_top():
    table = Table()
    assert (table.clear(4).rows, table.view()["lines"], table.view()["level"]) == ([18, 19, 20, 21], 4, 1)


@pytest.mark.parametrize(("preset", "ticks"), [("classic", 180), ("easy", 300), ("hard", 120)])
def test_a_combo_lasts_its_window_inclusive_and_then_shows_nothing(preset, ticks):
    table = Table(preset)
    table.clear(1)
    assert table.wait(ticks).clear(1).combo == 2
    assert table.wait(ticks).view()["combo"] == 2
    assert table.wait(1).view()["combo"] == 0
    assert table.clear(1).combo == 1


def test_a_piece_that_clears_nothing_keeps_the_combo():
    table = Table()
    table.clear(1)
    assert table.send("drop").clear(1).combo == 2


def test_garbage_goes_to_one_random_rival_who_is_still_playing():
    victims = set()
    for seed in range(20):
        table = Table(players=4, seed=seed).send("resign", seat=2)
        table.clear(2)
        (attack,) = table.all("attack")
        victims.add(attack.target)
    assert victims == {1, 3}


def test_alone_there_is_no_attack():
    table = Table(players=1)
    assert (table.clear(4).attack, table.all("attack"), table.view()["score"]) == (0, [], 400)


@pytest.mark.parametrize(("preset", "holes"), [("classic", 1), ("easy", 2), ("hard", 0)])
def test_each_garbage_row_draws_its_own_holes(preset, holes):
    table = Table(preset).reach(9, 10)
    table.clear(4)
    rows = table.view(1)["rows"]
    assert [row.count(".") for row in rows] == [holes] * 10
    assert (len(set(rows)) > 3) == (holes > 0)


def test_a_row_with_no_hole_never_clears():
    table = Table("hard").stack(".aaaaaaaaa", "#" * 10)
    table.piece("I", -2, 10, turn=1)
    assert (table.send("drop").last("clear").rows, table.garbage(0)) == ([20], 1)


def test_garbage_pushes_the_stack_up_and_the_piece_only_if_it_would_overlap():
    table = Table("hard").stack("bb........", seat=1)
    piece = table.piece("O", 4, 2, seat=1)
    table.clear(2)
    assert (table.view(1)["rows"][1], piece.y) == ("bb........", 2)
    table.reach(combo=1).clear(4)
    assert table.view(1)["piece"]["y"] == 4


def test_garbage_that_pushes_a_block_out_of_the_buffer_tops_out():
    table = Table().stack(*["a........."] * 39, seat=1)
    table.clear(2)
    assert table.all("out") == []
    table.clear(2)
    assert (table.last("out").why, table.wait(1).match.result.winner) == ("pushed", 0)


def test_holes_and_targets_do_not_disturb_the_sequence():
    calm, stormy = Table(players=3), Table(players=3)
    for _ in range(9):
        stormy.stack(seat=1).stack(seat=2).clear(2)
        calm.stack().send("drop")
    assert calm.view()["next"] == stormy.view()["next"]
