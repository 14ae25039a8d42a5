"""What must hold across a row's cells, and between tables. Each yields a column and what is wrong there."""

from collections.abc import Iterator
from typing import TypeAlias

from fracas.kernel.pack import Pack, Row

Problems: TypeAlias = Iterator[tuple[str, str]]

# In the options, a seat that picks its own hero.
ANY = "any"
MOST_DUMMIES = 12
MOST_OBSTACLES = 100

UNIT_LOGIC = ("on_hit", "on_enter", "on_exit", "on_interval")


def hero(row: Row, pack: Pack) -> Problems:
    if row["id"] == ANY:
        yield "id", f'"{ANY}" stands for a hero not yet picked; choose another id'
    if row is pack.tables["heroes"][0] and not any(each["playable"] for each in pack.tables["heroes"]):
        yield "playable", "no hero can be picked; make one playable"


def skill(row: Row, pack: Pack) -> Problems:
    if row["time"] is not None and row["keyframe"] > row["time"]:
        yield "keyframe", f"this is after the action's end ({row['time']}); lower it, or raise the time"


def effect(row: Row, pack: Pack) -> Problems:
    if row["max_hits"] == 0:
        yield "max_hits", "it would be spent before it began; write 1 or more, or -1 for no limit"
    if not row["speed"] and row["motion"] not in ("still", "attached"):
        yield "speed", f"a {row['motion']} effect needs a speed above 0"
    if row["motion"] == "orbiting" and not row["offset"]:
        yield "offset", "an orbit needs a radius; write it here"
    if bool(row["interval"]) != bool(row["on_interval"]):
        yield "interval", "interval and on_interval go together; fill in both, with a time above 0"
    if "effects" not in row["targets"] and (row["meets"] or row["whose"] != ["enemies"]):
        yield "targets", "meets and whose say which effects it hits; add effects here, or leave them blank"
    for name in row["meets"]:
        if pack.rows("effects")[name]["motion"] == "arcing":
            yield "meets", f'"{name}" arcs over everything; take it off this list'
    for name in UNIT_LOGIC if row["motion"] == "arcing" else ():
        if row[name]:
            yield name, "an arcing effect flies over everything; use on_end to spawn what it leaves"


def obstacle(row: Row, pack: Pack) -> Problems:
    yield from _placed(row, pack, "obstacles", MOST_OBSTACLES)


def dummy(row: Row, pack: Pack) -> Problems:
    yield from _placed(row, pack, "dummies", MOST_DUMMIES)


def _placed(row: Row, pack: Pack, table: str, most: int) -> Problems:
    place = pack.rows("maps")[row["map"]]
    for column, size in (("x", place["width"]), ("y", place["height"])):
        if abs(row[column]) > size / 2:
            yield column, f'this is outside "{place["id"]}", which reaches {size / 2:g} from the centre'
    if [each["id"] for each in pack.tables[table] if each["map"] == row["map"]].index(row["id"]) >= most:
        yield "map", f"a map has at most {most} {table}; remove one"
