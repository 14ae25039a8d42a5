"""Plugins, laid out as pip would install them. Each function gives the folders to put on the path."""

import shutil
import tomllib
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"


def install_nim(folder):
    return _install_example(folder, "nim")


def install_overheat(folder):
    return _install_example(folder, "overheat")


def _install_example(folder, name):
    project = tomllib.loads((EXAMPLES / name / "pyproject.toml").read_text())["project"]
    _install(folder, name, project["entry-points"]["fracas.games"])
    return folder, EXAMPLES / name


def install_whispers(folder):
    shutil.copy(Path(__file__).with_name("whispers.py"), folder)
    _install(folder, "whispers", {"whispers": "whispers:Whispers"})
    return (folder,)


def install_bells(folder):
    shutil.copy(Path(__file__).with_name("bells.py"), folder)
    _install(folder, "bells", {"bells": "bells:Bells", "belfry": "bells:Belfry"})
    return (folder,)


def _install(folder, package, games):
    info = folder / f"{package}-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    entries = "".join(f"{name} = {home}\n" for name, home in games.items())
    (info / "entry_points.txt").write_text(f"[fracas.games]\n{entries}")
