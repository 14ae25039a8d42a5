"""A pack as the JSON text that is stored, and back. A large one never holds the GIL for long."""

import json
import pickle
from functools import partial
from hashlib import sha256
from operator import call

from fracas.kernel.pack import Pack, Row, digest_of
from fracas.kernel.records import Json
from fracas.lab.workers import processes
from fracas.packs.loader import restore_pack
from fracas.server.errors import DamagedSave

# Parsing this much takes about 15 ms, in one call. Anything longer is restored in a worker process.
_LONGEST_IN_PROCESS = 1_000_000
_ROWS_A_PIECE = 1_000


def pack_text(pack: Pack) -> str:
    return json.dumps(_row_by_row(pack), separators=(",", ":"), default=call)


def _row_by_row(pack: Pack) -> Json:
    """The encoder has to call back into Python for each row, and other threads get their turns there."""
    tables = {name: [partial(_as_dict, row) for row in rows] for name, rows in pack.tables.items()}
    return _bare(pack).to_json() | {"tables": tables}


def _as_dict(row: Row) -> Json:
    return dict(row)


def _bare(pack: Pack) -> Pack:
    return Pack(pack.game, pack.name, {}, pack.images)


def with_digest(pack: Pack) -> Pack:
    """`Pack.digest` would work it out on first use, in one call of 240 ms for 25,000 rows."""
    if "digest" not in vars(pack):
        text = json.dumps(_row_by_row(pack), sort_keys=True, default=call)
        pack.digest = sha256(text.encode()).hexdigest()[:24]
    return pack


def read_pack(text: bytes, digest: str) -> Pack:
    """Raises `DamagedSave` unless the text has that digest."""
    if len(text) <= _LONGEST_IN_PROCESS:
        return _checked(text, digest)
    with processes(1) as worker:
        bare, pieces = worker.submit(_in_pieces, text, digest).result()
    tables = {name: [row for piece in table for row in pickle.loads(piece)] for name, table in pieces.items()}
    return Pack(bare.game, bare.name, tables, bare.images)


def _checked(text: bytes, digest: str) -> Pack:
    try:
        data = json.loads(text)
    except ValueError:
        data = None
    if digest_of(data) != digest:
        raise DamagedSave("the tables that this match began with have been edited or damaged")
    return restore_pack(data)


def _in_pieces(text: bytes, digest: str) -> tuple[Pack, dict[str, list[bytes]]]:
    pack = _checked(text, digest)
    pieces = {
        name: [pickle.dumps(rows[at : at + _ROWS_A_PIECE]) for at in range(0, len(rows), _ROWS_A_PIECE)]
        for name, rows in pack.tables.items()
    }
    return _bare(pack), pieces
