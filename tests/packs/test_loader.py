from dataclasses import replace
from pathlib import Path

import pytest

from fracas.kernel.errors import PackError
from fracas.kernel.game import Game
from fracas.packs import limits
from fracas.packs.loader import builtin_pack, inspect, load_pack, read_tables
from tests.packs.tiny import FILES, KNIGHTS, WEAPONS, fill


def faults(source):
    return [str(fault) for fault in inspect(source).faults]


def places(source):
    return [fault.place for fault in inspect(source).faults]


class Other(Game):
    name = "other"


def test_every_table_and_column_is_present(game):
    pack = load_pack("tiny")
    assert (pack.game, pack.name, pack.tables["rules"], faults("tiny")) == ("tiny", "Tiny", [], [])
    assert pack.rows("weapons")["lance"] == {"id": "lance", "damage": 5, "hit": 1, "weight": 4, "note": None}


def test_a_games_pack_is_read_once(game):
    assert load_pack("tiny") is load_pack("tiny")


def test_a_game_with_no_folder_has_an_empty_pack():
    assert load_pack("other", Other()).to_json() == {"game": "other", "name": "other", "tables": {}}


def test_a_pack_folder_wins_over_a_game_but_not_for_extends(game, mod, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fill(tmp_path / "tiny", {"pack.toml": 'extends = "tiny"', "weapons.csv": "id,damage\nsword,9"})
    packs = (load_pack("tiny"), load_pack(mod()), builtin_pack(game))
    assert [pack.rows("weapons")["sword"]["damage"] for pack in packs] == [9, 3, 3]


def test_a_path_is_never_a_game(game):
    assert faults(Path("tiny")) == ["tiny: no such folder"]


def test_a_misspelt_game_gets_a_suggestion(game):
    assert 'did you mean "tiny"?' in faults("tinny")[0]


def test_a_pack_for_another_game_is_refused(copy):
    with pytest.raises(PackError, match='for the game "tiny", not "other"'):
        load_pack(copy(), Other())


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ('format = 3\ngame = "tiny"', "needs a newer Fracas"),
        ('extends = "../builtin"', "unknown game"),
        ("game = tiny", "not valid TOML"),
        ("game = 3", "should be text"),
        ("", "add extends"),
    ],
)
def test_a_bad_manifest_is_refused(game, tmp_path, manifest, message):
    with pytest.raises(PackError, match=f"pack.toml: .*{message}"):
        load_pack(fill(tmp_path / "pack", {"pack.toml": manifest}))


def test_a_link_out_of_the_folder_is_not_followed(game, mod):
    folder = mod()
    (folder / "weapons.csv").symlink_to(game.pack_folder / "weapons.csv")
    assert faults(folder) == [
        "weapons.csv: this links to a file outside the pack's folder; copy that file in"
    ]


def test_a_fault_says_where_what_and_what_to_do(copy):
    assert faults(copy(knights='id,hp,weapons\n\nkay,10,"sword,  lnace"')) == [
        'knights.csv, C3 (kay, weapons): unknown weapon "lnace"; did you mean "lance"?\n'
        "    sword,  lnace\n"
        "            ^^^^^"
    ]


def test_every_fault_is_listed_in_file_and_cell_order(copy):
    folder = copy(
        weapons="id,hit,damage\nsword,30,x\nlance,,", knights="id,weapons,hp\nkay,axe,0\nkay,,1\n,,1"
    )
    assert places(folder) == [
        "knights.csv, B2 (kay, weapons)",
        "knights.csv, C2 (kay, hp)",
        "knights.csv, A3 (kay, id)",
        "knights.csv, A4 (id)",
        "weapons.csv, B2 (sword, hit)",
        "weapons.csv, C2 (sword, damage)",
        "weapons.csv, C3 (lance, damage)",
    ]


def test_a_rule_across_a_row_names_its_cell(mod):
    assert faults(mod(knights="id,hp,weapons\nbors,2,lance")) == [
        "knights.csv, C2 (bors, weapons): these are too heavy"
    ]


def test_the_default_bot_a_broken_cell_causes_no_more_faults(mod):
    folder = mod(weapons="id,weight\nsword,light\nlance,light", knights="id,hp\nkay,1")
    assert places(folder) == ["weapons.csv, B2 (sword, weight)", "weapons.csv, B3 (lance, weight)"]


def test_nor_does_it_by_way_of_something_derived(tmp_path):
    def weights(pack):
        return {row["weight"] for row in pack.tables["weapons"]}

    def check(row, pack):
        return [] if row["hp"] in pack.derive(weights) else [("hp", "no weapon weighs this")]

    fill(tmp_path, {"weapons.csv": "id,damage,weight\nsword,1,5kg", "knights.csv": "id,hp\nkay,5\nbors,5"})
    assert len(read_tables(tmp_path, [WEAPONS, replace(KNIGHTS, check=check)]).faults) == 1


def test_a_bug_in_a_games_check_is_not_hidden(copy):
    with pytest.raises(KeyError):
        read_tables(copy(), [WEAPONS, replace(KNIGHTS, check=lambda row, pack: row["typo"])])


@pytest.mark.parametrize("weapons", [None, "", "id,damage\n", b"\x89PNG\0" + b"\xff" * 40])
def test_a_table_that_is_lost_is_one_fault_and_not_one_for_each_reference(copy, weapons):
    assert places(copy(weapons=weapons)) == ["weapons.csv"]


def test_a_missing_column_is_one_fault(copy):
    assert faults(copy(weapons="id\nsword\nlance")) == [
        'weapons.csv, row 1: the column "damage" is missing (HP taken by a hit)'
    ]


def test_a_single_table_has_one_row(mod):
    assert places(mod(rules="id,rounds\nshort,3\nlong,9")) == ["rules.csv, A3 (long, id)"]


def test_a_row_with_no_name_is_a_warning(mod):
    report = inspect(mod(weapons="id,damage\naxe,4"))
    assert report.pack is not None
    assert [str(fault) for fault in report.faults] == [
        "weapons.csv, A2 (axe, id): warning: this weapon has no name; "
        'add the row "weapons.axe" to the text table'
    ]


def test_a_flood_of_faults_is_cut_short(mod):
    found = faults(mod(weapons="id,damage\n" + "".join(f"w{n},x\n" for n in range(2000))))
    assert "stopped after 500 faults" in found[-1]
    assert len([fault for fault in found if "warning" not in fault]) == limits.FAULTS + 1


def test_a_mod_overrides_cells_and_blank_ones_inherit(mod):
    sword = load_pack(mod(weapons="id,damage,hit\nsword,7,")).rows("weapons")["sword"]
    assert sword == {"id": "sword", "damage": 7, "hit": 0.85, "weight": 2.5, "note": "sharp"}


def test_a_dash_resets_a_cell_to_its_default(mod):
    sword = load_pack(mod(weapons="id,hit,note\nsword,-,-")).rows("weapons")["sword"]
    assert (sword["hit"], sword["note"]) == (1, None)


def test_a_required_cell_can_not_be_reset(mod):
    assert places(mod(weapons="id,damage\nsword,-")) == ["weapons.csv, B2 (sword, damage)"]


def test_a_mod_appends_and_removes_rows(mod):
    pack = load_pack(mod(knights="id,hp,remove\ngareth,9,\nkay,,yes"))
    assert (pack.name, list(pack.rows("knights"))) == ("mod", ["bors", "gareth"])


def test_a_mod_leaves_its_base_as_it_was(mod):
    load_pack(mod(knights="id,hp,remove\nbors,9,\nkay,,yes"))
    assert load_pack(mod(knights="id")).tables == load_pack("tiny").tables


@pytest.mark.parametrize("weapons", ["id,hit\nswrod,50%", "id,remove\nswrod,yes"])
def test_a_misspelt_id_in_a_mod_gets_a_suggestion(mod, weapons):
    assert 'did you mean "sword"?' in faults(mod(weapons=weapons))[0]


def test_an_inherited_cell_that_a_mod_breaks_is_reported_in_its_own_pack(mod):
    assert places(mod(weapons="id,remove\nlance,yes")) == ["pack tiny, knights.csv, C2 (kay, weapons)"]


def test_an_unknown_file_is_a_warning_with_a_suggestion(mod):
    (fault,) = inspect(mod(weapon=FILES["weapons.csv"], _old="", **{"~$weapons": ""})).faults
    assert (fault.place, fault.warning) == ("weapon.csv", True)
    assert 'did you mean "weapons"?' in fault.message


def test_two_files_for_one_table_are_refused(mod):
    folder = fill(mod(weapons="id\n"), {"Weapons.tsv": "id\n"})
    assert "weapons.csv: the weapons table is also in Weapons.tsv" in faults(folder)[0]


def test_a_table_in_an_unread_format_is_not_skipped(mod):
    with pytest.raises(PackError, match=r"save it as \.xlsx or \.csv"):
        load_pack(fill(mod(), {"weapons.xls": "old"}))


def test_a_very_large_table_is_not_searched_for_suggestions(mod, monkeypatch):
    monkeypatch.setattr(limits, "SUGGESTION_ROWS", 1)
    assert inspect(mod(knights="id,weapons\nkay,swrod")).faults[0].message == 'unknown weapon "swrod"'


def test_a_games_own_pack_takes_the_games_name_by_default(game):
    fill(game.pack_folder, {"pack.toml": 'game = "tiny"'})
    assert load_pack("tiny").name == "tiny"
