"""`fracas new`, `check`, `test` and `dump`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.kernel.errors import Fault, printable
from fracas.kernel.place import Place, column_letters

if TYPE_CHECKING:
    from fracas.kernel.pack import Pack
    from fracas.packs.report import Report

Source = Annotated[
    str,
    typer.Argument(metavar="PACK", help="A pack's folder, a template, or a game's name for its own pack."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[
        str, typer.Option("--from", metavar="GAME", help="The game, template or folder to copy.")
    ],
    xlsx: Annotated[bool, typer.Option("--xlsx", help="Write workbooks in place of CSV.")] = False,
    mod: Annotated[bool, typer.Option("--mod", help="Copy nothing: extend the game's pack.")] = False,
) -> None:
    """Copy a pack, to edit it."""
    from fracas.kernel.registry import find_game, game_names, templates
    from fracas.packs.writer import write_mod, write_pack

    if mod and xlsx:
        raise typer.BadParameter("a mod starts with no tables; leave out --xlsx", param_hint="--mod")
    if mod and source not in game_names() and source in templates():
        raise typer.BadParameter("a template is copied, not extended; leave this out", param_hint="--mod")
    if mod:
        write_mod(find_game(source), folder)
    else:
        pack = open_pack(source)
        write_pack(pack, find_game(pack.game), folder, xlsx)
    typer.echo(f"Wrote {folder}. Edit its tables, then run: fracas serve --pack {folder}", err=True)


def check(source: Source, as_json: AsJson = False) -> None:
    """List every fault in a pack. Exits 1 if there is any, warnings aside."""
    from fracas.packs.loader import inspect

    report = inspect(source)
    if as_json:
        print(json.dumps({"ok": report.pack is not None, "faults": list(map(_located, report.faults))}))
        raise typer.Exit(0 if report.pack else 1)
    for fault in report.faults:
        print(fault)
    faults = sum(not fault.warning for fault in report.faults)
    if faults or report.pack is None:
        typer.echo(f"{faults} {'fault' if faults == 1 else 'faults'}.", err=True)
        raise typer.Exit(1)
    rows = sum(map(len, report.pack.tables.values()))
    print(f"No faults in {printable(report.pack.name)}: {rows} rows in {len(report.pack.tables)} tables.")


def test(source: Source, as_json: AsJson = False) -> None:
    """Run the tests in a pack's tests table. Exits 1 if any fails."""
    from fracas.kernel.registry import find_game

    pack = open_pack(source)
    verdicts = find_game(pack.game).test(pack)
    failed = [each for each in verdicts if not each.ok]
    if as_json:
        tests = [{"id": each.id, "ok": each.ok, "message": each.message()} for each in verdicts]
        print(json.dumps({"passed": len(verdicts) - len(failed), "failed": len(failed), "tests": tests}))
    else:
        for each in failed:
            print(*map(printable, f"FAILED {each.id}: {each.message()}".splitlines()), "", sep="\n")
        none = f"{printable(pack.name)} has no tests; add rows to its tests table."
        print(f"{len(verdicts) - len(failed)} passed, {len(failed)} failed." if verdicts else none)
    raise typer.Exit(1 if failed else 0)


def dump(source: Source, as_json: AsJson = False) -> None:
    """Print a pack as loaded, with what it inherits and the defaults filled in."""
    pack = open_pack(source)
    if as_json:
        print(json.dumps(pack.to_json()))
        return
    for name, rows in pack.tables.items():
        print(name)
        for row in rows:
            cells = (
                f"{key}={_shown(cell)}" for key, cell in row.items() if key != "id" and cell not in (None, [])
            )
            print(printable(f"  {row['id']}: {'  '.join(cells)}"))


def open_pack(source: str | Path) -> "Pack":
    from fracas.packs.loader import inspect

    return accept(inspect(source))


def accept(report: "Report") -> "Pack":
    """Shows a pack's warnings, and raises its faults."""
    for fault in report.faults:
        if fault.warning:
            typer.echo(str(fault), err=True)
    return report.require()


def _shown(cell: object) -> str:
    return ",".join(map(str, cell)) if isinstance(cell, list) else str(cell)


def _located(fault: Fault) -> dict[str, object]:
    """What isn't known is null."""
    at = fault.at or Place("")
    parts = {
        "pack": at.pack,
        "file": at.file,
        "sheet": at.sheet,
        "cell": at.row and at.column and f"{column_letters(at.column)}{at.row}",
        "row": at.row,
        "column": at.column,
        "table": at.table,
        "id": at.id,
        "heading": at.heading,
        "text": fault.source,
        "span": fault.span,
    }
    severity = "warning" if fault.warning else "error"
    told = {"severity": severity, "message": fault.message, "place": fault.place}
    return told | {name: part or None for name, part in parts.items()}
