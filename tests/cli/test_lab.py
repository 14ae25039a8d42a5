"""The lab's commands, run as real processes."""

import json
import re
import shlex

import pytest

DUEL = ["--set", "first=middle", "--set", "second=middle", "--bots", "random", "--jobs", 1]

BOTS = """
import os, signal
from fracas import Bot, Command

class Raises(Bot):
    def choose(self):
        return self.sight.choices()[0] if self.rng.below(40) else 1 / 0

class Cheats(Bot):
    def choose(self):
        return self.sight.choices()[0] if self.rng.below(40) else Command("win")

class Interrupts(Bot):
    made = 0
    def choose(self):
        Interrupts.made += 1
        if Interrupts.made == 500:
            os.kill(os.getpid(), signal.SIGINT)
        return self.sight.choices()[0]

class Dies(Bot):
    def choose(self):
        os._exit(9)
"""

TALKER = """
from fracas import Bot
print("loading")

class Talks(Bot):
    def choose(self):
        print("thinking")
        return self.sight.choices()[0]
"""


@pytest.fixture(autouse=True)
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)


def test_balance_writes_its_reports_and_any_game_of_it_can_be_replayed(fracas, tmp_path):
    printed = json.loads(fracas("balance", "ships", *DUEL, "--games", 40, "--seed", 3, "--json").stdout)
    assert printed == json.loads((tmp_path / "reports" / "balance-ships.json").read_text())
    assert printed["summary"][0] in (tmp_path / "reports" / "balance-ships.html").read_text()
    assert (tmp_path / "reports" / "balance-ships.csv").read_text("utf-8-sig").startswith("section,name,rate")
    (match_up,) = printed["match_ups"]
    again = ["sim", "ships", *shlex.split(match_up["flags"]), "--json"]
    whole = json.loads(fracas(*again, "--games", 40, "--seed", int(match_up["first_seed"]) // 10**9).stdout)
    assert whole["wins"] == match_up["wins"]
    longest = json.loads(fracas(*again, "--only", match_up["longest_seed"], "--record", "game.json").stdout)
    assert longest["games"] == 1 and longest["length"]["mean"] > whole["length"]["mean"]
    assert json.loads((tmp_path / "game.json").read_text())["seed"] == int(match_up["longest_seed"])
    fracas("replay", "game.json", "--verify")


def test_a_figure_of_a_breakdown_is_recorded_by_its_number(fracas, tmp_path):
    printed = fracas("why", "ships", *DUEL, "--games", 5, "--language", "zh-Hans").stdout
    assert printed.startswith("每局造成")
    report = json.loads((tmp_path / "reports" / "why-ships.json").read_text())
    top = report["sources"][0]
    shown = fracas("example", "reports/why-ships.json", top["damage"]["example"]).stdout
    assert re.search(rf"damage .* cause=\w+:{top['id']}", shown)
    seed = report["examples"][top["damage"]["example"] - 1]["seed"]
    assert json.loads((tmp_path / "game.json").read_text())["seed"] == int(seed)
    assert "has the examples 1 to" in fracas("example", "reports/why-ships.json", 999, status=1).stderr


def test_a_tuned_mod_is_small_and_diff_tells_ci_that_it_differs(fracas, tmp_path):
    duel = [
        "--set",
        "first=middle",
        "--set",
        "second=small",
        "--bots",
        "random",
        "--jobs",
        1,
        "--precision",
        6,
    ]
    fracas(
        "tune", "ships", "ships.small.hp=5..25", "--target", "40..60", "--trials", 6, "--write", "even", *duel
    )
    assert re.fullmatch(r"id,hp\nsmall,1\d\n", (tmp_path / "even" / "ships.csv").read_text("utf-8-sig"))
    assert "really moved: side 0" in fracas("diff", "ships", "even", *duel, status=3).stdout
    assert "No difference" in fracas("diff", "even", "even", *duel).stdout
    assert (
        "already exists"
        in fracas("tune", "ships", "ships.small.hp=5..25", "--write", "even", status=1).stderr
    )


def test_a_tuning_that_changes_nothing_leaves_no_mod_in_the_way(fracas, tmp_path):
    fracas("tune", "ships", "ships.big.hp=10..30", "--trials", 1, "--games", 1, *DUEL)
    assert not (tmp_path / "tuned").exists()


def test_likely_slips_are_told_what_to_write(fracas):
    assert 'did you mean "ships"' in fracas("balance", "shps", status=1).stderr
    tuning = "tune", "ships", "ships.big.hp=10..30", "--target", "0.45..0.55"
    assert "such as 45..55" in fracas(*tuning, status=2).stderr


def test_a_sweep_prints_a_row_for_each_value(fracas):
    printed = fracas("sweep", "ships", "ships.middle.hp=4,12", *DUEL, "--games", 20).stdout
    assert re.findall(r"^  side 0 +(\d+) ", printed, re.MULTILINE) == ["4", "12"]


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Raises", r"raised ZeroDivisionError.* at bots.py, line 7"),
        ("Cheats", r"chose Command\('win'\), which is illegal"),
    ],
)
def test_a_faulty_bot_is_reported_with_a_seed_that_shows_it_again(fracas, bot, words):
    told = fracas("balance", "ships", *DUEL, "--bots", f"random,bots.py:{bot}", "--jobs", 2, status=1).stderr
    assert re.match(rf'seed \d+: the bot "bots.py:{bot}" in seat 1 {words}', told)
    assert fracas(*shlex.split(told.partition(": fracas ")[2]), status=1).stderr == told


def test_a_worker_that_dies_ends_the_run_with_a_message(fracas):
    assert (
        "a worker process was killed or crashed"
        in fracas("sim", "ships", "--bots", "bots.py:Dies", "--jobs", 2, status=1).stderr
    )


@pytest.mark.parametrize("flags", [["sim", "--record", "game.json"], ["balance"], ["balance", "--jobs", 2]])
def test_what_a_bot_prints_stays_out_of_the_json(fracas, tmp_path, flags):
    (tmp_path / "talker.py").write_text(TALKER)
    done = fracas(flags[0], "ships", *DUEL, "--bots", "talker.py:Talks", "--games", 2, "--json", *flags[1:])
    report = json.loads(done.stdout)
    assert report.get("run", report)["games"] == 2
    assert "loading" in done.stderr and "thinking" in done.stderr


@pytest.mark.parametrize("command", ["sim", "balance"])
def test_ctrl_c_reports_what_has_finished(fracas, command):
    done = fracas(
        command, "ships", *DUEL, "--bots", "random,bots.py:Interrupts", "--games", 10**6, "--json", status=130
    )
    report = json.loads(done.stdout)
    assert 0 < report.get("run", report)["games"] < 10**6
