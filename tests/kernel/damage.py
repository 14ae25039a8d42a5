"""Damages one value of a JSON document."""

import copy
import random

JUNK = [None, -1, 0, 1, 7, 10**30, 1.5, True, "", "nonsense", [], {}, [[]], [-1]]


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield from places(value[key], (*path, key))


def damaged_copies(document, count):
    rng = random.Random(1)
    paths = list(places(document))[1:]
    for _ in range(count):
        *parents, last = rng.choice(paths)
        broken = place = copy.copy(document)
        for key in parents:
            place[key] = copy.copy(place[key])
            place = place[key]
        if rng.random() < 0.15:
            del place[last]
        else:
            place[last] = rng.choice(JUNK)
        yield broken
