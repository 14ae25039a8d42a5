"""A pack as a replay carries it: compressed, and without the rows that one of its game's baselines has.

A baseline is a copy of a pack that came with Fracas, in the folder `baselines` beside the game's own. It is
never changed or removed, since replays depend on it.
To add one: fracas dump PACK --json | gzip > PACK-2.json.gz
"""

import gzip
import json
import zlib
from base64 import b64decode, b64encode
from functools import cache
from pathlib import Path
from typing import TypeAlias

from fracas.kernel.errors import BadFile
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game, game_names

_Tables: TypeAlias = dict[str, list[dict[str, Json]]]

_ENDING = ".json.gz"
_MOST_BYTES = 64_000_000


def shrunk(pack: Json) -> Json:
    """Each table is a list of pieces: a row, or the place of a baseline's row with the cells that differ.

    The place is counted on from that of the piece before, so that a long run of them compresses to nothing.
    """
    tables: _Tables = pack["tables"]
    baselines = {name: _read(file) for name, file in _baselines(pack["game"]).items()}
    name = max(baselines, key=lambda name: _rows_in_common(tables, baselines[name]), default=None)
    base = baselines[name] if name else {}
    pieces = {table: _pieces(rows, base.get(table, [])) for table, rows in tables.items()}
    packed = b64encode(zlib.compress(json.dumps(pieces, separators=(",", ":")).encode())).decode()
    return {key: value for key, value in pack.items() if key != "tables"} | {
        "baseline": name,
        "delta": packed,
    }


def expanded(pack: Json) -> Json:
    """The inverse of `shrunk`. A pack with its `tables` is whole already. Raises `BadFile`."""
    if not isinstance(pack, dict) or "delta" not in pack:
        return pack
    try:
        name, files = pack.get("baseline"), _baselines(pack["game"])
        if name is not None and name not in files:
            raise BadFile("its pack builds on one that this Fracas doesn't have; upgrade to open it")
        base = _read(files[name]) if name else {}
        pieces = json.loads(zlib.decompressobj().decompress(b64decode(pack["delta"]), _MOST_BYTES))
        tables = {table: _rows(each, base.get(table, [])) for table, each in pieces.items()}
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError):
        raise BadFile("its pack can't be unpacked") from None
    return {key: value for key, value in pack.items() if key not in ("baseline", "delta")} | {
        "tables": tables
    }


def _pieces(rows: list[dict[str, Json]], base: list[dict[str, Json]]) -> list[Json]:
    places, last = {row["id"]: at for at, row in enumerate(base)}, 0
    pieces: list[Json] = []
    for row in rows:
        at = places.get(row["id"])
        if at is None or not base[at].keys() <= row.keys():
            pieces.append(row)
            continue
        # As text, since 1, 1.0 and True are equal.
        cells = {key: cell for key, cell in row.items() if repr(cell) != repr(base[at].get(key, ...))}
        pieces.append([at - last, cells])
        last = at
    return pieces


def _rows(pieces: list[Json], base: list[dict[str, Json]]) -> list[dict[str, Json]]:
    if sum(isinstance(piece, list) for piece in pieces) > len(base):
        raise ValueError("a small file could otherwise ask for any amount of memory")
    rows, at = [], 0
    for piece in pieces:
        if isinstance(piece, list):
            at += piece[0]
        rows.append(base[at] | piece[1] if isinstance(piece, list) else piece)
    return rows


def _rows_in_common(tables: _Tables, base: _Tables) -> int:
    return sum(
        len({row["id"] for row in rows} & {row["id"] for row in base.get(name, ())})
        for name, rows in tables.items()
    )


def _baselines(game: str) -> dict[str, Path]:
    folder = find_game(game).pack_folder if game in game_names() else None
    files = sorted(folder.with_name("baselines").glob(f"*{_ENDING}"), reverse=True) if folder else []
    return {file.name.removesuffix(_ENDING): file for file in files}


@cache
def _read(file: Path) -> _Tables:
    tables: _Tables = json.loads(gzip.decompress(file.read_bytes()))["tables"]
    return tables
