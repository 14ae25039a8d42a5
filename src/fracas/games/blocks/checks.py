"""What must hold across a row's cells, and between tables. Each yields a column and what is wrong there."""

from collections.abc import Iterator
from typing import TypeAlias

from fracas.games.blocks.geometry import turned
from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack, Row

Problems: TypeAlias = Iterator[tuple[str, str]]

MOST_KINDS = 26


def piece(row: Row, pack: Pack) -> Problems:
    sets = dict.fromkeys(each["set"] for each in pack.tables["kicks"])
    if row["kicks"] is not None and row["kicks"] not in sets:
        yield "kicks", unknown("set of kicks", row["kicks"], sets)
    columns = pack.tables["settings"][0]["columns"]
    if row["column"] + max(x for x, _ in turned(row["shape"])[0]) > columns:
        yield "column", f"from here the piece sticks out of the {columns} columns; move it left"
    if list(pack.rows("pieces")).index(row["id"]) >= MOST_KINDS:
        yield "id", f"a pack has at most {MOST_KINDS} pieces; remove one"


def kick(row: Row, pack: Pack) -> Problems:
    for other in pack.tables["kicks"]:
        if other["id"] == row["id"]:
            return
        if other["set"] == row["set"] and (both := set(other["turns"]) & set(row["turns"])):
            yield "turns", f'the row "{other["id"]}" already has {min(both)} for this set; keep one'


def gravity(row: Row, pack: Pack) -> Problems:
    levels = [other["level"] for other in pack.tables["gravity"]]
    if levels.count(row["level"]) > 1:
        yield "level", "another row has this level; keep one"
    if row["level"] == min(levels) > 0:
        yield "level", "play begins at level 0; give it a row"


def preset(row: Row, pack: Pack) -> Problems:
    columns = pack.tables["settings"][0]["columns"]
    if row["holes"] >= columns:
        yield "holes", f"a row has only {columns} columns; leave at least one block in it"
    for name in row["skills"]:
        if (cost := pack.rows("skills")[name]["cost"]) > row["max_charge"]:
            yield "max_charge", f'the skill "{name}" costs {cost}, so it could never be used; raise this'
