"""What versus and mayhem add, and the achievements."""

import pytest

from fracas import IllegalCommand
from tests.games.blocks.scenes import Table


def sent(table):
    return {event.target: event.rows for event in table.all("attack")}


def mayhem(players=2):
    table = Table("mayhem", players)
    table.boards[0].charge = table.contest.preset.max_charge
    table.boards[0].items = list(table.contest.preset.items)
    return table


def test_queued_garbage_waits_half_a_second_and_rises_on_a_lock_that_clears_nothing():
    table = Table("versus")
    table.clear(4)
    table.wait(29).send("drop", seat=1)
    assert (table.queued(1), table.garbage(1)) == (3, 0)
    table.wait(1).clear(1, seat=1)
    assert (table.queued(1), table.garbage(1)) == (3, 0)
    table.send("drop", seat=1)
    assert (table.queued(1), table.garbage(1)) == (0, 3)


def test_at_most_eight_rows_rise_for_one_piece():
    table = Table("versus").reach(9, 10)
    table.clear(4)
    table.wait(30).send("drop", seat=1)
    assert (table.queued(1), table.garbage(1)) == (2, 8)


@pytest.mark.parametrize(("lines", "left", "countered"), [(2, 1, 0), (3, 0, 0), (4, 0, 1)])
def test_an_attack_cancels_its_own_queue_first_and_the_rest_goes_out(lines, left, countered):
    table = Table("versus")
    table.clear(3)
    table.clear(lines, seat=1)
    assert (table.queued(1), table.queued(0)) == (left, countered)


@pytest.mark.parametrize(
    ("aim", "rows"), [("highest", {2: 3}), ("lowest", {3: 3}), ("1", {1: 3}), ("split", {1: 1, 2: 1, 3: 1})]
)
def test_aim_picks_the_target(aim, rows):
    table = Table("versus", 4)
    table.boards[1].score, table.boards[2].score = 100, 900
    table.send(f"aim {aim}").clear(4)
    assert sent(table) == rows


def test_a_split_sends_no_more_rows_than_the_attack_has():
    table = Table("versus", 4).send("aim split")
    table.clear(3)
    assert sorted(sent(table).values()) == [1, 1]


def test_a_chosen_rival_who_is_out_is_replaced():
    table = Table("versus", 3).send("aim 1").send("resign", seat=1)
    table.clear(2)
    assert sent(table) == {2: 1}


@pytest.mark.parametrize(
    ("preset", "command", "reason"),
    [
        ("classic", "aim highest", "random opponent"),
        ("versus", "aim 0", "seat of a rival"),
        ("versus", "aim 7", "seat of a rival"),
        ("versus", "skill shield", "names no skill"),
        ("mayhem", "skill shield", "needs 5 charge, and you have 0"),
        ("mayhem", "use bomb", 'you have no "bomb"'),
        ("mayhem", "drop 3", "not a command"),
    ],
)
def test_a_refused_command_gives_its_reason_and_changes_nothing(preset, command, reason):
    table = Table(preset)
    before = table.match.save()
    with pytest.raises(IllegalCommand, match=reason):
        table.send(command)
    assert table.match.save() == before


def test_clearing_charges_skills_and_finds_items():
    table = Table("mayhem", 1)
    table.clear(4)
    assert (table.view()["charge"], table.view()["items"]) == (4, [])
    table.clear(2)
    assert (table.view()["charge"], len(table.view()["items"])) == (6, 1)
    for _ in range(6):
        table.clear(4)
    assert (table.view()["charge"], len(table.view()["items"])) == (12, 3)


def test_spread_gives_every_rival_at_least_a_row_once():
    table = mayhem(4).send("skill spread")
    table.clear(2)
    assert sent(table) == {1: 1, 2: 1, 3: 1}
    table.clear(2)
    assert len(sent(table)) == 1


def test_double_waits_for_an_attack_and_spends_the_combo():
    table = mayhem().send("skill double")
    assert table.clear(1).attack == 0
    assert (table.clear(3).attack, table.view()["combo"]) == (6, 0)
    assert table.clear(3).attack == 2


def test_a_shield_blocks_one_attack():
    table = mayhem().send("skill shield")
    table.clear(4, seat=1)
    assert (table.last("attack").outcome, table.queued(0)) == ("blocked", 0)
    table.clear(2, seat=1)
    assert table.queued(0) == 2


def test_a_bomb_removes_only_garbage_rows():
    table = mayhem().stack("aa........", "####.#####", "#.########").send("use bomb")
    assert (table.view()["rows"], table.view()["items"]) == (["aa........"], ["freeze", "confuse"])


def test_freeze_slows_a_rivals_controls_for_five_seconds():
    table = mayhem().send("use freeze")
    piece = table.piece("O", seat=1)
    table.send("left", "left", seat=1).wait(11).send("left", seat=1)
    assert piece.x == 3
    table.wait(1).send("left", seat=1)
    assert piece.x == 2
    assert (table.wait(287).view(1)["stiffness"], table.wait(1).view(1)["stiffness"]) == (12, 0)


def test_confuse_mirrors_a_rivals_controls_for_four_seconds():
    table = mayhem().send("use confuse")
    piece = table.piece("T", seat=1)
    table.send("left", "cw", seat=1)
    assert (piece.x, piece.turn) == (4, 3)
    assert (table.wait(239).view(1)["mirrored"], table.wait(1).view(1)["mirrored"]) == (True, False)


@pytest.mark.parametrize(
    ("level", "combo", "earned"),
    [(0, 9, []), (0, 10, ["combo_master"]), (6, 8, []), (9, 8, ["heavy_hitter"])],
)
def test_a_long_combo_or_a_heavy_attack_is_an_achievement(level, combo, earned):
    table = Table().reach(level, combo)
    table.clear(4)
    assert table.view()["achievements"] == [event.achievement for event in table.all("achievement")] == earned


def test_survivor_needs_ten_pieces_in_a_row_over_five_garbage_rows():
    table = Table("hard")
    for rows in [5] * 9 + [4] + [5] * 9:
        table.stack(*["#" * 10] * rows).send("drop")
    assert table.view()["achievements"] == []
    assert table.send("drop").view()["achievements"] == ["survivor"]
