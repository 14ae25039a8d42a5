"""What the Studio's routes take and give. All are under `/api/studio`, and need the owner's secret."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from fracas.combat.testing.palette import Palette
from fracas.combat.testing.sandbox import SandboxScene
from fracas.kernel.explaining import Verdict
from fracas.kernel.records import Json
from fracas.packs.limits import CELL_CHARACTERS
from fracas.server.wire.requests import Language, Name, Request
from fracas.server.wire.responses import PackCover


class NewPack(Request):
    """`POST /packs`. A `mod` extends the game's pack and holds only changes; `csv` and `xlsx` are copies."""

    game: Name
    name: str
    form: Literal["mod", "csv", "xlsx"] = "mod"


class NewGame(Request):
    """`POST /games`: a whole copy of a `Starter`, with its own card on the home page."""

    starter: Name
    name: str


@dataclass(frozen=True)
class Starter:
    """`GET /starters` lists these. One with no `cover` looks as its game does."""

    name: str
    game: str
    cover: PackCover | None


class OpenPack(Request):
    """`POST /opened`: a pack's folder on the server's machine."""

    folder: str


class Sharing(Request):
    """`PUT /packs/KEY/sharing`: whether guests may list and play the pack."""

    shared: bool


class RowEdit(Request):
    """A row is found by its `number` in the file, or else by its `id`. If it isn't there it is added.

    Blank text clears a cell, which then inherits. `remove` takes the row out of the pack, and false puts
    back an inherited row that was taken out.
    """

    id: str
    number: int | None = None
    cells: dict[str, str] = field(default_factory=dict)
    remove: bool | None = None


class TableEdit(Request):
    """`PATCH /packs/KEY/tables/TABLE`. It is one write, and one step to undo.

    If the file is no longer at `version`, it is refused with the code `newer_file`. With `anyway` it is
    made in the file as it now is, where rows are found by id. An edit of one row that changes its `id`
    also changes every cell and heading that names the row, and the ids of its text.
    """

    version: str
    rows: list[RowEdit]
    anyway: bool = False


class CellTrial(Request):
    """`POST /packs/KEY/tables/TABLE/trial`: checks text that is still being typed. Nothing is written."""

    column: Name
    text: Annotated[str, MaxLen(CELL_CHARACTERS)]


@dataclass(frozen=True)
class CellVerdict:
    """`message` is null if the text is good. `span` is the part of it to underline, in code points."""

    message: str | None
    span: list[int] | None


@dataclass(frozen=True)
class StudioFault:
    """`place` is for people. `number` is a row of the table's own file, and null for an inherited row."""

    place: str
    message: str
    warning: bool
    table: str | None
    number: int | None
    id: str | None
    column: str | None
    source: str
    span: list[int] | None


@dataclass(frozen=True)
class ErasedCell:
    """An edit that another program has saved over. `mine` is the grid's text, and `theirs` the file's now.

    In the column `id`, blank text is no row. `POST /packs/KEY/erased` makes these edits again, as one step to
    undo for each table, and `DELETE` gives them up.
    """

    table: str
    file: str
    id: str
    column: str
    mine: str
    theirs: str


@dataclass(frozen=True)
class PackState:
    """`GET /packs/KEY`; with `?after=REVISION` it waits up to 20 s for a later one.

    `name` and `digest` are those of the last good pack, which is the one that plays: pass `name` to
    `create`. `digest` is null if it has never been good, and `game` if even `pack.toml` can't be read.
    `current` says that the files as they now are made it. `own` names the tables that it has files for.
    """

    key: str
    folder: str
    game: str | None
    name: str
    digest: str | None
    current: bool
    extends: bool
    revision: int
    faults: list[StudioFault]
    own: list[str]
    can_undo: bool
    can_redo: bool
    shared: bool
    erased: list[ErasedCell]


@dataclass(frozen=True)
class GridRow:
    """`cells` is the text in the pack's own file, and `inherited` what a blank there stands for.

    A row that is only inherited has no `number`. `formulas` names the cells that a workbook calculates.
    """

    id: str
    number: int | None
    cells: dict[str, str]
    inherited: dict[str, str] | None
    formulas: list[str]
    removed: bool


@dataclass(frozen=True)
class TableState:
    """`GET /packs/KEY/tables/TABLE`. `file` is where edits go. With a `problem` it can't be read.

    `images` has a version for each cell's text that is the path of a good image or sound. To put one in a
    cell, send its bytes to `PUT /packs/KEY/tables/TABLE/image?id=ID&column=COLUMN&name=FILE`, which answers
    as an edit.
    """

    table: str
    file: str
    sheet: str
    version: str
    rows: list[GridRow]
    problem: str | None
    images: dict[str, str]


@dataclass(frozen=True)
class Picture:
    """`GET /packs/KEY/image?path=PATH`: the image or sound as a data URL, or null if it isn't a good one."""

    url: str | None


@dataclass(frozen=True)
class Edited:
    """The answer to an edit, and to `POST /packs/KEY/undo` and `/redo`, with the table that changed."""

    pack: PackState
    table: TableState


@dataclass(frozen=True)
class WordHelp:
    """A word that a cell may hold. `usage` is such as `damage(amount, [who])`.

    A `fact` or a `column` follows a dot, and a `listener` goes before a trigger. Its `origin` is the game's
    code, a row of the pack, or the code that only tests have.
    """

    word: str
    role: Literal["verb", "fact", "stat", "pool", "column", "trigger", "listener", "name"]
    usage: str
    description: str
    origin: Literal["game", "row", "test"]


@dataclass(frozen=True)
class ColumnHelp:
    """`choices` are whole values to pick from. A cell may name rows of the tables in `refers`.

    `language` is an index into `GameHelp.languages`, if the column's cells are in the cell language.
    With `file`, a cell may hold the path of one.
    """

    name: str
    description: str
    type: str
    required: bool
    default: str
    numeric: bool
    choices: list[str]
    refers: list[str]
    language: int | None
    file: Literal["image", "sound"] | None


@dataclass(frozen=True)
class TableHelp:
    """`columns` starts with `id`. `renamed` has a column's name by the one that older packs give it.

    A `named` table's rows have names in `text`. An `extensible` one can have columns of the pack's own.
    """

    name: str
    noun: str
    description: str
    single: bool
    columns: list[ColumnHelp]
    renamed: dict[str, str]
    named: bool
    extensible: bool


@dataclass(frozen=True)
class GameHelp:
    """`GET /games/GAME`, or with what a pack declares `GET /packs/KEY/help`.

    `units` is the table whose rows the lab compares, if there is one. `sandbox` says that the game has one,
    and `declares` that a pack can add columns and tables.
    """

    units: str
    tables: list[TableHelp]
    languages: list[list[WordHelp]]
    sandbox: bool
    declares: bool


@dataclass(frozen=True)
class PackIds:
    """`GET /packs/KEY/ids`: each table's ids as the files now have them, for completion and jumps."""

    tables: dict[str, list[str]]


@dataclass(frozen=True)
class ChainStep:
    """`times` are when the step starts, each time that the chain reaches it."""

    table: str
    id: str
    name: str | None
    hit: bool
    times: list[float]


@dataclass(frozen=True)
class ChainLink:
    """Indices into `Chain.steps`. `source` is null for the skill itself, and `target` for `over`."""

    source: int | None
    target: int | None
    delay: float


@dataclass(frozen=True)
class Chain:
    """`GET /packs/KEY/chains/TABLE/ID`: the steps that a row's `show` leads to."""

    steps: list[ChainStep]
    links: list[ChainLink]


class PlaytestRequest(Request):
    """`POST /packs/KEY/playtest`: the row to try."""

    table: Name
    id: str


@dataclass(frozen=True)
class PlaytestMatch:
    """What to pass to `create` for a match with that row. The answer is null if the usual match will do."""

    pack: str
    options: dict[str, Json]
    seats: list[str]


@dataclass(frozen=True)
class TestResults:
    """`GET /packs/KEY/tests?language=TAG`: how the tests of the pack with this `digest` came out.

    If time ran out, it did so in the first of the `unfinished`, and the others were not run.
    """

    digest: str
    verdicts: list[Verdict]
    unfinished: list[str]


@dataclass(frozen=True)
class SandboxPalette:
    """`GET /packs/KEY/sandbox?language=TAG`. `icons` has the path of each icon, by its name."""

    digest: str
    palette: Palette
    icons: dict[str, str]


class SandboxRequest(Request):
    """`POST /packs/KEY/sandbox`: the cells of a row of `tests`, to run. Nothing is written."""

    cells: dict[Name, Annotated[str, MaxLen(CELL_CHARACTERS)]]
    language: Language = "en"


@dataclass(frozen=True)
class Rehearsed:
    """What came of it, in the pack with this `digest`."""

    digest: str
    scene: SandboxScene


class LabRequest(Request):
    """`POST /packs/KEY/lab`. `cells` is a sweep's one WHAT=VALUES, or a tuning's CELL=RANGE for each.

    A `diff` is from the offered pack named `against` to this. By default that is the game's own pack, or the
    template that is most like this. Shares are from 0 to 1. `units`, `budget`, `copies` and `curve` are as
    the commands' flags.
    """

    tool: Literal["balance", "why", "meta", "curve", "sweep", "diff", "tune"]
    options: dict[Name, str] = field(default_factory=dict)
    bot: Name | None = None
    precision: float = 0.02
    cells: list[str] = field(default_factory=list)
    against: Name | None = None
    target: Annotated[list[float], Len(2, 2)] = field(default_factory=lambda: [0.45, 0.55])
    trials: Annotated[int, Interval(ge=1, le=10_000)] = 40
    units: list[str] = field(default_factory=list)
    budget: float | None = None
    copies: int | None = None
    curve: str | None = None


class LabFields(Request):
    """`PUT /packs/KEY/lab/form`: the text of each of the form's fields."""

    fields: Annotated[dict[Name, Annotated[str, MaxLen(CELL_CHARACTERS)]], MaxLen(50)]


@dataclass(frozen=True)
class LabForm:
    """`GET /packs/KEY/lab/form`. `meta` needs a pack that `has_choices`, and `curve` one that `has_campaign`.

    `budget` is `meta`'s default, if a side has one.
    """

    fields: dict[str, str]
    has_choices: bool
    budget: float | None
    has_campaign: bool


@dataclass(frozen=True)
class PastReport:
    """`GET /packs/KEY/lab/reports` lists these. `finished` is in Unix seconds."""

    serial: int
    tool: str
    finished: float
    summary: list[str]


@dataclass(frozen=True)
class LabExample:
    """`GET /packs/KEY/lab/example`: a replay file's text, and how many steps come before its figure's."""

    replay: str
    step: int


@dataclass(frozen=True)
class LabMatchUp:
    """`GET /packs/KEY/lab/replay?seed=N` gives any of its games as a replay file."""

    name: str
    games: int
    first_seed: str
    longest_seed: str


@dataclass(frozen=True)
class LabState:
    """`GET /packs/KEY/lab`: the pack's last run, or null. `DELETE` stops it, keeping what has finished.

    `expected` grows as the run learns how many games it needs. Once there is a `summary`, the report is at
    `/packs/KEY/lab/report.html`, `.csv` and `.json`. `tuned` is the key of the pack that a tuning made.
    It is `current` while the files still hold the tables that it measured.
    """

    serial: int
    tool: str
    digest: str
    running: bool
    played: int
    expected: int
    problem: str | None
    summary: list[str] | None
    match_ups: list[LabMatchUp]
    tuned: str | None
    current: bool


class NewsQuery(Request):
    """With `after`, the answer waits for a later revision."""

    after: int | None = None


class ImportQuery(Request):
    """`name` is that of the file that is sent."""

    name: str = ""


class FileQuery(ImportQuery):
    """The cell that is to name the file."""

    id: str = ""
    column: str = ""


class PathQuery(Request):
    """A file's `path` in the pack's folder."""

    path: str = ""


class ScreenQuery(Request):
    """The language of the Studio's screen."""

    language: Language = "en"


class ReportQuery(Request):
    """One of the lab's reports. With no `serial` it is the latest."""

    serial: Annotated[int, Interval(ge=0, lt=2**31)] | None = None
    language: Language = "en"


class ExampleQuery(ReportQuery):
    """An example's `number`, as a report gives it."""

    number: int = 1


class SeedQuery(ReportQuery):
    """A game's `seed`, as a report lists it."""

    seed: str = ""
