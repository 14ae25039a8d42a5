"""The `fracas` command: its subcommands, and how it reports a user's mistake.

Each subcommand imports what it needs when it runs, so that `fracas --help` is instant.
"""

import gc
import io
import os
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from fracas.cli import data, export, lab, packs, replay, serve, sim, timeline
from fracas.kernel.errors import FracasError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    sim.sim,
    packs.new,
    packs.check,
    packs.test,
    packs.dump,
    export.export,
    timeline.timeline,
    replay.replay,
):
    app.command()(command)
for chore in (data.backup, data.restore, data.new_secret, data.new_key):
    app.command()(chore)
for tool in (lab.balance, lab.why, lab.meta, lab.curve, lab.sweep, lab.diff, lab.tune, replay.example):
    app.command()(tool)


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version, and whether it is compiled.")
    ] = False,
) -> None:
    """A combat engine whose rules are spreadsheet rows. With no command, it opens the games."""
    if version:
        print(describe_version())
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def describe_version() -> str:
    from importlib.metadata import version

    rules = find_spec("fracas.kernel.rng")
    compiled = rules is not None and not str(rules.origin).endswith(".py")
    return f"fracas {version('fracas')} ({'compiled' if compiled else 'uncompiled'})"


def main() -> None:
    # Imports and packs make many objects and free few, so at Python's 700 the collector slows every start.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="fracas")
    except FracasError as error:
        sys.exit(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
