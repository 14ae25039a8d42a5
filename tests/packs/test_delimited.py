import pytest

from fracas.kernel.errors import BadFile, PackError
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs import limits
from fracas.packs.kinds import ListOf, Number, Text
from fracas.packs.loader import inspect, read_sheet, read_tables
from tests.packs.tiny import WEAPONS, fill


@pytest.fixture
def read(tmp_path):
    return lambda content, table=WEAPONS: read_tables(fill(tmp_path, {"weapons.csv": content}), [table])


def first(report):
    return report.require().tables["weapons"][0]


@pytest.mark.parametrize(
    "content",
    [
        "id\tdamage\tweight\naxe\t1200\t2.5",
        "id\tdamage\tweight\r\naxe\t1200\t2,5\r\n".encode("utf-16"),
        "id;damage;weight\naxe;1.200;2,5",
        'id,damage,weight\naxe,"1,200",2.5',
        'id,damage,weight\naxe,1200,"2,5"',
        "sep=|\nid|damage|weight\naxe|1200|2.5",
        "id，damage，weight\naxe，1200，2.5",
        "id,damage,weight\naxe,1200.000,2.500",
        "id,damage,weight\raxe,1200,2.5\r",
        "Weapons, draft 3, March\n;;\n ID ;Dam age;WEIGHT\n;;\naxe;1200;2,5\n;;",
        ",id,damage,weight,\n,axe,1200,2.5,",
        "#,id,damage,weight,# why\n1,axe,1200,2.5,#REF!\n2,#old,1,1,",
        "## id,damage,weight\nid,damage,weight\n##,int,float\naxe,1200,2.5\nid,damage,weight",
        'id, damage, weight\n "axe" ,\u00a01200\u200b,"2.5"',
    ],
)
def test_an_ordinary_file_reads_like_a_clean_one(read, content):
    report = read(content)
    assert report.faults == ()
    assert report.pack.tables["weapons"] == [
        {"id": "axe", "damage": 1200, "hit": 1, "weight": 2.5, "note": None}
    ]


@pytest.mark.parametrize(
    ("note", "encoding", "name"),
    [
        ("火球", "gbk", "gb18030"),
        ("剑", "gbk", "gb18030"),
        ("鱼雷艇", "gbk", "gb18030"),
        ("快艇", "gbk", "gb18030"),
        ("对敌方造成伤害，并点燃", "gbk", "gb18030"),
        ("對敵方造成傷害，並點燃", "big5", "big5"),
        ("巡洋艦", "big5", "big5"),
        ("Épée légère", "cp1252", "cp1252"),
        ("Größe der Äxte", "cp1252", "cp1252"),
        ("it’s “sharp”", "cp1252", "cp1252"),
        ("火の玉", "cp932", "cp932"),
        ("敵にダメージを与える", "cp932", "cp932"),
        ("Огненный шар", "cp1251", "cp1251"),
        ("Těžký křižník", "cp1250", "cp1250"),
        ("Okręt wojenny", "cp1250", "cp1250"),
        ("화염구", "cp949", "cp949"),
    ],
)
def test_a_guessed_encoding_is_a_warning(read, note, encoding, name):
    report = read(f"id,damage,note\naxe,1,{note}\n".encode(encoding))
    assert first(report)["note"] == note
    assert name in report.faults[0].message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_known_however_late_it_shows(read, encoding):
    rows = "".join(f"axe{number},1,{'sharp ' * 900}\n" for number in range(50))
    report = read(f"id,damage,note\n{rows}bow,1,火球\n".encode(encoding))
    assert (report.faults, report.pack.rows("weapons")["bow"]["note"]) == ((), "火球")


@pytest.mark.parametrize(
    ("row", "note"),
    [
        ("axe, chance(30%, damage(8)), 1", "chance(30%, damage(8))"),
        ("axe, ［1,5］, 1", "［1,5］"),
        ('axe,"a ""b"",\nc",1', 'a "b",\nc'),
        ('axe,"Hi" he said,1', '"Hi" he said'),
        ("axe,sad :(,1", "sad :("),
        ("axe,'=1+1,1", "=1+1"),
        ("axe,'tis,1", "'tis"),
    ],
)
def test_a_cell_keeps_its_commas_and_quotes(read, row, note):
    axe = first(read(f"id,note,damage\n{row}"))
    assert (axe["note"], axe["damage"]) == (note, 1)


def test_brackets_in_two_cells_of_free_text_do_not_join_them(read):
    table = Table("weapons", "weapon", "", (Column("a", Text(), ""), Column("b", Text(), "")))
    assert first(read("id,a,b\naxe,:(,:)", table)) == {"id": "axe", "a": ":(", "b": ":)"}


def test_the_files_other_numbers_show_what_a_comma_means(read):
    assert first(read("id;damage;weight;hit\naxe;1;1,125;0,5"))["weight"] == 1.125


def test_the_files_other_numbers_settle_a_point_in_a_games_own_type(read):
    table = Table("weapons", "weapon", "", (Column("formula", Kind(), ""), Column("weight", Number(), "")))
    assert first(read("id;formula;weight\naxe;1.125;2,5", table))["formula"] == "1125"


def test_a_decimal_comma_in_a_list_is_not_read_as_two_numbers(read):
    table = Table("weapons", "weapon", "", (Column("times", ListOf(Number()), ""),))
    assert "one number or two" in read("id;times\naxe;0,5", table).faults[0].message


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("id;damage;weight\naxe;1;1.125", 'weapons.csv, C2 (axe, weight): "1.125" can be read two ways'),
        ("id,damage,weight\naxe,1,1.200", 'weapons.csv, C2 (axe, weight): "1.200" can be read two ways'),
        ("id\tdamage\tweight\naxe\t1\t1.200", 'weapons.csv, C2 (axe, weight): "1.200" can be read two ways'),
        ("id,damage,weight\naxe,1,2,5", "weapons.csv, row 2: this row has 4 cells and the header has 3"),
        (
            'id,note,damage\naxe,"a,1\nbow,"b",2',
            "weapons.csv, B2: the quote that opens this cell is never closed",
        ),
        ("id,damage,note\naxe,1,#REF!", "weapons.csv, C2 (axe, note): this cell holds the spreadsheet error"),
        ("id,damage\naxe,1.000", 'weapons.csv, B2 (axe, damage): "1.000" can be read two ways'),
        ("id;damage\n#¡REF!;1", "weapons.csv, A2 (id): this cell holds the spreadsheet error"),
        ("id;damage;note\naxe;1;Fehler:502", "weapons.csv, C2 (axe, note): this cell holds the spreadsheet"),
        ('id,damage,note\n"axe,1,""a, b"""', "weapons.csv, row 2: a whole row is in one cell"),
        ('"id,damage"\n"axe,1"', "weapons.csv: a whole row is in one cell"),
        ("id,damage\n#N/A,1", "weapons.csv, A2 (id): this cell holds the spreadsheet error"),
        ("id,damage\naxe,=1+1", "weapons.csv, B2 (axe, damage): a CSV file can't hold a formula"),
        ("id,damage,Damage\naxe,1,2", 'weapons.csv, C1: the column "damage" is also in column B'),
        ("name,damage\naxe,1", "weapons.csv: no header row was found"),
        ('id,note,damage\naxe,"a\nb",1\nbow,,x', "weapons.csv, C3 (bow, damage)"),
        ("sep=;\nid;damage\naxe;x", "weapons.csv, B2 (axe, damage)"),
        ("id,note\n剑,很锋利\n".encode() + b"a,\xe9", "weapons.csv: line 3 is damaged"),
        (b"PK\3\4", "weapons.csv: this is a workbook"),
        ("id,damage,note\naxe,1," + "x" * 10_001, "weapons.csv, C2 (axe, note): a cell may hold at most"),
        ("id,damage\naxe" + ",1" * 300, "weapons.csv, row 2: a row may have at most 256 columns"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_what_can_not_be_read_is_one_located_fault(read, content, fault):
    report = read(content)
    assert (report.pack, [str(found)[: len(fault)] for found in report.faults]) == (None, [fault])


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("id,damage,wieght\naxe,1,2", 'C1: warning: unknown column "wieght"; did you mean "weight"?'),
        ("id,damage,weight\naxe, 1.00 , -   ", "Accounting format writes 0 that way"),
        ("id,,damage\naxe,5,1", 'B2: warning: "5" is in a column with no heading'),
        ("id,damage,weight,note\naxe,1,2,5,\nbow,1,2,", "row 2: warning: this row has 5 cells"),
    ],
)
def test_what_is_ignored_or_doubtful_is_a_warning(read, content, warning):
    report = read(content)
    assert report.pack is not None
    assert warning in str(report.faults[0])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("weapons.txt", "id\tdamage\r\nsword\t9\r\n".encode("utf-16")),
        ("Weapons.TXT", "id\tdamage\r\nsword\t9\r\n"),
        ("weapons.txt", "id\tdamage\rsword\t9"),
        ("weapons.csv.txt", "id,damage\nsword,9"),
    ],
)
def test_a_table_saved_as_text_is_read(mod, name, content):
    report = inspect(fill(mod(), {name: content}))
    assert (report.faults, report.pack.rows("weapons")["sword"]["damage"]) == ((), 9)


def test_notes_in_text_files_are_left_alone(copy):
    notes = {"weapons.txt": '"Make the lance heavier', "knights.txt": "More knights!", "README.txt": "Hello"}
    assert inspect(fill(copy(), notes)).faults == ()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("tables/weapons.csv", "id,damage\nsword,9", "not read"),
        ("weapons.txt", "name\tdamage\nsword\t9", "not read"),
        ("weapon.txt", "id\tdamage\nsword\t9", 'did you mean "weapons"?'),
    ],
)
def test_a_table_that_a_mod_would_overlook_is_a_warning(mod, name, content, message):
    (mod() / "tables").mkdir()
    (fault,) = inspect(fill(mod(), {name: content})).faults
    assert (fault.place, fault.warning, message in fault.message) == (name, True, True)


@pytest.mark.parametrize("name", ["weapons.prn", "weapons.dif", "weapons.slk"])
def test_a_text_format_that_is_not_delimited_is_refused(mod, name):
    with pytest.raises(PackError, match=r"save it as \.xlsx or \.csv"):
        inspect(fill(mod(), {name: "id    damage\nsword      9"})).require()


def test_a_table_saved_again_as_text_is_in_two_files(copy):
    (fault,) = inspect(fill(copy(), {"weapons.txt": "id\tdamage\nsword\t9"})).faults
    assert str(fault).startswith("weapons.txt: the weapons table is also in weapons.csv")


@pytest.mark.parametrize(("limit", "message"), [("ROWS", "at most 20 rows"), ("FILE_BYTES", "larger than")])
def test_a_file_past_a_limit_is_refused(read, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 20)
    assert message in read("id,damage\n" + "axe,1\n" * 20).faults[0].message


def test_a_sheet_on_its_own_gives_text_and_places(tmp_path):
    fill(tmp_path, {"games.csv": "Trials\n\nSecond;First;extra\nb;a a;\n"})
    sheet = read_sheet(tmp_path / "games.csv", ["first", "second", "seed"])
    (row,) = sheet.rows
    assert (sheet.header, row["first"], row["seed"]) == (("second", "first"), "a a", "")
    assert (row.place("first"), sheet.warnings[0].place) == ("games.csv, B4 (first)", "games.csv, C3")


def test_a_short_hand_typed_row_keeps_its_list_whole(tmp_path):
    fill(tmp_path, {"steps.csv": "id, act, move, time, callback\n1, walk, [1,5], 0.5"})
    (row,) = read_sheet(tmp_path / "steps.csv", ["id", "act", "move", "time", "callback"]).rows
    assert row.cells == {"id": "1", "act": "walk", "move": "[1,5]", "time": "0.5"}


@pytest.mark.parametrize(("content", "error"), [(None, BadFile), ("", BadFile), ("first\na,b", PackError)])
def test_a_bad_sheet_on_its_own_raises(tmp_path, content, error):
    with pytest.raises(error, match=r"games\.csv"):
        read_sheet(fill(tmp_path, {"games.csv": content}) / "games.csv", ["first"])
