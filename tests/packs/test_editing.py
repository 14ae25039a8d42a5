import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fracas.packs.characters import trimmed
from fracas.packs.checking.merging import find_game_tables
from fracas.packs.editing.changes import RowChange, changed
from fracas.packs.editing.errors import CannotEdit, NewerFile
from fracas.packs.editing.saving import replace_file
from fracas.packs.editing.source import open_source
from fracas.packs.loader import load_pack
from fracas.packs.report import Findings
from tests.packs.tiny import WEAPONS, Tiny, fill


def edit(game, folder, *changes):
    found = find_game_tables(folder, Tiny.tables, Findings())
    extends = "extends" in (folder / "pack.toml").read_text()
    source = open_source(folder, game, WEAPONS, extends, found)
    replace_file(source.file, source.data, changed(source, changes))
    return source.file.read_bytes()


def weapons(folder):
    return load_pack(folder).rows("weapons")


def workbook(extra=lambda book, sheet: None):
    output = BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        sheet = book.add_worksheet("weapons")
        sheet.set_column("C:C", 12, book.add_format({"num_format": "0%"}))
        sheet.write_row("A1", ["id", "damage", "hit", "weight", "note"], book.add_format({"bold": True}))
        sheet.write_row("A2", ["sword", 3, 0.85, 2.5], None)
        sheet.write("B2", 3, book.add_format({"font_color": "#FF0000"}))
        sheet.write_row("A3", ["lance", 5, None, 4])
        sheet.write_comment("B2", "Too low?")
        extra(book, sheet)
    return output.getvalue()


@pytest.fixture
def booked(copy):
    return lambda *extra: fill(copy(weapons=None), {"weapons.xlsx": workbook(*extra)})


def test_a_csv_keeps_its_title_notes_delimiter_line_endings_and_decimal_commas(game, copy):
    before = "sep=;\r\nMy weapons\r\nID;Damage;weight;#why\r\n\r\nsword;3;2,5;old\r\n lance ;5;4;\r\n"
    folder = copy(weapons=before)
    after = edit(game, folder, RowChange("sword", {"weight": "1.125"}))
    assert after.decode() == before.replace("2,5", '"1,1250"')
    assert weapons(folder)["sword"]["weight"] == 1.125


def test_the_first_fraction_between_semicolons_gets_a_comma(game, copy):
    folder = copy(weapons="id;damage;weight\nsword;1.000;2\nlance;5;4\n")
    assert b'lance;5;"1,5"' in edit(game, folder, RowChange("lance", {"weight": "1.5"}))
    assert weapons(folder)["sword"]["damage"] == 1000


def test_a_csv_gains_a_column_and_a_row_and_loses_another(game, copy):
    folder = copy(weapons="id,damage\nsword,3\naxe,1\nlance,5")
    changes = RowChange("axe", remove=True), RowChange("mace", {"damage": "2", "note": 'a "b", c'})
    assert edit(game, folder, *changes) == b'id,damage,note\nsword,3,\nlance,5,\nmace,2,"a ""b"", c"\n'


@pytest.mark.parametrize("encoding", ["utf-16", "gb18030"])
def test_a_file_keeps_its_encoding(game, copy, encoding):
    text = "id,damage,note\nsword,3,锋利的长剑\nlance,5,长枪\n"
    folder = copy(weapons=text.encode(encoding))
    after = edit(game, folder, RowChange("lance", {"note": "🗡"}))
    assert after == text.replace("长枪", "🗡").encode(encoding)


def test_a_mod_holds_only_what_differs(game, mod):
    folder = mod()
    assert (
        edit(game, folder, RowChange("lance", {"damage": "6"})).decode("utf-8-sig") == "id,damage\nlance,6\n"
    )
    assert weapons(folder)["lance"]["damage"] == 6
    assert edit(game, folder, RowChange("lance", {"damage": ""})).decode("utf-8-sig") == "id,damage\n"


def test_an_inherited_row_is_taken_out_and_put_back(game, mod):
    folder = mod(knights="id,weapons\nkay,sword\n")
    edit(game, folder, RowChange("lance", remove=True))
    assert list(weapons(folder)) == ["sword"]
    edit(game, folder, RowChange("lance", remove=False))
    assert list(weapons(folder)) == ["sword", "lance"]


def test_a_row_with_a_repeated_id_is_found_by_its_number(game, copy):
    folder = copy(weapons="id,damage\nsword,3\nsword,5\n")
    assert edit(game, folder, RowChange("sword", {"id": "lance"}, 3)) == b"id,damage\nsword,3\nlance,5\n"


def test_text_that_a_spreadsheet_would_run_is_stored_as_text(game, copy, booked):
    for folder in (copy, booked):
        made = folder()
        data = edit(game, made, RowChange("sword", {"note": "=1+1"}))
        assert weapons(made)["sword"]["note"] == "=1+1"
        if folder is copy:
            assert b"'=1+1" in data
            (made / "weapons.csv").unlink()
        else:
            assert openpyxl.load_workbook(BytesIO(data))["weapons"]["E2"].data_type == "s"


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.text("a1 ,;\t\n\"'=+-#()[]<>&_x剑", min_size=1) | st.just("_x0041_"), st.booleans())
def test_any_note_reads_back_as_it_was_typed(game, text, xlsx):
    with TemporaryDirectory() as name:
        file = (
            {"weapons.xlsx": workbook()} if xlsx else {"weapons.csv": "id;damage\r\nsword;3\r\nlance;5\r\n"}
        )
        folder = fill(Path(name), {"pack.toml": 'extends = "tiny"', **file})
        edit(game, folder, RowChange("lance", {"note": text}))
        wanted = {"": None, "-": None, "'-": "-"}.get(trimmed(text), trimmed(text))
        assert weapons(folder)["lance"]["note"] == wanted


def test_a_workbook_changes_in_the_edited_cells_alone(game, booked):
    def extra(book, sheet):
        sheet.write_formula("D3", "=D2+1.5", None, 4)
        book.add_worksheet("notes").write_formula("A1", '=weapons!A2&" B2"', None, "sword B2")

    folder = booked(extra)
    before = ZipFile(BytesIO((folder / "weapons.xlsx").read_bytes()))
    data = edit(game, folder, RowChange("sword", {"damage": "7"}), RowChange("lance", {"hit": "30%"}))
    after = ZipFile(BytesIO(data))
    assert after.namelist() == before.namelist()
    assert [name for name in after.namelist() if after.read(name) != before.read(name)] == [
        "xl/worksheets/sheet1.xml"
    ]
    formulas, values = (openpyxl.load_workbook(BytesIO(data), data_only=only)["weapons"] for only in (0, 1))
    assert (formulas["D3"].value, values["D3"].value) == ("=D2+1.5", 4)
    assert (values["B2"].value, values["B2"].font.color.rgb) == (7, "FFFF0000")
    assert (values["C3"].value, values["C3"].number_format) == (0.3, "0%")
    assert values["B2"].comment.text == "Too low?"
    assert (weapons(folder)["sword"]["damage"], weapons(folder)["lance"]["hit"]) == (7, 0.3)


def test_a_workbook_gains_and_loses_rows(game, booked):
    folder = booked(
        lambda book, sheet: (sheet.write_row("A4", ["axe", 1]), sheet.set_row(4, 30), sheet.set_row(8, 9))
    )
    added = RowChange("mace", {"damage": "2"}), RowChange("bow", {"damage": "4"})
    data = edit(game, folder, RowChange("axe", remove=True), *added)
    assert list(weapons(folder)) == ["sword", "lance", "mace", "bow"]
    assert openpyxl.load_workbook(BytesIO(data), read_only=True)["weapons"]["A6"].value == "bow"


def test_one_row_of_a_merged_value_changes_alone(game, booked):
    folder = booked(lambda book, sheet: sheet.merge_range("E2:E3", "heavy", book.add_format()))
    edit(game, folder, RowChange("sword", {"note": "light"}))
    assert [row["note"] for row in weapons(folder).values()] == ["light", "heavy"]


@pytest.mark.parametrize(
    "formula",
    [
        "weapons!B3*2",
        "SUM(weapons!B:B)",
        "SUM('weapons'!$A$3:$D$9)",
        "SUM(weapons!3:3)",
        "Best",
        'INDIRECT("x")',
    ],
)
def test_an_input_of_a_tables_formula_is_refused_and_the_file_left_alone(game, booked, formula):
    def extra(book, sheet):
        book.define_name("Best", "=weapons!$B$3")
        book.add_worksheet("notes").write_formula("C1", formula, None, 10)
        sheet.write_formula("D2", "=notes!C1", None, 10)

    folder = booked(extra)
    before = (folder / "weapons.xlsx").read_bytes()
    with pytest.raises(CannotEdit, match="B3 is read by the formula in weapons!D2"):
        edit(game, folder, RowChange("lance", {"damage": "6"}))
    assert (folder / "weapons.xlsx").read_bytes() == before


def test_a_formula_outside_the_table_loses_its_saved_value_and_locks_nothing(game, booked):
    def extra(book, sheet):
        notes = book.add_worksheet("notes")
        notes.write_formula("A1", '=IF(1<2,AVERAGE(weapons!B:B),"&")', None, 4)
        notes.write_formula("A2", '=A1&" each"', None, "4 each")
        notes.write_array_formula("B1:B2", "{=weapons!B2:B3*2}", None, 6)
        notes.write_formula("A3", "=weapons!D2", None, 2.5)
        sheet.write_row("F1", ["# twice"])
        sheet.write_formula("F3", "=B3*2", None, 10)
        sheet.write("A4", "Total")
        sheet.write_formula("B4", "=SUM(B2:B3)", None, 8)

    folder = booked(extra)
    edit(game, folder, RowChange("lance", {"damage": "6"}))
    after = edit(game, folder, RowChange("sword", {"damage": "7"}))
    assert {id: row["damage"] for id, row in weapons(folder).items()} == {"sword": 7, "lance": 6}
    values, formulas = (openpyxl.load_workbook(BytesIO(after), data_only=only) for only in (True, False))
    assert list(values["notes"].values) == [(None, None), (None, None), (2.5, None)]
    assert (values["weapons"]["F3"].value, values["weapons"]["B4"].value) == (None, None)
    assert formulas["notes"]["A1"].value == '=IF(1<2,AVERAGE(weapons!B:B),"&")'
    assert (formulas["notes"]["B1"].value.ref, formulas["weapons"]["B4"].value) == ("B1:B2", "=SUM(B2:B3)")


def test_a_formula_is_refused(game, booked):
    folder = booked(lambda book, sheet: sheet.write_formula("B3", "=2+3", None, 5))
    with pytest.raises(CannotEdit, match="B3 holds a formula"):
        edit(game, folder, RowChange("lance", {"damage": "6"}))


def test_only_the_named_column_of_a_formatted_table_is_an_input(game, booked):
    def extra(book, sheet):
        columns = [{"header": name} for name in ("id", "damage", "hit", "weight", "note")]
        sheet.add_table("A1:E3", {"name": "Arms", "columns": columns})
        book.add_worksheet("notes").write_formula("A1", "=SUM(Arms[weight])", None, 6.5)
        sheet.write_formula("B2", "=notes!A1*2", None, 13)

    folder = booked(extra)
    edit(game, folder, RowChange("lance", {"damage": "6"}))
    assert weapons(folder)["lance"]["damage"] == 6
    with pytest.raises(CannotEdit, match="D3 is read by"):
        edit(game, folder, RowChange("lance", {"weight": "1"}))


def test_a_formula_that_was_filled_down_reads_each_of_its_rows(game, copy):
    filled = BytesIO()
    plain = workbook(lambda book, sheet: [sheet.write_formula(f"D{n}", f"=B{n}", None, 3) for n in (2, 3)])
    with ZipFile(BytesIO(plain)) as source, ZipFile(filled, "w") as target:
        for name in source.namelist():
            xml = source.read(name).replace(b"<f>B2</f>", b'<f t="shared" ref="D2:D3" si="0">B2</f>')
            target.writestr(name, xml.replace(b"<f>B3</f>", b'<f t="shared" si="0"/>'))
    folder = fill(copy(weapons=None), {"weapons.xlsx": filled.getvalue()})
    with pytest.raises(CannotEdit, match="B3 is read by"):
        edit(game, folder, RowChange("lance", {"damage": "6"}))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (RowChange("sword", {"damge": "1"}), 'did you mean "damage"'),
        (RowChange("sword", {"note": "a\0b"}), r"U\+0000"),
        (RowChange("sword", {"note": "a" * 10_001}), "at most 10,000"),
        (RowChange("", {"damage": "1"}), "needs an id"),
        (RowChange("#1"), "make the row a note"),
    ],
)
def test_what_no_file_could_hold_is_refused(game, copy, change, words):
    with pytest.raises(CannotEdit, match=words):
        edit(game, copy(), change)


def test_a_newer_file_is_not_overwritten_and_nothing_is_left_behind(tmp_path):
    file = tmp_path / "weapons.csv"
    file.write_bytes(b"theirs")
    for before in (b"older", None):
        with pytest.raises(NewerFile):
            replace_file(file, before, b"ours")
    assert (file.read_bytes(), os.listdir(tmp_path)) == (b"theirs", ["weapons.csv"])
