"""The tables and charts of `why`."""

from collections.abc import Iterator

from fracas.lab.reports.charts import Column, columns
from fracas.lab.reports.section import Linked, Section, Share
from fracas.lab.results import Mean, Why
from fracas.lab.text import say, term
from fracas.lab.wording import side_name

_MOST_CHARTED = 10
_KINDS = ("damage", "healing", "kills")


def _linked(*means: Mean) -> list[Linked]:
    return [Linked(each.mean if each.mean or each.example else None, each.example) for each in means]


def of_why(found: Why) -> Iterator[Section]:
    yield Section(
        term("Measures"),
        ("name", "side", "mean", "sd"),
        [
            (each.name, side_name(each.side, found.run.bots), *_linked(each.value), each.sd)
            for each in found.measures
        ],
        note=say("note.measures"),
        is_open=True,
    )
    top = [
        Column(each.name, each.damage.mean, each.damage.example)
        for each in found.sources[:_MOST_CHARTED]
        if each.damage.mean
    ]
    rows = [
        (
            each.name,
            term(each.table),
            *_linked(each.damage, each.healing, each.kills),
            Linked(
                each.uses.mean
                if each.uses.mean or not (each.damage.mean or each.healing.mean or each.kills.mean)
                else None,
                each.uses.example,
            ),
            each.damage.mean / each.uses.mean if each.uses.mean and each.damage.mean else None,
        )
        for each in found.sources
    ]
    headings = ("name", "table", *_KINDS, "uses", "damage a use")
    yield Section(
        term("By skill and status"),
        headings,
        rows,
        columns(top) if top else None,
        say("note.sources"),
        is_open=True,
    )
    yield Section(
        term("By unit"),
        ("name", "damage", "taken", "healing", "kills", "deaths", "fielded"),
        [
            (each.name, *_linked(each.dealt, each.taken, each.healed, each.kills, each.deaths), each.fielded)
            for each in found.units
        ],
        note=say("note.units"),
        is_open=True,
    )
    yield Section(
        term("Statuses"),
        ("name", "applied", "lasts"),
        [(each.name, *_linked(each.applied, each.lasted)) for each in found.statuses],
        note=say("note.statuses", time=found.time),
        is_open=True,
    )
    yield Section(
        term("Wasted at the maximum"),
        ("name", "resource", "wasted", "share"),
        [(each.name, each.resource_name, *_linked(each.wasted), Share(each.share)) for each in found.waste],
        note=say("note.waste"),
        is_open=True,
    )
