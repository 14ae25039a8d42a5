"""The column types of steps: callbacks, times, and what an effect shows."""

import re

from fracas.choreography.brackets import Item, read_list
from fracas.choreography.chains import CARD_MOVE, EFFECT, OVER, links, skill_problem
from fracas.kernel.errors import CellError, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.characters import folded, halfwidth
from fracas.packs.kinds import Id, Number, Ref, unknown_row
from fracas.packs.media_paths import image_path
from fracas.packs.numbers import read_number

MOST_FRAMES = 1024

_TOOLS = {folded(tool): tool for tool in (CARD_MOVE, EFFECT, OVER)}
_SHAPE = "write a step such as [effect,1], or steps with delays such as [[0.5,[effect,1]],[1,[over,1]]]"


class Seconds(Number):
    noun = "number of seconds"

    def __init__(self, most: float = 60) -> None:
        super().__init__(0, most)

    def parse(self, text: str) -> Json:
        if read_number(text)[1]:
            raise CellError(f"{text} is a percentage; write a {self.noun}")
        if read_number(text)[0] < 0:
            raise CellError(f"{text} is a negative time; write a {self.noun} from 0 to {self.high}")
        return super().parse(text)


class Callback(Kind):
    """Its value is a list of `[delay, table, id]`."""

    label = "[table,id], or [[delay,[table,id]],...]"
    refers = (CARD_MOVE, EFFECT)

    def parse(self, text: str) -> Json:
        whole = read_list(text)
        return [_call(item) for item in (whole.items if whole.items[0].items else [whole])]

    def format(self, value: Json) -> str:
        calls = []
        for delay, table, id in value:
            step = f"[{table},{id}]" if id else f"[{table}]"
            calls.append(f"[{delay:.15g},{step}]" if delay else step)
        return calls[0] if len(calls) == 1 and not value[0][0] else f"[{','.join(calls)}]"

    def check(self, value: Json, pack: Pack) -> None:
        for table, id in links(value):
            if table != OVER and id not in pack.rows(table):
                raise CellError(unknown_row(table, id, pack.rows(table)))


class Show(Callback):
    """The callback that begins a skill, so its chain must also end."""

    def check(self, value: Json, pack: Pack) -> None:
        super().check(value, pack)
        if problem := skill_problem(value, pack):
            raise CellError(problem)


class LookOrImage(Ref):
    """An id has no dot, and an image's path has one."""

    def __init__(self) -> None:
        super().__init__("looks", "look")
        self.label = "id in looks, or an image's path"

    def parse(self, text: str) -> Json:
        try:
            return super().parse(text)
        except CellError:
            if not re.search(r"[./\\]", text):
                raise
        return image_path(text)

    def check(self, value: Json, pack: Pack) -> None:
        if not self.file(value):
            super().check(value, pack)

    def file(self, value: Json) -> str | None:
        return str(value) if "." in value else None


class Frames(Kind):
    """A sprite sheet's columns and rows."""

    label = "frames in a row, such as 8, or columns and rows, such as 4x2"

    def parse(self, text: str) -> Json:
        found = re.fullmatch(r"([0-9]{1,4})(?:\.0)?(?:\s*[x×*]\s*([0-9]{1,4}))?", halfwidth(text).lower())
        if found is None:
            raise CellError(f"write the {self.label}")
        columns, rows = int(found[1]), int(found[2] or 1)
        if not 1 <= columns * rows <= MOST_FRAMES:
            raise CellError(f"a sprite sheet has 1 to {MOST_FRAMES:,} frames")
        return [columns, rows]

    def format(self, value: Json) -> str:
        columns, rows = value
        return str(columns) if rows == 1 else f"{columns}x{rows}"


def _call(item: Item) -> list[Json]:
    delay = 0
    if len(item.items) == 2 and item.items[1].items:
        delay, item = item.items[0].read(Seconds()), item.items[1]
    if not 1 <= len(item.items) <= 2 or any(part.items for part in item.items):
        raise CellError(_SHAPE, item.span)
    name, *rest = item.items
    table = _TOOLS.get(folded(name.word))
    if table is None:
        raise CellError(unknown("table", name.word, _TOOLS.values()), name.span)
    id = rest[0].read(Id()) if rest else ""
    if not id and table != OVER:
        raise CellError(f"this needs the id of a row, as in [{table},1]", item.span)
    return [delay, table, id]
