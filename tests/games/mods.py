"""Mod packs written from rows."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.kernel.pack import Pack
from fracas.packs.loader import load_pack

Rows = Sequence[Mapping[str, object]]


def write_mod(folder: Path, game: str, **tables: Rows) -> Path:
    """A pack folder that extends a game with these rows."""
    (folder / "pack.toml").write_text(f'extends = "{game}"\n')
    for name, rows in tables.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
            writer.writeheader()
            writer.writerows(rows)
    return folder


def mod(game: str, **tables: Rows) -> Pack:
    with TemporaryDirectory() as folder:
        return load_pack(write_mod(Path(folder), game, **tables))
