"""`fracas serve`."""

import os.path
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.data import DatabaseOption, DataOption, data_folder


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8470,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets others on your network play.")] = "127.0.0.1",
    data: DataOption = None,
    pack: Annotated[
        list[Path] | None, typer.Option(help="A pack folder to offer, and watch. May be repeated.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=SPEC",
            help="A bot of your own to offer, such as mine=bot.py:Mine, or for one game "
            "ships/mine=bot.py:Mine. May be repeated.",
        ),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Don't open a browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address that people type, if a reverse proxy stands in front.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A site whose pages may use this server. May be repeated."),
    ] = None,
    capacity: Annotated[
        int | None,
        typer.Option(min=1, help="Turn-based rooms at once; a real-time seat counts as 5. [default: 600]"),
    ] = None,
    database: DatabaseOption = None,
    workers: Annotated[
        int, typer.Option(min=1, max=256, help="Processes on this port. Needs --database.")
    ] = 1,
) -> None:
    """Start the server and open the browser."""
    import threading
    import webbrowser
    from contextlib import suppress

    from fracas.cli.packs import open_pack
    from fracas.kernel.registry import templates
    from fracas.server.rooms.open_rooms import CAPACITY
    from fracas.server.running import Settings, run
    from fracas.server.supervisor import supervise

    def on_ready(link: str, addresses: list[str]) -> None:
        print(f"Fracas is at {link}", flush=True)
        typer.echo("Press Ctrl-C to stop. Matches are saved as you play.", err=True)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        if addresses:
            print(f"Share this address with other players: {' or '.join(addresses)}", flush=True)
        elif host in ("0.0.0.0", "::"):
            typer.echo("This machine is on no network, so there is no address to share.", err=True)

    # A template is offered but not opened in the Studio, where edits would go into the installed files.
    named = [str(each) for each in pack or () if not os.path.lexists(each) and str(each) in templates()]
    folders = [each for each in pack or () if str(each) not in named]
    packs = [*map(open_pack, folders), *map(open_pack, named)]
    settings = Settings(
        host=host,
        port=port,
        data=data_folder(data),
        packs=packs,
        folders=folders,
        bots=bot or (),
        public_url=public_url,
        capacity=capacity or CAPACITY,
        origins=allow_origin or (),
        database=database,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            supervise(settings, workers, on_ready)
        else:
            run(settings, on_ready)
