"""The secrets that a server gives out. They are kept, so that they still work after a restart."""

import secrets
import sqlite3

OWNER = "owner"
BATTLE_KEY = "battles"


def replace_secret(db: sqlite3.Connection, name: str) -> str:
    secret = secrets.token_urlsafe(16)
    db.execute("INSERT OR REPLACE INTO secrets VALUES (?, ?)", (name, secret))
    return secret
