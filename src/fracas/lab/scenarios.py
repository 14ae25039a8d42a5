"""A scenario file: a table with one batch of bot games in each row."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fracas.bots.roster import find_bot
from fracas.kernel.errors import Fault, FracasError, PackError
from fracas.kernel.options import Options, read_options
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.batch import MOST_GAMES, Batch, plan
from fracas.packs.kinds import ListOf, Whole, Word
from fracas.packs.loader import SheetRow, read_sheet

_KINDS = {"games": Whole(1, MOST_GAMES), "seed": Whole(0, MOST_GAMES), "bots": ListOf(Word())}


@dataclass(frozen=True)
class Scenario:
    id: str
    batch: Batch


@dataclass(frozen=True)
class Defaults:
    """What a row has where its cell is blank."""

    options: Options
    bots: Sequence[str] = ()
    games: int = 1000
    seed: int = 0


def read_scenarios(file: Path, pack: Pack, defaults: Defaults) -> tuple[list[Scenario], Sequence[Fault]]:
    """The scenarios and any warnings. The columns are `id`, `games`, `seed`, `bots` and any options."""
    names = [option.name for option in find_game(pack.game).options]
    sheet = read_sheet(file, ["id", *_KINDS, *names])
    scenarios: list[Scenario] = []
    faults = [] if sheet.rows else [Fault(file.name, "there are no scenarios; add a row under the header")]
    for row in sheet.rows:
        batch = _batch(row, names, pack, defaults, faults)
        if batch is not None:
            scenarios.append(Scenario(row["id"] or f"row {row.number}", batch))
    if faults:
        raise PackError([*sheet.warnings, *faults])
    return scenarios, sheet.warnings


def _batch(
    row: SheetRow, names: list[str], pack: Pack, defaults: Defaults, faults: list[Fault]
) -> Batch | None:
    known_faults = len(faults)
    values = {}
    for column, kind in _KINDS.items():
        try:
            values[column] = kind.parse(row[column]) if row[column] else getattr(defaults, column)
            for name in values[column] if column == "bots" else ():
                find_bot(find_game(pack.game), name)
        except FracasError as error:
            faults.append(Fault(row.place(column), str(error)))
    options = {name: row[name] for name in names if row[name]}
    for name, text in options.items():
        try:
            read_options(find_game(pack.game).options, {name: text}, pack)
        except FracasError as error:
            faults.append(Fault(row.place(name), str(error).removeprefix(f"option {name}: ")))
    if len(faults) > known_faults:
        return None
    try:
        return plan(pack, {**defaults.options, **options}, values["bots"], values["games"], values["seed"])
    except FracasError as error:
        faults.append(Fault(row.place(), str(error)))
        return None
