"""The database's tables, and how those of an earlier Fracas are brought up to date."""

import json
from collections.abc import Callable

from fracas.kernel.records import Json
from fracas.server.errors import StorageError
from fracas.server.json_text import to_json
from fracas.server.storage.cipher import Cipher
from fracas.server.storage.database import Transaction
from fracas.server.storage.secrets import FINGERPRINT, set_secret

# Applied in order, and counted by `PRAGMA user_version`. Never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE packs (digest TEXT PRIMARY KEY, data TEXT NOT NULL);
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        pack TEXT NOT NULL REFERENCES packs,
        options TEXT NOT NULL,
        record TEXT NOT NULL,
        length INTEGER NOT NULL,
        ranks TEXT NOT NULL,
        updated REAL NOT NULL,
        save BLOB NOT NULL
    );
    CREATE TABLE openings (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, view TEXT NOT NULL);
    CREATE TABLE steps (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (room, number)
    );
    CREATE TABLE listings (
        profile TEXT NOT NULL,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (profile, room)
    );
    CREATE INDEX listings_by_room ON listings (room)
    """,
    """
    CREATE TABLE careers (
        profile TEXT NOT NULL,
        game TEXT NOT NULL,
        pack TEXT NOT NULL,
        data TEXT NOT NULL,
        room TEXT UNIQUE REFERENCES rooms ON DELETE SET NULL,
        PRIMARY KEY (profile, game, pack)
    )
    """,
    """
    CREATE TABLE backups (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, save BLOB NOT NULL)
    """,
    """
    CREATE TABLE step_blocks (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        size INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (room, number)
    );
    CREATE INDEX rooms_by_pack ON rooms (pack);
    CREATE TABLE profile_codes (code TEXT PRIMARY KEY, profile TEXT NOT NULL UNIQUE);
    CREATE TABLE owner_profiles (profile TEXT PRIMARY KEY, chosen INTEGER NOT NULL);
    -- Where only one profile has ever played, it is the owner's.
    INSERT INTO owner_profiles
        WITH known AS (SELECT profile FROM listings UNION SELECT profile FROM careers)
        SELECT profile, 0 FROM known WHERE (SELECT count(*) FROM known) = 1
    """,
    """
    CREATE TABLE processes (
        id TEXT PRIMARY KEY,
        started REAL NOT NULL,
        seen REAL NOT NULL,
        space INTEGER NOT NULL,
        has_studio INTEGER NOT NULL,
        health TEXT NOT NULL,
        public_rooms TEXT NOT NULL
    );
    CREATE TABLE leases (
        room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        process TEXT NOT NULL,
        token INTEGER NOT NULL
    );
    CREATE INDEX leases_by_process ON leases (process);
    CREATE TABLE offers (pack TEXT PRIMARY KEY REFERENCES packs)
    """,
)
# Each comes after those that it refers to. The other tables say only how running processes stand.
DATA_TABLES = (
    *("secrets", "packs", "rooms", "openings", "steps", "step_blocks", "backups"),
    *("listings", "careers", "profile_codes", "owner_profiles"),
)
# From this version on, saves and steps are encrypted.
_ENCRYPTED = 3


def version_in(db: Transaction, name: object) -> int:
    """Refuses a database, called `name`, that is from a newer Fracas."""
    version = int(db.execute("PRAGMA user_version").fetchall()[0][0])
    if version > len(MIGRATIONS):
        raise StorageError(f"{name} is from a newer Fracas; upgrade Fracas to use it")
    return version


def make_tables(db: Transaction, found: int, wanted: int = len(MIGRATIONS)) -> None:
    for number, script in list(enumerate(MIGRATIONS, 1))[found:wanted]:
        for statement in script.split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version={number}")


def migrate(db: Transaction, found: int, cipher_for: Callable[[str | None], Cipher]) -> Cipher:
    """From the version `found`, within a transaction. `cipher_for` is given its key's fingerprint."""
    make_tables(db, found)
    known = db.execute("SELECT value FROM secrets WHERE name = ?", (FINGERPRINT,)).fetchall()
    cipher = cipher_for(known[0][0] if known else None)
    set_secret(db, FINGERPRINT, cipher.fingerprint)
    if 0 < found < _ENCRYPTED:
        _encrypt_all(db, cipher)
    return cipher


def write_save(db: Transaction, cipher: Cipher, code: str, contents: Json) -> None:
    """The save, and a second copy in pages of its own, from which a damaged one is put right."""
    text = to_json(contents).encode()
    save, backup = cipher.encrypt_bytes(text, f"save {code}"), cipher.encrypt_bytes(text, f"backup {code}")
    db.execute("UPDATE rooms SET save = ? WHERE code = ?", (save, code))
    db.execute(
        "INSERT INTO backups VALUES (?, ?) ON CONFLICT (room) DO UPDATE SET save = excluded.save",
        (code, backup),
    )


def _encrypt_all(db: Transaction, cipher: Cipher) -> None:
    """What doesn't parse is left as it is, and so reads as damaged."""
    whole = "SELECT code, record, pack, save FROM rooms WHERE json_valid(record) AND json_valid(save)"
    for code, record, pack, save in db.execute(whole).fetchall():
        write_save(db, cipher, code, {"record": json.loads(record), "pack": pack, "save": json.loads(save)})
    for code, number, data in db.execute("SELECT * FROM steps WHERE json_valid(data)").fetchall():
        encrypted = cipher.encrypt(json.loads(data), f"step {code} {number}")
        db.execute("UPDATE steps SET data = ? WHERE room = ? AND number = ?", (encrypted, code, number))
