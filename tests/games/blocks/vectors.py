"""Writes `movement.json`, which holds the browser's prediction to these rules.

After a change to how pieces move, run `python -m tests.games.blocks.vectors`.
"""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from fracas.games.blocks.codex import physics
from fracas.kernel.records import plain
from tests.games.blocks.scenes import KINDS, Table

FILE = Path(__file__).with_name("movement.json")

# What the prediction reads of a board.
READ = ["tick", "rows", "piece", "next", "hold", "swapped", "pieces", "lines", "level"]
READ += ["mirrored", "stiffness", "moved"]
KEYS = ["left", "right"] * 4 + ["cw", "ccw", "down"] * 3 + ["hold", "drop"]


def board_of(table: Table) -> dict:
    return {name: table.view()[name] for name in READ}


def summary(board: dict) -> str:
    if board["piece"] is None:
        return "out"
    held = "-" if board["hold"] is None else board["hold"]
    return " ".join(map(str, [*board["piece"].values(), board["pieces"], board["level"], held]))


def record(name: str, table: Table, script: str, blank: dict) -> dict:
    """A script's words are commands, or numbers of ticks. It is cut short by topping out."""
    start = {key: value for key, value in board_of(table).items() if value != blank[key]}
    sequence, dealt = table.contest.sequence.clone(), table.boards[0].dealt
    words, trace = [], []
    for word in script.split():
        if word.isdigit():
            for _ in range(int(word)):
                table.wait(0 if table.match.result else 1)
        elif word != "hold" or not table.view()["swapped"]:
            table.send(word)
        words.append(word)
        trace.append(summary(table.view()))
        if trace[-1] == "out":
            break
    sequence.draw_to(table.boards[0].dealt)
    start["next"] = [sequence.at(number).index for number in range(dealt, table.boards[0].dealt)]
    return {
        "name": name,
        "start": start,
        "script": " ".join(words),
        "trace": trace,
        "rows": table.view()["rows"],
    }


def kicks() -> Iterator[tuple[str, Table, str]]:
    """Solid rock, hollowed only where the piece is and where one kick would put it."""
    for letter in KINDS:
        for turn in range(4):
            for way, (verb, step) in enumerate([("cw", 1), ("ccw", 3)]):
                shape = Table(players=1).piece(letter).shape
                for number, (across, up) in enumerate(shape.tries[2 * turn + way]):
                    table = Table(players=1)
                    table.piece(letter, 3, 2, turn)
                    turned = shape.poses[(turn + step) & 3].cells
                    hollow = table.cells() | {(3 + across + x, 2 + up + y) for x, y in turned}
                    rows = ["".join(".#"[(x, y) not in hollow] for x in range(10)) for y in range(8)]
                    yield f"{letter} from {turn} {verb}, kick {number}", table.stack(*reversed(rows)), verb


def alone(letter: str, *place: int, rows: tuple[str, ...] = (), level: int = 0) -> Table:
    table = Table(players=1).stack(*rows).reach(level)
    table.piece(letter, *place)
    return table


def corners() -> Iterator[tuple[str, Table, str]]:
    yield "renewals run out", alone("T", 3, -1), "left 20 right 20 " * 10
    yield "turning on the floor", alone("I", 3, -2), "cw 9 " * 30
    yield "turning at speed", alone("T", 3, -1, level=50), "ccw 2 " * 40
    ledge = alone("O", 1, 2, rows=("####......",) * 2, level=30)
    yield (
        "a lower row restores renewals",
        ledge,
        "left 5 right 5 " * 8 + "right right right 12 " + "left 25 " * 3,
    )
    yield (
        "sliding over a gap",
        alone("O", 0, 1, rows=("###..####.",)),
        "right 9 right 9 right 2 left left 9 " * 8,
    )
    climb = alone("I", -2, 6, 1, rows=(".aaaaaaaaa",) * 4, level=24)
    yield "a clear changes the level", climb, "drop 7 7 7 7 left 60 60 60"
    split = alone("I", -2, 6, 1, rows=(".aaaaaaaaa", ".aaaa.aaaa", ".#########", "##########"))
    yield "rows apart clear, and solid garbage doesn't", split, "drop 5"
    yield "hold", alone("S"), "left 70 hold hold cw 5 drop hold 61 hold drop drop hold"
    yield "a fresh I turns", alone("I"), "cw 1 cw 1 cw 1 cw 1 ccw drop"
    yield "locking in the buffer", alone("O", rows=(".########.",) * 21), "left left left 29 1 1"
    yield "a blocked spawn", alone("T", rows=(".########.",) * 20), "cw drop drop"


def scribble(dice: random.Random, words: int, longest: int) -> str:
    return " ".join(
        str(dice.randint(1, longest)) if dice.random() < 0.35 else dice.choice(KEYS) for _ in range(words)
    )


def scribbles() -> Iterator[tuple[str, Table, str]]:
    for seed, level in enumerate([0, 3, 9, 15, 22, 30, 40, 50, 50, 70]):
        dice = random.Random(seed)
        rubble = ["".join(dice.choice("..abc#") for _ in range(9)) + "." for _ in range(6 + seed)]
        table = Table(players=1, seed=seed).stack(*rubble).reach(level)
        yield f"random keys at level {level}, seed {seed}", table, scribble(dice, 120, 35)
    for seed, items in enumerate([["freeze"], ["confuse"], ["freeze", "confuse"]]):
        table = Table("mayhem", seed=seed).reach(40).wait(5)
        for item in items:
            table.boards[1].items = [each for each in table.contest.preset.items if each.id == item]
            table.send(f"use {item}", seat=1)
        yield f"random keys under {' and '.join(items)}", table, scribble(random.Random(seed), 90, 8)


def vectors() -> dict:
    table = Table(players=1)
    blank = board_of(table)
    scenes = [*kicks(), *corners(), *scribbles()]
    return {
        "physics": plain(physics(table.contest.settings)),
        "blank": blank,
        "vectors": [record(*scene, blank) for scene in scenes],
    }


if __name__ == "__main__":
    # One vector a line, so that a change shows which of them it touched.
    FILE.write_text(json.dumps(vectors(), separators=(",", ":")).replace('{"name"', '\n{"name"') + "\n")
