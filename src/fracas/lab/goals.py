"""What a tuning aims at: the win rates of units, or of a campaign's fights."""

import re
from collections.abc import Collection, Sequence

from fracas.bots.roster import default_bot
from fracas.kernel.errors import BadOption, printable, unknown
from fracas.kernel.yardstick import RowKey
from fracas.lab.curve import Course
from fracas.lab.intervals import Rate
from fracas.lab.names import id_called
from fracas.lab.study import Setup, Study
from fracas.lab.wording import side_name, unit_name
from fracas.packs.characters import halfwidth

Band = tuple[float, float]


def read_curve(text: str) -> list[float]:
    """Percentages, as `95..60` or `95, 90, 60`."""
    parts = [part.strip().removesuffix("%") for part in re.split(r"\.{2,3}|,", halfwidth(text))]
    rates = [float(part) for part in parts if re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", part)]
    if len(rates) < len(parts) or not 1 < max(rates) <= 100:
        raise BadOption(
            printable(f'"{text[:80]}" is not a curve; write percentages, such as 95..60 or 95,90,60')
        )
    return [rate / 100 for rate in rates]


class Goal:
    """Each thing that has a win rate is an aim, and is known by its id."""

    def owners(self, row: RowKey) -> list[str]:
        """The aims that a row is, or is a part of."""
        raise NotImplementedError

    def study(self, setup: Setup, aims: Collection[str]) -> Study:
        """Of these aims, or with none of all."""
        raise NotImplementedError

    def rates(self, study: Study, aims: Collection[str]) -> dict[str, Rate]:
        raise NotImplementedError

    def band(self, aim: str) -> Band:
        raise NotImplementedError

    def name(self, aim: str) -> str:
        raise NotImplementedError

    def called(self, written: str) -> str:
        """The id of the aim with this id or name."""
        return written


class Fairness(Goal):
    """Every unit has the same band. In a match-up without units, the aim is side 0."""

    def __init__(self, setup: Setup, band: Band) -> None:
        self._setup, self._band = setup, band
        study = Study(setup)
        self._units, self._side = study.units.keys(), side_name(0, study.bots)

    def owners(self, row: RowKey) -> list[str]:
        return self._setup.owners(*row)

    def study(self, setup: Setup, aims: Collection[str]) -> Study:
        return Study(setup, [aim for aim in aims if aim != self._side])

    def rates(self, study: Study, aims: Collection[str]) -> dict[str, Rate]:
        return {
            aim: study.rate(parts) for aim, parts in (study.units or {self._side: study.sides[0]}).items()
        }

    def band(self, aim: str) -> Band:
        return self._band

    def name(self, aim: str) -> str:
        return unit_name(self._setup.pack, aim) if aim in self._units else self._side


class Difficulty(Goal):
    """The `curve`'s win rates are spread evenly over the fights. Each band is as wide as the one given."""

    def __init__(self, setup: Setup, band: Band, curve: Sequence[float]) -> None:
        self._course = course = Course(setup)
        self._places = {course.id(at): at for at in range(len(course.encounters))}
        if not all(0 <= rate <= 1 for rate in curve):
            raise BadOption("a curve is win rates from 0% to 100%, such as 95..60")
        if len(curve) > max(len(self._places), 2):
            raise BadOption(
                f"the curve has {len(curve)} win rates for {len(self._places)} fights; give fewer"
            )
        if len(setup.bots) > 1:
            raise BadOption("a curve is tuned for one player; name one bot")
        self._bot = (*setup.bots, default_bot(course.game))[0]
        self._curve, self._leeway = curve, (band[1] - band[0]) / 2

    def owners(self, row: RowKey) -> list[str]:
        encounters = ((aim, self._course.encounters[at]) for aim, at in self._places.items())
        return [aim for aim, each in encounters if row == each.row or row in each.parts]

    def study(self, setup: Setup, aims: Collection[str]) -> Study:
        return Course(setup).study(self._bot, [self._places[aim] for aim in aims])

    def rates(self, study: Study, aims: Collection[str]) -> dict[str, Rate]:
        """A fight that nobody reaches is as good as lost."""
        rates = [rate if rate.games else Rate(0, 0, 1, 0) for rate in self._course.rates(study)]
        return {aim: rates[at] for aim, at in self._places.items() if not aims or aim in aims}

    def band(self, aim: str) -> Band:
        along = self._places[aim] * (len(self._curve) - 1) / max(len(self._places) - 1, 1)
        low, high = self._curve[int(along)], self._curve[min(int(along) + 1, len(self._curve) - 1)]
        wanted = low + (high - low) * (along % 1)
        return round(max(wanted - self._leeway, 0), 3), round(min(wanted + self._leeway, 1), 3)

    def name(self, aim: str) -> str:
        return self._course.name(self._places[aim])

    def called(self, written: str) -> str:
        rows = {aim: self._course.encounters[at].row for aim, at in self._places.items()}
        aim = id_called(self._course.setup.pack, written, rows)
        if aim not in rows:
            raise BadOption(f"this campaign has an {unknown('fight', written, rows)}")
        return aim
