"""A replay carries only what its pack doesn't share with a baseline."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import fracas
from fracas.kernel.pack_delta import expanded, shrunk
from fracas.kernel.replay import Recorder, read_replay

# Replays depend on these. Add a line for a new file, and never change one.
BASELINES = {
    "arena-1.json.gz": "c12f0ce22811",
    "battle-1.json.gz": "50fea1df9301",
    "deck-1.json.gz": "d29a9dc40b3e",
    "line-1.json.gz": "3e09af52fd32",
    "monsters-1.json.gz": "d0cabd8b196a",
    "blocks-1.json.gz": "ce3dcfec183b",
    "dungeon-1.json.gz": "63d119f4a143",
    "party-1.json.gz": "f77a5eeca98b",
    "ships-1.json.gz": "05dae8dfd462",
}


def test_no_baseline_has_changed():
    files = Path(fracas.__file__).parent.glob("games/*/baselines/*")
    assert {file.name: sha256(file.read_bytes()).hexdigest()[:12] for file in files} == BASELINES


@pytest.mark.parametrize(
    "source", ["ships", "party", "dungeon", "blocks", "arena", "monsters", "deck", "line"]
)
def test_a_replay_of_three_steps_is_small_and_has_its_whole_pack(source):
    recorder = Recorder(match := fracas.start(source, 1, options={"mode": "run"} if source == "line" else {}))
    for _ in range(3):
        if able := [seat for seat in range(len(match.sides)) if match.choices(seat)]:
            recorder.send(able[0], match.choices(able[0])[0])
        else:
            recorder.advance()
    text = recorder.replay().dumps()
    assert len(text.encode()) < 15_400
    assert read_replay(text).pack == match.pack.to_json()


def test_changed_added_removed_and_reordered_rows_come_back():
    pack = json.loads(json.dumps(fracas.load_pack("ships").to_json()))
    first, _, *others = pack["tables"]["ships"]
    pack["tables"]["ships"] = [
        *others[::-1],
        first | {"hp": float(first["hp"]), "own": 1},
        first | {"id": "new"},
    ]
    pack["tables"]["skills"][0].popitem()
    pack["tables"]["mine"] = [{"id": "row"}]
    assert json.dumps(expanded(shrunk(pack))["tables"]) == json.dumps(pack["tables"])


@pytest.mark.parametrize(
    ("change", "told"), [({"delta": "AAAA"}, "unpacked"), ({"baseline": "ships-9"}, "upgrade")]
)
def test_a_pack_that_cannot_be_put_together_says_why(change, told):
    with pytest.raises(fracas.BadFile, match=told):
        expanded(shrunk(fracas.load_pack("ships").to_json()) | change)
