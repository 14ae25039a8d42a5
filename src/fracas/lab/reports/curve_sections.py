"""The tables and charts of `curve`."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from fracas.lab.intervals import Rate
from fracas.lab.reports.charts import Point, plot
from fracas.lab.reports.section import RATE, Linked, Section, Share, rate_cells
from fracas.lab.results import Curve, FightResult
from fracas.lab.text import joined, say, term
from fracas.lab.wording import noted


def of_curve(found: Curve) -> Iterator[Section]:
    fought = [
        (fight.name, player.name, result)
        for fight in found.fights
        for player, result in zip(found.players, fight.results, strict=True)
    ]
    if not any(result.wins.games for _, _, result in fought):
        return
    rows = [
        (
            name,
            player,
            *(
                rate_cells(each.wins, each.lost_example or each.won_example)
                if each.wins.games
                else (None, None, None, 0)
            ),
            Linked(None if each.hp_left is None else Share(each.hp_left), each.won_example),
            Linked(each.length, each.longest_example),
            term("spike") if each.spike else "",
        )
        for name, player, each in fought
    ]
    chart = _chart(found, lambda each: (each.wins, each.lost_example or each.won_example), spikes=True)
    columns = ("name", "player", *RATE, "HP left", "length", "verdict")
    yield Section(term("Wins"), columns, rows, chart, say("note.curve", unit=found.unit))
    yield Section(
        term("HP left after a win"),
        ("name", "player", "HP left"),
        [
            (name, player, Linked(Share(each.hp_left), each.won_example))
            for name, player, each in fought
            if each.hp_left is not None
        ],
        _chart(found, lambda each: (_exactly(each.hp_left), each.won_example)),
        say("note.hp"),
        long=True,
    )
    longest = max(each.length or 0 for _, _, each in fought)
    top = 4 * (int(longest) // 4 + 1)
    yield Section(
        term("Length"),
        ("name", "player", "length"),
        [
            (name, player, Linked(each.length, each.longest_example))
            for name, player, each in fought
            if each.length is not None
        ],
        _chart(found, lambda each: (_exactly(each.length), each.longest_example), top=top),
        say("note.length", unit=found.unit),
        long=True,
    )
    runs = [
        (noted(each.name, each.bot) if each.name != each.bot else each.bot, *rate_cells(each.wins))
        for each in found.players
        if each.wins
    ]
    yield Section(term("Whole runs"), ("player", *RATE), runs)


def _exactly(value: float | None) -> Rate | None:
    return None if value is None else Rate(value, value, value, 1)


def _chart(
    found: Curve,
    read: Callable[[FightResult], tuple[Rate | None, int | None]],
    spikes: bool = False,
    top: int = 0,
) -> Element:
    series = []
    for number, player in enumerate(found.players):
        points = []
        for at, fight in enumerate(found.fights):
            rate, example = read(fight.results[number])
            if rate is not None and rate.games:
                label = joined([fight.name, player.name], say("comma"))
                points.append(Point(at, rate, label, example, spikes and fight.results[number].spike))
        series.append((player.name, points))
    return plot(
        series, {at: fight.name for at, fight in enumerate(found.fights)}, "", True, top, slanted=True
    )
