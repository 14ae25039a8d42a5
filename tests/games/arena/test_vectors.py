"""The walking vectors, which the browser's tests also read."""

import json
from math import hypot

from tests.games.arena.vectors import FILE, OBSTACLES, YARD, vectors


def test_the_rules_still_walk_as_the_vectors_say():
    assert vectors() == json.loads(FILE.read_text())


def test_the_vectors_press_against_every_obstacle_and_wall():
    places = [
        (*(int(each) / 10_000 for each in line.split(">")[1].split()[:2]), walk["radius"])
        for walk in json.loads(FILE.read_text())["walks"]
        for line in walk["trace"]
    ]
    for each in OBSTACLES:
        assert any(
            hypot(x - each["x"], y - each["y"]) < each["radius"] + body + 0.001 for x, y, body in places
        )
    assert any(abs(x) + body > YARD["width"] / 2 - 0.001 for x, _, body in places)
    assert any(abs(y) + body > YARD["height"] / 2 - 0.001 for _, y, body in places)
