import base64
import json
from pathlib import Path

import aiohttp
import httpx
import pytest

import fracas
from fracas.server.typescript import modules

ROUT = {"game": "ships", "options": {"first": "big", "second": "small"}, "seats": ["me", "random"]}


def test_a_replay_waits_for_the_end_and_is_only_for_those_who_were_there(connect):
    guest, stranger = connect(), connect()
    made = guest.ask("create", **ROUT)
    replay = f"/api/matches/{made['room']}/replay"
    assert "only when the match is over" in guest.http.get(replay).json()["error"]["message"]
    guest.play_out()
    assert stranger.http.get(replay).status_code == 403
    assert stranger.http.delete(f"/api/matches/{made['room']}").status_code == 403
    assert stranger.http.get("/api/matches").json() == []
    file = stranger.http.get(replay, params={"token": made["token"]}).content
    screening = guest.http.get(f"/api/matches/{made['room']}/screening").json()
    assert stranger.http.post("/api/screenings", content=file).json() == screening
    assert screening["steps"][-1]["events"][-1]["type"] == "end"
    damaged = stranger.http.post("/api/screenings", content=file[:-9])
    assert (damaged.status_code, damaged.json()["error"]["code"]) == (400, "bad_file")


def test_a_deleted_match_is_gone(connect):
    guest = connect()
    made = guest.ask("create", **ROUT)
    assert guest.http.delete(f"/api/matches/{made['room']}").status_code == 200
    assert guest.http.get("/api/matches").json() == []
    assert guest.refusal("preview", seat=0)["code"] == "no_room"
    assert guest.refusal("join", room=made["room"], token=made["token"])["code"] == "no_room"


def test_the_codex_has_an_icon_for_every_row(connect):
    http = connect().http
    pack = fracas.load_pack("ships")
    digest = pack.digest
    codex = http.get(f"/api/packs/{digest}/codex", params={"language": "zh-Hant"}).json()
    entries = [
        entry for kind in ("ships", "abilities", "statuses", "passives") for entry in codex["entries"][kind]
    ]
    used = {entry["icon"] for entry in entries} | {
        row["icon"] for table in ("looks", "particles") for row in pack.tables[table] if row["icon"]
    }
    assert {icon["name"] for icon in codex["icons"]} == used
    assert entries[1]["name"] == "護衛艦"
    assert http.get(f"/api/packs/{digest}/codex", params={"language": "fr"}).status_code == 400
    assert http.get("/api/packs/nothing/codex").status_code == 404


def test_only_the_owner_runs_scenarios(server, connect):
    http = connect().http

    def run(text, secret=server.owner):
        request = {"game": "ships", "filename": "../mine.csv", "content": base64.b64encode(text).decode()}
        return http.post("/api/scenarios", json=request, headers={"X-Fracas-Owner": secret})

    file = b"id,games,first,second\nrout,10,big,small\n"
    assert run(file, "guess").json()["error"]["code"] == "not_owner"
    (result,) = run(file).json()
    assert (result["id"], result["wins"], result["options"]["first"]) == ("rout", [10, 0], ["big"])
    assert (
        run(file.replace(b"big", b"bgi")).json()["error"]["message"].startswith("mine.csv, C2 (rout, first)")
    )


@pytest.mark.parametrize("path", ["/api/games", "/socket.io/?EIO=4&transport=polling"])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(server, path, headers, status):
    assert httpx.get(server.origin + path, headers=headers).status_code == status


def test_another_sites_page_cannot_open_a_socket(server, connect):
    run = connect().run

    async def open_from(origin):
        address = f"{server.origin}/socket.io/?EIO=4&transport=websocket"
        async with aiohttp.ClientSession() as session, session.ws_connect(address, origin=origin) as socket:
            return json.loads((await socket.receive_str())[1:])

    assert "sid" in run(open_from(server.origin))
    with pytest.raises(aiohttp.WSServerHandshakeError):
        run(open_from("http://other.example"))


def test_the_clients_wire_types_are_up_to_date():
    web = Path(__file__).parents[2] / "web" / "src"
    for path, text in modules().items():
        assert (web / path).read_text(encoding="utf-8") == text, "run: make types"
