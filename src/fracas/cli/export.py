"""`fracas export`."""

from pathlib import Path
from typing import Annotated

import typer


def export(
    source: Annotated[
        str, typer.Argument(metavar="GAME_OR_DIR", help="A game, a template or a pack's folder.")
    ],
    out: Annotated[Path, typer.Option("--web", metavar="OUT", help="The folder to write the site in.")],
    zipped: Annotated[
        bool, typer.Option("--zip", help="Write OUT.zip too. If OUT ends in .zip, only that is written.")
    ] = False,
) -> None:
    """Publish a game as a static web site, which needs no server of its own."""
    from fracas.cli.packs import accept
    from fracas.kernel.registry import find_game
    from fracas.packs.loader import inspect_game, shipped_packs
    from fracas.server.publishing.output import write_export
    from fracas.server.publishing.site import site_files

    pack = accept(inspect_game(source))
    site = site_files(pack, None if pack in shipped_packs(find_game(pack.game)) else Path(source))
    if out.suffix.lower() == ".zip":
        folder: Path | None = None
        archive: Path | None = out
    else:
        folder, archive = out, Path(f"{out.resolve()}.zip") if zipped else None
    write_export(site.files, folder, archive)
    for note in site.notes:
        typer.echo(note, err=True)
    print(f"Wrote {' and '.join(str(each) for each in (folder, archive) if each)}.")
    if folder:
        typer.echo(f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {folder}", err=True)
