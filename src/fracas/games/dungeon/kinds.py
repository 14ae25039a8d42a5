"""The column type of an enemy's values, one for each floor."""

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
