"""A pack's own tables, columns and words in the Studio: editing, help, renaming and copies."""

import shutil
from pathlib import Path

import pytest

from fracas.kernel.registry import find_game
from fracas.packs.loader import load_pack
from fracas.packs.writer import write_pack
from tests.server.test_studio_edits import designer, files_of, rename  # noqa: F401

COOKBOOK = Path(__file__).parents[2] / "examples/cookbook"


@pytest.fixture
def recipe(designer, tmp_path):  # noqa: F811
    def recipe(name, form="mod", **files):
        folder = tmp_path / name
        if form == "mod":
            shutil.copytree(COOKBOOK / name, folder)
        else:
            write_pack(load_pack(COOKBOOK / name), find_game("party"), folder, xlsx=form == "xlsx")
        for table, text in files.items():
            (folder / f"{table}.csv").write_text(text)
        return Opened(designer, designer.ask("POST", "/opened", json={"folder": str(folder)}))

    return recipe


class Opened:
    def __init__(self, designer, pack):  # noqa: F811
        self.designer, self.pack, self.folder = designer, pack, Path(pack["folder"])

    def ask(self, method, path="", **arguments):
        return self.designer.ask(method, f"/packs/{self.pack['key']}{path}", **arguments)

    def edit(self, table, id, **cells):
        return self.designer.edit(self.pack, table, id, **cells)

    def rename(self, table, old, new):
        return rename(self.designer, self.pack, table, old, new)

    def columns(self, table):
        found = [each for each in self.ask("GET", "/help")["tables"] if each["name"] == table]
        return [column["name"] for each in found for column in each["columns"]]

    def text(self, table):
        return (self.folder / f"{table}.csv").read_text("utf-8-sig")

    def is_sound(self):
        state, verdicts = self.ask("GET"), find_game("party").test(load_pack(self.folder))
        return (state["faults"], state["erased"], {each.ok for each in verdicts}) == ([], [], {True})


def test_a_declared_column_or_grid_appears_at_once_even_with_faults(recipe):
    mod = recipe("lifesteal")
    assert not mod.edit("stats", "luck")["current"]
    assert "luck" in mod.columns("characters")
    mod.edit("stats", "luck", kind="stat")
    mod.edit("characters", "wren", luck="7")
    mod.edit("tables", "chart", kind="grid")
    assert mod.columns("chart") == ["id"]
    assert not mod.edit("chart", "fire")["current"]
    assert mod.columns("chart") == ["id", "fire"]
    assert mod.edit("chart", "fire", fire="2")["current"]
    assert mod.text("chart") == "id,fire\nfire,2\n"
    assert load_pack(mod.folder).rows("characters")["wren"]["luck"] == 7
    for _ in range(3):
        mod.ask("POST", "/undo")
    assert mod.columns("chart") == [] and not (mod.folder / "chart.csv").exists()


def test_an_outside_save_of_a_declaration_is_followed(recipe):
    mod = recipe("factions")
    (mod.folder / "columns.csv").write_text(mod.text("columns") + "fame,factions,whole\n")
    mod.designer.until(mod.pack, lambda pack: pack["digest"] != mod.pack["digest"])
    assert mod.columns("factions") == ["id", "fame"]
    (mod.folder / "pack.toml").write_text("extends = ")
    assert not mod.ask("GET")["current"] and mod.columns("factions") == ["id", "fame"]


def test_help_has_the_packs_words_and_the_stock_ones(recipe):
    mod = recipe("own-stats")
    mod.edit("stats", "rage", kind="pool")
    mod.edit("columns", "heavy", tables="skills", type="flag", about="It is slow.")
    mod.edit("words", "lack", means="it.max_hp - it.hp")
    assert not mod.edit("skills", "attack", effect="oops")["current"]
    words = {
        (each["role"], each["usage"]): each["description"] for each in mod.ask("GET", "/help")["languages"][0]
    }
    assert words["verb", "spell(power)"] == "Deals damage by magic against ward."
    assert words["column", "heavy"] == "It is slow."
    wanted = [("verb", "strike(power, [to])"), ("fact", "lack"), ("stat", "magic"), ("pool", "rage")]
    assert words.keys() >= {*wanted, ("stat", "max_rage"), ("listener", "ally.")}


@pytest.mark.parametrize(
    ("name", "table", "old", "new", "file", "holds"),
    [
        ("own-stats", "stats", "magic", "sorcery", "roles", "id,sorcery\nmage,10%"),
        ("own-stats", "words", "spell", "hex", "skills", "hex(140%)"),
        ("energy", "stats", "energy", "zeal", "skills", "zeal 100"),
        ("element-chart", "columns", "element", "school", "passives", "skill.school, target.school"),
        ("element-chart", "tables", "elements", "schools", "text", "schools.fire,Fire"),
        ("element-chart", "elements", "fire", "flame", "elements", "id,flame,water,wood\nflame,1,0.5,2"),
        ("level-table", "columns", "hp", "life", "tests", "self.hp == 260"),
        ("level-table", "tables", "levels", "ranks", "passives", "ranks(self.level).hp"),
        ("equipment", "weapons", "war_hammer", "maul", "characters", "bram,maul"),
    ],
)
def test_a_new_id_takes_everything_along_and_is_one_step_to_undo(recipe, name, table, old, new, file, holds):
    mod = recipe(name)
    before = files_of(mod.pack)
    reply = mod.rename(table, old, new)
    assert reply.is_success, reply.text
    assert holds in mod.text(file) and mod.is_sound()
    assert mod.ask("POST", "/undo")["pack"]["erased"] == []
    assert files_of(mod.pack) == before


def test_a_key_heads_and_names_a_grid_of_another_table_and_is_a_default(recipe):
    mod = recipe(
        "factions",
        tables="id,kind,down\nfactions,,\nfeud,grid,factions\n",
        feud="id,lantern,wild\nlantern,1,2\nwild,3,4\n",
        columns="id,tables,type,default\nfaction,characters,factions,wild\n",
        words='id,takes,means\nspite,"wild","wild * 2"\ngrudge,,"feud(wild, lantern)"\n',
    )
    assert mod.rename("factions", "wild", "feral").is_success
    assert mod.text("feud") == "id,lantern,feral\nlantern,1,2\nferal,3,4\n"
    assert "factions,feral" in mod.text("columns") and mod.is_sound()
    assert "wild * 2" in mod.text("words") and "feud(feral, lantern)" in mod.text("words")


def test_a_pools_maximum_is_renamed_and_a_skill_of_the_same_id_is_not(recipe):
    mod = recipe("energy")
    assert mod.rename("skills", "finale", "energy").is_success
    mod.edit(
        "tests", "full", first="wren", second="wolf", expect="self.max_energy == 100 and not can(energy)"
    )
    assert mod.rename("stats", "energy", "zeal").is_success
    assert "self.max_zeal == 100 and not can(energy)" in mod.text("tests") and mod.is_sound()


@pytest.mark.parametrize(
    ("table", "old", "new", "why"),
    [
        ("stats", "magic", "damage", "is a word of the cell language"),
        ("stats", "magic", "burn", "nothing was renamed"),
        ("stats", "attack", "might", 'inherited cells depend on "attack"'),
        ("words", "spell", "power", 'has a variable "power"'),
    ],
)
def test_a_new_id_that_would_break_the_pack_changes_nothing(recipe, table, old, new, why):
    mod = recipe("own-stats")
    mod.edit("words", "twice", takes="power", means="spell(power * 2)")
    before = files_of(mod.pack)
    reply = mod.rename(table, old, new)
    assert not reply.is_success and why in reply.text.replace('\\"', '"')
    assert files_of(mod.pack) == before


def test_a_removed_declaration_leaves_its_cells_as_a_note(recipe):
    mod = recipe("factions", stats="id,kind,shown\nluck,stat,no\n")
    mod.edit("characters", "wren", luck="7")
    edit = {
        "version": mod.designer.table(mod.pack, "stats")["version"],
        "rows": [{"id": "luck", "remove": True}],
    }
    mod.ask("PATCH", "/tables/stats", json=edit)
    assert mod.text("characters").startswith("id,faction,#luck\nwren,lantern,7\n") and mod.is_sound()


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_full_copy_is_edited_renamed_played_and_exported(recipe, form):
    mod = recipe("element-chart", form)
    assert load_pack(mod.folder).tables == load_pack(COOKBOOK / "element-chart").tables
    mod.edit("stats", "weight", kind="stat")
    mod.edit("characters", "wren", weight="3")
    assert mod.rename("elements", "fire", "flame").is_success
    if form == "xlsx":
        assert "rename this sheet" in mod.rename("tables", "elements", "schools").text
    pack = load_pack(mod.folder)
    assert pack.rows("elements")["water"]["flame"] == 2 and pack.rows("characters")["wren"]["weight"] == 3
    assert {each.ok for each in find_game("party").test(pack)} == {True}
    assert mod.ask("POST", "/playtest", json={"table": "elements", "id": "flame"})["options"]
    zipped = mod.designer.http.get(f"/packs/{mod.pack['key']}/zip").content
    assert load_pack(mod.designer.ask("POST", "/imports", content=zipped)["folder"]).tables == pack.tables
