"""Blocks as numbers: the seat's own well cell by cell, and the skyline of each rival after it in turn."""

from collections import Counter
from collections.abc import Sequence

from fracas.combat.own.features import OwnFeatures
from fracas.combat.rulebook import Rulebook
from fracas.games.blocks.options import Lineup
from fracas.games.blocks.rules.board import Aim
from fracas.games.blocks.rules.moves import AIMS
from fracas.kernel.command import Command
from fracas.kernel.encoding import Encoding, each_of, one_of, under
from fracas.kernel.records import Json


class BlocksEncoding(Encoding):
    """The features begin with two grids, `stack.ROW.COLUMN` and `piece.ROW.COLUMN`, from the floor up."""

    def __init__(self, lineup: Lineup, book: Rulebook) -> None:
        settings, preset, players = lineup
        self._settings = settings
        self._own = OwnFeatures(book)
        rivals, kinds = each_of(["rival"], range(players - 1)), range(len(settings.shapes))
        self.actions = ["wait", "left", "right", "down", "drop", "cw", "ccw", "hold"]
        self.actions += [str(power.command) for power in (*preset.skills, *preset.items)]
        if preset.targeting and players > 2:
            self.actions += [*map(str, AIMS), *(f"aim {rival}" for rival in rivals)]
        board = [
            *("alive", "level", "combo", "incoming", "charge", "mirrored", "stiff", "targeted"),
            *each_of(["height"], range(settings.columns)),
            *each_of(["status"], book.pack.rows("statuses")),
            *each_of(["item"], (item.id for item in preset.items)),
            *self._own.unit,
        ]
        self.features = [
            *each_of(each_of(("stack", "piece"), range(settings.ceiling)), range(settings.columns)),
            *("swapped", "rest"),
            *one_of("kind", kinds),
            *one_of("turn", range(4)),
            *one_of("hold", kinds),
            *one_of("aim", (aim.value for aim in Aim)),
            *(name for at in range(settings.previews) for name in one_of(f"next.{at}", kinds)),
            *each_of(["own", *rivals], board),
        ]

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        settings, boards = self._settings, view["boards"]
        own = boards[seat]
        seen: dict[str, float] = {f"stack.{y}.{x}": 1 for x, y in _filled(own)}
        seen |= {f"next.{at}={kind}": 1 for at, kind in enumerate(own["next"])}
        seen |= {"swapped": own["swapped"], f"aim={own['aim']}": 1}
        if own["hold"] is not None:
            seen[f"hold={own['hold']}"] = 1
        if piece := own["piece"]:
            cells = settings.shapes[piece["kind"]].poses[piece["turn"]].cells
            seen |= {f"piece.{piece['y'] + y}.{piece['x'] + x}": 1 for x, y in cells}
            seen |= {f"kind={piece['kind']}": 1, f"turn={piece['turn']}": 1}
            seen["rest"] = piece["rest"] / (settings.lock_delay or 1)
        for at, board in enumerate(boards):
            seen |= under(
                _name(at, seat, len(boards)), self._board(board) | {"targeted": own["target"] == at}
            )
        return seen

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        count = len(view["boards"])
        return {
            f"aim {_name(each.index, seat, count)}" if each.index >= 0 else str(each): each
            for each in choices
        }

    def score(self, view: Json, seat: int) -> float:
        """A game alone always ends in a loss, so its lines count."""
        return float(view["boards"][0]["lines"]) if len(view["boards"]) == 1 else 0.0

    def _board(self, board: Json) -> dict[str, float]:
        return {
            "alive": board["piece"] is not None,
            "level": board["level"] / 20,
            "combo": board["combo"] / 10,
            "incoming": sum(each["rows"] for each in board["incoming"]) / self._settings.rows,
            "charge": board["charge"] / 100,
            "mirrored": board["mirrored"],
            "stiff": board["tick"] - board["moved"] < board["stiffness"],
            **{f"height.{x}": (y + 1) / self._settings.rows for x, y in _filled(board)},
            **{f"status.{held['status']}": 1 for held in board["statuses"]},
            **under("item", Counter(board["items"])),
            **self._own.of_unit(board),
        }


def _filled(board: Json) -> list[tuple[int, int]]:
    """Lowest first."""
    return [(x, y) for y, row in enumerate(board["rows"]) for x, cell in enumerate(row) if cell != "."]


def _name(board: int, seat: int, count: int) -> str:
    return "own" if board == seat else f"rival.{(board - seat - 1) % count}"
