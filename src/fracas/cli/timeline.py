"""`fracas timeline`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.packs import AsJson, open_pack
from fracas.kernel.errors import BadOption, CellError, printable

if TYPE_CHECKING:
    from fracas.choreography.records import TimelineStep
    from fracas.kernel.pack import Pack
    from fracas.kernel.records import Json


def timeline(
    source: Annotated[
        str,
        typer.Argument(metavar="FOLDER", help="A folder with cardMove and effect tables, a pack, or a game."),
    ],
    start: Annotated[str, typer.Option(metavar="TABLE:ID", help="The first step, such as cardMove:1.")],
    as_json: AsJson = False,
) -> None:
    """Print when each step of a chain starts and ends."""
    from fracas.choreography.loose import read_loose
    from fracas.choreography.schema import SHOW
    from fracas.choreography.timeline import compile_timeline
    from fracas.kernel.registry import game_names
    from fracas.packs.reading.manifest import MANIFEST

    try:
        show = SHOW.kind.parse(start.replace(":", ",").replace("：", ","))
    except CellError:
        advice = "write cardMove:ID or effect:ID"
        raise typer.BadParameter(
            f'"{printable(start)}" is not a step; {advice}', param_hint="--start"
        ) from None
    folder = Path(source)
    if folder.is_dir() and not (folder / MANIFEST).exists() and source not in game_names():
        report = read_loose(folder, (show[0][1], show[0][2]))
        for fault in report.faults:
            if fault.warning:
                typer.echo(str(fault), err=True)
        pack = report.require()
    else:
        pack = open_pack(source)
    try:
        SHOW.kind.check(show, pack)
    except CellError as error:
        raise BadOption(printable(f"--start {start}: {error}")) from None

    compiled = compile_timeline(pack, show)
    steps = [_described(step, pack) for step in compiled.steps]
    if as_json:
        print(json.dumps({"duration": compiled.duration, "steps": steps}))
        return
    print(f"{'start':>7} {'end':>7}  step")
    for step in steps:
        parts = [
            f"{step['table']} {step['id']}",
            step["name"],
            step["from"] is not None and f"{step['from']} -> {step['to']}",
            step["each"] and "each target",
            step["hit"] and f"hit at {step['keyframe']:g}",
        ]
        print(
            printable(
                f"{step['start']:7.2f} {step['end']:7.2f}  {'  '.join(str(part) for part in parts if part)}"
            )
        )
    print(f"Over after {compiled.duration:g} s.")


def _described(step: "TimelineStep", pack: "Pack") -> "Json":
    """Anchors go by their numbers, where they have them."""
    from fracas.kernel.records import plain

    fields = plain(step)
    ends = [
        pack.rows("anchors")[id]["number"] or (int(id) if id.isdecimal() else id)
        for id in fields.pop("move") or ()
    ]
    fields["from"], fields["to"] = ends or (None, None)
    return fields
