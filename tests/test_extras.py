import shlex
import subprocess
import sys
from importlib.metadata import requires

import pytest

from fracas.extras import install_command


@pytest.mark.parametrize(
    ("extra", "names"),
    [
        ("tune", ["optuna"]),
        ("meta", ["scipy"]),
        ("dask", ["dask[distributed]"]),
        ("envs", ["gymnasium", "numpy", "pettingzoo"]),
    ],
)
def test_the_command_installs_the_extras_requirements_in_this_python(monkeypatch, extra, names):
    monkeypatch.setattr(sys, "executable", "/my games/bin/python")
    words = shlex.split(install_command(extra))
    assert words[:4] == ["/my games/bin/python", "-m", "pip", "install"]
    assert [word.partition(">=")[0] for word in words[4:]] == names
    assert set(words[4:]) <= {line.partition(";")[0] for line in requires("fracas")}


def test_without_pip_the_command_is_uvs(monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    assert shlex.split(install_command("tune"))[:5] == ["uv", "pip", "install", "--python", sys.executable]


@pytest.mark.parametrize(
    ("module", "extra", "arguments"),
    [
        ("optuna", "tune", ["tune", "ships", "ships.big.hp=10..30"]),
        ("distributed", "dask", ["sim", "ships", "--scheduler", "tcp://127.0.0.1:1"]),
    ],
)
def test_a_command_that_needs_an_extra_says_how_to_install_it(module, extra, arguments):
    program = f"import sys; sys.modules['{module}'] = None; from fracas.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
    assert done.returncode == 1 and install_command(extra) in done.stderr
