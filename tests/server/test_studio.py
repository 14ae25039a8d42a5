import re
import shutil
from pathlib import Path

import httpx
import pytest

from fracas.kernel.registry import game_names
from tests.release.surface import routes
from tests.server.designer import DUEL, Designer, hp_in, hp_in_a_new_match, ships_file
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Of its own, so that its packs are offered to no other test."""
    with Server(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture
def designer(server):
    designer = Designer(server)
    with designer.http:
        yield designer


@pytest.fixture
def pack(designer, request):
    return designer.create("ships", re.sub(r"\W", "", request.node.name)[-60:])


def test_only_the_owner_may_use_any_route(server, pack):
    studio = [route.split() for route in routes() if "/api/studio/" in route]
    assert len(studio) > 10
    for method, path in studio:
        address = server.origin + re.sub(r"\{\w+\}", "ships", path.replace("{key}", pack["key"]))
        reply = httpx.request(method, address, headers={"X-Fracas-Owner": "guess"})
        assert (reply.status_code, reply.json()["error"]["code"]) == (403, "not_owner")


def test_edits_from_both_sides_reach_new_matches_and_no_running_one(designer, connect, pack):
    pack = designer.edit(pack, "ships", "small", hp="71")
    guest = connect(owner=True)
    running = guest.ask("create", **DUEL, pack=pack["name"])
    assert hp_in(guest, running["state"]["pack"]) == 71
    ships_file(pack).write_text("id,hp\nsmall,72\n")
    designer.until(pack, lambda now: now["digest"] != pack["digest"])
    assert hp_in_a_new_match(connect(owner=True), pack["name"]) == 72
    assert (
        hp_in(
            guest,
            connect(owner=True).ask("join", room=running["room"], token=running["token"])["state"]["pack"],
        )
        == 71
    )


def test_a_rematch_has_the_pack_as_it_now_is(designer, connect, pack):
    guest = connect(owner=True)
    guest.ask("create", **DUEL, pack=pack["name"])
    guest.play_out()
    designer.edit(pack, "ships", "small", hp="73")
    assert hp_in(guest, guest.ask("rematch")["state"]["pack"]) == 73


def test_a_broken_save_shows_its_fault_while_the_last_good_pack_plays(designer, connect, pack):
    good = designer.edit(pack, "ships", "small", hp="75")
    ships_file(pack).write_text("id,hp\nsmall,lots\n")
    broken = designer.until(good, lambda now: any(fault["column"] for fault in now["faults"]))
    (fault,) = broken["faults"]
    assert [fault[part] for part in ("table", "number", "id", "column")] == ["ships", 2, "small", "hp"]
    assert (broken["current"], broken["digest"]) == (False, good["digest"])
    assert hp_in_a_new_match(connect(owner=True), pack["name"]) == 75


def test_a_folder_that_is_replaced_whole_is_still_followed(designer, pack):
    folder = Path(pack["folder"])
    shutil.rmtree(folder)
    gone = designer.until(pack, lambda now: not now["current"])
    folder.mkdir()
    ships_file(pack).write_text("id,hp\nsmall,76\n")
    (folder / "pack.toml").write_text('extends = "ships"')
    assert designer.until(gone, lambda now: now["current"])["own"] == ["ships"]


def test_a_newer_file_is_kept_unless_asked_and_then_only_the_cell_changes(designer, pack):
    designer.edit(pack, "ships", "small", hp="5")
    edit = {
        "version": designer.table(pack, "ships")["version"],
        "rows": [{"id": "small", "number": 2, "cells": {"hp": "6"}}],
    }
    ships_file(pack).write_text("id,hp\nbig,99\nsmall,7\n")
    path = f"/packs/{pack['key']}/tables/ships"
    refused = designer.http.patch(path, json=edit)
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "newer_file")
    assert ships_file(pack).read_text() == "id,hp\nbig,99\nsmall,7\n"
    designer.ask("PATCH", path, json=edit | {"anyway": True})
    assert ships_file(pack).read_text() == "id,hp\nbig,99\nsmall,6\n"


def test_undo_and_redo_restore_the_file_but_never_over_another_programs_save(designer, pack):
    edited = designer.edit(pack, "ships", "small", hp="5")
    undone = designer.ask("POST", f"/packs/{pack['key']}/undo")["pack"]
    assert (undone["digest"], ships_file(pack).exists()) == (pack["digest"], False)
    assert designer.ask("POST", f"/packs/{pack['key']}/redo")["pack"]["digest"] == edited["digest"]
    ships_file(pack).write_text("id,hp\nsmall,8\n")
    assert "another program" in designer.http.post(f"/packs/{pack['key']}/undo").json()["error"]["message"]
    assert ships_file(pack).read_text() == "id,hp\nsmall,8\n"


def test_typing_is_checked_against_rows_that_are_not_yet_good(designer, pack):
    def verdict(text):
        trial = {"column": "effect", "text": text}
        return designer.ask("POST", f"/packs/{pack['key']}/tables/skills/trial", json=trial)

    assert verdict(" apply(brun, 3)") == {
        "message": 'unknown status "brun"; did you mean "burn"?',
        "span": [7, 11],
    }
    assert not designer.edit(pack, "statuses", "frost", max="lots")["current"]
    assert verdict("apply(frost, 3)") == {"message": None, "span": None}


def test_a_zip_comes_back_as_a_pack_of_its_own(designer, connect, pack):
    designer.edit(pack, "ships", "small", hp="77")
    Path(pack["folder"], "pack.toml").write_text('extends = "ships"\nname = "Twin"')
    designer.until(pack, lambda now: now["name"] == "Twin")
    imported = designer.ask(
        "POST", "/imports", content=designer.http.get(f"/packs/{pack['key']}/zip").content
    )
    assert (imported["name"], imported["folder"] != pack["folder"]) == ("Twin (2)", True)
    assert hp_in_a_new_match(connect(owner=True), "Twin (2)") == 77


@pytest.mark.parametrize("name", ["../out", "a/b", ".", "a\0"])
def test_a_new_packs_name_stays_in_the_packs_folder(designer, pack, name):
    assert Path(designer.create("ships", name)["folder"]).parent == Path(pack["folder"]).parent


@pytest.mark.parametrize("game", game_names())
def test_every_table_of_a_copy_is_shown_and_can_be_played(designer, connect, game):
    pack = designer.create(game, f"whole {game}", "xlsx")
    ids = designer.ask("GET", f"/packs/{pack['key']}/ids")["tables"]
    for table in designer.ask("GET", f"/games/{game}")["tables"]:
        assert [row["id"] for row in designer.table(pack, table["name"])["rows"]] == ids[table["name"]]
        assert all(name in ids for column in table["columns"] for name in column["refers"])
    assert pack["faults"] == []
    assert (
        connect(owner=True).ask("create", game=game, pack=pack["name"], start=False)["state"]["pack"]
        == pack["digest"]
    )


def test_a_chain_is_a_graph_of_its_steps(designer, pack):
    designer.edit(pack, "effect", "second", time="1", callback="[over,1]")
    designer.edit(pack, "cardMove", "first", time="0.5", callback="[[0,[effect,second]],[2,[effect,second]]]")
    designer.edit(pack, "skills", "cannon1", show="[cardMove,first]")
    chain = designer.ask("GET", f"/packs/{pack['key']}/chains/skills/cannon1")
    assert [(step["id"], step["times"]) for step in chain["steps"]] == [
        ("first", [0]),
        ("second", [0.5, 2.5]),
    ]
    assert [tuple(link.values()) for link in chain["links"]] == [
        (None, 0, 0),
        (0, 1, 0),
        (0, 1, 2),
        (1, None, 0),
    ]


def test_packs_stay_open_over_a_restart_until_they_are_put_away(tmp_path):
    given = tmp_path / "given"
    given.mkdir()
    (given / "pack.toml").write_text('extends = "ships"')
    server = Server(tmp_path, arguments=["--pack", given])
    with server:
        designer = Designer(server)
        kept, closed = (designer.create("ships", name) for name in ("kept", "closed"))
        designer.ask("DELETE", f"/packs/{closed['key']}")
    with server:
        assert [pack["name"] for pack in Designer(server).ask("GET", "/packs")] == ["kept", "given"]
        games = Designer(server).ask("GET", f"{server.origin}/api/games")
        (ships,) = (game for game in games if game["name"] == "ships")
        assert [pack["name"] for pack in ships["packs"]] == ["given", "ships", kept["name"]]
    assert Path(closed["folder"], "pack.toml").exists()


def test_nothing_is_measured_or_exported_while_the_files_have_a_fault(server, designer, pack):
    path, other = f"/packs/{pack['key']}", designer.create("ships", "compared")
    duel = {"tool": "balance", "options": DUEL["options"], "precision": 0.2, "bot": "random"}
    designer.ask("POST", f"{path}/lab", json=duel)
    assert designer.ask("DELETE", f"{path}/lab")["current"]
    ships_file(pack).write_text("id,hp,cost\nsmall,2,lots\n")
    for refused in (
        designer.http.post(f"{path}/lab", json=duel),
        designer.http.get(f"{path}/zip"),
        designer.http.get(f"{path}/chains/skills/cannon1"),
        designer.http.post(f"/packs/{other['key']}/lab", json={"tool": "diff", "against": pack["name"]}),
        designer.http.post(f"{server.origin}/api/scenarios", json={"game": "ships", "pack": pack["name"]}),
    ):
        error = refused.json()["error"]
        assert (error["code"], error["message"][:27]) == ("bad_pack", "ships.csv, C2 (small, cost)")
    assert not designer.ask("GET", f"{path}/lab")["current"]
    designer.edit(pack, "ships", "small", cost="")
    assert not designer.ask("GET", f"{path}/lab")["current"]
    designer.edit(pack, "ships", "small", hp="")
    assert designer.ask("GET", f"{path}/lab")["current"]
