"""What the lab's commands share: their flags, and how a report is printed and written."""

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.batches import INTERRUPTED, bots_of, options_of
from fracas.kernel.errors import BadFile

if TYPE_CHECKING:
    from fracas.kernel.pack import Pack
    from fracas.lab.results import Result
    from fracas.lab.study import Setup

Bots = Annotated[
    str | None, typer.Option(metavar="A,B", help="One for each seat, or one for all. [default: smart]")
]
Precision = Annotated[
    float, typer.Option(metavar="POINTS", help="Play until rates are known this well, either way.")
]
Confidence = Annotated[float, typer.Option(metavar="PERCENT", help="Of the intervals.")]
Games = Annotated[int | None, typer.Option(min=1, help="Games for each match-up, in place of a precision.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, help="Processes to use. It never changes the result. [default: all cores]"),
]
Units = Annotated[
    list[str] | None,
    typer.Option("--unit", metavar="NAME", help="Follow only this one, by name or id. May be repeated."),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the HTML, CSV and JSON reports go.")]
Language = Annotated[str, typer.Option(metavar="TAG", help="Of the report: en, zh-Hans or zh-Hant.")]

REPORTS = Path("reports")


def setup_of(
    pack: "Pack",
    settings: list[str] | None,
    bots: str | None,
    precision: float,
    confidence: float,
    games: int | None,
    seed: int,
) -> "Setup":
    from fracas.lab.study import Setup

    return Setup(pack, options_of(settings), bots_of(bots), precision / 100, confidence / 100, seed, games)


def prepare(folder: Path, language: str = "en") -> None:
    """Fails before the games are played rather than after."""
    from fracas.lab.text import check_language

    check_language(language)
    existing = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise BadFile(f"nothing can be written in {folder}; name another folder")


def report(result: "Result", tool: str, out: Path, as_json: bool, language: str) -> None:
    from fracas.lab.reports import formats
    from fracas.lab.wording import game_of
    from fracas.packs.reading.files import portable_name

    print(formats.as_json(result, language).decode() if as_json else formats.as_text(result, language))
    out.mkdir(parents=True, exist_ok=True)
    stem = portable_name(f"{tool}-{game_of(result.run)}")
    for suffix, written in formats.FORMATS.items():
        (out / f"{stem}.{suffix}").write_bytes(written(result, language))
    typer.echo(f"\nThe report is {out / f'{stem}.html'}, with CSV and JSON beside it.", err=True)
    if formats.examples_of(result):
        typer.echo(
            f"To watch an example: fracas example {shlex.quote(str(out / f'{stem}.json'))} NUMBER", err=True
        )
    if not result.run.complete:
        raise typer.Exit(INTERRUPTED)
