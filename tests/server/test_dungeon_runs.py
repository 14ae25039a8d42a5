"""A run of Dungeon over a real socket."""

import json
import re

import fracas
from fracas.kernel.rng import stream
from tests.games.mods import write_mod
from tests.serving import Server

ABANDON = [{"verb": "abandon"}]
CAREER = "/api/games/dungeon/career"


def step(guest, command):
    number = guest.send(0, [command])
    return guest.until(lambda update: update["number"] >= number)


def test_nothing_of_a_face_down_room_reaches_the_client(tmp_path, connect):
    # So many different events that an id in a message can only stand for one room.
    names = [f"card{number}x" for number in range(3000)]
    write_mod(
        tmp_path,
        "dungeon",
        events=[
            {"id": name, "type": "event_rest", "weight": 1000, "offers": "sleep", "icon": "campfire"}
            for name in names
        ],
    )
    with Server(tmp_path, arguments=["--pack", tmp_path]) as server:
        guest = connect(server)
        received = [guest.ask("create", game="dungeon", seed=5)]
        twin, turned, dealt = fracas.start("dungeon", 5, tmp_path), set(), set()
        while twin.view()["floor"] == 1 and twin.result is None:
            area = twin.state.run.area
            dealt |= {card.id for card in area.cards}
            turned |= {area.cards[room].id for room in range(8) if area.shows(room)}
            assert set(re.findall(r"card\d+x", json.dumps([received, guest.updates]))) <= turned
            command = twin.choices(0)[0]
            received += [guest.ask("preview", seat=0), guest.ask("suggest", seat=0)]
            twin.send(0, command)
            assert step(guest, command.to_json())["view"] == twin.view(0)
        assert len(turned) >= 8
        assert len(dealt - turned) >= 2


def test_a_preview_of_a_room_being_turned_is_a_guess():
    match = fracas.start("dungeon", 3, options={"character": "seer"})
    draft = [fracas.Command("skill", "foresight"), fracas.Command("peek", 5)]
    other = match.clone()
    other.state.redraw(0, stream(1, "other"))
    assert other.save()["state"] != match.save()["state"]
    assert other.preview(0, draft) == match.preview(0, draft)


def test_a_server_killed_in_mid_roll_resumes_with_the_same_dice_to_come(tmp_path, connect):
    twin = fracas.start("dungeon", 11)
    bot, stages = fracas.seat_bot(twin, 0, "smart"), []
    with Server(tmp_path) as server:
        guest = connect(server)
        made = guest.ask("create", game="dungeon", seed=11)
        while len(stages) < 3:
            command = bot.choose()
            twin.send(0, command)
            view = step(guest, command.to_json())["view"]
            assert view == twin.view(0)
            if view["throw"] and view["stage"] not in stages[-1:]:
                stages.append(view["stage"])
                server.kill()
                server.start()
                guest = connect(server)
                assert guest.ask("join", room=made["room"], token=made["token"])["update"]["view"] == view
        for _ in range(30):
            command = bot.choose()
            twin.send(0, command)
            assert step(guest, command.to_json())["view"] == twin.view(0)
    assert set(stages) == {"strike", "outcome"}


def test_two_people_who_type_the_same_seed_play_the_same_dungeon(connect):
    endings = []
    for words in ("night owls", "night owls", "early birds"):
        guest = connect()
        update = guest.ask("create", game="dungeon", seed=words)["update"]
        while not update["result"]:
            assert update["seed"] is None
            update = step(guest, update["choices"][0])
        endings.append((update["view"], update["seed"]))
    assert endings[0] == endings[1] != endings[2]


def test_a_seed_is_refused_when_a_stranger_could_sit_down(connect):
    error = connect().refusal("create", game="ships", seats=["me", "open"], seed=1)
    assert "knows the luck" in error["message"]


def test_a_refused_move_gives_its_reason_and_costs_nothing(connect):
    guest = connect()
    made = guest.ask("create", game="dungeon", seed=2)
    error = guest.refusal("command", seat=0, commands=[{"verb": "move", "args": ["left"]}], seq=1)
    assert (error["code"], "right or down" in error["message"]) == ("illegal_command", True)
    assert guest.ask("join", room=made["room"], token=made["token"])["update"] == made["update"]


def test_abandoning_records_a_loss_and_deleting_a_save_records_nothing(connect):
    guest = connect()
    guest.ask("create", game="dungeon", career=True, seed=9)
    guest.send(0, ABANDON)
    (run,) = guest.http.get(CAREER).json()["view"]["runs"]
    assert (run["ending"]["won"], run["ending"]["cause"]["id"]) == (False, "abandon")
    assert (run["seed"], run["seeded"]) == ("9", True)

    room = guest.ask("create", game="dungeon", career=True)["room"]
    assert guest.http.get(CAREER).json()["room"] == room
    guest.http.delete(f"/api/matches/{room}")
    career = guest.http.get(CAREER).json()
    assert (career["room"], career["view"]["runs"]) == (None, [run])
