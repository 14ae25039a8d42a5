"""The mods under cases/, each of which was once misread, and others of their kinds."""

import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from fracas.kernel.registry import find_game
from fracas.kernel.schema import Column, Table
from fracas.packs.kinds import ListOf, Number, Share, Whole
from fracas.packs.loader import inspect, read_sheet, read_tables, restore_pack
from fracas.packs.text import TEXT, shipped
from tests.packs.tiny import WEAPONS, fill

CASES = Path(__file__).parent / "cases"
GAMES = ["ships", "party", "dungeon", "blocks", "arena"]


@pytest.fixture
def read(tmp_path):
    return lambda content, table=WEAPONS: read_tables(fill(tmp_path, {f"{table.name}.csv": content}), [table])


@pytest.fixture
def extend(tmp_path):
    return lambda game, **tables: inspect(
        fill(
            tmp_path,
            {"pack.toml": f'extends = "{game}"'} | {f"{name}.csv": rows for name, rows in tables.items()},
        )
    )


def errors(report):
    return [f"{fault.place}: {fault.message}" for fault in report.faults if not fault.warning]


def ids(report, table="weapons"):
    return list(report.require().rows(table))


def test_formula_zero():
    assert fracas.load_pack(CASES / "formula-zero").rows("skills")["cannon3"]["needs_hp"] == 5


def test_thousands_point():
    assert errors(inspect(CASES / "thousands-point")) == [
        'ships.xlsx, sheet ships, B2 (big, hp): "1.200" can be read two ways; write 1200 or 1.2'
    ]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (Number(), "1.200"),
        (Whole(), "1.000"),
        (Share(0, 100), "1.200%"),
        (ListOf(Number()), "900 1.200"),
        (ListOf(Whole()), "900 1.000"),
        (ListOf(Whole()), "900 1,200"),
        (ListOf(Whole()), "1,200, 1,500"),
    ],
)
def test_no_kind_of_number_takes_thousands_for_something_else(kind, text):
    with pytest.raises(fracas.FracasError, match="two"):
        kind.parse(text)


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Number(0, 60), "1.500", 1.5),
        (Number(), "0.500", 0.5),
        (Number(), "1.125", 1.125),
        (Share(), "12.500%", 0.125),
        (ListOf(Whole()), "80,120,160", [80, 120, 160]),
        (ListOf(Whole()), "[80,120]", [80, 120]),
    ],
)
def test_a_number_that_can_mean_only_one_thing_is_read(kind, text, value):
    assert kind.parse(text) == value


@pytest.mark.parametrize(
    ("other", "value"), [("2,5", 1200), ("1.000,5", 1200), ("2.5", 1.2), ("1,000.5", 1.2)]
)
def test_the_other_numbers_in_a_file_settle_a_point(read, other, value):
    report = read(f"id\tdamage\tweight\naxe\t1\t1.200\nbow\t1\t{other}")
    assert report.require().rows("weapons")["axe"]["weight"] == value


def test_a_thousands_point_in_a_formula_column_is_refused_but_not_in_a_save(extend):
    table = next(table for table in find_game("party").tables if table.name == "settings")
    name = next(column.name for column in table.columns if column.kind.label == "number cell")
    data = fracas.load_pack("party").to_json()
    row = data["tables"]["settings"][0]
    row[name] = "1.200"
    (error,) = errors(extend("party", settings=f"id,{name}\n{row['id']},1.200"))
    assert "can be read two ways" in error
    assert restore_pack(data).to_json() == data


def test_total_row():
    (error,) = errors(inspect(CASES / "total-row"))
    assert error.startswith('ships.csv, A4: "Total" looks like a row of totals; put # before it')


@pytest.mark.parametrize(
    "row",
    [
        *(f"{label},10,4" for label in ("TOTAL", "sum", "合计", "總計", "Gesamt", "Итого", "합계", "Razem")),
        "Total,10,",
        "Total,11,5",
        "Total,2,",
        "Average,5,2",
    ],
)
def test_a_typed_total_is_refused_even_when_it_is_out_of_date(read, row):
    (error,) = errors(read(f"id,damage,weight\naxe,4,1\nbow,6,3\n{row}"))
    assert "A4" in error and "looks like a row of totals" in error


@pytest.mark.parametrize("row", ["total,3,1,", "Total,10,4,The last word", "maul,10,4,"])
def test_a_row_that_only_resembles_a_total_is_read(read, row):
    assert len(ids(read(f"id,damage,weight,note\naxe,4,1,\nbow,6,3,\n{row}"))) == 3


def test_a_total_is_not_played_as_a_scenario(tmp_path):
    fill(tmp_path, {"games.csv": "id,games\na,100\nb,200\nTotal,300"})
    with pytest.raises(fracas.PackError, match="row of totals"):
        read_sheet(tmp_path / "games.csv", ["id", "games"])


def test_hash_header():
    assert fracas.load_pack(CASES / "hash-header").rows("ships")["big"]["hp"] == 25


@pytest.mark.parametrize(
    "content",
    [
        "##id,damage\naxe,4",
        "# id,damage\naxe,4",
        "##,id,damage\n##type,string,int\n,axe,4",
        "##,id,hit,weight,damage\n,id,damage,hit,\n,axe,4,,",
        "##,id,damage\n,ID,伤害\n,axe,4",
        "id,damage,weight\nstring,int,float\naxe,4,",
        "编号,伤害\nid,damage\nSTRING,int32\naxe,4",
        "id,damage\n编号,伤害\n字符串,整数\naxe,4",
        "id,damage,note\nint,int?,list<string>\nID,HP taken,Anything\naxe,4,",
    ],
)
def test_marks_types_and_captions_are_part_of_the_header(read, content):
    report = read(content)
    assert (report.faults, ids(report), report.pack.rows("weapons")["axe"]["damage"]) == ((), ["axe"], 4)


def test_a_row_of_types_is_no_text(read):
    assert ids(read("id,en,zh-Hans\nstring,string,string\ntitle,Fracas,乱斗", TEXT), "text") == ["title"]


def test_a_row_that_is_named_like_a_type_is_read(read):
    assert ids(read("id,damage,note\nlong,4,text\nshort,2,")) == ["long", "short"]


@pytest.mark.parametrize(
    "content",
    [
        "id,axe,bow\ndamage,4,2",
        "My weapons\ndamage;4;2\nid;axe;bow",
        "setting,value\ndamage,4\nweight,2",
        "id,axe,hit\ndamage,4,2\nhit,1,1\nweight,1,1\nnote,a,b",
    ],
)
def test_a_table_laid_out_sideways_is_told_so(read, content):
    (fault,) = read(content).faults
    assert str(fault).startswith("weapons.csv: this table is laid out sideways")


def test_rows_may_be_named_after_columns(read):
    table = Table("weapons", "weapon", "", tuple(Column(name, Whole(), "") for name in "abc"))
    assert ids(read("id,a\na,1\nb,2\nc,3", table)) == ["a", "b", "c"]


def test_text_typos():
    faults = inspect(CASES / "text-typos").faults
    assert [(fault.place.split()[1], fault.message.split("; ")[1]) for fault in faults] == [
        ("A2", 'did you mean "ships.big"?'),
        ("A3", 'did you mean "ships.small"?'),
    ]


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("ships", "big", "ships.big"),
        ("ships", "ships_big", "ships.big"),
        ("ships", "boats.big", "ships.big"),
        ("ships", "ships.big.name", "ships.big"),
        ("ships", "phrase.damge.self", "phrase.damage.self"),
        ("ships", "tag.bomb", "tags.bomb"),
        ("arena", "hero.kestrel.title", "heroes.kestrel.title"),
        ("blocks", "presets.classic.lroe", "presets.classic.lore"),
        ("dungeon", "station.enemy.rat", "station.enemies.rat"),
        ("dungeon", "staton.enemies.rat", "station.enemies.rat"),
        ("party", "Stats.attack", "stats.attack"),
    ],
)
def test_a_text_id_that_names_nothing_is_a_warning(extend, game, typed, meant):
    (fault,) = extend(game, text=f"id,en\n{typed},Words").faults
    assert fault.warning and fault.message.endswith(f'did you mean "{meant}"?')


@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_of_a_game_may_be_rewritten(extend, game):
    table = next(table for table in find_game(game).tables if table.name == "text")
    keys = {key for file in table.sentences for key in shipped(file)}
    assert extend(game, text="id,en\n" + "".join(f"{key},Words\n" for key in keys)).faults == ()


def test_a_game_that_lists_no_sentences_may_have_any(mod):
    (fault,) = inspect(mod(text="id,en\nmenu.start,Go\nwelcome,Hello\nweapon.sword,Blade")).faults
    assert fault.message.endswith('did you mean "weapons.sword"?')


@pytest.mark.parametrize("load", [fracas.load_pack, lambda folder: fracas.start("ships", pack=folder)])
def test_python_gets_the_warnings_at_the_line_that_loads(load):
    with pytest.warns(fracas.PackWarning) as caught:
        load(CASES / "text-typos")
    assert [(str(each.message).split(":")[0], each.filename) for each in caught] == [
        ("text.csv, A2 (ship.big, id)", __file__),
        ("text.csv, A3 (ships.Small, id)", __file__),
    ]


def test_the_command_line_prints_each_warning_once():
    command = [sys.executable, "-m", "fracas", "sim", "ships", "--games", "2", "--pack", CASES / "text-typos"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stderr.count("ships.big") == 1


@pytest.mark.filterwarnings("error")
def test_a_save_opens_in_silence_with_rows_that_a_folder_could_not_have():
    save = fracas.start("ships", seed=1).save()
    tables = save["pack"]["tables"]
    tables["ships"] += [tables["ships"][0] | {"id": id, "hp": 1.2} for id in ("Total", "string")]
    tables["text"].append(tables["text"][0] | {"id": "ship.big"})
    assert fracas.load(save).pack.to_json() == save["pack"]
