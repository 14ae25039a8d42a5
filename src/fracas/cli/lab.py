"""`fracas balance`, `why`, `meta`, `curve`, `sweep`, `diff` and `tune`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.batches import (
    GameName,
    PackFolder,
    Scheduler,
    Seed,
    Settings,
    crew_of,
    pack_of,
)
from fracas.cli.packs import AsJson, open_pack
from fracas.cli.studies import (
    REPORTS,
    Bots,
    Confidence,
    Games,
    Jobs,
    Language,
    Out,
    Precision,
    Units,
    prepare,
    report,
    setup_of,
)
from fracas.kernel.errors import BadFile

DIFFERENT = 3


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
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Find what is out of line: win rates by side, unit and pairing."""
    from fracas.lab.balance import balance

    setup = setup_of(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    prepare(out, language)
    with crew_of(jobs, scheduler) as crew:
        result = balance(replace(setup, pairings=pairings), crew)
    report(result, "balance", out, as_json, language)


def why(
    game: GameName,
    pack: PackFolder = None,
    units: Units = None,
    every: Annotated[
        int, typer.Option(min=1, metavar="N", help="After the first games, watch one in N. 1 watches all.")
    ] = 40,
    settings: Settings = None,
    bots: Bots = None,
    precision: Precision = 2,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Break games down: damage, healing, kills, statuses and waste."""
    from fracas.lab.why import why

    setup = setup_of(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    prepare(out, language)
    with crew_of(jobs, scheduler) as crew:
        result = why(setup, crew, units or (), every)
    report(result, "why", out, as_json, language)


def meta(
    game: GameName,
    pack: PackFolder = None,
    budget: Annotated[
        float | None, typer.Option(help="What a side can spend, or its size. [default: the usual]")
    ] = None,
    copies: Annotated[int | None, typer.Option(min=1, help="The most of one unit or card in a team.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="The most rounds of looking for counters.")] = 10,
    settings: Settings = None,
    bots: Bots = None,
    precision: Precision = 2,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Search for the strongest teams, fleets or decks, and their counters."""
    from fracas.lab.meta import meta

    setup = setup_of(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    prepare(out, language)
    with crew_of(jobs, scheduler) as crew:
        result = meta(setup, crew, budget, copies, rounds)
    report(result, "meta", out, as_json, language)


def curve(
    game: GameName,
    pack: PackFolder = None,
    settings: Settings = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="The players to compare. [default: smart@50,smart@85,smart]"),
    ] = None,
    precision: Precision = 5,
    confidence: Confidence = 95,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Measure each fight of a run or a story, and name the spikes."""
    from fracas.lab.curve import curve

    setup = setup_of(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    prepare(out, language)
    with crew_of(jobs, scheduler) as crew:
        result = curve(setup, crew)
    report(result, "curve", out, as_json, language)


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
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Vary a cell or an option, and plot who wins."""
    from fracas.lab.sweep import sweep

    setup = setup_of(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    prepare(out, language)
    with crew_of(jobs, scheduler) as crew:
        result = sweep(setup, varied, crew, units or ())
    report(result, "sweep", out, as_json, language)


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
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Play two packs on the same seeds. Exits 3 if they differ by more than noise."""
    from fracas.lab.diff import diff

    setup, other = (
        setup_of(open_pack(before), settings, bots, precision, confidence, games, seed),
        open_pack(after),
    )
    prepare(out, language)
    with crew_of(jobs, scheduler) as crew:
        result = diff(setup, other, crew)
    report(result, "diff", out, as_json, language)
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
    curve: Annotated[
        str | None,
        typer.Option(
            metavar="RATES", help="Tune a campaign's fights to win rates such as 95..60 or 95,90,60."
        ),
    ] = None,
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
    out: Out = REPORTS,
    as_json: AsJson = False,
    language: Language = "en",
) -> None:
    """Search for values that meet a target, and write them as a mod."""
    from fracas.kernel.registry import find_game
    from fracas.lab.goals import read_curve
    from fracas.lab.tune import tune
    from fracas.packs.writer import write_mod

    ends = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)%?(?:\.\.|-)([0-9]+(?:\.[0-9]+)?)%?", target.strip())
    if ends is None or (float(ends[2]) <= 1 and "%" not in target):
        raise typer.BadParameter("write two percentages, such as 45..55", param_hint="--target")
    rates = () if curve is None else read_curve(curve)
    if write.exists() and (not write.is_dir() or any(write.iterdir())):
        raise BadFile(f"{write} already exists and is not an empty folder; name another with --write")
    setup = setup_of(pack_of(game, pack), settings, bots, precision, confidence, games, seed)
    prepare(out, language)
    prepare(write.parent)
    with crew_of(jobs, scheduler) as crew:
        result, tuned = tune(
            setup, cells, (float(ends[1]) / 100, float(ends[2]) / 100), trials, crew, units or (), rates
        )
    # An empty mod would only be in the way of running it again.
    if result.cells:
        write_mod(find_game(tuned.game), write, tuned)
        typer.echo(f"Wrote {write}. To play it: fracas serve --pack {write}", err=True)
    report(result, "tune", out, as_json, language)
