"""Fracas as users get it: what `make run` installs, and `pip install` from git with no compiler."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.guest import Guest
from tests.serving import Server

ROOT = Path(__file__).parents[2]
CAN_COMPILE = os.environ.get("FRACAS_COMPILE", "1" if shutil.which("cc") else "0") == "1"


def output(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def each_install_alone(monkeypatch):
    """`make test` puts the wheel's modules in front of every Python's own."""
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def app():
    """The `bin` folder into which `make run` installs the wheel."""
    output("make", "app", cwd=ROOT)
    return ROOT / ".build" / "app" / "bin"


def assert_serves_the_whole_game(fracas, folder):
    with Server(folder, fracas=[fracas]) as server:
        guest = Guest(server)
        try:
            assets = re.findall(r'(?:src|href)="\.?(/assets/[^"]+)"', guest.http.get("/").text)
            assert assets and all(guest.http.get(asset).status_code == 200 for asset in assets)
            digest = guest.ask("create", game="ships")["pack"]
            assert guest.http.get(f"/api/packs/{digest}/codex").json()["icons"]
            assert guest.play_out()["view"]["stage"] == "over"
        finally:
            guest.close()


def test_the_wheel_is_compiled_and_serves_from_any_folder(app, tmp_path):
    assert output(app / "fracas", "--version").endswith("(compiled)\n" if CAN_COMPILE else "(uncompiled)\n")
    assert_serves_the_whole_game(app / "fracas", tmp_path)


def test_both_builds_give_identical_events_from_the_same_seed(app):
    assert output(sys.executable, "-m", "fracas", "--version").endswith("(uncompiled)\n")
    script = Path(__file__).with_name("playthroughs.py")
    ours = output(sys.executable, script)
    assert ours.count('"type":"end"') == 12
    assert output(app / "python", script) == ours


@pytest.mark.parametrize("game", ["nim", "overheat"])
def test_an_uncompiled_plugin_runs_on_the_wheel(app, tmp_path, game):
    output(app / "python", "-m", "pip", "install", "--target", tmp_path, ROOT / "examples" / game)
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    conform = f"from fracas.conformance import *; print(len([check(Subject({game!r})) for check in CHECKS]))"
    assert int(output(app / "python", "-c", conform, env=env)) >= 10
    batch = output(app / "fracas", "sim", game, "--games", "50", "--jobs", "2", env=env)
    assert f"{game}: 50 games" in batch


def test_an_uncompiled_verb_runs_on_the_wheel(app):
    assert output(app / "python", Path(__file__).with_name("plugin_verb.py")) == "[5, 2.5]\n"


@pytest.mark.source
def test_pip_installs_from_git_without_a_compiler(tmp_path):
    output(sys.executable, "-m", "venv", tmp_path / "venv")
    env = {name: value for name, value in os.environ.items() if not name.startswith("FRACAS_")} | {
        "CC": "false"
    }
    installed = tmp_path / "venv" / "bin"
    output(installed / "pip", "install", "-c", ROOT / "constraints.txt", f"git+{ROOT.as_uri()}", env=env)
    assert output(installed / "fracas", "--version").endswith("(uncompiled)\n")
    assert_serves_the_whole_game(installed / "fracas", tmp_path)


@pytest.mark.parametrize(
    ("hidden", "named"), [("python3", "Python 3.11"), ("node", "Node 20"), ("npm", "npm")]
)
def test_make_names_a_missing_prerequisite(tmp_path, hidden, named):
    tools = {
        "python3": sys.executable,
        **{name: shutil.which(name) for name in ("node", "npm", "sh", "find")},
    }
    for name, path in tools.items():
        if name != hidden:
            (tmp_path / name).symlink_to(os.path.realpath(path))
    done = subprocess.run(
        [shutil.which("make"), "prerequisites"],
        cwd=ROOT,
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert [line for line in done.stderr.splitlines() if "needs" in line] == [done.stderr.splitlines()[0]]
    assert done.stderr.startswith(f"Fracas needs {named}")
