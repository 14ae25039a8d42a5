"""Files as earlier versions wrote them. Never rewrite one: add another, and a migration if it needs one."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

import fracas
from fracas.kernel.playout import play_out
from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack
from tests.server.guest import Guest
from tests.serving import Server

SAMPLES = Path(__file__).with_name("samples")


def every(pattern):
    files = sorted(SAMPLES.glob(pattern))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: file.name)


def unpacked(file):
    return gzip.decompress(file.read_bytes())


def holds(now, then):
    """Fields may have been added since."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(name in now and holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@every("save-*")
def test_a_save_opens_as_it_was_and_plays_to_the_end(file):
    sample = json.loads(unpacked(file))
    match = fracas.load(sample["save"])
    assert holds(match.view(0), sample["view"])
    play_out(match.state, [fracas.seat_bot(match, seat, "random") for seat in range(len(match.sides))], 10**6)
    assert match.result is not None
    for newer in ("version", "state_version"):
        with pytest.raises(fracas.BadFile, match="newer"):
            fracas.load(sample["save"] | {newer: 99})


@every("replay-*")
def test_a_replay_opens_and_verifies(file):
    replay = read_replay(unpacked(file))
    assert first_difference(replay, restore_pack) is None
    with pytest.raises(fracas.BadFile, match="newer"):
        read_replay(json.dumps(json.loads(unpacked(file)) | {"version": 99}))


@every("pack-*")
def test_a_pack_opens(file, tmp_path):
    assert fracas.load_pack(file).rows("ships")["whaler"]["skills"] == ["cannon1", "harpoon"]
    newer = shutil.copytree(file, tmp_path / "newer")
    (newer / "pack.toml").write_text('format = 99\nextends = "ships"')
    with pytest.raises(fracas.PackError, match="newer"):
        fracas.load_pack(newer)


@every("data-*")
def test_a_data_folder_opens_with_its_matches_and_careers(file, tmp_path):
    (tmp_path / "data").mkdir()
    for packed in file.glob("fracas.*.gz"):
        (tmp_path / "data" / packed.stem).write_bytes(unpacked(packed))
    told = json.loads(unpacked(file / "told.json.gz"))
    with Server(tmp_path) as server:
        guest = Guest(server, told["profile"])
        try:
            for path, answer in told["answers"].items():
                # A replay is written afresh, in the newest format.
                if isinstance(answer, dict):
                    answer.pop("version", None)
                assert holds(guest.http.get(path).json(), answer), path
            # It was the only profile, so it follows the owner to a browser that has never been here.
            stranger = {"X-Fracas-Owner": server.owner, "X-Fracas-Profile": "0" * 32}
            assert guest.http.post("/api/profile/owner", headers=stranger).json() == [told["profile"]]
            guest.ask("join", **told["unfinished"])
            assert guest.play_out()["result"] is not None
        finally:
            guest.close()
