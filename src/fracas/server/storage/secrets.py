"""The secrets that a server gives out. They are kept, so that they still work after a restart."""

import secrets

from fracas.server.storage.database import Transaction

OWNER = "owner"
BATTLE_KEY = "battles"
# The fingerprint of the key that the saves are encrypted with.
FINGERPRINT = "key"


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def set_secret(db: Transaction, name: str, value: str) -> None:
    db.execute(
        "INSERT INTO secrets VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        (name, value),
    )
