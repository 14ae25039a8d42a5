"""`fracas replay`."""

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
