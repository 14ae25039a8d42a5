"""What the commands that play many games share: their flags, a progress bar, and Ctrl-C."""

import os.path
import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.packs import accept

if TYPE_CHECKING:
    from fracas.kernel.pack import Pack
    from fracas.lab.crew import Crew

INTERRUPTED = 130

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game, a template or a pack's folder.")]
PackFolder = Annotated[Path | None, typer.Option(metavar="DIR", help="A pack in place of the game's own.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A game option. May be repeated.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")]


def pack_of(game: str, folder: Path | None) -> "Pack":
    from fracas.packs.loader import inspect_game
    from fracas.packs.reading.manifest import MANIFEST

    pack = accept(inspect_game(game, folder))
    if not pack.source and os.path.isfile(os.path.join(game, MANIFEST)):
        typer.echo(
            f"This is the game {game}. For the folder, write {os.path.join(os.curdir, game)}", err=True
        )
    return pack


def options_of(settings: list[str] | None) -> dict[str, str]:
    for text in settings or ():
        if "=" not in text:
            raise typer.BadParameter(f'write KEY=VALUE, not "{text}"', param_hint="--set")
    return {key.strip(): value for key, _, value in (text.partition("=") for text in settings or ())}


def bots_of(bots: str | None) -> list[str]:
    return [] if bots is None else [name.strip() for name in bots.split(",")]


def prints_aside() -> AbstractContextManager[object]:
    """What a user's bot or game prints goes to stderr, so that stdout holds only the result."""
    return redirect_stdout(sys.stderr)


@contextmanager
def crew_of(jobs: int | None, scheduler: str | None) -> Iterator["Crew"]:
    """Ctrl-C stops the crew, so that what has finished is reported. A second one gives up at once."""
    from fracas.lab.crew import Crew
    from fracas.lab.workers import cores

    def interrupt(*_: object) -> None:
        if crew.stopped:
            raise KeyboardInterrupt
        crew.stop()

    def show(games: int) -> None:
        if bar is not None:
            bar.update(task, completed=crew.played, total=crew.expected)

    with ExitStack() as exits:
        exits.enter_context(prints_aside())
        bar = None
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import MofNCompleteColumn, Progress

            columns = *Progress.get_default_columns()[:2], MofNCompleteColumn()
            bar = exits.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
            task = bar.add_task("Playing", total=None)
        crew = Crew(min(jobs or cores(), 4 * cores()), scheduler, show)
        exits.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupt))
        yield exits.enter_context(crew)
