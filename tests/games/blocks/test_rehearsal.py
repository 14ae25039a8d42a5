"""`fracas test` on two boards."""

import pytest

from tests.games.mods import mod
from tests.games.verdicts import verdicts

HEAT = {"id": "heat", "kind": "pool", "max": 5, "triggers": "on(clear, gain(heat, 2))"}
PASSING = [
    ("", "", "clear(4)", "self.score == 400 and target.garbage == 3 and self.heat == 2"),
    ("", "", "clear(1); clear(1); wait(3.1); clear(1)", "self.score == 100 + 150 + 100 and self.heat == 5"),
    ("mayhem", "", "clear(4); clear(2, target)", "self.charge == 4 and target.queued == 3 - 1"),
    (
        "mayhem",
        "set(self.charge, 7)",
        "play(double); clear(3)",
        "self.charge == 1 + 3 and target.queued == 4",
    ),
    ("mayhem", "", "play(freeze); wait(4.9); expect(target.frozen > 0); wait(0.1)", "target.frozen == 0"),
    (
        "mayhem",
        "",
        "clear(4, target); wait(0.5); drop; expect(self.garbage == 3); play(bomb)",
        "self.garbage == 0",
    ),
]


def run(*tests):
    names = ("preset", "given", "do", "expect")
    rows = [{"id": f"t{at}", **dict(zip(names, test, strict=True))} for at, test in enumerate(tests)]
    return verdicts(mod("blocks", stats=[HEAT], tests=rows))


def test_skills_items_clears_and_time_follow_the_real_rules():
    assert run(*PASSING) == [""] * len(PASSING)


@pytest.mark.parametrize(
    ("preset", "do", "problem"),
    [
        ("mayhem", "play(double)", "the first board can't pay for"),
        ("", "play(bomb)", "is not in this test's preset"),
        ("", "clear(9)", "from 1 to 5 lines"),
        ("", "apply(frozen, 2); clear(2)", "but target.garbage was 1"),
    ],
)
def test_a_failure_says_why(preset, do, problem):
    assert problem in run((preset, "", do, "target.garbage == 0"))[0]
