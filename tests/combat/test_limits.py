"""A pack can't loop for ever, overflow or exhaust the stack."""

import pytest

from fracas.kernel.errors import PackError
from tests.combat.probe import rigged, run, value
from tests.games.rolls import NO_LUCK

BILLION = 1_000_000_000


def test_a_status_that_triggers_itself_stops_six_deep():
    assert run("apply(mark)", status={"triggers": "on(gain, apply(mark))"}).seconds[1].mark == 7


def test_a_trigger_that_fans_out_ends():
    triggers = f"on(gain, repeat({BILLION}, apply(mark)))"
    assert run("apply(mark)", status={"triggers": triggers}).round == 2


def test_two_ships_that_answer_each_others_hits_stop():
    duel = run("apply(mark); apply(mark, 1, self); damage(1)", status={"triggers": "on(hurt, damage(1))"})
    assert (50 - duel.first.hp) + (15 - duel.seconds[1].hp) == 7


def test_a_huge_repeat_stops_at_20000_turns():
    assert run(f"repeat({BILLION}, apply(up, 1, self))").first.up == 20_000


def test_nested_loops_share_one_allowance():
    assert run("each(enemies, " * 25 + "apply(up, 1, self)" + ")" * 25).first.up <= 20_000


def test_a_unit_holds_at_most_999_statuses():
    duel = run("repeat(1100, apply(mark))", status={"separate": "yes"})
    first_action = len(duel.seconds[1].held)
    for _ in range(8):
        duel.rest().fire("test", 1)
    assert first_action < len(duel.seconds[1].held) == 999


def test_a_crit_of_0_is_a_crit():
    assert run("crit(0); crit(2); damage(2)").seconds[1].hp == 15


def test_huge_amounts_stop_at_a_billion():
    effect = f"x = {BILLION}; crit(x); repeat(3, apply(mark, x), apply(mark, x, self)); "
    effect += "damage(roll(-x, x) + x + x)"
    modifiers = "add(lifesteal, stacks); scale(lifesteal, stacks); add(resist, -stacks); add(armor, -stacks)"
    duel = run(effect, NO_LUCK, status={"modifiers": modifiers})
    assert (duel.first.mark, duel.first.hp, duel.seconds[1].alive) == (BILLION, 100, False)


def test_a_long_run_of_steps_is_fine():
    assert run("lose(0.01);" * 350).seconds[1].hp == 11.5


def test_moderate_nesting_is_fine():
    assert value("(" * 20 + "+".join("1" * 20) + ")" * 20) == 20


@pytest.mark.parametrize(
    "effect",
    [
        "damage(" + "(" * 1900 + "1" + ")" * 1900 + ")",
        "(" * 3999,
        "damage(" + "-" * 3900 + "1)",
        "damage(" + "not " * 900 + "1)",
        "damage(1" + "+1" * 1900 + ")",
        "if(1," * 600 + "kill" + ")" * 600,
    ],
    ids=["brackets", "unclosed", "minus", "not", "chain", "calls"],
)
def test_deep_nesting_and_long_chains_are_refused(effect):
    with pytest.raises(PackError, match="nested more than 32 deep"):
        rigged(effect)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("damage(self" + ".hp" * 1300 + ")", "here should be units"),
        ("damage(" + "9" * 3900 + ")", "at most a billion"),
        ("kill;" * 801, "at most 4000 characters"),
    ],
    ids=["facts", "digits", "length"],
)
def test_other_outsize_cells_are_refused(effect, message):
    with pytest.raises(PackError, match=message):
        rigged(effect)
