import sqlite3
from contextlib import closing

import pytest

from fracas.server.storage.migrations import MIGRATIONS
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import CareerKey, Store
from tests.serving import Server

CAREER = "/api/games/party/career"


def amend(guest, verb, *args):
    return guest.http.post(CAREER, json={"verb": verb, "args": list(args)}).json()


def defend_to_the_end(guest):
    update = guest.until(lambda update: update["result"] or update["choices"])
    while not update["result"]:
        sent = guest.send(0, [{"verb": "use", "args": [1]}])
        update = guest.until(
            lambda new, sent=sent: new["number"] >= sent and (new["result"] or new["choices"])
        )


def test_a_campaign_survives_a_kill_in_mid_battle_and_a_win_moves_it_on(tmp_path, connect):
    with Server(tmp_path) as server:
        guest = connect(server)
        assert guest.refusal("create", game="party", career=True)["message"] == "the story is not at a battle"
        amend(guest, "swap", 0, 4)
        before = amend(guest, "skip")["view"]
        made = guest.ask("create", game="party", career=True)
        assert [f["slot"] for f in made["update"]["view"]["fighters"] if f["character"] == "wren"] == [4]
        guest.play_turn(0)
        server.kill()
        server.start()

        guest = connect(server, guest.profile)
        assert guest.http.get(CAREER).json()["room"] == made["room"]
        assert "under way" in amend(guest, "swap", 0, 1)["error"]["message"]
        assert guest.ask("create", game="party", career=True)["token"] == made["token"]
        assert guest.play_out()["result"]["winner"] == 0
        after = guest.http.get(CAREER).json()
        assert (after["room"], after["view"]["stage"], after["view"]["encounter"]["number"]) == (
            None,
            "scene",
            2,
        )
        assert {member["xp"] for member in after["view"]["encounter"]["party"]} == {before["encounter"]["xp"]}


def test_a_defeat_moves_the_story_one_line_back(on_each_database):
    guest = on_each_database()
    view = guest.http.get(CAREER).json()["view"]
    while view["stage"] == "scene":
        last_scene, view = view["line"], amend(guest, "next")["view"]
    guest.ask("create", game="party", career=True)
    defend_to_the_end(guest)
    view = guest.http.get(CAREER).json()["view"]
    assert (view["line"], view["defeats"]) == (last_scene, 1)


def test_only_the_careers_own_match_counts(on_each_database):
    guest, other = on_each_database(), on_each_database()
    amend(guest, "skip")
    assert not other.http.get(CAREER).json()["view"]["begun"]
    before = guest.http.get(CAREER).json()
    guest.ask("create", game="party", options={"battle": before["view"]["encounter"]["battle"]})
    guest.play_out()
    assert guest.http.get(CAREER).json() == before


def test_beginning_again_takes_the_battle_under_way_off_the_list(on_each_database):
    guest = on_each_database()
    amend(guest, "skip")
    room = guest.ask("create", game="party", career=True)["room"]
    assert guest.http.delete(CAREER).json() == on_each_database().http.get(CAREER).json()
    assert guest.http.get("/api/matches").json() == []
    assert guest.refusal("join", room=room)["code"] == "no_room"


def test_deleting_its_match_lets_the_battle_be_fought_afresh(on_each_database):
    guest = on_each_database()
    amend(guest, "skip")
    room = guest.ask("create", game="party", career=True)["room"]
    guest.http.delete(f"/api/matches/{room}")
    assert guest.ask("create", game="party", career=True)["room"] != room


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"game": "party", "options": {"level": 30}}, "sets its own options"),
        ({"game": "ships"}, "keeps nothing between matches"),
    ],
)
def test_a_career_match_cannot_be_asked_for_in_other_ways(connect, request_, message):
    assert message in connect().refusal("create", career=True, **request_)["message"]


def test_a_database_from_before_careers_is_migrated(tmp_path):
    with closing(sqlite3.connect(tmp_path / "fracas.db")) as db:
        db.executescript(
            f"{MIGRATIONS[0]}; INSERT INTO secrets VALUES ('owner', 'kept'); PRAGMA user_version=1"
        )
    with closing(Store(SqliteFile(tmp_path))) as store:
        key = CareerKey("profile", "party", "party")
        store.set_career(key, {"line": "x"})
        assert (store.secret("owner"), store.career(key)) == ("kept", ({"line": "x"}, None))


@pytest.mark.parametrize("damage", ["substr(data, 2)", "CAST(x'ff00' AS TEXT)", "'[7]'"])
def test_a_damaged_career_stays_until_it_is_cleared_and_its_match_can_then_end(tmp_path, connect, damage):
    career = "/api/games/dungeon/career"
    with Server(tmp_path) as server:
        guest = connect(server)
        fresh = guest.http.get(career).json()
        guest.ask("create", game="dungeon", career=True)
        with closing(sqlite3.connect(tmp_path / "data" / "fracas.db")) as store, store:
            store.execute(f"UPDATE careers SET data = {damage}")
        giving_up = {"seat": 0, "commands": [{"verb": "abandon"}], "seq": 1}
        assert guest.refusal("command", **giving_up)["code"] == "bad_file"
        assert guest.http.get(career).json()["error"]["code"] == "bad_file"
        assert guest.http.delete(career).json() == fresh
        guest.ask("command", **giving_up)
        assert guest.http.get(career).json() == fresh
