"""Expands a chain of callbacks into a flat timeline."""

from heapq import heappop, heappush
from itertools import count

from fracas.choreography.anchors import anchors_by_name
from fracas.choreography.chains import CARD_MOVE, EFFECT, OVER
from fracas.choreography.records import Timeline, TimelineStep
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json


def compile_timeline(pack: Pack, show: Json) -> Timeline:
    """`show` is a value that the `SHOW` column has checked against this pack, so its chain is finite."""
    steps = []
    duration = 0.0
    order = count()
    # Steps that are called and not yet laid out: start, order of calling, table, id, and the caller's place.
    due: list[tuple[float, int, str, str, str | None]] = []

    def call(calls: Json, keyframe: float, place: str | None) -> None:
        nonlocal duration
        for delay, table, id in calls or ():
            start = _after(keyframe, delay)
            duration = max(duration, start)
            if table != OVER:
                heappush(due, (start, next(order), table, id, place))

    call(show, 0.0, None)
    while due:
        start, _, table, id, place = heappop(due)
        step = _step(pack, table, id, start, place)
        steps.append(step)
        duration = max(duration, step.end)
        call(pack.rows(table)[id]["callback"], step.keyframe, step.move[1] if step.move else step.at)
    return Timeline(duration, steps)


def _step(pack: Pack, table: str, id: str, start: float, place: str | None) -> TimelineStep:
    row = pack.rows(table)[id]
    is_effect = table == EFFECT
    each = row["who"] == "targets" or (is_effect and row["each"])
    move = row["move"] and [pack.derive(anchors_by_name)[name]["id"] for name in row["move"]]
    return TimelineStep(
        table="cardMove" if table == CARD_MOVE else "effect",
        id=id,
        name=row["file" if is_effect else "act"],
        start=start,
        keyframe=_after(start, row["time"] if row["keyframe"] is None else row["keyframe"]),
        end=_after(start, row["time"]),
        move=move,
        at=None if move else "target" if each else place if is_effect else None,
        who=row["who"],
        each=each,
        spread=row["spread"],
        ease=row["ease"],
        hit=row["hit"],
        sound=row["sound"],
        color=row["color"],
        scale=row["scale"],
        frames=row.get("frames"),
    )


def _after(start: float, seconds: float) -> float:
    """Cells have four decimals, so rounding to four keeps sums exact."""
    return round(start + seconds, 4)
