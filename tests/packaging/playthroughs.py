"""Prints the events of some seeded games, for comparing one build with another."""

import hashlib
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
for game, options in {
    "party": {"battle": "last"},
    "dungeon": {},
    "blocks": {"preset": "mayhem"},
    "arena": {"players": 4, "wins": 1},
}.items():
    bots = {"dungeon": ["smart"], "arena": ["smart", "random"] * 2}.get(game, ["smart", "random"])
    replay = record(plan(fracas.load_pack(game), options, bots, 1, 2**40))
    print(game, replay.result.ranks, hashlib.sha256(replay.dumps().encode()).hexdigest())
