"""A formula that runs but can't be what was meant is refused in a folder, and still opens in a save."""

import pytest

import fracas
from fracas.kernel.errors import PackError
from fracas.packs.loader import inspect
from tests.combat.probe import run
from tests.games.mods import mod, write_mod

SHARES = [
    *(("ships", f"add({stat}, 25)") for stat in ("evasion", "resist", "reflect", "lifesteal")),
    ("ships", "add(evasion, -25)"),
    ("ships", "at_most(resist, 25)"),
    ("ships", "add(evasion, stacks * 25)"),
    ("ships", "add(evasion, if(self.hp < 5, 25, 10%))"),
    ("ships", "if(self.hp < 5, add(evasion, 25))"),
    ("arena", "add(power, 25)"),
]


@pytest.mark.parametrize(("game", "modifiers"), SHARES)
def test_a_share_needs_its_percent_sign(game, modifiers):
    with pytest.raises(PackError, match='25 needs a percent sign; did you mean "25%"'):
        mod(game, statuses=[{"id": "mark", "modifiers": modifiers}])


@pytest.mark.parametrize("effect", ["drift(-25, 0)", "chance(stacks * 25, kill)", "p = 25; chance(p, kill)"])
def test_so_does_a_verbs_share(effect):
    with pytest.raises(PackError, match='did you mean "25%"'):
        mod("party", statuses=[{"id": "mark", "triggers": f"on(turn, {effect})"}])


@pytest.mark.parametrize(
    "amount",
    ["25%", "0.25", "1", "200%", "25 / 100", "25 * 1%", "stacks * 10%", "self.hp < 5", "1 - 2 / self.hp"],
)
def test_a_true_share_loads(amount):
    modifiers = f"add(evasion, {amount}); scale(evasion, 2); add(armor, 25)"
    assert mod("ships", statuses=[{"id": "mark", "modifiers": modifiers}]).rows("statuses")["mark"]


@pytest.mark.parametrize(
    "divisor", ["0", "0%", "0.0", "-0", "(2 - 2)", "floor(0.5)", "(1 / 100000)", "(lines * 0)"]
)
def test_a_divisor_that_is_always_0_is_refused(divisor):
    with pytest.raises(PackError, match="this divides by 0"):
        mod("blocks", presets=[{"id": "classic", "score": f"lines / {divisor}"}])


@pytest.mark.parametrize(
    ("column", "cell"), [("modifiers", "add(evasion, 25)"), ("triggers", "on(hurt, heal(5 / 0))")]
)
def test_a_save_opens_with_the_slip_that_it_was_played_with(column, cell):
    save = fracas.start("ships", seed=1).save()
    save["pack"]["tables"]["passives"][0][column] = cell
    assert fracas.load(save).save() == save


def test_a_variable_that_stays_0_is_no_divisor_but_one_that_is_set_again_is():
    with pytest.raises(PackError, match="this divides by 0"):
        run("n = 0; damage(5 / n)")
    assert run("n = 0; repeat(3, if(n > 0, apply(up, 6 / n, self)); n = n + 1)").first.up == 9


def test_attacker_outside_a_trigger_is_warned_of(tmp_path):
    [fault] = inspect(
        write_mod(tmp_path, "ships", skills=[{"id": "cannon1", "effect": "damage(1, attacker)"}])
    ).faults
    assert fault.warning
    assert "is nobody outside a trigger" in fault.message


@pytest.mark.parametrize(
    ("setting", "total"),
    [("repeat(3, n = n + 2)", 7), ("if(self.hp > 1, n = 4, n = 5)", 4), ("chance(100%, n = 9)", 9)],
)
def test_a_variable_can_be_set_again_inside_any_verb(setting, total):
    assert run(f"n = 1; {setting}; apply(up, n, self)").first.up == total
