"""The `fracas` command, run as a real process."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest


def test_sim_prints_the_documented_json(fracas):
    arguments = ["--set", "first=big,big", "--set", "second=small", "--bots", "smart,random", "--games", 7]
    report = json.loads(fracas("sim", "ships", *arguments, "--json").stdout)
    assert report.pop("seconds") > 0
    assert report.pop("hp_left") == [{"mean": 40, "sd": 0}, {"mean": 0, "sd": 0}]
    assert (report.pop("unfinished"), report.pop("warnings")) == (0, [])
    assert report == {"game": "ships", "games": 7, "wins": [7, 0], "draws": 0, "length": {"mean": 1, "sd": 0}}


def test_test_mode_plays_each_row_of_a_scenario_file(fracas, tmp_path):
    (tmp_path / "tests.csv").write_text("id,games,first,second\nrout,20,small,big\nstalemate,2,heal,heal\n")
    rout, stalemate = json.loads(fracas("sim", "ships", "--scenarios", "tests.csv", "--json").stdout)[
        "scenarios"
    ]
    assert (rout["id"], rout["wins"], stalemate["draws"], stalemate["length"]["mean"]) == (
        "rout",
        [0, 20],
        2,
        200,
    )
    assert "stalemate: 2 games" in fracas("sim", "ships", "--scenarios", "tests.csv").stdout


@pytest.mark.parametrize("flags", [[], ["--xlsx"]])
def test_a_new_pack_checks_and_holds_the_same_tables(fracas, flags):
    fracas("new", "mine", "--from", "ships", *flags)
    assert fracas("check", "mine").stdout.startswith("No faults in mine")
    ours, theirs = (json.loads(fracas("dump", name, "--json").stdout)["tables"] for name in ("mine", "ships"))
    assert ours == theirs
    assert len(ours["ships"]) == 20
    assert "empty" in fracas("new", "mine", "--from", "ships", status=1).stderr


def test_check_lists_every_fault_at_once(fracas, tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "ships"')
    (tmp_path / "ships.csv").write_text("id,hp,skills\nbig,lots,canon1\n")
    (tmp_path / "skills.csv").write_text('id,effect\ntorpedo,"chance(30%, damage(8), apply(brun, 3))"\n')
    found = fracas("check", ".", status=1).stdout
    assert (
        'skills.csv, B2 (torpedo, effect): unknown status "brun"; did you mean "burn"?\n'
        "    chance(30%, damage(8), apply(brun, 3))\n"
        "                                 ^^^^\n"
    ) in found
    assert "ships.csv, B2 (big, hp)" in found
    assert 'ships.csv, C2 (big, skills): unknown skill "canon1"; did you mean "cannon1"?' in found
    for command in (["sim", "ships", "--pack", "."], ["serve", "--pack", ".", "--no-open"], ["dump", "."]):
        assert "brun" in fracas(*command, status=1).stderr


def test_dump_survives_a_terminal_that_has_no_chinese(fracas):
    assert "\\u5927" in fracas("dump", "ships", PYTHONIOENCODING="ascii").stdout


def test_a_recorded_game_prints_and_verifies_until_it_is_damaged(fracas, tmp_path):
    file = tmp_path / "game.json"
    fracas("sim", "ships", "--games", 1, "--record", file)
    assert "damage unit=" in fracas("replay", file).stdout
    assert "verifies" in fracas("replay", file, "--verify").stdout
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace('"amount":1,', '"amount":9,', 1), encoding="utf-8")
    assert "doesn't verify: at step" in fracas("replay", file, "--verify", status=1).stderr
    file.write_text(text[:-100], encoding="utf-8")
    assert "damaged" in fracas("replay", file, status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["sim", "shps"], 1, 'unknown game "shps"; did you mean "ships"?'),
        (["sim", "ships", "--set", "first=big,bigg"], 1, 'unknown ship "bigg"'),
        (["sim", "ships", "--bots", "random,genius"], 1, 'unknown bot "genius"; choose from random, smart'),
        (["sim", "ships", "--set", "first"], 2, "KEY=VALUE"),
        (["sim", "ships", "--games", "0"], 2, "--games"),
        (["sim", "ships", "--pack", "nowhere"], 1, "nowhere: no such folder"),
        (["sim", "ships", "--record", "nowhere/game.json"], 1, "nowhere/game.json: No such file"),
        (["replay", "nothing.json"], 1, "nothing.json: No such file"),
        (["new", "mine", "--from", "shps"], 1, 'did you mean "ships"?'),
        (["serve", "--port", "0", "--data", os.devnull, "--no-open"], 1, "choose another folder with --data"),
    ],
)
def test_a_mistake_gets_a_message(fracas, arguments, status, message):
    done = fracas(*arguments, status=status)
    assert message in done.stderr
    assert not done.stdout


def test_a_port_in_use_is_named_and_nothing_is_written(fracas, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = fracas("serve", "--port", port, "--data", "data", "--no-open", status=1)
    assert f"port {port} is in use" in done.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("delay", [0.0, 0.1, 0.3])
def test_ctrl_c_stops_a_batch_and_its_workers_quietly(delay):
    command = [sys.executable, "-m", "fracas", "sim", "ships", "--games", "99000000", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as sim:
        while len(subprocess.run(["pgrep", "-P", str(sim.pid)], capture_output=True).stdout.split()) < 3:
            assert sim.poll() is None
        time.sleep(delay)
        while sim.poll() is None:
            os.killpg(sim.pid, signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                sim.wait(10)
        assert (sim.returncode, "Traceback" in sim.stderr.read()) == (130, False)


def test_help_loads_neither_rules_nor_server(fracas):
    done = fracas("--help", PYTHONPROFILEIMPORTTIME="1")
    assert all(command in done.stdout for command in ("serve", "sim", "new", "check", "dump", "replay"))
    assert "fracas.cli.sim" in done.stderr
    assert not any(module in done.stderr for module in ("fracas.games", "starlette", "socketio", "calamine"))


def test_check_gives_every_fault_as_json(fracas, tmp_path):
    fracas("new", "mod", "--from", "ships", "--mod")
    assert json.loads(fracas("check", "mod", "--json").stdout) == {"ok": True, "faults": []}
    tables = {
        "ships": "id,hp,hp_up_to,cost,icon\nbig,9,8,cheap,galeon\n",
        "effect": "id,time,keyframe,callback\na,1,2,\nb,1,,[[\n",
        "skills": 'id,effect\ncannon1,"apply(brun, 3)"\n',
    }
    for name, text in tables.items():
        (tmp_path / "mod" / f"{name}.csv").write_text(text)
    report = json.loads(fracas("check", "mod", "--json", status=1).stdout)
    assert [(fault["file"], fault["cell"], fault["severity"]) for fault in report["faults"]] == [
        ("effect.csv", "C2", "error"),
        ("effect.csv", "D3", "error"),
        ("ships.csv", "C2", "error"),
        ("ships.csv", "D2", "error"),
        ("ships.csv", "E2", "warning"),
        ("skills.csv", "B2", "error"),
    ]
    wanted = {
        "table": "skills",
        "id": "cannon1",
        "heading": "effect",
        "row": 2,
        "column": 2,
        "span": [6, 10],
    }
    assert wanted.items() <= report["faults"][-1].items()
    assert 'did you mean "galleon"' in report["faults"][-2]["message"]
