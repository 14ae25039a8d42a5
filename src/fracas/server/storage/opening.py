"""Reads `--database`. PostgreSQL's library is an extra, so nothing else imports it until this has passed."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from fracas.extras import install_command
from fracas.server.errors import StorageError

if TYPE_CHECKING:
    from fracas.server.storage.postgres import Address


def address_of(url: str) -> "Address":
    if find_spec("psycopg") is None:
        raise StorageError(f"--database needs the extra postgres; run: {install_command('postgres')}")
    from fracas.server.storage.postgres import Address

    return Address(url)
