"""Long replays, out of the server and into it."""

import gzip
import http.client
import io
import json
import sqlite3
from contextlib import ExitStack, closing

import pytest

import fracas
from fracas.kernel.errors import BadFile
from fracas.kernel.replay import first_difference, read_replay
from fracas.lab.batch import plan, record
from fracas.packs.loader import restore_pack
from fracas.server.api.replay_transfers import MOST_ADMITTED, MOST_REPLAY_BYTES
from fracas.server.errors import TooLarge
from fracas.server.replays import json_stream
from fracas.server.replays.screenings import screen_file
from tests.kernel.damage import damaged_copies


@pytest.fixture(scope="module")
def recorded():
    batch = plan(fracas.load_pack("ships"), {"first": "big", "second": "small"}, ["smart"], 1, 0)
    return json.loads(record(batch).dumps())


def screened(content):
    return json.loads(gzip.decompress(screen_file(gzip.compress(content, 1))[2]))


def test_a_long_match_is_downloaded_screened_and_uploaded_whole(connect):
    guest, fleet = connect(), ["heal"] * 12
    made = guest.ask("create", game="ships", options={"first": fleet, "second": fleet}, seats=["random"] * 2)
    guest.until(lambda update: update["result"])
    path = f"/api/matches/{made['room']}"
    file = guest.http.get(f"{path}/replay").content
    assert len(file) > 1_000_000
    replay = read_replay(file)
    assert first_difference(replay, restore_pack) is None
    screening = guest.http.get(f"{path}/screening", headers={"Accept-Encoding": "identity"}).json()
    assert [step["events"] for step in screening["steps"]] == [step.events for step in replay.steps]
    # Past the 64 MB that other uploads may have.
    padded = file.replace(b'"steps":[', b'"steps":[' + b" " * 70_000_000)
    assert guest.http.post("/api/screenings", content=padded).json() == screening


def test_a_stored_replay_that_is_too_long_to_show_or_damaged_is_refused(server, connect):
    guest = connect()
    room = guest.ask(
        "create", game="ships", options={"first": "big", "second": "small"}, seats=["random"] * 2
    )["room"]
    path = f"/api/matches/{room}"
    with closing(sqlite3.connect(server.data / "fracas.db", isolation_level=None)) as db:
        lengthen = "UPDATE step_blocks SET size = ? WHERE room = ?"
        guest.wait(lambda: db.execute(lengthen, (MOST_REPLAY_BYTES + 1, room)).rowcount)
        assert guest.http.get(f"{path}/screening").json()["error"]["code"] == "too_large"
        assert read_replay(guest.http.get(f"{path}/replay").content).result is not None
        db.execute("UPDATE step_blocks SET data = substr(data, 2) WHERE room = ?", (room,))
        assert "edited or damaged" in guest.http.get(f"{path}/replay").json()["error"]["message"]


def upload_begun(server, size):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("POST", "/api/screenings", b"{", {"Content-Length": size})
    return closing(connection)


def test_too_large_an_upload_or_one_too_many_is_refused_before_it_is_sent(server, connect, recorded):
    with upload_begun(server, MOST_REPLAY_BYTES + 1) as upload:
        assert json.load(upload.getresponse())["error"]["code"] == "too_large"
    guest = connect()
    with ExitStack() as uploads:
        for _ in range(MOST_ADMITTED):
            uploads.enter_context(upload_begun(server, 100))
            guest.http.get("/healthz")
        assert guest.http.post("/api/screenings", json=recorded).json()["error"]["code"] == "server_full"
    guest.wait(lambda: guest.http.post("/api/screenings", json=recorded).is_success)


def test_an_upload_that_would_fill_the_memory_is_refused(connect):
    refused = connect().http.post("/api/screenings", content=b"[" + b"[]," * 20_000_000 + b"[]]")
    assert refused.json()["error"] == {
        "code": "too_large",
        "message": "opening this takes over 1000 MB of memory",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_was_saved_again_in_another_order_or_encoding_opens(recorded, encoding):
    resaved = json.dumps(dict(reversed(recorded.items())), indent=2, ensure_ascii=False).encode(encoding)
    assert screened(resaved) == screened(json.dumps(recorded).encode())


def test_an_upload_is_refused_just_as_a_file_read_whole_is(recorded):
    def verdict(read, content):
        try:
            read(content)
        except fracas.FracasError as error:
            return str(error)

    whole = json.dumps(recorded).encode()
    files = [
        b"",
        b"[]",
        b"{}",
        b"{1:2}",
        b"\xff\xfe\x00",
        b"[" * 100_000,
        whole + b"x",
        whole[:-1],
        whole[:-9],
    ]
    small = {"view": recorded["view"], "steps": recorded["steps"]}
    files += [json.dumps(recorded | each).encode() for each in damaged_copies(small, 20)]
    for content in files:
        assert verdict(screened, content) == verdict(read_replay, content)
    with pytest.raises(BadFile, match="isn't whole JSON"):
        screened(whole.replace(b'"steps": [', b'"steps": [NaN,'))


def test_a_value_reads_the_same_wherever_a_read_ends_and_has_a_limit(monkeypatch):
    def items(text):
        return list(json_stream.JsonStream(io.StringIO(text), json.JSONDecoder()).items())

    monkeypatch.setattr(json_stream, "_LEAST_READ", 1000)
    monkeypatch.setattr(json_stream, "MOST_VALUE_CHARACTERS", 5000)
    values = [-12.5e-30, True, {"a": ["é" * 200, None]}, 123456]
    for spaces in range(1000):
        assert items("[" + " " * spaces + json.dumps(values)[1:]) == values
    with pytest.raises(TooLarge):
        items(json.dumps(["x" * 6000]))
