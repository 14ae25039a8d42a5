"""The column type of an enemy's values, one for each floor."""

from fracas.kernel.fixed import from_number, multiply, whole
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.packs.kinds import ListOf, Whole

NONE = "_"


class _Value(Whole):
    def parse(self, text: str) -> Json:
        return None if text in (NONE, "＿") else super().parse(text)

    def format(self, value: Json) -> str:
        return NONE if value is None else super().format(value)


class ByFloor(ListOf):
    def __init__(self, least: int) -> None:
        super().__init__(_Value(least, 1_000_000))
        self.label = f"whole number from {least} for each floor, or {NONE}"


def written(enemy: Row, column: str, floor: int) -> int | None:
    values = enemy[column] or ()
    return values[floor] if floor < len(values) else None


def on_floor(enemy: Row, column: str, floor: int, pack: Pack) -> int:
    """The value times the floor's difficulty, rounded. Nothing starts a fight dead."""
    difficulty = from_number(pack.tables["floors"][floor]["difficulty"])
    value = whole(multiply(from_number(written(enemy, column, floor) or 0), difficulty))
    return max(value, 1) if column == "hp" else value


def drawn_on(floor: Row, pack: Pack) -> list[Row]:
    """The events that a floor's rooms are drawn from."""
    return [
        event
        for event in pack.tables["events"]
        if event["type"] != "event_boss"
        and event["weight"]
        and floor["id"] in (event["floors"] or [floor["id"]])
    ]
