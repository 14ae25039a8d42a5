"""`fracas backup`, `restore`, `new-secret` and `new-key`, which work on a server's data folder."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None, typer.Option("--data", help="Where matches are kept. [default: your data folder]")
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A PostgreSQL database, shared by many processes, in place of SQLite."),
]
FileArgument = Annotated[Path, typer.Argument(metavar="FILE")]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("fracas", appauthor=False)


def _named(data: Path | None, database: str | None) -> str:
    """The URL may hold a password."""
    return f"the database and {data_folder(data)}" if database else str(data_folder(data))


def backup(file: FileArgument, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Copy the matches, careers and Studio packs into one file. The server may be running."""
    from fracas.server.storage.backup import back_up

    for folder in back_up(data_folder(data), file, database):
        typer.echo(f"The pack in {folder} is outside the data folder, so back it up yourself.", err=True)
    print(f"Backed up {_named(data, database)} to {file}. Keep it private: it holds the server's secrets.")


def restore(file: FileArgument, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Put a backup in place of the data, which is kept. Stop the server first."""
    from fracas.server.storage import backup

    kept = backup.restore(file, data_folder(data), database)
    print(f"Restored {file} to {_named(data, database)}.")
    for folder in kept:
        print(f"What it replaced is in {folder}. You can serve that folder with --data, or delete it.")


def new_secret(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Replace the secret in the owner's link. The old one stops working at once."""
    from fracas.server.storage.backup import replace_secret
    from fracas.server.storage.secrets import OWNER

    secret = replace_secret(data_folder(data), database, OWNER)
    print(f"The old link no longer works. Open the server's address followed by /?owner={secret}")


def new_key(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Print a new key for POST /api/battles. Any earlier one stops working at once."""
    from fracas.server.storage.backup import replace_secret
    from fracas.server.storage.secrets import BATTLE_KEY

    print(replace_secret(data_folder(data), database, BATTLE_KEY))
    typer.echo("Your backend sends this as the header X-Fracas-Key.", err=True)
