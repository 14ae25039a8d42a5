"""The walking vectors, which the browser's tests also read."""

import json
from itertools import product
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


def test_the_vectors_press_against_both_kinds_of_solid_effect():
    touched = set()
    for walk in json.loads(FILE.read_text())["walks"]:
        for wall, line in product(walk["walls"], walk["trace"]):
            x, y = (int(each) / 10_000 for each in line.split(">")[1].split()[:2])
            x, y, least = x - wall["x"], y - wall["y"], wall["radius"] + walk["radius"]
            along, across = abs(x * wall["dx"] + y * wall["dy"]), abs(y * wall["dx"] - x * wall["dy"])
            gap = (
                max(along - wall["length"] / 2, across - wall["width"] / 2) if wall["width"] else hypot(x, y)
            )
            if abs(gap - least) < 0.0005:
                touched.add(bool(wall["width"]))
    assert touched == {True, False}
