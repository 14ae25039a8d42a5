"""Rooms outlive their processes, and PostgreSQL's restarts."""

import signal
from contextlib import closing

import pytest

import fracas
from fracas.server.cluster.leases import Leases
from fracas.server.errors import Elsewhere, StorageError
from fracas.server.rooms.careers import CareerUpdater
from fracas.server.storage.postgres import NOW, Address, Postgres
from fracas.server.storage.room_record import RoomRecord, Seat
from fracas.server.storage.store import Store
from scripts.postgres import PostgreSQL
from tests.serving import Cluster

DEFEND = [{"verb": "use", "args": [1]}]
DUEL = {"game": "party", "options": {"first": "cinder", "second": "golem"}}


def test_a_live_owner_keeps_its_room_and_a_former_one_s_late_write_is_refused(postgres, tmp_path):
    with closing(Postgres(Address(postgres.new_database()), tmp_path)) as db:
        old, new, lost = Leases(db, "old"), Leases(db, "new"), []
        old.on_lost = lost.append
        record, match = RoomRecord("ROOM", [Seat(), Seat()]), fracas.start("ships", 1)

        def write(leases, step):
            Store(db, leases).update_room(
                record, match, match.pack.digest, [step], CareerUpdater(match, record)
            )

        db.read(f"INSERT INTO processes VALUES ('old', 0, {NOW} + 600, 0, 0, '', '') RETURNING 1")
        Store(db, old).add_room(record, match)
        with pytest.raises(Elsewhere):
            new.claim("ROOM")
        db.read("UPDATE processes SET seen = 0 RETURNING 1")
        new.claim("ROOM")
        with pytest.raises(StorageError, match="moved"):
            write(old, '"late"')
        write(new, '"kept"')
        assert (lost, Store(db).history.following("ROOM", -1)[0].steps()) == (["ROOM"], ["kept"])


def test_a_relayed_player_plays_on_when_the_room_s_process_is_killed(pair, connect):
    ann, bob = map(connect, pair)
    made = ann.ask("create", **DUEL, seats=["me", "open"])
    bob.ask("join", room=made["room"])
    number = ann.send(0, DEFEND)
    bob.until(lambda update: update["number"] == number)
    pair[0].kill()
    assert bob.send(1, DEFEND) == number + 1
    back = connect(pair[1]).ask("join", room=made["room"], token=made["token"])
    assert (back["relayed"], back["update"]["number"], back["seq"]) == (False, number + 1, 1)


def test_sigterm_hands_a_real_time_room_over_with_every_tick_and_command(pair, connect):
    ann = connect(pair[0])
    made = ann.ask("create", game="arena", options={"first": "pim", "second": "ione"}, seats=["me", "random"])
    seen = ann.until(lambda update: update["tick"] > 30)
    ahead = seen["tick"] + 2 * made["tick_rate"]
    early = ann.ask("command", seat=0, commands=[], seq=7, tick=ahead)["tick"]
    assert pair[0].stop(signal.SIGTERM) == 0
    ann.wait(lambda: not ann.socket.connected)
    last = ann.latest()
    back = connect(pair[1]).ask("join", room=made["room"], token=made["token"])
    assert last["tick"] >= max(early, ahead) and last["acks"][0] == back["seq"] == 7
    assert [back["update"][each] for each in ("tick", "number", "view")] == [
        last[each] for each in ("tick", "number", "view")
    ]


def test_moves_are_refused_while_postgres_is_down_and_play_then_goes_on(tmp_path, connect):
    with PostgreSQL() as postgres, Cluster(tmp_path, postgres.new_database(), 2) as pair:
        ann, bob = map(connect, pair)
        bob.ask("join", room=ann.ask("create", **DUEL, seats=["me", "open"])["room"])
        for seat, guest in enumerate((ann, bob)):
            move = {"seat": seat, "commands": DEFEND, "seq": 1}
            number = ann.latest()["number"]
            bob.until(lambda update, number=number: update["number"] == number)
            postgres.stop()
            assert guest.refusal("command", **move)["code"] == "storage"
            postgres.start()
            bob.wait(lambda: bob.refusal("ready")["code"] != "storage")
            guest.wait(lambda guest=guest, move=move: guest.call("command", move)["ok"])
            assert ann.until(lambda update, number=number: update["number"] > number)["number"] == number + 1
        assert bob.until(lambda update: update["number"] == number + 1)["view"]["round"] == 2
