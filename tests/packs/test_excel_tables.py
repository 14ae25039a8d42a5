"""What an edit does to a sheet's Excel Table and filter, as openpyxl reads them."""

from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest

from fracas.packs.editing.changes import RowChange
from fracas.packs.editing.errors import CannotEdit
from tests.packs.test_editing import edit, workbook
from tests.packs.tiny import fill

HEADINGS = [{"header": name} for name in ("id", "damage", "hit", "weight", "note")]
MACE = RowChange("mace", {"damage": "2"})


def with_table(folder, extra=lambda sheet: None, area="A1:E3", **settings):
    def add(book, sheet):
        sheet.add_table(area, {"name": "Arms", "columns": HEADINGS, **settings})
        extra(sheet)

    return fill(folder, {"weapons.xlsx": workbook(add)})


def sheet_of(data):
    return openpyxl.load_workbook(BytesIO(data))["weapons"]


def test_a_table_and_its_filter_grow_over_new_rows_and_columns(game, mod):
    folder = with_table(mod())
    table = sheet_of(edit(game, folder, MACE, RowChange("axe", {"damage": "4"}))).tables["Arms"]
    assert (table.ref, table.autoFilter.ref) == ("A1:E5", "A1:E5")
    table = sheet_of(edit(game, folder, RowChange("lance", remove=True))).tables["Arms"]
    assert (table.ref, table.autoFilter.ref, table.column_names[-1]) == ("A1:F5", "A1:F5", "remove")
    assert [column.id for column in table.tableColumns] == [1, 2, 3, 4, 5, 6]


def test_a_sheets_own_filter_grows_with_its_hidden_name(game, copy):
    filtered = workbook(lambda book, sheet: sheet.autofilter("A1:E3"))
    after = edit(game, fill(copy(weapons=None), {"weapons.xlsx": filtered}), MACE)
    assert sheet_of(after).auto_filter.ref == "A1:E4"
    assert b">weapons!$A$1:$E$4</definedName>" in ZipFile(BytesIO(after)).read("xl/workbook.xml")


def test_a_table_of_notes_beside_it_stays_as_it_is(game, mod):
    folder = with_table(
        mod(), lambda sheet: sheet.add_table("H1:H2", {"name": "Notes", "columns": [{"header": "#x"}]})
    )
    assert dict(sheet_of(edit(game, folder, MACE)).tables.items()) == {"Arms": "A1:E4", "Notes": "H1:H2"}


def test_a_row_is_not_added_under_a_totals_row(game, mod):
    with pytest.raises(CannotEdit, match="Arms can't grow, as its totals row"):
        edit(game, with_table(mod(), area="A1:E4", total_row=True), MACE)


def test_a_row_is_not_added_to_a_table_that_a_formula_adds_up(game, mod):
    def formulas(sheet):
        sheet.write_formula("H9", "=SUM(Arms[damage])", None, 8)
        sheet.write_formula("D2", "=H9", None, 8)

    folder = with_table(mod(), formulas)
    with pytest.raises(CannotEdit, match="B10 is read by the formula in weapons!D2"):
        edit(game, folder, MACE)
