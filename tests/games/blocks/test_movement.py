import pytest

from fracas import IllegalCommand
from tests.games.blocks.scenes import KINDS, Table

USUAL = {
    "0R 2R": [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R0 R2": [(1, 0), (1, -1), (0, 2), (1, 2)],
    "0L 2L": [(1, 0), (1, 1), (0, -2), (1, -2)],
    "L0 L2": [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
}
LONG = {
    "0R L2": [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    "R0 2L": [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    "R2 0L": [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    "2R L0": [(1, 0), (-2, 0), (1, -2), (-2, 1)],
}


@pytest.mark.parametrize("letter", "IJLSZ")
def test_each_kick_is_tried_with_y_up(letter):
    """The piece is walled in, but for the place that one kick leads to."""
    kicked = 0
    for turns, tries in (LONG if letter == "I" else USUAL).items():
        for start, end in (map("0R2L".index, pair) for pair in turns.split()):
            for across, up in tries:
                table = Table()
                table.piece(letter, 3 + across, 5 + up, end)
                goal = table.cells()
                table.piece(letter, 3, 5, start)
                free = goal | table.cells()
                table.stack(
                    *("".join(".a"[(x, y) not in free] for x in range(10)) for y in range(12, -1, -1))
                )
                table.send("cw" if (end - start) % 4 == 1 else "ccw")
                shifts = [(dx - across, dy - up) for dx, dy in [(0, 0), *tries]]
                fitting = [{(x + dx, y + dy) for x, y in goal} for dx, dy in shifts]
                assert table.cells() == next(cells for cells in fitting if cells <= free)
                kicked += table.cells() == goal
    assert kicked >= 28


def test_a_t_turns_into_a_slot_two_rows_down():
    table = Table().stack("aa........", "a.........", "a.aaaaaaaa", "a..aaaaaaa", "a.aaaaaaaa")
    table.piece("T", 1, 2)
    assert table.send("cw", "drop").last("clear").rows == [19, 20, 21]


def test_an_o_never_kicks():
    table = Table()
    table.piece("O", 0, 0)
    before = table.cells()
    assert table.send("cw").cells() == before


@pytest.mark.parametrize(
    ("letter", "columns"), [("I", {4, 5, 6, 7}), ("O", {5, 6}), *((each, {4, 5, 6}) for each in "TSZJL")]
)
def test_a_piece_spawns_flat_just_above_the_visible_rows(letter, columns):
    table = Table()
    table.piece(letter)
    assert {x + 1 for x, _ in table.cells()} == columns
    assert len([y for _, y in table.cells() if y == 21]) >= 2
    assert min(y for _, y in table.cells()) == 21


@pytest.mark.parametrize("turn", ["cw", "ccw"])
def test_turning_a_fresh_i_does_not_end_the_game(turn):
    table = Table()
    table.piece("I")
    assert table.send(turn).view()["piece"]["turn"] != 0
    assert (table.send("drop").wait(1).match.result, len(table.view()["rows"])) == (None, 4)


def test_every_player_gets_the_same_bags_of_seven_with_five_previews():
    table, dealt = Table(), ([], [])
    for seat in (0, 1):
        for _ in range(21):
            dealt[seat].append(table.view(seat)["piece"]["kind"])
            assert len(table.view(seat)["next"]) == 5
            table.stack(seat=seat).send("drop", seat=seat)
    bags = [dealt[0][at : at + 7] for at in (0, 7, 14)]
    assert dealt[0] == dealt[1]
    assert [sorted(bag) for bag in bags] == [list(range(len(KINDS)))] * 3
    assert bags[0] != bags[1]


def test_hold_swaps_once_for_each_piece():
    table = Table()
    first, coming = table.view()["piece"]["kind"], table.view()["next"]
    assert (table.send("hold").view()["hold"], table.view()["piece"]["kind"]) == (first, coming[0])
    with pytest.raises(IllegalCommand, match="once for each piece"):
        table.send("hold")
    assert (table.send("drop", "hold").view()["hold"], table.view()["piece"]["kind"]) == (coming[1], first)


def test_gravity_starts_at_a_row_a_second():
    table = Table()
    top = table.view()["piece"]["y"]
    assert (table.wait(59).view()["piece"]["y"], table.wait(1).view()["piece"]["y"]) == (top, top - 1)


def test_a_piece_locks_after_half_a_second_on_the_ground():
    table = Table()
    table.piece("O", 4, 0)
    assert (table.wait(29).view()["pieces"], table.wait(1).view()["pieces"]) == (0, 1)


def test_a_move_renews_the_lock_delay_fifteen_times():
    table = Table()
    table.piece("O", 4, 0)
    for move in range(15):
        table.wait(20).send(["left", "right"][move % 2])
    assert table.wait(20).send("left").wait(9).view()["pieces"] == 0
    assert table.wait(1).view()["pieces"] == 1


def test_a_new_lowest_row_restores_the_renewals():
    table = Table().stack("aaaa......")
    piece = table.piece("O", 2, 1)
    table.send(*["left", "right"] * 8)
    assert piece.renewals == 15
    table.send("right", "right", "down")
    assert (piece.y, piece.renewals) == (0, 0)


@pytest.mark.parametrize(
    ("letter", "keys"), [("O", ["right", "left"]), ("T", ["cw"]), ("I", ["cw", "ccw"]), ("S", ["cw cw"])]
)
def test_sliding_over_a_gap_or_spinning_cannot_stall_for_ever(letter, keys):
    table = Table().stack("aaaa......")
    table.piece(letter, 3, 1)
    for tick in range(600):
        table.send(*keys[tick % len(keys)].split()).wait(1)
    assert table.view()["pieces"] >= 1


def test_a_new_piece_that_overlaps_tops_out():
    table = Table().stack(*["...aaaa..."] * 22)
    table.piece("O", 0, 0)
    assert table.send("drop").last("out").why == "blocked"


def test_a_piece_that_locks_wholly_in_the_buffer_tops_out_and_one_partly_in_it_does_not():
    table = Table().stack(*["aa........"] * 20)
    table.piece("O", 0, 20)
    assert table.send("drop").all("out") == []
    table.piece("O", 0, 22)
    assert table.send("drop").last("out").why == "locked"


def test_the_last_one_standing_wins_and_the_rest_rank_by_how_long_they_lasted():
    table = Table(players=3).send("resign", seat=1).wait(1).send("resign", seat=0).wait(1)
    assert table.match.result.ranks == (1, 2, 0)
    assert [table.view(seat)["place"] for seat in range(3)] == [2, 3, 1]


def test_topping_out_in_the_same_tick_is_a_draw():
    table = Table()
    for seat in (0, 1):
        table.stack(*["aa........"] * 22, seat=seat).piece("O", 0, 22, seat=seat)
        table.send("drop", seat=seat)
    assert table.match.result.ranks == (0, 0)


def test_a_board_waits_a_quarter_second_for_its_own_clock_and_never_runs_ahead():
    table = Table().send("clock 0").wait(15)
    assert (table.view(0)["tick"], table.view(1)["tick"]) == (0, 15)
    assert table.wait(5).view()["tick"] == 5
    assert (table.send("clock 12").view()["tick"], table.send("clock 999").view()["tick"]) == (12, 20)
