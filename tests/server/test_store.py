"""The storage layer, on SQLite and on PostgreSQL."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

import fracas
from fracas.server.errors import DamagedSave, StorageError, UnknownCode
from fracas.server.rooms.careers import CareerUpdater
from fracas.server.storage.migrations import DATA_TABLES, MIGRATIONS
from fracas.server.storage.postgres import Address, Postgres
from fracas.server.storage.room_record import Member, RoomRecord, Seat
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import CareerKey, Store
from tests.loops import apart

ODD = """%s ? '); \\x00 -- /* "temporary":true */ 名"""


@pytest.fixture(params=["sqlite", "postgres"])
def opened(request, tmp_path):
    if request.param == "sqlite":
        return lambda: SqliteFile(tmp_path)
    address = Address(request.getfixturevalue("postgres").new_database())
    return lambda: Postgres(address, tmp_path)


@pytest.fixture
def db(opened):
    with closing(opened()) as db:
        yield db


@pytest.fixture
def store(db):
    return Store(db)


def add(store, code="ROOM", profiles=("ann",), career=None, **more):
    members = [Member(f"token of {each}", each, name=ODD) for each in profiles]
    record, match = RoomRecord(code, [Seat(), Seat()], members, **more), fracas.start("ships", 1)
    store.add_room(record, match, career)
    return record, match


def step(store, record, match, number):
    record = replace(record, number=number)
    store.update_room(
        record, match, match.pack.digest, [json.dumps({"n": number})], CareerUpdater(match, record)
    )


async def tidy(opened):
    with closing(Store(opened())) as other:
        await other.tidy()


def test_a_room_and_its_text_come_back_as_they_were_after_reopening(opened):
    with closing(Store(opened())) as store:
        record, match = add(store)
        secret = store.secret("owner")
    with closing(Store(opened())) as store:
        stored = store.room("ROOM")
        assert (stored.record, stored.save, store.secret("owner")) == (record, match.save(pack=False), secret)
        assert json.loads(store.pack_bytes(stored.pack)) == match.pack.to_json()
        assert store.listing("ROOM").record == record and store.listed_codes("ann", 0) == ["ROOM"]
        assert [store.room(code) for code in ("ROOM\0", ODD)] == [None, None]


def test_a_refused_write_changes_nothing(store):
    record, match = add(store)
    step(store, record, match, 1)
    with pytest.raises(StorageError):
        step(store, replace(record, played=9), match, 1)
    assert store.room("ROOM").record.played == 0
    step(store, record, match, 2)


def test_steps_are_whole_while_another_process_compresses_them(store, opened):
    record, match = add(store)
    for number in range(1, 1201):
        step(store, record, match, number)
    reading = store.history.read("ROOM")
    reading.send(None)
    apart(tidy(opened))
    with pytest.raises(StopIteration) as done:
        while True:
            reading.send(None)
    _, runs = done.value.value
    assert all(run.compressed for run in runs)
    assert [each["n"] for run in runs for each in run.steps()] == list(range(1, 1201))
    assert store.history.following("ROOM", 500)[1:] == (501, 1000)


def test_a_room_goes_with_its_last_listing_and_its_pack_with_it(store, opened):
    _, match = add(
        store, profiles=("ann", "bob"), career=(key := CareerKey("ann", "ships", ODD), {"at": ODD})
    )
    assert store.career(key) == ({"at": ODD}, "ROOM")
    assert [store.unlist(each, "ROOM") for each in ("eve", "ann", "bob")] == [False, False, True]
    apart(tidy(opened))
    assert (store.career(key), store.pack_bytes(match.pack.digest)) == (({"at": ODD}, None), None)


def test_a_temporary_room_is_not_listed(store):
    add(store, "KEPT")
    add(store, "BRIEF", temporary=True)
    assert (store.listed_codes("ann", 0), store.temporary_codes("ann")) == (["KEPT"], ["BRIEF"])


def test_a_damaged_save_is_refused_until_it_is_recovered(db, store):
    record, match = add(store)
    with db.transaction() as change:
        change.execute("UPDATE rooms SET save = ?", (b"edited",))
    with pytest.raises(DamagedSave):
        store.room("ROOM")
    store.recover(store.last_good("ROOM"), match)
    assert store.room("ROOM").record == record


def test_profiles_have_codes_and_the_owner_s_are_remembered(store):
    add(store)
    profiles = store.profiles
    assert profiles.with_code(profiles.code_of("ann").lower()) == "ann"
    with pytest.raises(UnknownCode):
        profiles.with_code(ODD)
    assert profiles.describe("ann").matches == 1
    assert [profiles.follow_owner(each, True) for each in ("ann", "bob")] == [["ann"], ["bob", "ann"]]


def test_a_newer_schema_is_refused(opened):
    with closing(opened()) as db, db.transaction() as change:
        change.execute("PRAGMA user_version=99")
    with pytest.raises(StorageError, match="newer Fracas"):
        opened()


def test_a_backup_has_every_table_but_those_of_running_processes():
    tables = set(re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS)))
    assert tables - set(DATA_TABLES) == {"processes", "leases", "offers"}
