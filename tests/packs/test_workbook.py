import subprocess
import sys
from datetime import time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from openpyxl import Workbook

from fracas.packs import limits
from fracas.packs.loader import read_tables
from fracas.packs.writing.new_workbook import workbook_bytes
from tests.packs.tiny import WEAPONS, fill

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def book():
    book = Workbook()
    book.active.title = "weapons"
    for row in (["id", "damage", "hit", "note"], ["axe", 4], ["bow", 2]):
        book.active.append(row)
    return book


@pytest.fixture
def read(tmp_path):
    def read(book, name="weapons.xlsx"):
        return read_tables(
            fill(tmp_path, {name: book if isinstance(book, bytes) else saved(book)}), [WEAPONS]
        )

    return read


def saved(book):
    output = BytesIO()
    book.save(output)
    return output.getvalue()


def scripted(rows, **style):
    """As XlsxWriter and pandas write a workbook: with 0 for the value of every formula."""
    output = BytesIO()
    with xlsxwriter.Workbook(output) as book:
        sheet = book.add_worksheet("weapons")
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row, book.add_format(style))
    return output.getvalue()


def edited(data, part, old, new):
    output = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(output, "w", ZIP_DEFLATED) as target:
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(
                name, source.read(name).replace(old, new, 1) if name == part else source.read(name)
            )
    return output.getvalue()


def column(report, name):
    return [row[name] for row in report.require().tables["weapons"]]


def only_fault(report):
    (fault,) = report.faults
    return str(fault)


def test_a_percent_format_reads_as_it_shows(book, read):
    for address in ("C2", "D2"):
        book.active[address] = 0.07
        book.active[address].number_format = "0.0%"
    report = read(book)
    assert (column(report, "hit")[0], column(report, "note")[0]) == (0.07, "7%")


def test_a_table_that_starts_away_from_the_corner_keeps_its_addresses(book, read):
    book.active["B3"] = "x"
    book.active.move_range("A1:D3", rows=3, cols=26)
    assert only_fault(read(book)).startswith("weapons.xlsx, sheet weapons, AB6 (bow, damage): ")


@pytest.mark.parametrize(
    ("value", "message"),
    [("#REF!", "spreadsheet error #REF!"), ("=B2*2", "no saved value"), (time(1, 5), "date or time")],
)
def test_a_cell_that_lost_its_value_is_not_a_blank(book, read, value, message):
    book.active["D3"] = value
    fault = only_fault(read(book))
    assert fault.startswith("weapons.xlsx, sheet weapons, D3 (bow, note): ")
    assert message in fault


def test_a_formula_that_gave_empty_text_is_a_blank(book, read):
    book.active["D3"] = '=""'
    assert column(read(edited(saved(book), SHEET, b'r="D3"', b'r="D3" t="str"')), "note") == [None, None]


@pytest.mark.parametrize(
    ("formula", "value"), [("=2+3", 5), ("=2-2", 0), ("=-(1-$B$2)*4/2", 14), ("=B3", 16), ("=0*-1", 0)]
)
def test_arithmetic_that_a_script_left_uncalculated_is_worked_out(read, formula, value):
    report = read(scripted([["id", "damage"], ["axe", 8], ["bow", "=B2*2"], ["club", formula]]))
    assert (report.faults, column(report, "damage")) == ((), [8, 16, value])


@pytest.mark.parametrize(
    "formula", ["=ROUND(2.5,0)", "=2^3", "=2**3", "=1/0", "=B2", "=A2", "=Z9", '="a"', "=5%"]
)
def test_any_other_formula_that_a_script_saved_as_zero_is_refused(read, formula):
    fault = only_fault(read(scripted([["id", "damage"], ["axe", formula]])))
    assert "B2 (axe, damage): a program saved this formula as 0" in fault


def test_a_formula_that_a_spreadsheet_found_to_be_zero_is_read(read):
    data = scripted([["id", "damage"], ["axe", "=MAX(0,-1)"]])
    assert column(read(edited(data, "xl/workbook.xml", b' fullCalcOnLoad="1"', b"")), "damage") == [0]


@pytest.mark.parametrize("label", ["Total", "合计", "Итого:", None])
@pytest.mark.parametrize("formula", ["=SUM(B2:B3)", "=SUBTOTAL(109,[damage])", "=AVERAGE($B$2:$B$3)"])
def test_a_row_of_calculated_totals_is_skipped(read, label, formula):
    report = read(scripted([["id", "damage"], ["axe", 4], ["bow", 2], [label, formula]]))
    assert (report.faults, column(report, "id")) == ((), ["axe", "bow"])


def test_sums_filled_across_under_any_other_label_are_refused(book, read):
    book.active.append(["everything", 6, 0.5])
    data = edited(saved(book), SHEET, b"<v>6</v>", b'<f t="shared" ref="B4:C4" si="0">SUM(B2:B3)</f><v>6</v>')
    data = edited(data, SHEET, b"<v>0.5</v>", b'<f t="shared" si="0"/><v>0.5</v>')
    assert 'A4: "everything" looks like a row of totals' in only_fault(read(data))


@pytest.mark.parametrize(("formula", "note"), [(b"SUM(B2:B3)", "as both"), (b"SUM(F4:G4)", None)])
def test_a_row_of_the_table_may_use_a_sum(book, read, formula, note):
    book.active.append(["maul", 6, None, note])
    data = edited(saved(book), SHEET, b"<v>6</v>", b"<f>%s</f><v>6</v>" % formula)
    assert column(read(data), "damage") == [4, 2, 6]


def test_a_point_in_text_is_doubted_beside_decimal_commas_but_not_in_a_number(read):
    rows = [["id", "damage", "weight"], ["axe", 1, 1.125], ["bow", 1, "22,5"], ["club", 1, "1.125"]]
    assert 'C4 (club, weight): "1.125" can be read two ways' in only_fault(read(scripted(rows)))


def test_errors_among_notes_do_not_matter(book, read):
    book.active["E1"], book.active["E2"] = "# working", "#DIV/0!"
    book.create_sheet("sums")["A1"] = "=1/0"
    assert read(book).faults == ()


def test_a_value_merged_down_a_column_is_in_each_row(book, read):
    book.active.merge_cells("B2:B3")
    assert column(read(book), "damage") == [4, 4]


def test_a_value_merged_across_columns_is_refused(book, read):
    book.active.merge_cells("B2:C2")
    assert "C2 (axe, hit): this cell is merged with B2" in only_fault(read(book))


def test_a_misspelt_sheet_is_a_warning(book, read):
    book.copy_worksheet(book.active).title = "weapon"
    assert 'sheet weapon: warning: unknown table "weapon"' in only_fault(read(book, "all.xlsx"))


def test_two_sheets_that_could_be_the_table_are_refused(book, read):
    book.active.title = "Sheet1"
    book.copy_worksheet(book.active)
    assert "is also in weapons.xlsx, sheet Sheet1" in only_fault(read(book))


def test_an_empty_fill_is_no_trouble(book, read):
    assert column(read(edited(saved(book), "xl/styles.xml", b"</fills>", b"<fill/></fills>")), "damage") == [
        4,
        2,
    ]


@pytest.mark.parametrize(
    ("data", "message"), [(b"", "empty"), (b"id,damage", "damaged"), (b"\xd0\xcf\x11\xe0", "password")]
)
def test_a_file_that_is_no_workbook_is_refused(read, data, message):
    assert message in only_fault(read(data, "all.xlsx"))


def test_a_cell_in_the_far_corner_is_refused_before_memory_is_spent(book, read):
    book.active["XFD1048576"] = 1
    assert "XFD1048576: this cell is too far out" in only_fault(read(book))


def test_a_workbook_that_unpacks_past_the_limit_is_refused(book, read, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    data = edited(saved(book), SHEET, b"<sheetData>", b"<sheetData>" + b" " * limits.MEGABYTE)
    assert "unpacks to more than the limit of 1 MB" in only_fault(read(data))


def test_a_shared_string_counts_each_time_it_is_used(read, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    data = workbook_bytes(WEAPONS, [[f"w{number}", "1", "", "", "x" * 9000] for number in range(200)])
    assert "unpacks to more than" in only_fault(read(data))


def test_spreadsheet_libraries_load_only_when_needed():
    script = "import sys, fracas.packs.loader, fracas.packs.writer; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"python_calamine", "xlsxwriter"} & set(loaded.split())


def test_a_whole_number_typed_as_text_may_have_thousands_commas(book, read):
    book.active["B2"] = "1,200"
    assert column(read(book), "damage") == [1200, 2]


def test_a_whole_number_typed_as_text_with_a_thousands_point_is_not_read_as_one(book, read):
    book.active["B2"] = "1.000"
    assert "can be read two ways" in only_fault(read(book))


@pytest.mark.parametrize("format", [27, 31, 58, 'm"月"d"日"', "[$-804]aaaa", 'ggge"年"'])
def test_a_date_in_an_east_asian_format_is_not_read_as_a_number(read, format):
    """Excel in Chinese, Japanese and Korean gives some of its formats by number alone."""
    data = scripted([["id", "damage", "note"], ["axe", 4, 46027]], num_format=format)
    faults = [str(fault) for fault in read(data).faults]
    assert "C2 (axe, note): the spreadsheet turned this entry into a date" in faults[-1]
