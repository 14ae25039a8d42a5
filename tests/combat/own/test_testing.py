"""Tests as rows: how luck is forced, and what a failure says."""

import json
import subprocess
import sys

import pytest

from fracas.kernel.registry import find_game
from tests.combat.own.rows import holds, verdict
from tests.games.mods import mod, write_mod

GAMBLE = [{"id": "shot", "effect": "chance(30%, damage(roll(1, 9)))"}]


@pytest.mark.parametrize(
    ("luck", "hp"), [("", 100), ("no", 100), ("yes", 95), ("yes 7", 93), ("yes high", 91)]
)
def test_luck_falls_as_written_and_then_as_is_likeliest(luck, hp):
    assert holds("play(shot)", f"target.hp == {hp}", luck=luck, skills=GAMBLE)


@pytest.mark.parametrize(
    ("do", "expect", "luck", "problem"),
    [
        (
            "play(shot)",
            "self.alive and target.hp == 100 - 3",
            "yes",
            "expected target.hp == 100 - 3, but target.hp was 95",
        ),
        ("", "not can(shot)", "", "expected not can(shot), but that was not so"),
        ("", "target.kind == big", "", "expected target.kind == big, but target.kind was hulk"),
        ("expect(self.hp < 5); play(shot)", "1", "", "expected self.hp < 5, but self.hp was 100"),
        ("play(shot)", "1", "4", 'luck 1 is "4", but a chance of 30% was rolled; write yes or no'),
        ("play(shot)", "1", "yes 10", 'luck 2 is "10", but a number from 1 to 9 was rolled'),
        ("play(shot)", "1", "no no", "luck has 2 outcomes, but only 1 were needed"),
        ("play(cannon1)", "1", "", "hulk (ally 1) doesn't have Swivel Gun"),
        ("play(shot, self)", "1", "", "hulk (ally 1) can't aim shot at hulk (ally 1)"),
        ("damage(1, enemy(2))", "1", "", "there is no unit 2 on a side of 1"),
        ("set(self.alive, 0)", "1", "", "self.alive can't be set"),
        ("repeat(1000, wait(1))", "1", "", "a test can last at most 600"),
    ],
)
def test_a_failure_says_what_was_expected_and_what_happened(do, expect, luck, problem):
    result = verdict(do, expect, luck=luck, skills=GAMBLE)
    assert not result.ok and result.problem.startswith(problem)


def test_a_failure_says_why_with_each_modifier_hook_and_rounding():
    passives = [{"id": "keen_eye", "triggers": "before(hit, amount = amount + 0.25)"}]
    scene = {"game": "party", "first": "wren", "second": "wolf", "passives": passives}
    result = verdict(
        "crit(2); strike(100%)", "target.hp == 1", given="apply(inspired, 2, self)", luck="90", **scene
    )
    lines = [line.strip() for line in result.message().splitlines()]
    wanted = [
        "expected target.hp == 1, but target.hp was 5",
        "The damage at 100% power: 45.1",
        "The casters' total attack: 41",
        "Base: 33",
        "Courage: ×1.25",
        "90–110: 90",
        "After a critical hit of ×2: 90.2",
        "After Keen Eye: 90.45",
        "Rounded: 90",
    ]
    assert [line for line in lines if line in wanted] == wanted


def log_of(game, **test):
    pack = mod(game, tests=[{"id": "it", "expect": "0", **test}])
    (run,) = find_game(game).test_runs(pack, "en")
    return [line.label for line in run.log()]


@pytest.mark.parametrize("chance", ["15%", "7%", "12.5%"])
def test_a_log_gives_a_chance_as_a_percentage(chance):
    (line,) = verdict(f"chance({chance}, damage(1))", "0").log
    assert line.label == f"it: a chance of {chance} doesn't come up"


def test_a_log_of_blocks_tells_of_clears_garbage_and_items():
    test = {"preset": "mayhem", "do": "clear(3); wait(1); drop(target); play(bomb, self, target)"}
    assert log_of("blocks", **test) == [
        "the first board clears lines: 3, for a score of 300 and an attack of 2",
        "the first board sends the second board garbage rows that wait: 2",
        "the second board locks piece 1",
        "the second board gains garbage rows: 2",
        "the second board uses Bomb",
        "the second board loses garbage rows: 2",
    ]


def test_a_log_of_dungeon_tells_what_was_used():
    assert log_of("dungeon", first="seer", second="rat", do="play(consumable_def_a)") == [
        "Healing Draught is used",
        "Seer (ally 1) regains 2 HP from Healing Draught, and has 24",
    ]


def test_the_command_reports_each_test_and_exits_1_on_a_failure(tmp_path):
    def run(*tests):
        rows = [
            {"id": id, "first": "big", "second": "big", "do": "play(cannon1)", "expect": cell}
            for id, cell in tests
        ]
        command = [sys.executable, "-m", "fracas", "test", write_mod(tmp_path, "ships", tests=rows), "--json"]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, json.loads(done.stdout)

    good = {"id": "good", "ok": True, "message": ""}
    assert run(("good", "target.hp == 19")) == (0, {"passed": 1, "failed": 0, "tests": [good]})
    code, report = run(("good", "target.hp == 19"), ("bad", "target.hp == 18"))
    assert (code, report["passed"], report["failed"], report["tests"][1]["ok"]) == (1, 1, 1, False)
    assert report["tests"][1]["message"].startswith("expected target.hp == 18, but target.hp was 19\n")
