"""`fracas replay` and `fracas example`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.kernel.errors import BadFile, FracasError, printable

if TYPE_CHECKING:
    from fracas.kernel.explaining import Reason
    from fracas.kernel.replay import Replay


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Rerun its inputs, and compare what happens.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Show how each number was reached.")] = False,
) -> None:
    """Print a replay, or check it against today's rules."""
    from fracas.kernel.replay import first_difference, read_replay
    from fracas.packs.loader import restore_pack

    content = file.read_bytes()
    try:
        recorded = read_replay(content)
        pack = restore_pack(recorded.pack)
        difference = first_difference(recorded, restore_pack) if verify or explain else None
    except FracasError as error:
        raise BadFile(f"{file}: {error}") from None
    if difference is not None:
        raise BadFile(
            f"{file} doesn't verify: {difference}. It was edited, or a rule has been corrected since."
        )
    if explain:
        from fracas.server.replays.explanations import Beginning

        beginning = Beginning(pack, recorded.options, recorded.seed)
        _print(pack.game, recorded, beginning.reasons((step.to_json() for step in recorded.steps), "en"))
    elif verify:
        print(f"{file} verifies: {len(recorded.steps)} steps give the same events and the same result.")
    else:
        _print(pack.game, recorded)


def example(
    report: Annotated[
        Path, typer.Argument(metavar="REPORT", help="The JSON file of one of the lab's reports.")
    ],
    number: Annotated[int, typer.Argument(metavar="NUMBER", help="As the report's tables give it.")],
    record: Annotated[Path, typer.Option(metavar="FILE", help="Where the replay goes.")] = Path("game.json"),
) -> None:
    """Record a game that a report points to, and print the step that shows its figure."""
    from dataclasses import replace

    from fracas.cli.batches import pack_of, prints_aside
    from fracas.kernel.records import parse
    from fracas.lab.examples import replay_of
    from fracas.lab.results import Example, Run

    try:
        data = json.loads(report.read_bytes())
        run, examples = parse(Run, data["run"], "run"), parse(list[Example], data["examples"], "examples")
    except (ValueError, LookupError, TypeError, RecursionError, BadFile):
        raise BadFile(
            f"{report} has no examples; give the JSON file that balance, why, meta or curve wrote"
        ) from None
    if not 1 <= number <= len(examples) or not examples[number - 1].seed.lstrip("-").isdecimal():
        raise BadFile(f"{report} has the examples 1 to {len(examples)}, not {number}")
    pack, wanted = pack_of(run.source or run.game, None), examples[number - 1]
    if pack.digest != run.digest:
        raise BadFile(
            printable(
                f"the tables of {run.source or run.game} have changed since {report}; run the lab again"
            )
        )
    # A report may be a stranger's, and a bot's file is code.
    if any(".py" in bot or (":" in bot and not bot.startswith("mcts:")) for bot in wanted.bots):
        raise BadFile(
            f"{report} names a bot's file; if you trust it, use the fracas sim command in the HTML report"
        )
    with prints_aside():
        recorded, before = replay_of(pack, wanted)
    record.write_text(recorded.dumps(), encoding="utf-8")
    if wanted.step:
        _print(pack.game, replace(recorded, steps=recorded.steps[before : before + 2]))
    at = f", at step {before + 1} of {len(recorded.steps)}" if wanted.step else ""
    typer.echo(f"Wrote {record}{at}. Open it from the home page, or print it with fracas replay.", err=True)


def _print(game: str, recorded: "Replay", reasons: "Iterator[Sequence[Reason | None]] | None" = None) -> None:
    from fracas.kernel.command import as_command

    players = " against ".join(player.name or player.bot or "a person" for player in recorded.players)
    print(printable(f"{game}, seed {recorded.seed}: {players}"))
    tick = 0
    for step in recorded.steps:
        for each in step.inputs:
            print(f"tick {tick + each.after}, seat {each.seat}: {as_command(each.command)}")
        tick += step.ticks
        if step.commands:
            print(f"seat {step.seat}: {', '.join(str(as_command(command)) for command in step.commands)}")
        explained = next(reasons) if reasons else [None] * len(step.events)
        for event, reason in zip(step.events, explained, strict=True):
            facts = " ".join(f"{key}={_shown(value)}" for key, value in event.items() if key != "type")
            print(printable(f"    {event['type']} {facts}"))
            for line in reason.lines(" " * 8) if reason else ():
                print(printable(line))
    result = recorded.result
    print(
        "Not finished."
        if result is None
        else "A draw."
        if result.winner is None
        else f"Side {result.winner} wins."
    )


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ":".join(_shown(part) for part in value.values() if part is not None)
    if isinstance(value, list):
        return f"[{','.join(map(_shown, value))}]"
    return "-" if value is None else str(value)
