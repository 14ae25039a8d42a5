"""Luck that a test writes down."""

from collections.abc import Sequence

from fracas.kernel.errors import CellError, unknown
from fracas.kernel.records import Json, Record
from fracas.kernel.rng import Rng
from fracas.kernel.schema import Kind
from fracas.packs.kinds import Whole, halfwidth

_CHANCES = ("yes", "no")
_ROLLS = ("low", "mid", "high")
_MOST_FACES = 20


class Draw(Record):
    """A chance or a roll as it fell, and how else it could have. `odds` is such as 30%, or blank."""

    odds: str
    outcome: str
    choices: list[str]


class Failure(Exception):
    """A test can't go on, or what it expects is not so. `key` and `parts` word it, as the phrase test.KEY."""

    def __init__(self, key: str, **parts: object) -> None:
        super().__init__(key)
        self.key = key
        self.parts = parts


class Outcome(Kind):
    label = "yes, no, low, mid, high or a whole number"

    def parse(self, text: str) -> Json:
        word = halfwidth(text).casefold()
        if word in (*_CHANCES, *_ROLLS):
            return word
        if word in ("true", "false"):
            return "yes" if word == "true" else "no"
        if not word.lstrip("-")[:1].isdigit():
            raise CellError(f"{unknown('outcome', text, (*_CHANCES, *_ROLLS))} (or write the number rolled)")
        return str(Whole().parse(text))


class ForcedLuck(Rng):
    """Each chance or roll takes the next outcome. After the last, the likelier or the middle one happens."""

    def __init__(self) -> None:
        super().__init__()
        self.outcomes: list[str] = []
        self.used = 0
        self.draws: list[Draw] = []

    def force(self, outcomes: Sequence[str]) -> None:
        self.outcomes, self.used, self.draws = [*outcomes], 0, []

    def odds(self, hits: int, total: int) -> bool:
        outcome = self._next("yes" if 2 * hits > total else "no")
        if outcome not in _CHANCES:
            raise Failure("not_a_chance", place=self.used, outcome=outcome, chance=f"{100 * hits / total:g}%")
        self.draws.append(Draw(f"{round(100 * hits / total, 2):g}%", outcome, [*_CHANCES]))
        return outcome == "yes"

    def below(self, count: int) -> int:
        """A choice among several, which are counted from 1."""
        return self.between(1, count) - 1

    def between(self, low: int, high: int) -> int:
        outcome = "mid" if low == high else self._next("mid")
        if outcome in _ROLLS:
            rolled = (low, (low + high) // 2, high)[_ROLLS.index(outcome)]
        elif outcome in _CHANCES or not low <= (rolled := int(outcome)) <= high:
            raise Failure("not_a_roll", place=self.used, outcome=outcome, low=low, high=high)
        if 0 < high - low < _MOST_FACES:
            self.draws.append(Draw(f"{low}–{high}", str(rolled), [*map(str, range(low, high + 1))]))
        elif low != high:
            self.draws.append(Draw("", outcome, [*dict.fromkeys([*_ROLLS, outcome])]))
        return rolled

    def _next(self, usual: str) -> str:
        if self.used == len(self.outcomes):
            return usual
        self.used += 1
        return self.outcomes[self.used - 1]
