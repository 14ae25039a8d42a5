"""`fracas balance`, `sweep`, `diff` and `tune`."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.batches import (
    INTERRUPTED,
    GameName,
    PackFolder,
    Scheduler,
    Seed,
    Settings,
    bots_of,
    crew_of,
    options_of,
    pack_of,
)
from fracas.cli.packs import AsJson, open_pack
from fracas.kernel.errors import BadFile

if TYPE_CHECKING:
    from fracas.kernel.pack import Pack
    from fracas.lab.results import Result
    from fracas.lab.study import Setup

DIFFERENT = 3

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
    list[str] | None, typer.Option("--unit", metavar="ID", help="Follow only this one. May be repeated.")
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the HTML, CSV and JSON reports go.")]

_REPORTS = Path("reports")


def balance(
    game: GameName,
    pack: PackFolder = None,
    settings: Settings = None,
    bots: Bots = None,
    precision: Precision = 2,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    pairings: Annotated[
        bool, typer.Option("--pairings", help="Hold each pairing to the precision too.")
    ] = False,
    out: Out = _REPORTS,
    as_json: AsJson = False,
) -> None:
    """Find what is out of line: win rates by side, unit and pairing."""
    from fracas.lab.balance import balance

    setup = _setup(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    _prepare(out)
    with crew_of(jobs, scheduler) as crew:
        result = balance(replace(setup, pairings=pairings), crew)
    _report(result, "balance", out, as_json)


def sweep(
    game: GameName,
    varied: Annotated[
        str, typer.Argument(metavar="WHAT=VALUES", help="Such as ships.big.hp=10..30:5, or money=10,20,40.")
    ],
    pack: PackFolder = None,
    units: Units = None,
    settings: Settings = None,
    bots: Bots = None,
    precision: Precision = 2,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    out: Out = _REPORTS,
    as_json: AsJson = False,
) -> None:
    """Vary a cell or an option, and plot who wins."""
    from fracas.lab.sweep import sweep

    setup = _setup(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    _prepare(out)
    with crew_of(jobs, scheduler) as crew:
        result = sweep(setup, varied, crew, units or ())
    _report(result, "sweep", out, as_json)


def diff(
    before: Annotated[str, typer.Argument(metavar="BEFORE", help="A pack's folder, a template or a game.")],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="Likewise.")],
    settings: Settings = None,
    bots: Bots = None,
    precision: Precision = 2,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    out: Out = _REPORTS,
    as_json: AsJson = False,
) -> None:
    """Play two packs on the same seeds. Exits 3 if they differ by more than noise."""
    from fracas.lab.diff import diff

    setup, other = (
        _setup(open_pack(before), settings, bots, precision, confidence, games, seed),
        open_pack(after),
    )
    _prepare(out)
    with crew_of(jobs, scheduler) as crew:
        result = diff(setup, other, crew)
    _report(result, "diff", out, as_json)
    raise typer.Exit(DIFFERENT if result.different else 0)


def tune(
    game: GameName,
    cells: Annotated[
        list[str],
        typer.Argument(metavar="CELL=RANGE...", help="Such as ships.big.hp=10..30, or ships.*.hp=x0.5..x2."),
    ],
    write: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, for the tuned mod.")] = Path(
        "tuned"
    ),
    target: Annotated[
        str, typer.Option(metavar="LOW..HIGH", help="The win rates wanted, in percent.")
    ] = "45..55",
    trials: Annotated[int, typer.Option(min=1, help="How many sets of values to try.")] = 40,
    pack: PackFolder = None,
    units: Units = None,
    settings: Settings = None,
    bots: Bots = None,
    precision: Precision = 2,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    out: Out = _REPORTS,
    as_json: AsJson = False,
) -> None:
    """Search for values that meet a target, and write them as a mod."""
    from fracas.kernel.registry import find_game
    from fracas.lab.tune import tune
    from fracas.packs.writer import write_mod

    ends = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)%?(?:\.\.|-)([0-9]+(?:\.[0-9]+)?)%?", target.strip())
    if ends is None or (float(ends[2]) <= 1 and "%" not in target):
        raise typer.BadParameter("write two percentages, such as 45..55", param_hint="--target")
    if write.exists() and (not write.is_dir() or any(write.iterdir())):
        raise BadFile(f"{write} already exists and is not an empty folder; name another with --write")
    setup = _setup(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    _prepare(out)
    _prepare(write.parent)
    with crew_of(jobs, scheduler) as crew:
        result, tuned = tune(
            setup, cells, (float(ends[1]) / 100, float(ends[2]) / 100), trials, crew, units or ()
        )
    # An empty mod would only be in the way of running it again.
    if result.cells:
        write_mod(find_game(tuned.game), write, tuned)
        typer.echo(f"Wrote {write}. To play it: fracas serve --pack {write}", err=True)
    _report(result, "tune", out, as_json)


def _setup(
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


def _prepare(folder: Path) -> None:
    """Fails before the games are played rather than after."""
    existing = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise BadFile(f"nothing can be written in {folder}; name another folder")


def _report(result: "Result", tool: str, out: Path, as_json: bool) -> None:
    from fracas.lab.reports import formats
    from fracas.lab.wording import game_of
    from fracas.packs.reading.files import portable_name

    print(formats.as_json(result).decode() if as_json else formats.as_text(result))
    out.mkdir(parents=True, exist_ok=True)
    stem = portable_name(f"{tool}-{game_of(result.run)}")
    for suffix, written in formats.FORMATS.items():
        (out / f"{stem}.{suffix}").write_bytes(written(result))
    typer.echo(f"\nThe report is {out / f'{stem}.html'}, with CSV and JSON beside it.", err=True)
    if not result.run.complete:
        raise typer.Exit(INTERRUPTED)
