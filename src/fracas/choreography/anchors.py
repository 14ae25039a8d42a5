"""The places that a step moves between. Each is a row: one of the player's bases, and an offset."""

from collections.abc import Iterator

from fracas.choreography.brackets import read_list
from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.kinds import Id, unknown_row

ANCHORS = "anchors"


def anchors_by_name(pack: Pack) -> dict[str, Row]:
    """Each anchor under its id and under its number."""
    rows = pack.rows(ANCHORS)
    numbered: dict[str, Row] = {}
    for row in rows.values():
        if row["number"] is not None:
            numbered.setdefault(str(row["number"]), row)
    return {**numbered, **rows}


def check_anchor(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    for other in pack.rows(ANCHORS).values() if row["id"].isdecimal() else ():
        if str(other["number"]) == row["id"] and other["id"] != row["id"]:
            yield "id", f'this is the number of the anchor "{other["id"]}"; use that id to change it'
    if row["number"] is not None:
        owner = pack.derive(anchors_by_name)[str(row["number"])]
        if owner["id"] != row["id"] and owner["number"] == row["number"]:
            yield "number", f'the anchor "{owner["id"]}" already has this number'


class Move(Kind):
    label = "[from,to], two anchors by number or name"
    refers = ("anchors",)

    def parse(self, text: str) -> Json:
        ends = read_list(text)
        if len(ends.items) != 2:
            raise CellError("a move is two anchors, such as [1,5] or [home,centre]", ends.span)
        return [end.read(Id()) for end in ends.items]

    def format(self, value: Json) -> str:
        return f"[{','.join(value)}]"

    def check(self, value: Json, pack: Pack) -> None:
        known = pack.derive(anchors_by_name)
        for name in value:
            if name not in known:
                raise CellError(unknown_row("anchor", name, known))
