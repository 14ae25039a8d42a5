"""Brings saved Blocks matches up to date."""

from fracas.combat.migrating import unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.blocks.options import Lineup
from fracas.games.blocks.tables import Shape
from fracas.kernel.records import Json


def from_version_1(old: Json, lineup: Lineup, book: Rulebook) -> Json:
    """Version 1 numbered the shapes, and worked a result out from the boards, as loading still does."""
    shapes = dict(enumerate(book.ids(Shape)))
    boards = [
        unit_from_version_1(
            board,
            number=seat,
            stack={"rows": board["rows"]},
            piece=board["piece"] | {"shape": shapes[board["piece"]["kind"]]},
            hold=shapes.get(board["hold"]),
            incoming=[[each["rows"], each["ready"]] for each in board["incoming"]],
        )
        for seat, board in enumerate(old["boards"])
    ]
    pieces, holes, aims, rng = old["luck"]
    sequence = {name: [shapes[kind] for kind in old[name]] for name in ("bag", "drawn")}
    contest: Json = {
        "preset": lineup.preset.id,
        "sequence": sequence | {"first": old["first"], "rng": pieces},
    }
    contest |= {"holes": holes, "aims": aims, "rng": rng, "boards": boards, "tick": old["tick"]}
    return {"contest": contest, "result": [0] if old["over"] else None, "length": old["tick"]}
