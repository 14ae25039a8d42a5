"""The example plugin, laid out as pip would install it."""

import tomllib
from pathlib import Path

NIM = Path(__file__).parents[1] / "examples" / "nim"


def install_nim(folder):
    """Gives the folders to put on the path."""
    games = tomllib.loads((NIM / "pyproject.toml").read_text())["project"]["entry-points"]["fracas.games"]
    info = folder / "nim-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: nim\nVersion: 1\n")
    entries = "".join(f"{name} = {home}\n" for name, home in games.items())
    (info / "entry_points.txt").write_text(f"[fracas.games]\n{entries}")
    return folder, NIM
