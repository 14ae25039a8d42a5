"""`fracas sim`."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.packs import AsJson, open_pack
from fracas.kernel.errors import printable

if TYPE_CHECKING:
    from fracas.lab.batch import Batch, Tally


def sim(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    pack: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A pack in place of the game's own.")
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A game option. May be repeated.")
    ] = None,
    bots: Annotated[str, typer.Option(metavar="A,B", help="One for each seat, or one for all.")] = "random",
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to use. It never changes the result.")] = 1,
    scenarios: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Test mode: play each row of a CSV or xlsx file.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the first game as a replay.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play a batch of games between bots."""
    from fracas.kernel.registry import find_game
    from fracas.lab import batch as batches
    from fracas.lab.scenarios import Defaults, Scenario, read_scenarios
    from fracas.packs.loader import builtin_pack

    options = dict(map(_setting, settings or ()))
    names = [name.strip() for name in bots.split(",")]
    rules = find_game(game)
    loaded = builtin_pack(rules) if pack is None else open_pack(pack, rules)
    if scenarios is None:
        planned = [Scenario("", batches.plan(loaded, options, names, games, seed))]
    else:
        planned, warnings = read_scenarios(scenarios, loaded, Defaults(options, names, games, seed))
        for warning in warnings:
            typer.echo(str(warning), err=True)
    if record is not None:
        record.write_text(batches.record(planned[0].batch).dumps(), encoding="utf-8")
    reports = []
    for scenario in planned:
        tally = _play(scenario.batch, min(jobs, 4 * (os.cpu_count() or 1)))
        reports.append({"id": scenario.id} | _report(game, tally) if scenarios else _report(game, tally))
        if not as_json:
            print(_summary(printable(scenario.id or game), scenario.batch, tally))
    if as_json:
        print(json.dumps({"game": game, "scenarios": reports} if scenarios else reports[0]))


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise typer.BadParameter(f'write KEY=VALUE, not "{text}"', param_hint="--set")
    return key.strip(), value


def _play(batch: "Batch", jobs: int) -> "Tally":
    from fracas.lab.batch import play

    if not sys.stderr.isatty():
        return play(batch, jobs)
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=batch.games)
        return play(batch, jobs, lambda games: bar.advance(task, games))


def _report(game: str, tally: "Tally") -> dict[str, object]:
    return {
        "game": game,
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "length": {"mean": tally.mean_length, "sd": tally.length_sd},
        "seconds": tally.seconds,
    }


def _summary(title: str, batch: "Batch", tally: "Tally") -> str:
    games = "game" if tally.games == 1 else "games"
    lines = [f"{title}: {tally.games:,} {games} of {' against '.join(batch.bots)} in {tally.seconds:.2f} s"]
    counts = [(f"side {side} wins", wins) for side, wins in enumerate(tally.wins)] + [("draws", tally.draws)]
    lines += [f"  {label:<12}{count:>10,}{count / tally.games:>9.1%}" for label, count in counts]
    lines.append(f"  {'length':<12}{tally.mean_length:>10.2f}   sd {tally.length_sd:.2f}")
    return "\n".join(lines)
