"""Small games on the general battle, written from rows."""

import csv
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import fracas
from fracas.kernel.command import Command
from fracas.kernel.registry import find_game
from fracas.packs.loader import inspect

BASE = {
    "settings": "id|first|second|basics\nstandard|hero|rat|poke",
    "phases": "id|turns\nactions|speed",
    "units": "id|hp|speed\nhero|10|2\nrat|10|1",
    "skills": "id|effect\npoke|damage(1)",
}


@cache
def template(name):
    return fracas.load_pack(find_game("battle").templates[name])


def report(**tables):
    """Each table is lines of cells between bars. Its rows are added to those of `BASE`, or amend them.

    A table whose text starts with "!" replaces `BASE`'s.
    """
    with TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text('game = "battle"\nname = "tiny"\n')
        for name in {**BASE, **tables}:
            texts = [BASE.get(name, ""), tables.get(name, "")]
            rows, columns = {}, {}
            for text in texts[texts[1].startswith("!") :]:
                header, *lines = [line.strip().split("|") for line in text.strip("! \n").splitlines()] or [[]]
                columns |= dict.fromkeys(header)
                for line in lines:
                    rows.setdefault(line[0], {}).update(zip(header, line, strict=False))
            with Path(folder, f"{name}.csv").open("w", newline="") as file:
                writer = csv.DictWriter(file, [*columns])
                writer.writeheader()
                writer.writerows(rows.values())
        return inspect(Path(folder))


def game(**tables):
    return report(**tables).require()


def faults(**tables):
    return [str(fault) for fault in report(**tables).faults if not fault.warning]


def match(seed=1, options=None, **tables):
    return fracas.start("battle", seed, game(**tables), options)


def send(match, *commands):
    """Each is text such as "use 0 poke 1", for the first seat that may send it. Returns the events."""
    events = []
    for text in commands:
        verb, *args = text.split()
        command = Command(verb, *(int(each) if each.isdigit() else each for each in args))
        seat = next((seat for seat in match.waiting if command in match.choices(seat)), match.waiting[0])
        events += [event.to_json() for event in match.send(seat, command)]
    return events


def choices(match, seat=0):
    return [str(each) for each in match.choices(seat)]


def of(match, key, seat=0):
    """One field of every unit."""
    return [unit[key] for unit in match.view(seat)["units"]]


def told(events, kind, key):
    return [event[key] for event in events if event["type"] == kind]
