import pytest

import fracas
from fracas.conformance import CHECKS, Subject
from fracas.kernel.rng import stream

CHARACTERS = [row["id"] for row in fracas.load_pack("dungeon").tables["characters"]]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("character", CHARACTERS[1:])
def test_every_character_conforms(character, check):
    check(Subject("dungeon", {"character": character}))


def test_smart_chooses_alike_whatever_the_hidden_rooms_and_the_dice_to_come():
    match = fracas.start("dungeon", seed=4, options={"character": "seer"})
    for decision in range(120):
        other = match.clone()
        other.state.redraw(0, stream(decision, "another world"))
        assert other.save()["state"] != match.save()["state"]
        command = fracas.seat_bot(match, 0, "smart", decision).choose()
        assert fracas.seat_bot(other, 0, "smart", decision).choose() == command
        match.send(0, command)
        if match.result:
            break
    assert match.length >= 8
