"""`fracas backup`, `restore`, `new-secret` and `new-key`, which work on a server's data folder."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None, typer.Option("--data", help="Where matches are kept. [default: your data folder]")
]
FileArgument = Annotated[Path, typer.Argument(metavar="FILE")]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("fracas", appauthor=False)


def backup(file: FileArgument, data: DataOption = None) -> None:
    """Copy the matches, careers and Studio packs into one file. The server may be running."""
    from fracas.server.storage.backup import back_up

    for folder in back_up(data_folder(data), file):
        typer.echo(f"The pack in {folder} is outside the data folder, so back it up yourself.", err=True)
    print(f"Backed up {data_folder(data)} to {file}. Keep it private: it holds the server's secrets.")


def restore(file: FileArgument, data: DataOption = None) -> None:
    """Put a backup in place of the data, which is kept. Stop the server first."""
    from fracas.server.storage import backup

    kept = backup.restore(file, data_folder(data))
    print(f"Restored {file} to {data_folder(data)}.")
    if kept:
        print(f"What it replaced is in {kept}. You can serve that folder with --data, or delete it.")


def new_secret(data: DataOption = None) -> None:
    """Replace the secret in the owner's link. The old one stops working at once."""
    from fracas.server.storage.secrets import OWNER

    secret = _replaced(OWNER, data)
    print(f"The old link no longer works. Open the server's address followed by /?owner={secret}")


def new_key(data: DataOption = None) -> None:
    """Print a new key for POST /api/battles. Any earlier one stops working at once."""
    from fracas.server.storage.secrets import BATTLE_KEY

    print(_replaced(BATTLE_KEY, data))
    typer.echo("Your backend sends this as the header X-Fracas-Key.", err=True)


def _replaced(name: str, data: Path | None) -> str:
    from fracas.server.storage.backup import existing_database
    from fracas.server.storage.secrets import replace_secret

    with existing_database(data_folder(data), "rw") as db:
        return replace_secret(db, name)
