"""Prints the events of some seeded games, for comparing one build with another."""

import json

import fracas
from fracas.lab.batch import plan, record

pack = fracas.load_pack("ships")
ships = list(pack.rows("ships"))
for options in ({}, {"mode": "advanced"}, {"mode": "boss"}, {"first": ships[::2], "second": ships[1::2]}):
    for seed in (0, -5, 2**40):
        print(record(plan(pack, options, ["random", "smart"], 1, seed)).dumps().encode())
    match = fracas.start("ships", 1, pack, options)
    print(json.dumps(match.preview(0, match.choices(0)[:1]).outcomes))
