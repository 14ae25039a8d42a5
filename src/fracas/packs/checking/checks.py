"""The checks that need every table: references, rules across a row, row counts and names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack, RestoredPack, Row, is_restored
from fracas.kernel.records import Json
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs import limits
from fracas.packs.checking.media import MediaSource, gather_media
from fracas.packs.checking.merging import Draft, DraftRow
from fracas.packs.checking.text_ids import TextIds
from fracas.packs.escapes import unescape
from fracas.packs.kinds import ItemError, ListOf
from fracas.packs.numbers import refuse_thousands_point
from fracas.packs.report import Findings, Place
from fracas.packs.text import TEXT

_Problem = tuple[str, CellError]
_Check = Callable[[Pack], Iterable[_Problem]]


def check_drafts(
    game: str,
    name: str,
    tables: Sequence[Table],
    drafts: Mapping[str, Draft],
    media: MediaSource,
    findings: Findings,
    restored: bool = False,
) -> Pack:
    """The pack that the drafts make, which is fit to use only if `findings` has no errors."""
    for table in tables:
        _check_count(table, drafts[table.name], findings)
    checker = _Checker(game, name, drafts, findings, restored)
    for table in tables:
        columns = [column for column in table.columns if _has_checks(column.kind)]
        for row in drafts[table.name].rows.values():
            checker.check_cells(table, columns, row)
    for table in tables:
        for row in drafts[table.name].rows.values():
            checker.check_row(table, row)
        if table.named and TEXT.name in drafts and not drafts[TEXT.name].lost:
            _check_names(table, drafts[table.name], drafts[TEXT.name], findings)
        if table.name == TEXT.name and not restored and not findings.errors:
            _check_text_ids(table, drafts, findings)
    # A check may trip over a fault in another row. With no such fault, the check has a bug.
    if checker.crash and not findings.errors:
        raise checker.crash
    rows = {table: [row.values for row in draft.rows.values()] for table, draft in drafts.items()}
    return Pack(game, name, rows, gather_media(tables, drafts, media, findings))


def check_added(pack: Pack, table: Table, rows: Iterable[DraftRow], findings: Findings) -> None:
    """Only these rows, in a pack that was sound before it got them."""
    checker = _Checker(pack.game, pack.name, {}, findings, restored=False)
    checker.pack, columns = pack, [column for column in table.columns if _has_checks(column.kind)]
    for row in rows:
        checker.check_cells(table, columns, row)
        checker.check_row(table, row)
    if checker.crash and not findings.errors:
        raise checker.crash


def _has_checks(kind: Kind) -> bool:
    return type(kind).check is not Kind.check or type(kind).doubt is not Kind.doubt


def _check_count(table: Table, draft: Draft, findings: Findings) -> None:
    if draft.lost:
        return
    if not draft.rows and table.required:
        draft.lost = True
        if draft.place is None:
            problem = f"the {table.name} table is missing; add this file, or a sheet named {table.name}"
            findings.error(Place(f"{table.name}.csv"), problem)
        else:
            findings.error(draft.place, f"the {table.name} table has no rows; it needs a {table.noun}")
    elif table.single and len(draft.rows) > 1:
        first, second, *_ = draft.rows
        problem = f'the {table.name} table has only one row, and that is "{first}"'
        findings.error(draft.rows[second].origin.locate("id"), problem)


def _check_names(table: Table, draft: Draft, text: Draft, findings: Findings) -> None:
    for id, row in draft.rows.items():
        key = f"{table.name}.{id}"
        names = text.rows.get(key)
        named = names and (names.failed or any(text for key, text in names.values.items() if key != "id"))
        if not named and not row.origin.origin.pack:
            problem = f'this {table.noun} has no name; add the row "{key}" to the text table'
            findings.warn(row.origin.locate("id"), problem)


def _check_text_ids(table: Table, drafts: Mapping[str, Draft], findings: Findings) -> None:
    """Only for a pack with no faults, since a row with one may be missing."""
    ids = TextIds(table, {name: draft.rows for name, draft in drafts.items()})
    for id, row in drafts[table.name].rows.items():
        if findings.warnings <= limits.FAULTS and not row.origin.origin.pack and (problem := ids.problem(id)):
            findings.warn(row.origin.locate("id"), problem)


class _Checker:
    """Runs a game's checks, and drops what they say if it rests on something already reported."""

    def __init__(
        self, game: str, name: str, drafts: Mapping[str, Draft], findings: Findings, restored: bool
    ) -> None:
        self.findings = findings
        self.pack = (RestoredPack if restored else Pack)(game, name, _Tables(drafts, self._mislead))
        self.misled = False
        self.ever_misled = False
        self.second_opinions = 0
        # The columns of each row whose cells parse, but fail a check against other tables.
        self.faulty: dict[tuple[str, str], set[str]] = {}
        self.crash: Exception | None = None

    def check_cells(self, table: Table, columns: Sequence[Column], row: DraftRow) -> None:
        for column in columns:
            value = row.values[column.name]
            # A default is checked once, where it is declared.
            if column.name in row.failed or value is None or value == column.default:
                continue
            if not self._passes(row, partial(_cell_problems, column, value)):
                self.faulty.setdefault((table.name, row.values["id"]), set()).add(column.name)
            elif self.findings.warnings <= limits.FAULTS and (doubt := column.kind.doubt(value)):
                self.findings.warn(row.source(column.name).locate(column.name), doubt)

    def check_row(self, table: Table, row: DraftRow) -> None:
        if table.check:
            failed = row.failed.union(self.faulty.get((table.name, row.values["id"]), ()))
            values = _FaultyRow(replace(row, failed=failed), self._mislead) if failed else row.values
            self._passes(row, partial(_row_problems, table.check, values))

    def _passes(self, row: DraftRow, check: _Check) -> bool:
        if self.findings.full:
            return True
        problems, passed = self._sound_problems(check, self.pack)
        # Something derived earlier may have read a broken cell, which only deriving it again will show.
        if problems and self.ever_misled and self.second_opinions < limits.FAULTS:
            self.second_opinions += 1
            fresh = type(self.pack)(self.pack.game, self.pack.name, self.pack.tables)
            problems, _ = self._sound_problems(check, fresh)
        for column, error in problems:
            self._report(row, column, error)
        return passed

    def _sound_problems(self, check: _Check, pack: Pack) -> tuple[list[_Problem], bool]:
        """What a check finds before it reads a broken cell, and whether it finds nothing at all."""
        self.misled = False
        problems: list[_Problem] = []
        try:
            for problem in check(pack):
                if self.misled:
                    return problems, False
                problems.append(problem)
        except Exception as error:
            self.crash = self.crash or error
            return problems, False
        return problems, not problems

    def _report(self, row: DraftRow, column: str, error: CellError) -> None:
        source = row.source(column)
        text, span = unescape(source[column]), error.span
        if isinstance(error, ItemError) and error.index < len(spans := ListOf.spans(text)):
            span = spans[error.index]
        self.findings.error(source.locate(column), str(error), text, span if text else None)

    def _mislead(self) -> None:
        self.misled = self.ever_misled = True


def _cell_problems(column: Column, value: Json, pack: Pack) -> list[_Problem]:
    try:
        column.kind.check(value, pack)
        # A formula is kept as text, so nothing has yet asked what a number that fills its cell means.
        if isinstance(value, str) and not is_restored(pack):
            refuse_thousands_point(value)
    except CellError as error:
        return [(column.name, error)]
    return []


def _row_problems(
    check: Callable[[Row, Pack], Iterable[tuple[str, str]]], row: Row, pack: Pack
) -> Iterator[_Problem]:
    return ((column, CellError(message)) for column, message in check(row, pack))


class _LostTable(Exception):
    """A check asked for a table that couldn't be read."""


class _Tables(Mapping[str, Sequence[Row]]):
    def __init__(self, drafts: Mapping[str, Draft], mislead: Callable[[], None]) -> None:
        self._lost = {name for name, draft in drafts.items() if draft.lost}
        self._rows = {
            name: [_FaultyRow(row, mislead) if row.failed else row.values for row in draft.rows.values()]
            for name, draft in drafts.items()
        }

    def __getitem__(self, name: str) -> Sequence[Row]:
        if name in self._lost:
            raise _LostTable
        return self._rows[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


class _FaultyRow(Mapping[str, Json]):
    """Tells the checker when a check reads a default that only stands in for a broken cell."""

    def __init__(self, row: DraftRow, mislead: Callable[[], None]) -> None:
        self._row = row
        self._mislead = mislead

    def __getitem__(self, column: str) -> Json:
        if column in self._row.failed:
            self._mislead()
        return self._row.values[column]

    def __iter__(self) -> Iterator[str]:
        return iter(self._row.values)

    def __len__(self) -> int:
        return len(self._row.values)
