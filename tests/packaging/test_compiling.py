"""What the build does to a module before mypyc sees it, and what it assumes of mypyc's output."""

import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest

from fracas.games.ships import tables
from fracas.games.ships.rules import ship, stats
from scripts.expand import expanded

pytestmark = pytest.mark.source

ROOT = Path(__file__).parents[2]


def test_mypyc_still_names_its_functions_as_the_build_expects(tmp_path):
    requires = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    assert f"mypy=={version('mypy')}" in requires
    (tmp_path / "dice.py").write_text("class Die:\n    def roll(self) -> int:\n        return 4\n")
    (tmp_path / "cups.py").write_text("")
    script = f"import sys; sys.path.append({str(ROOT)!r}); from scripts.compile import write_c; "
    subprocess.run(
        [sys.executable, "-c", script + "write_c(['dice.py', 'cups.py'], {'dice': ['Die.roll']})"],
        cwd=tmp_path,
        check=True,
    )
    (header,) = tmp_path.rglob("__native_internal*.h")
    assert "inline __attribute__((always_inline)) CPyTagged CPyDef_dice___Die___roll(" in header.read_text()
    assert 'optimize("O0"))) char CPyDef_dice_____top_level__(' in header.read_text()


@pytest.mark.parametrize(
    ("module", "gained"),
    [
        (stats, f"ON_FIRE: Final = {stats.ON_FIRE};"),
        (ship, "self.disabled = source.disabled"),
        (tables, "    cooldown: i64 = 0"),
    ],
)
def test_a_declaration_is_written_out_and_every_function_keeps_its_line(module, gained):
    source = Path(module.__file__).read_text()
    lines = expanded(module, source).splitlines()
    assert any(gained in line for line in lines)
    assert [at for at, line in enumerate(source.splitlines()) if "def " in line and lines[at] != line] == []
