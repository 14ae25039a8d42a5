import json

import pytest

import fracas
from fracas import BadFile, FracasError
from fracas.kernel.changes import changed
from fracas.kernel.pack_delta import expanded
from fracas.kernel.replay import first_difference, read_replay
from fracas.lab.batch import plan, record
from fracas.packs.loader import restore_pack
from tests.kernel.damage import damaged_copies


@pytest.fixture
def recorded():
    batch = plan(fracas.load_pack("ships"), {"first": "big", "second": "small small"}, ["smart"], 1, 0)
    return json.loads(record(batch).dumps())


def verify(data):
    return first_difference(read_replay(json.dumps(data)), restore_pack)


def test_the_changes_lead_to_the_last_view_with_no_rules_run(recorded):
    replay = read_replay(json.dumps(recorded))
    view = replay.view
    for step in replay.steps:
        view = changed(view, step.changes)
    assert (view["stage"], [ship["alive"] for ship in view["ships"]]) == ("over", [True, False, False])


def test_a_replay_from_other_rules_still_opens_and_verify_says_where_they_differ(recorded):
    assert verify(recorded) is None
    recorded["pack"] = expanded(recorded["pack"])
    next(row for row in recorded["pack"]["tables"]["skills"] if row["id"] == "cannon5")["effect"] = (
        "damage(6)"
    )
    difference = verify(recorded)
    assert difference.startswith("at step 1, the file has")
    assert "'amount': 5" in difference and "'amount': 6" in difference


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda data: data.update(ranks=[1, 0]), "at the end"),
        (lambda data: data["steps"].pop(), "at the end"),
        (lambda data: data["steps"][0]["events"].pop(), "at step 1, the file has"),
        (lambda data: data["steps"][1].update(seat=0), "at step 2, a command is refused"),
        (lambda data: data["steps"][0]["changes"].clear(), "after step 1"),
        (lambda data: data["view"]["ships"][0].update(hp=99), "at the start, the rules give ships.0.hp = 20"),
    ],
)
def test_verify_finds_an_edit(recorded, edit, message):
    edit(recorded)
    assert message in verify(recorded)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "isn't whole JSON"),
        (b"\xff\xfe\x00", "isn't whole JSON"),
        (b"[" * 100_000, "isn't whole JSON"),
        (b'{"format": "fracas-replay", "version": NaN}', "isn't whole JSON"),
        (b'{"format": "fracas-replay", "version": 1e999}', "isn't whole JSON"),
        (b"[]", "not a Fracas replay"),
        (b'{"format": "fracas-replay", "version": 9}', "from a newer Fracas"),
        (b'{"format": "fracas-replay", "version": 1}', "damaged: replay.pack is missing"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_replay_says_so(content, message):
    with pytest.raises(BadFile, match=message):
        read_replay(content)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (
            lambda data: data["steps"][0]["events"][1].pop("targets"),
            r"steps\[0\].events\[1\].targets is missing",
        ),
        (lambda data: data["steps"][0]["events"][1].update(type="dance"), "is no event of this game"),
        (lambda data: data["view"].update(stage="lunch"), "view.stage should be one of shop, battle, over"),
        (lambda data: data.update(ranks=[0, 1, 2]), "ranks doesn't fit"),
    ],
)
def test_what_a_screen_could_not_play_is_refused_on_opening(recorded, edit, message):
    edit(recorded)
    with pytest.raises(BadFile, match=message):
        read_replay(json.dumps(recorded))


def test_any_damage_gives_a_message_or_a_verdict(recorded):
    verdicts = set()
    for broken in damaged_copies(recorded, 300):
        try:
            verdicts.add(verify(broken) is None)
        except FracasError:
            verdicts.add("refused")
    assert verdicts == {True, False, "refused"}
