"""`fracas sim`."""

import json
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
    prints_aside,
)
from fracas.cli.packs import AsJson
from fracas.kernel.errors import printable

if TYPE_CHECKING:
    from fracas.lab.batch import Batch, Tally


def sim(
    game: GameName,
    pack: PackFolder = None,
    settings: Settings = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="One for each seat, or one for all: a name, or FILE.py:CLASS.")
    ] = "random",
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1000,
    seed: Seed = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to use. It never changes the result.")] = 1,
    scenarios: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Test mode: play each row of a CSV or xlsx file.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the first game as a replay.")
    ] = None,
    as_json: AsJson = False,
    only: Annotated[
        int | None, typer.Option(metavar="SEED", help="Play just the game that has this seed.")
    ] = None,
    scheduler: Scheduler = None,
) -> None:
    """Play a batch of games between bots."""
    from fracas.lab import batch as batches
    from fracas.lab.scenarios import Defaults, Scenario, read_scenarios

    options, names, loaded = options_of(settings), bots_of(bots), pack_of(game, pack)
    first = 0
    if only is not None:
        if scenarios is not None:
            raise typer.BadParameter(
                "give that row's options with --set, not --scenarios", param_hint="--only"
            )
        (seed, first), games = divmod(only, batches.MOST_GAMES), 1
    with prints_aside():
        if scenarios is None:
            planned = [Scenario("", batches.plan(loaded, options, names, games, seed))]
        else:
            planned, warnings = read_scenarios(scenarios, loaded, Defaults(options, names, games, seed))
            for warning in warnings:
                typer.echo(str(warning), err=True)
        if record is not None:
            record.write_text(batches.record(planned[0].batch, first).dumps(), encoding="utf-8")
    reports = []
    for scenario in planned:
        with crew_of(jobs, scheduler) as crew:
            tally = batches.play_with(crew, scenario.batch, range(first, first + scenario.batch.games))
        reports.append(({"id": scenario.id} if scenarios else {}) | _report(loaded.game, tally))
        if not as_json and tally.games:
            print(_summary(printable(scenario.id or game), scenario.batch, tally))
        for cut in tally.cuts():
            typer.echo(printable(f"{scenario.id or game}: warning: {cut}"), err=True)
        if crew.stopped:
            break
    if as_json:
        print(json.dumps({"game": loaded.game, "scenarios": reports} if scenarios else reports[0]))
    if crew.stopped:
        typer.echo(f"Stopped after {tally.games:,} games.", err=True)
        raise typer.Exit(INTERRUPTED)


def _report(game: str, tally: "Tally") -> dict[str, object]:
    hp_left = [{"mean": side.mean, "sd": side.sd} for side in tally.hp_left]
    return {
        "game": game,
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "warnings": tally.cuts(),
        "length": {"mean": tally.mean_length, "sd": tally.length_sd},
        **({"hp_left": hp_left} if hp_left else {}),
        "seconds": tally.seconds,
    }


def _summary(title: str, batch: "Batch", tally: "Tally") -> str:
    games = "game" if tally.games == 1 else "games"
    lines = [f"{title}: {tally.games:,} {games} of {' against '.join(batch.bots)} in {tally.seconds:.2f} s"]
    # Someone alone plays against the game itself, as side 1.
    alone = len(batch.bots) == 1 and len(tally.wins) == 2
    labels = ["won", "lost"] if alone else [f"side {side} wins" for side in range(len(tally.wins))]
    counts = [*zip(labels, tally.wins, strict=True), ("draws", tally.draws)]
    if tally.unfinished:
        counts.append(("unfinished", tally.unfinished))
    lines += [f"  {label:<12}{count:>10,}{count / tally.games:>9.1%}" for label, count in counts]
    lines.append(f"  {'length':<12}{tally.mean_length:>10.2f}   sd {tally.length_sd:.2f}")
    return "\n".join(lines)
