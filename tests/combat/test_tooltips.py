"""A cell read out in words."""

import pytest

import fracas
from tests.combat.probe import rigged


def codex(pack):
    return fracas.start("ships", pack=pack).game.codex(pack, "en")


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("chance(50%, damage(2))", "50% chance to deal 2 damage."),
        ("chance(50%, damage(2), heal(1, self))", "50% chance to deal 2 damage and regain 1 HP."),
        ("chance(50%, damage(2)); damage(1)", "50% chance to deal 2 damage. Either way, deal 1 damage."),
        ("pick(40%, damage(2)); damage(1)", "40% chance to deal 2 damage. Either way, deal 1 damage."),
        ("damage(1); chance(50%, damage(2))", "Deal 1 damage. 50% chance to deal 2 damage."),
    ],
)
def test_a_tooltip_says_which_steps_hang_on_a_chance(effect, text):
    assert next(entry.text for entry in codex(rigged(effect)).abilities if entry.id == "test") == text


def test_a_tooltip_names_the_attacker():
    pack = rigged(status={"triggers": "on(hurt, damage(2, attacker))"})
    assert "deal 2 damage to the attacker" in next(e.text for e in codex(pack).statuses if e.id == "mark")
