"""Plugins, laid out as pip would install them. Each function gives the folders to put on the path."""

import shutil
import tomllib
from pathlib import Path

NIM = Path(__file__).parents[1] / "examples" / "nim"


def install_nim(folder):
    games = tomllib.loads((NIM / "pyproject.toml").read_text())["project"]["entry-points"]["fracas.games"]
    _install(folder, "nim", games)
    return folder, NIM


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
