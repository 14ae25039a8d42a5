"""How a number in a log was reached, asked of a real server."""

import json

import pytest

from fracas.kernel.pack_delta import expanded
from tests.games.mods import write_mod
from tests.serving import Server, run_fracas

SHROUD = {"verb": "cast", "args": [2]}


@pytest.fixture(scope="module")
def explaining(tmp_path_factory):
    folder = tmp_path_factory.mktemp("explaining")
    tables = {
        "settings": [{"id": "rules", "ready_time": 0}],
        "statuses": [{"id": "veiled", "triggers": "on(second, lose(self.hp / 100, enemies))"}],
        "effects": [{"id": "shroud", "radius": 30, "lifetime": 60}],
    }
    with Server(folder, arguments=["--pack", write_mod(folder, "arena", **tables)]) as running:
        yield running


def explain(guest, room, event, **query):
    return guest.http.get(f"/api/matches/{room}/explanation", params={"event": event, **query}).json()


def log(guest, joined, **query):
    events, after = [], 0
    while after < guest.latest()["number"]:
        params = {"token": joined["token"], "after": after, **query}
        page = guest.http.get(f"/api/matches/{joined['room']}/log", params=params).json()
        events, after = events + page["events"], page["number"]
    return events


def last_hit(events):
    return max(at for at, event in enumerate(events) if event["type"] == "damage" and event["amount"])


def test_a_seat_and_a_spectator_are_told_how_a_hit_was_reached(explaining, connect):
    ann, cat = connect(explaining), connect(explaining)
    made = ann.ask("create", game="party", seats=["me", "open"])
    room, bob = made["room"], connect(explaining)
    bob.ask("join", room=room)
    watching = cat.ask("join", room=room)
    while not any(event["type"] == "damage" for event in log(ann, made, seat=0)):
        (seat,) = ann.latest()["waiting"]
        mover = (ann, bob)[seat]
        number = mover.send(seat, mover.ask("suggest", seat=seat)["commands"])
        ann.until(lambda update, number=number: update["number"] >= number)
    events = log(ann, made, seat=0)
    at = last_hit(events)

    told = explain(ann, room, at, token=made["token"], seat=0)
    assert told["reason"]["value"] == events[at]["amount"]
    assert "attack" in json.dumps(told["reason"]["steps"]).lower()
    assert explain(cat, room, at, token=watching["token"]) == told
    assert "攻击" in str(explain(cat, room, at, token=watching["token"], language="zh-Hans"))

    action = next(at for at, event in enumerate(events) if event["type"] == "action")
    for place in (action, len(events)):
        assert explain(ann, room, place, token=made["token"]) == {"reason": None, "why_not": "no_number"}
    refusals = [
        explain(cat, room, at, token=watching["token"], seat=0),
        explain(ann, room, at, seat=1),
        explain(connect(explaining), room, at),
        explain(cat, room, at, token="none"),
        explain(ann, room, -1, token=made["token"]),
        explain(ann, room, at),
    ]
    assert [each["error"]["code"] for each in refusals] == [
        *["not_your_seat"] * 3,
        "no_room",
        *["bad_request"] * 2,
    ]


def test_a_hidden_heros_numbers_are_explained_only_to_its_own_side(explaining, connect):
    hider, rival, spectator = (connect(explaining) for _ in range(3))
    options = {"first": "vesper", "second": "pim"}
    made = hider.ask("create", game="arena", options=options, seats=["me", "open"])
    joins = [made, *(other.ask("join", room=made["room"]) for other in (rival, spectator))]
    hider.until(lambda update: update["view"]["phase"] == "fight")
    hider.send(0, [SHROUD])
    hurt = hider.until(lambda update: (pim := update["view"]["units"][1])["hp"] < pim["max_hp"])
    assert hurt["view"]["units"][0]["hidden"]

    answers = []
    for guest, joined, seat in zip(
        (hider, rival, spectator), joins, ({"seat": 0}, {"seat": 1}, {}), strict=True
    ):
        guest.until(lambda update: update["number"] >= hurt["number"])
        at = [event["type"] for event in log(guest, joined, **seat)].index("damage")
        answers.append((at, explain(guest, made["room"], at, token=joined["token"], **seat)))
    (own_place, own), *others = answers
    assert f'"value": {hurt["view"]["units"][0]["hp"]}' in json.dumps(own["reason"]["steps"])
    # Their logs lack what the hider's has, so the same hit has an earlier place.
    assert all(at < own_place for at, _ in others)
    assert [answer for _, answer in others] == [{"reason": None, "why_not": "hidden"}] * 2


def test_a_replay_is_explained_unless_its_rules_have_changed(explaining, connect, tmp_path):
    ann = connect(explaining)
    room = ann.ask("create", game="ships", seats=["me", "random"])["room"]
    ann.play_out()
    replay = ann.http.get(f"/api/matches/{room}/replay").json()
    events = [event for step in replay["steps"] for event in step["events"]]
    at = last_hit(events)
    told = explain(ann, room, at)
    assert told["reason"]["value"] == events[at]["amount"]

    def explain_file():
        return ann.http.post("/api/screenings/explanation", params={"event": at}, json=replay).json()

    assert explain_file() == told
    file = tmp_path / "replay.json"
    file.write_text(json.dumps(replay))
    assert f"        {told['reason']['label']}: {told['reason']['value']}\n" in (
        run_fracas("replay", file, "--explain").stdout
    )

    replay["pack"] = expanded(replay["pack"])
    for skill in replay["pack"]["tables"]["skills"]:
        skill["effect"] = f"{skill['effect']}; damage(1)"
    assert explain_file() == {"reason": None, "why_not": "changed"}
