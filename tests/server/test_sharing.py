"""A pack in the Studio is the owner's alone until they share it."""

import json

import httpx
import pytest

from tests.server.designer import DUEL, Designer, hp_in, hp_in_a_new_match
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sharing")) as running:
        yield running


@pytest.fixture
def designer(server):
    return Designer(server)


def offered(server, owner=""):
    games = httpx.get(f"{server.origin}/api/games", headers={"X-Fracas-Owner": owner}, timeout=60).json()
    return [pack["name"] for game in games for pack in game["packs"]]


def codex_status(guest, pack):
    return guest.http.get(f"/api/packs/{pack['digest']}/codex").status_code


def test_a_guest_can_reach_a_draft_only_while_it_is_shared(server, designer, connect):
    first = designer.create("ships", "Surprise")
    pack = designer.edit(first, "ships", "small", hp="61")
    guest = connect()
    guest.ask("create", **DUEL, start=False)
    assert hp_in_a_new_match(connect(owner=True), "Surprise") == 61

    def assert_hidden():
        assert "Surprise" in offered(server, server.owner)
        assert "Surprise" not in offered(server) + offered(server, "guess")
        assert guest.refusal("create", **DUEL, pack="Surprise")["code"] == "unknown_name"
        assert guest.refusal("configure", pack="Surprise")["code"] == "unknown_name"
        assert "Surprise" not in guest.refusal("create", **DUEL, pack="Surprize")["message"]
        assert [codex_status(guest, each) for each in (first, pack)] == [404, 404]

    assert_hidden()
    assert designer.share(pack)["shared"]
    assert "Surprise" in offered(server)
    assert (codex_status(guest, first), codex_status(guest, pack)) == (404, 200)
    designer.edit(pack, "ships", "small", hp="62")
    assert hp_in_a_new_match(connect(), "Surprise") == 62
    designer.share(pack, False)
    assert_hidden()


def test_a_drafts_career_is_the_owners_alone(designer, connect):
    designer.create("party", "Sequel")
    guest, path = connect(), "/api/games/party/career?pack=Sequel"
    assert connect(owner=True).http.get(path).json()["pack_name"] == "Sequel"
    for method in ("GET", "POST", "DELETE"):
        assert guest.http.request(method, path, json={"verb": "x"}).status_code == 404
    assert guest.refusal("create", game="party", pack="Sequel", career=True)["code"] == "unknown_name"


def test_those_invited_play_and_watch_that_match_but_get_no_later_draft(designer, connect):
    pack = designer.edit(designer.create("ships", "Trial"), "ships", "small", hp="3")
    host, guest, watcher = connect(owner=True), connect(), connect()
    room = host.ask("create", **DUEL | {"seats": ["me", "open"]}, pack="Trial")["room"]
    assert hp_in(guest, guest.ask("join", room=room)["pack"]) == 3
    assert hp_in(watcher, watcher.ask("join", room=room)["pack"]) == 3
    host.ask("leave")
    guest.play_out()
    later = designer.edit(pack, "ships", "small", hp="4")
    assert guest.ask("rematch")["pack"] == pack["digest"]
    guest.ask("leave")
    assert [codex_status(guest, each) for each in (pack, later)] == [200, 404]


def test_sharing_is_remembered_and_a_list_from_the_first_release_is_private(tmp_path, connect):
    for name in ("given", "old"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.toml").write_text('extends = "ships"')
    (tmp_path / "data").mkdir()
    (tmp_path / "data/studio.json").write_text(json.dumps([str(tmp_path / "old")]))
    server = Server(tmp_path, arguments=["--pack", tmp_path / "given"])
    with server:
        designer = Designer(server)
        designer.share(designer.create("ships", "shown"))
        gone = designer.edit(designer.create("ships", "gone"), "ships", "small", hp="63")
        made = connect(server, owner=True).ask("create", **DUEL, pack="gone")
        designer.ask("DELETE", f"/packs/{gone['key']}")
    with server:
        shared = {pack["name"]: pack["shared"] for pack in Designer(server).ask("GET", "/packs")}
        assert shared == {"old": False, "shown": True, "given": True}
        assert {*shared} & {*offered(server)} == {"shown", "given"}
        guest = connect(server)
        assert codex_status(guest, gone) == 404
        assert hp_in(guest, guest.ask("join", room=made["room"], token=made["token"])["pack"]) == 63
