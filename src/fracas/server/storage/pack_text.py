"""A pack as the JSON text that is stored, and back. A large one never holds the GIL for long."""

import json
import pickle

from fracas.kernel.pack import Pack, digest_of
from fracas.packs.loader import restore_pack
from fracas.server.background import IN_BROWSER
from fracas.server.errors import DamagedSave

# Parsing this much takes about 15 ms, in one call. Anything longer is restored in a worker process.
_LONGEST_IN_PROCESS = 1_000_000
_ROWS_A_PIECE = 1_000


def pack_text(pack: Pack) -> str:
    return pack.dumps(separators=(",", ":"))


def read_pack(text: bytes, digest: str) -> Pack:
    """Raises `DamagedSave` unless the text has that digest."""
    if len(text) <= _LONGEST_IN_PROCESS or IN_BROWSER:
        return _checked(text, digest)
    from fracas.lab.workers import processes

    with processes(1) as worker:
        bare, pieces = worker.submit(_in_pieces, text, digest).result()
    tables = {name: [row for piece in table for row in pickle.loads(piece)] for name, table in pieces.items()}
    return Pack(bare.game, bare.name, tables, bare.media)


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
    return Pack(pack.game, pack.name, {}, pack.media), pieces
