"""The movement vectors, which the browser's tests also read."""

import json

from tests.games.blocks.vectors import FILE, vectors


def test_the_rules_still_move_as_the_vectors_say():
    kept, now = json.loads(FILE.read_text()), vectors()
    assert (now["physics"], now["blank"]) == (kept["physics"], kept["blank"])
    for played, recorded in zip(now["vectors"], kept["vectors"], strict=True):
        assert played == recorded


def test_the_vectors_reach_the_hard_cases():
    kept = json.loads(FILE.read_text())
    starts = [vector["start"] for vector in kept["vectors"]]
    steps = [step.split() for vector in kept["vectors"] for step in vector["trace"]]
    assert any(start.get("mirrored") and start.get("stiffness") for start in starts)
    assert any(step[6:7] == [str(kept["physics"]["renewals"])] for step in steps)
    assert ["out"] in steps
