"""A match's past events, fetched by those who missed them."""

import json
import sqlite3
from contextlib import closing

import pytest

from fracas.kernel.replay import read_replay
from fracas.server.replays.logs import Stretch
from fracas.server.storage.history import Run
from tests.plugin import install_whispers
from tests.serving import Server

LISTEN = {"verb": "listen"}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    with Server(folder, python_path=install_whispers(folder)) as running:
        yield running


def page(guest, joined, **query):
    return guest.http.get(f"/api/matches/{joined['room']}/log", params={"token": joined["token"], **query})


def pages(guest, joined, until, after=0, **query):
    found = []
    while after < until:
        found.append(page(guest, joined, after=after, until=until, **query).json())
        after = found[-1]["number"]
    return found


def log(*arguments, **query):
    return [event for each in pages(*arguments, **query) for event in each["events"]]


def heard(guest, until):
    guest.until(lambda update: update["number"] >= until)
    return [event for update in guest.updates if update["number"] <= until for event in update["events"]]


def test_each_seat_gets_back_what_it_was_sent_and_a_replay_gets_no_secret(gallery, connect):
    guests = ann, bob, cat = [connect(gallery) for _ in range(3)]
    made = ann.ask("create", game="whispers", options={"turns": 4}, seats=["me", "open"])
    joins = [made, bob.ask("join", room=made["room"]), cat.ask("join", room=made["room"])]
    for turn in range(4):
        number = guests[turn % 2].send(turn % 2, [LISTEN])

    logs = [log(ann, made, number, seat=0), log(bob, joins[1], number, seat=1), log(cat, joins[2], number)]
    assert logs == [heard(guest, number) for guest in guests]
    whispers = [[event["turn"] for event in each if event["type"] == "whisper"] for each in logs]
    assert whispers == [[0, 2], [1, 3], []]
    for guest, joined in zip((bob, cat), joins[1:], strict=True):
        assert page(guest, joined, seat=0).json()["error"]["code"] == "not_your_seat"
    assert page(cat, made | {"token": "none"}).json()["error"]["code"] == "no_room"
    assert page(ann, made, after=-1).json()["error"]["code"] == "bad_request"

    file = ann.http.get(f"/api/matches/{made['room']}/replay").text
    assert [event for step in read_replay(file).steps for event in step.events] == logs[2]
    assert {key for step in json.loads(file)["steps"] for key in step} == {
        "seat",
        "commands",
        "events",
        "changes",
    }


def test_a_long_log_comes_in_pages_whether_or_not_its_steps_are_compressed(gallery, connect):
    ann = connect(gallery)
    made = ann.ask("create", game="whispers", options={"echoes": 3000}, seats=["me", "me"])
    for turn in range(9):
        ann.send(turn % 2, [LISTEN])
    with closing(sqlite3.connect(gallery.data / "fracas.db")) as db:
        ann.wait(lambda: db.execute("SELECT 1 FROM step_blocks WHERE room = ?", (made["room"],)).fetchall())
    number = ann.send(1, [LISTEN])

    first, *others = pages(ann, made, number)
    assert (first["opening"], {each["opening"] for each in others}) == ({"turn": 0}, {None})
    assert log(ann, made, number) == [event for event in heard(ann, number) if event["type"] == "echo"]
    assert {event["turn"] for event in log(ann, made, 4, after=2)} == {2, 3}


def test_a_real_time_log_has_the_steps_that_are_not_stored_yet_and_a_sides_secrets(on_each_database):
    hider, rival = on_each_database(), on_each_database()
    made = hider.ask(
        "create", game="arena", options={"first": "vesper", "second": "pim"}, seats=["me", "open"]
    )
    joined = rival.ask("join", room=made["room"])
    hider.until(lambda update: update["view"]["phase"] == "fight")
    hider.send(0, [{"verb": "cast", "args": [2]}])
    hider.until(lambda update: update["view"]["units"][0]["hidden"])
    hider.send(0, [{"verb": "cast", "args": [0, 0, 0]}])
    number = hider.until(lambda update: not update["view"]["units"][0]["hidden"])["number"]

    own, others = log(hider, made, number, seat=0), log(rival, joined, number, seat=1)
    assert own == heard(hider, number) != others
    assert log(rival, joined, number, after=joined["update"]["number"], seat=1) == heard(rival, number)


def test_steps_that_were_stored_without_numbers_are_in_the_log_once():
    stretch = Stretch(Run(b'{"events":["old"]},{"events":["new"],"number":9}'), 1, 9)
    assert [json.loads(stretch.page(0, after, 9, None))["events"] for after in (0, 5)] == [
        ["old", "new"],
        ["new"],
    ]
