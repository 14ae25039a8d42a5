from pathlib import Path

import pytest
from openpyxl import load_workbook

from fracas.kernel.errors import BadFile
from fracas.kernel.pack import Pack
from fracas.packs.loader import inspect, load_pack
from fracas.packs.writer import write_pack

both_formats = pytest.mark.parametrize("xlsx", [False, True])
AWKWARD = [
    "=1+1",
    "+2",
    "-",
    "-x",
    "-3",
    "@a",
    "'=b",
    "#N/A",
    "1-5",
    "007",
    'a,"b"\nc',
    "(",
    "<r>x</r>",
    "_x000D_",
]


def with_notes(notes):
    pack = load_pack("tiny")
    sword = pack.tables["weapons"][0]
    extra = [
        {**sword, "id": f"0{number}", "weight": -1.125, "note": note} for number, note in enumerate(notes)
    ]
    return Pack("tiny", "odd", {**pack.tables, "weapons": [*pack.tables["weapons"], *extra]})


@both_formats
def test_a_mod_is_written_as_a_complete_pack(game, mod, tmp_path, xlsx):
    pack = load_pack(mod(weapons="id,hit\nlance,12.5%"))
    write_pack(pack, game, tmp_path / "new" / "mine", xlsx)
    report = inspect(tmp_path / "new" / "mine")
    assert (report.pack.tables, report.pack.name, report.faults) == (pack.tables, "mine", ())
    assert (tmp_path / "new/mine/pack.toml").read_text() == 'format = 2\ngame = "tiny"\n'


@both_formats
def test_awkward_text_comes_back_as_it_was(game, tmp_path, xlsx):
    write_pack(with_notes(AWKWARD), game, tmp_path / "new", xlsx)
    assert load_pack(tmp_path / "new").tables == with_notes(AWKWARD).tables


def test_a_csv_has_a_byte_order_mark_and_no_formulas(game, tmp_path):
    write_pack(with_notes(["=1+1"]), game, tmp_path / "new", xlsx=False)
    data = (tmp_path / "new/weapons.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfid,")
    assert data.endswith(b"00,3,85%,-1.125,'=1+1\n")


def test_a_workbook_is_made_for_editing(game, tmp_path):
    write_pack(load_pack("tiny"), game, tmp_path / "new", xlsx=True)
    sheet = load_workbook(tmp_path / "new/knights.xlsx")["knights"]
    assert sheet.freeze_panes == "B2"
    assert sheet["B1"].comment.text == "Health.\n\nType: whole number from 1 to 99. Required."
    assert [rule.formula1 for rule in sheet.data_validations.dataValidation] == ['"page,lord"', '"yes,no"']
    assert (sheet["B2"].value, sheet.column_dimensions["C"].number_format) == (10, "@")


def test_a_workbook_holds_no_formulas(game, tmp_path):
    write_pack(with_notes(["=1+1"]), game, tmp_path / "new", xlsx=True)
    cell = load_workbook(tmp_path / "new/weapons.xlsx").active["E4"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_an_empty_folder_is_filled(game, tmp_path):
    (tmp_path / "new").mkdir()
    write_pack(load_pack("tiny"), game, tmp_path / "new", xlsx=False)
    assert sorted(file.stem for file in (tmp_path / "new").iterdir()) == [
        "knights",
        "pack",
        "rules",
        "text",
        "weapons",
    ]


def test_a_folder_in_use_is_refused(game):
    with pytest.raises(BadFile, match="not an empty folder"):
        write_pack(load_pack("tiny"), game, game.pack_folder, xlsx=True)


def test_a_failure_leaves_nothing_behind(game, tmp_path, monkeypatch):
    def disk_full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", disk_full)
    with pytest.raises(BadFile, match="No space left"):
        write_pack(load_pack("tiny"), game, tmp_path / "new", xlsx=False)
    assert list(tmp_path.iterdir()) == [game.pack_folder]


def test_workbooks_that_libreoffice_has_saved_again_have_lost_nothing(game):
    """`saved` is `typed`, written by `write_pack` as workbooks and then saved by LibreOffice Calc 7.4."""
    typed, saved = (load_pack(Path(__file__).parent / "libreoffice" / name) for name in ("typed", "saved"))
    assert saved.tables == typed.tables
    assert saved.rows("weapons")["007"]["note"] == "=SUM(A1:A2)"
