"""The Studio beside a spreadsheet: neither loses the other's work, and no formula is left stale."""

import threading
import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter
from openpyxl.packaging.relationship import Relationship
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.workbook.external_link.external import ExternalBook, ExternalLink

import fracas
from fracas.kernel.errors import PackError
from fracas.packs.editing.changes import RowChange
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.loader import inspect
from fracas.packs.writing.archive import unzip_pack
from fracas.server.rooms.catalog import Catalog
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import Store
from fracas.server.studio.project import Project
from tests.packs.tiny import fill

SHIPS = "id,hp,cost,skills\nsmall,6,1,cannon1\nraft,2,1,cannon1\npunt,3,1,cannon1\n"
ROWS = [line.split(",") for line in SHIPS.split()]


@pytest.fixture
def opened(tmp_path):
    """Opens a mod of Ships, to which it first adds these files."""
    with closing(Store(SqliteFile(tmp_path / "data"))) as store:
        yield lambda files: Project(
            fill(tmp_path / "mod", {"pack.toml": 'extends = "ships"', **files}),
            Catalog(store, []),
            tmp_path / "edits",
        )


def workbook(**sheets):
    output = BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True, "strings_to_numbers": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    # A pair is a formula and its saved value.
                    sheet.write(
                        number, column, *((cell[0], None, cell[1]) if type(cell) is tuple else [cell])
                    )
    return output.getvalue()


def linking(target, formula, name="ships"):
    """A workbook whose formula is in its notes, and whose first link is to `target`, as Excel stores one."""
    book = openpyxl.Workbook()
    book.active.title = "notes"
    book.active["A1"] = formula
    book.defined_names["Hull"] = DefinedName("Hull", attr_text=f"[1]{name}!$B$2")
    link = ExternalLink(externalBook=ExternalBook(id="rId1"))
    link.file_link = Relationship(type="externalLinkPath", Target=target, TargetMode="External", Id="rId1")
    book._external_links.append(link)
    book.save(output := BytesIO())
    return output.getvalue()


def set_hp(project, id="small", hp="9"):
    project.edit("ships", [RowChange(id, {"hp": hp})], None)


def save(project, name, content):
    fill(project.folder, {name: content})
    project.refresh()
    return [(cell.id, cell.column, cell.mine, cell.theirs) for cell in project.reading.erased]


def test_edits_that_a_spreadsheet_saves_over_are_offered_back_even_after_a_restart(opened):
    project = opened({"ships.csv": SHIPS})
    set_hp(project, hp="8")
    set_hp(project)
    skiff = RowChange("skiff", {"hp": "4", "cost": "1", "skills": "cannon2"})
    changes = [
        skiff,
        RowChange("raft", {"id": "float"}),
        RowChange("punt", remove=True),
        RowChange("big", {"hp": "77"}),
    ]
    project.edit("ships", changes, None)
    assert project.reading.erased == []

    project = opened({})
    erased = save(project, "ships.csv", SHIPS.replace("raft,2", "raft,5"))
    assert {("small", "hp", "9", "6"), ("big", "hp", "77", ""), ("float", "id", "float", "raft")} < {*erased}
    assert {("skiff", "id", "skiff", ""), ("punt", "id", "", "punt")} < {*erased}
    project.put_back()
    rows = [(row["id"], row["hp"]) for row in project.source("ships").sheet.rows]
    assert (rows[:2], sorted(rows[2:])) == ([("small", "9"), ("float", "5")], [("big", "77"), ("skiff", "4")])
    assert project.reading.erased == []
    project.undo()
    assert (project.folder / "ships.csv").read_text() == SHIPS.replace("raft,2", "raft,5")


def test_a_save_that_has_the_edit_or_a_new_value_or_was_accepted_erases_nothing(opened):
    project = opened({"ships.csv": SHIPS})
    for seen in ("small,9", "small,12"):
        set_hp(project)
        assert save(project, "ships.csv", SHIPS.replace("small,6", seen) + "\n") == []
        assert save(project, "ships.csv", SHIPS) == []
    set_hp(project)
    assert save(project, "ships.csv", SHIPS) == [("small", "hp", "9", "6")]
    project.give_up_erased()
    assert save(project, "ships.csv", SHIPS + "\n") == opened({}).reading.erased == []


def test_edits_to_two_sheets_of_a_workbook_survive_a_half_written_save(opened):
    before = workbook(ships=ROWS, skills=[["id", "cooldown"], ["cannon1", 2]])
    project = opened({"all.xlsx": before})
    set_hp(project)
    project.edit("skills", [RowChange("cannon1", {"cooldown": "3"})], None)
    assert save(project, "all.xlsx", before[:100]) == []
    assert save(project, "all.xlsx", before) == [("small", "hp", "9", "6"), ("cannon1", "cooldown", "3", "2")]
    project.put_back()
    pack = project.current_pack()
    assert (pack.rows("ships")["small"]["hp"], pack.rows("skills")["cannon1"]["cooldown"]) == (9, 3)


@pytest.mark.parametrize("name", ["ships.csv", "ships.xlsx"])
@pytest.mark.parametrize("lock", ["~${}", ".~lock.{}#", None])
def test_a_locked_or_read_only_file_is_not_written(opened, name, lock):
    project = opened({name: SHIPS if name.endswith("csv") else workbook(ships=ROWS)})
    set_hp(project, hp="8")
    file = project.folder / name
    before = file.read_bytes()
    if lock:
        file.with_name(lock.format(name)).touch()
    else:
        file.chmod(0o444)
    for attempt in (lambda: set_hp(project), project.undo):
        with pytest.raises(CannotEdit, match="is open in a spreadsheet" if lock else "is read-only"):
            attempt()
    assert (file.read_bytes(), len(project.done)) == (before, 1)


@pytest.mark.parametrize(
    ("target", "formula"),
    [
        ("ships.xlsx", "=[1]ships!B2*2"),
        ("file:///C:\\My%20mods\\SHIPS.xlsx", "=SUM('[1]ships'!$B$1:$B$2)"),
        ("ships.xlsx", "=Hull+1"),
        ("other.xlsx", "='C:\\mods\\[ships.xlsx]ships'!B2"),
        ("ships.csv", "=[1]ships!B2"),
    ],
)
def test_a_cell_that_another_workbook_reads_is_not_edited(opened, target, formula):
    ships = {"ships.csv": SHIPS} if target.endswith("csv") else {"ships.xlsx": workbook(ships=ROWS)}
    project = opened(ships | {"sums.xlsx": linking(target, formula)})
    with pytest.raises(CannotEdit, match=r"B2 is read by the formula in sums\.xlsx, notes!A1"):
        set_hp(project)
    set_hp(project, "raft")
    assert [row["hp"] for row in project.source("ships").sheet.rows] == ["6", "9", "3"]


def test_a_workbook_that_is_set_aside_counts_only_if_the_pack_draws_on_it(opened):
    project = opened(
        {"ships.xlsx": workbook(ships=ROWS), "_sums.xlsx": linking("ships.xlsx", "=[1]ships!B2")}
    )
    set_hp(project)
    fill(project.folder, {"more.xlsx": linking("_sums.xlsx", "=[1]notes!A1", "notes")})
    with pytest.raises(CannotEdit, match=r"formula in _sums\.xlsx"):
        project.undo()


def test_a_row_of_totals_locks_nothing_and_spoils_no_export(opened, tmp_path):
    totalled = [*ROWS, ["Total", ("=SUM(B2:B4)", 11)]]
    project = opened({"rules.xlsx": workbook(ships=totalled, _private=[["x"]])})
    set_hp(project)
    exported = fill(tmp_path / "exported", unzip_pack(project.export()).files)
    assert inspect(exported).require().tables == project.current_pack().tables


def test_a_read_that_failed_is_tried_again_though_the_file_looks_the_same(opened, monkeypatch):
    saving, open_file = threading.Event(), Path.open

    def open_unless_held(file, *arguments, **named):
        """As on Windows, while another program is saving."""
        if saving.is_set() and file.name == "ships.csv":
            raise PermissionError(13, "The file is being used by another process")
        return open_file(file, *arguments, **named)

    project = opened({"ships.csv": SHIPS})
    monkeypatch.setattr(Path, "open", open_unless_held)
    fill(project.folder, {"ships.csv": SHIPS.replace("small,6", "small,7")})
    saving.set()
    with pytest.raises(PackError, match="another process"):
        project.current_pack()
    saving.clear()
    deadline = time.monotonic() + 60
    while not project.reading.report.pack and time.monotonic() < deadline:
        time.sleep(0.05)
        project.refresh()
    assert project.current_pack().rows("ships")["small"]["hp"] == 7


@pytest.mark.filterwarnings("ignore:sums.xlsx")
def test_an_export_has_the_same_tables_and_nothing_that_was_set_aside(opened, tmp_path):
    ships = [["id", "hp"], ["small", ("=_plans!A2*2", 14)], ["big", 21]]
    project = opened(
        {
            "ships.xlsx": workbook(ships=ships, _plans=[["the secret boss"], [7]]),
            "text.xlsx": (plain := workbook(text=[["id", "en"], ["ships.small", "Dinghy"]])),
            "ideas.xlsx": workbook(_all=[["secret"]]),
            "sums.xlsx": linking("_secret.xlsx", "notes"),
            "_secret.csv": "id",
            "#secret.txt": "x",
            "README.md": "Hello",
        }
    )
    fill(project.folder / "_secret", {"notes.md": "x"})
    files = unzip_pack(project.export()).files
    assert (sorted(files), files["text.xlsx"]) == (
        ["README.md", "pack.toml", "ships.xlsx", "sums.xlsx", "text.xlsx"],
        plain,
    )
    for name in ("ships.xlsx", "sums.xlsx"):
        book = ZipFile(BytesIO(files[name]))
        assert not [
            part for part in book.namelist() if b"secret" in book.read(part) or b"_plans" in book.read(part)
        ]
    copy = fracas.load_pack(fill(tmp_path / "copy", files))
    assert (copy.tables, copy.rows("ships")["small"]["hp"]) == (project.pack.tables, 14)
