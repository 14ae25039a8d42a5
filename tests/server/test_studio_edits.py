"""Edits that reach beyond one cell: a new id, an image, a new row, and a new pack's name."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from fracas.packs.loader import inspect, load_pack
from tests.choreography.mods import BEEP, strip
from tests.packs.tiny import fill
from tests.server.designer import Designer
from tests.server.test_studio_files import workbook
from tests.serving import Server

RED, BLUE = strip(b"\xff\0\0"), strip(b"\0\0\xff")


@pytest.fixture(scope="module")
def designer(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("studio")) as server:
        designer = Designer(server)
        with designer.http:
            yield designer


@pytest.fixture
def mod(designer, tmp_path):
    def mod(game="ships", **files):
        files = {name.replace("_", "."): content for name, content in files.items()}
        folder = fill(tmp_path / "mod", {"pack.toml": f'extends = "{game}"', **files})
        return designer.ask("POST", "/opened", json={"folder": str(folder)})

    return mod


def files_of(pack):
    folder = Path(pack["folder"])
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def rename(designer, pack, table, old, new):
    edit = {"version": designer.table(pack, table)["version"], "rows": [{"id": old, "cells": {"id": new}}]}
    return designer.http.patch(f"/packs/{pack['key']}/tables/{table}", json=edit)


def upload(designer, pack, name, image, column="file"):
    cell = {"id": "shell", "column": column, "name": name}
    return designer.http.put(f"/packs/{pack['key']}/tables/effect/image", params=cell, content=image)


def refusal(reply):
    return "{code}: {message}".format(**reply.json()["error"])


def rows_of(pack):
    tables = load_pack(Path(pack["folder"])).tables
    return {table: {row["id"]: row for row in rows} for table, rows in tables.items()}


@pytest.mark.parametrize(
    ("game", "form", "table", "id"),
    [
        ("ships", "csv", "statuses", "burn"),
        ("ships", "xlsx", "ships", "middle"),
        ("ships", "mod", "skills", "torpedo"),
        ("ships", "csv", "cardMove", "plain"),
        ("party", "mod", "characters", "wren"),
        ("party", "csv", "cardMove", "attack"),
        ("dungeon", "mod", "enemies", "rat"),
        ("dungeon", "csv", "themes", "station"),
        ("blocks", "xlsx", "items", "bomb"),
        ("arena", "mod", "effects", "echo"),
    ],
)
def test_a_rename_leaves_nothing_behind_and_is_one_step(designer, game, form, table, id):
    pack = designer.create(game, f"{table} {id}", form)
    files, rows = files_of(pack), rows_of(pack)
    assert rename(designer, pack, table, id, "新名").json()["pack"]["faults"] == []
    now = rows_of(pack)
    assert id not in now[table] and "新名" in now[table]
    for name in rows:
        assert sorted(str(row).replace("新名", id) for row in now[name].values()) == sorted(
            map(str, rows[name].values())
        )
    assert not designer.ask("POST", f"/packs/{pack['key']}/undo")["pack"]["can_undo"]
    assert files_of(pack) == files
    designer.ask("POST", f"/packs/{pack['key']}/redo")
    assert rows_of(pack) == now
    rename(designer, pack, table, "新名", id).raise_for_status()
    assert rows_of(pack) == rows


def test_only_the_words_that_name_the_row_change_in_a_workbook_of_several_tables(designer, mod):
    effect = "hex = self.hex; apply({0},hex) ;cleanse(hex)"
    sheets = {
        "statuses": [["id", "tags", "triggers"], ["hex", "hex", "on(hurt, apply(hex))"]],
        "skills": [["id", "effect"], ["hex", effect.format("hex")]],
        "text": [["id", "en"], ["statuses.hex", "A hex"], ["skills.hex", "Hex"]],
    }
    pack = mod(rules_xlsx=workbook(**sheets))
    assert rename(designer, pack, "statuses", "hex", "jinx").json()["pack"]["faults"] == []
    rows = rows_of(pack)
    assert rows["skills"]["hex"]["effect"] == effect.format("jinx").replace("self.hex", "self.jinx")
    assert [rows["statuses"]["jinx"][name] for name in ("tags", "triggers")] == [
        ["hex"],
        "on(hurt, apply(jinx))",
    ]
    assert [rows["text"][key]["en"] for key in ("statuses.jinx", "skills.hex")] == ["A hex", "Hex"]


def test_an_overridden_row_keeps_its_changes_under_its_new_id(designer, mod):
    pack = mod(ships_csv="id,hp,icon,#why\nsmall,77,-,tough\n", text_csv="id,en\nships.small,Dinghy\n")
    before = rows_of(pack)
    assert rename(designer, pack, "ships", "small", "dinghy").json()["pack"]["faults"] == []
    rows = rows_of(pack)
    assert rows["ships"]["dinghy"] == before["ships"]["small"] | {"id": "dinghy"}
    assert rows["text"]["ships.dinghy"] == before["text"]["ships.small"] | {"id": "ships.dinghy"}
    assert rows["settings"]["standard"]["first_fleet"][-1] == "dinghy"
    assert b"dinghy,77,-,tough" in files_of(pack)["ships.csv"]


def test_a_rename_works_among_faults_and_mends_a_mistyped_override(designer, mod):
    pack = mod(skills_csv="id,cooldown\ntorpedoo,5\nhook,1\n", ships_csv="id,skills\nbig,hook nothing\n")
    rename(designer, pack, "skills", "hook", "claw").raise_for_status()
    rename(designer, pack, "skills", "torpedoo", "torpedo").raise_for_status()
    assert files_of(pack)["skills.csv"] == b"id,cooldown\ntorpedo,5\nclaw,1\n"
    assert files_of(pack)["ships.csv"] == b"id,skills\nbig,claw nothing\n"


def test_a_rename_that_is_refused_changes_no_file(designer, mod):
    pack = mod(text_csv="id,en\n", **{"~$text_csv": ""})
    files = files_of(pack)
    for new, words in [
        ("big", "another ship has the id"),
        ("a b", "has a space"),
        ("raft", "open in a spreadsheet"),
    ]:
        assert words in refusal(rename(designer, pack, "ships", "small", new))
        assert files_of(pack) == files


def test_a_new_row_in_a_mod_is_marked_in_each_cell_that_it_needs(designer, mod):
    faults = designer.edit(mod(), "ships", "raft")["faults"]
    assert [fault["column"] for fault in faults if not fault["warning"]] == ["hp", "cost"]


def test_a_decimal_comma_is_never_dropped(designer, mod):
    pack = mod(ships_csv="id,hp\nbig,2.5\n")
    designer.edit(pack, "ships", "small", hp="0,3")
    assert rows_of(pack)["ships"]["small"]["hp"] == 0.3
    assert "write a whole number" in designer.edit(pack, "ships", "small", cost="0,3")["faults"][0]["message"]
    designer.ask("POST", f"/packs/{pack['key']}/undo")
    for values in ("0,3", "0,3, 0,5"):
        sweep = {"tool": "sweep", "cells": [f"ships.big.hp={values}"]}
        assert "write 0.3 for one" in refusal(designer.http.post(f"/packs/{pack['key']}/lab", json=sweep))


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("Bob's 彗星.PNG", "art/Bob-s 彗星.PNG"),
        ("../../out.png", "art/out.png"),
        ("C:\\pictures\\nul.gif", "art/nul_.png"),
        ("fx/comet.png", "fx/comet.png"),
        ("...", "art/image.png"),
        ("taken.png", "art/taken-2.png"),
        ("TAKEN.png", "art/TAKEN-2.png"),
    ],
)
def test_an_image_gets_a_safe_name_of_its_own_and_goes_with_an_undo(designer, mod, name, path):
    pack = mod()
    Path(pack["folder"], "art").mkdir()
    Path(pack["folder"], "art/taken.png").write_bytes(BLUE)
    files = files_of(pack)
    assert list(upload(designer, pack, name, RED).json()["table"]["images"]) == [path]
    assert load_pack(Path(pack["folder"])).media == {path: RED}
    designer.ask("POST", f"/packs/{pack['key']}/undo")
    assert files_of(pack) == files
    designer.ask("POST", f"/packs/{pack['key']}/redo")
    assert load_pack(Path(pack["folder"])).media == {path: RED}


def test_a_sound_is_stored_as_an_image_is(designer, mod):
    pack, cell = mod(), {"id": "hit", "column": "file", "name": "Ouch!.mp3"}
    route = f"/packs/{pack['key']}/tables/sounds/image"
    assert "not an MP3" in refusal(designer.http.put(route, params=cell, content=RED))
    designer.http.put(route, params=cell, content=BEEP).raise_for_status()
    assert load_pack(Path(pack["folder"])).media == {"sound/Ouch.wav": BEEP}


def test_an_undo_keeps_an_image_that_was_there_or_has_been_painted_over(designer, mod):
    pack = mod()
    upload(designer, pack, "a.png", RED)
    Path(pack["folder"], "art/a.png").write_bytes(BLUE)
    for _ in range(2):
        designer.ask("POST", f"/packs/{pack['key']}/undo")
        assert files_of(pack).keys() == {"pack.toml", "art/a.png"}
        upload(designer, pack, "a.png", BLUE).raise_for_status()


def test_an_image_that_the_loader_would_refuse_is_not_stored(designer, mod, tmp_path):
    pack = mod()
    Image.new("1", (5000, 5000)).save(vast := BytesIO(), "PNG")
    for image, words in [
        (b"<svg/>", "not a PNG"),
        (RED + bytes(3_000_000), "2 MB"),
        (vast.getvalue(), "5000 by"),
    ]:
        said = refusal(upload(designer, pack, "a.png", image))
        assert said.startswith("bad_image: a.png: ") and words in said
    assert "doesn't take an image" in refusal(upload(designer, pack, "a.png", RED, "time"))
    (tmp_path / "outside").mkdir()
    Path(pack["folder"], "art").symlink_to(tmp_path / "outside")
    assert "outside the pack" in refusal(upload(designer, pack, "a.png", RED))
    assert (list(files_of(pack)), list((tmp_path / "outside").iterdir())) == (["pack.toml"], [])


@pytest.mark.parametrize(
    "name", ["Bob's fleet", "我的舰队（二）", 'What? "A/B"', "../up", "con", "v1.", "..."]
)
def test_a_pack_may_have_any_ordinary_name_once(designer, name):
    pack = designer.create("ships", name)
    folder = Path(pack["folder"])
    assert (pack["name"], inspect(folder).pack.name, folder.parent.name) == (name, name, "packs")
    again = designer.http.post("/packs", json={"game": "ships", "name": name.upper()})
    assert refusal(again).startswith("name_taken")
    exported = designer.http.get(f"/packs/{pack['key']}/zip").content
    assert designer.ask("POST", "/imports", content=exported)["current"]
