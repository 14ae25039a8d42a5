"""Walks that the rules record for the browser to repeat. Running this module rewrites their file.

They use rows of their own, so that tuning the pack doesn't change them.
"""

import contextlib
import json
import random
from pathlib import Path

import fracas
from fracas import Command
from fracas.games.arena.rules.space import SINES
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.fixed import from_number
from tests.games.mods import mod

FILE = Path(__file__).with_name("walking.json")
TICKS = 240
YARD = {"width": 11.3, "height": 8}
# Two that overlap, and one against a wall.
OBSTACLES = [
    {"x": -2, "y": 0.3, "radius": 1.1},
    {"x": -0.7, "y": 1.2, "radius": 0.65},
    {"x": -4, "y": -3.2, "radius": 0.8},
    {"x": 2.2, "y": -1, "radius": 0.3},
]
SKILLS = {
    "jab": {"cooldown": 0.45, "keyframe": 0.13, "time": 0.23, "footwork": 0.8},
    "heave": {"cooldown": 1.5, "keyframe": 0.35, "time": 0.55, "footwork": 0.35},
    "blip": {"cooldown": 1, "keyframe": 0, "time": 0, "footwork": 0},
    "twice": {"cooldown": 2.5, "keyframe": 0.1, "time": 0.1, "footwork": 1, "charges": 2},
}
# A slanting box that falls part-way through, and a round one.
WALLS = {
    "slab": {"offset": 1.7, "radius": 0.2, "length": 0.3, "width": 2.5, "lifetime": 6},
    "post": {"offset": 1.9, "radius": 0.7, "length": 0, "width": 0, "lifetime": 60},
}
# The last is so fast for its size that each tick is several steps.
WALKERS = [(5.4, 0.5), (6.1, 0.5), (3.3333, 1.05), (23, 0.15)]


def record(seed: int, speed: float, radius: float, walled: bool = False) -> dict:
    """Each line of the trace is a tick's commands, then x, y and the keys that can be cast after it."""
    hero = {"id": "walker", "hp": 100, "speed": speed, "radius": radius}
    pack = mod(
        "arena",
        settings=[{"id": "rules", "ready_time": 0.3}],
        maps=[{"id": "yard", **YARD, "spawn": 4.5, "ring_delay": 60, "ring_time": 5}],
        obstacles=[{"id": f"o{at}", "map": "yard", "mirrored": "no", **o} for at, o in enumerate(OBSTACLES)],
        skills=[{"id": name, "effect": "heal(1, self)", **row} for name, row in SKILLS.items()],
        effects=[{"id": name, "solid": "yes", **row} for name, row in WALLS.items()],
        passives=[{"id": "mason", "triggers": "on(start, spawn(slab, 2, 74), spawn(post, 2, 200))"}],
        heroes=[
            hero
            | {
                "attack": "jab",
                "skills": "heave twice" if walled else "heave blip",
                "passives": "mason" * walled,
            }
        ],
    )
    match = fracas.start("arena", 1, pack, {"first": ["walker"], "second": ["walker"], "map": "yard"})
    while walled and not match.view(0)["effects"]:
        match.advance()
    view, dice, trace = match.view(0), random.Random(seed), []
    for _ in range(TICKS):
        lot = dice.random()
        commands = [("move", int(dice.random() * 360))] if lot < 0.1 else [("stop",)] if lot < 0.11 else []
        if dice.random() < 0.15:
            commands.append(("cast", int(dice.random() * 3), 100, 50))
        for command in commands:
            with contextlib.suppress(IllegalCommand):
                match.send(0, Command(*command))
        match.advance()
        unit = match.view(0)["units"][0]
        keys = "".join(str(key) for key in range(3) if Command("cast", key) in match.choices(0))
        sent = ",".join(" ".join(map(str, command)) for command in commands)
        trace.append(f"{sent}>{from_number(unit['x'])} {from_number(unit['y'])} {keys}")
    start = {name: view[name] for name in ("time", "phase", "until")}
    placing = ("x", "y", "dx", "dy", "expires")
    walls = [{name: each[name] for name in placing} | WALLS[each["effect"]] for each in view["effects"]]
    return {
        "seed": seed,
        "radius": radius,
        "walls": walls,
        "view": start,
        "unit": view["units"][0],
        "trace": trace,
    }


def vectors() -> dict:
    return {
        "sines": list(SINES),
        "map": YARD | {"obstacles": OBSTACLES},
        "skills": {name: {"charges": 1} | row for name, row in SKILLS.items()},
        "walks": [
            record(seed, *walker)
            for seed, walker in enumerate(WALKERS * 2 + [(*each, True) for each in WALKERS])
        ],
    }


if __name__ == "__main__":
    FILE.write_text(json.dumps(vectors(), separators=(",", ":")).replace('{"seed"', '\n{"seed"') + "\n")
