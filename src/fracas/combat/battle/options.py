"""The options of a battle, and the lineup that they make."""

import re

from fracas.combat.battle.checks import misfit, spelt_out
from fracas.combat.battle.kinds import Deck
from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.rules.lineup import Lineup, Sheet
from fracas.combat.battle.tables import GAP, MOST_SKILLS, SIDES, Settings, Skill
from fracas.combat.rulebook import Rulebook
from fracas.kernel.errors import BadOption, CellError, unknown
from fracas.kernel.options import Option, Options
from fracas.packs.kinds import halfwidth

DECKS = tuple(f"{side}_cards" for side in SIDES)
OPTIONS = (
    *(
        Option(side, "text", f"The {side} side: ids of units or teams, in order. `_` is an empty slot.")
        for side in SIDES
    ),
    *(
        Option(
            name, "text", f"The {side} side's deck, such as `5 jab, 4 guard`, in place of its units' cards."
        )
        for side, name in zip(SIDES, DECKS, strict=True)
    ),
)


def lineup(book: Rulebook, options: Options) -> Lineup:
    sides = [
        book.first(Settings).cells[side] if options[side] is None else names_in(book, side, options[side])
        for side in SIDES
    ]
    ready = Lineup(
        book, [sheet for side, names in enumerate(sides) for sheet in sheets_of(book, side, names)]
    )
    for side, name in enumerate(DECKS):
        if options.get(name) is not None:
            ready.decks[side] = _deck(ready, name, options[name])
    return ready


def _deck(ready: Lineup, name: str, text: str) -> list[Card]:
    try:
        counts = Deck().parse(text)
        Deck().check(counts, ready.book.pack)
        if not ready.card_zones:
            raise CellError("no zone holds cards; leave this out")
        if (room := ready.card_zones[0].size) and sum(counts.values()) > room:
            raise CellError(f"this is {sum(counts.values())} cards; the most is {room}")
    except CellError as error:
        raise BadOption(f"option {name}: {error}") from None
    return [Card(ready.book.get(Skill, id)) for id, count in counts.items() for _ in range(count)]


def names_in(book: Rulebook, side: str, text: str) -> list[str]:
    names = re.findall(r"[^\s,;]+", halfwidth(text))
    known = [*book.pack.rows("units"), *book.pack.rows("teams")]
    for name in names:
        if name != GAP and name not in known:
            raise BadOption(f"option {side}: {unknown('unit or team', name, known)}")
    if problem := misfit(book.pack, spelt_out(book.pack, names)):
        raise BadOption(f"option {side}: {problem}")
    return names


def sheets_of(book: Rulebook, side: int, names: list[str]) -> list[Sheet]:
    """They fill the field, and then each other zone of units. Only a field with fixed slots keeps a gap."""
    ids = spelt_out(book.pack, names)
    company = [book.row("units", id) for id in ids if id != GAP]
    sheets = []
    for zone in (zone for zone in book.table("zones") if zone.holds == "units"):
        here, ids = ids[: zone.size], ids[zone.size :]
        here = here if zone.index == 0 and not zone.closes else [id for id in here if id != GAP]
        sheets += [
            Sheet(book, book.row("units", id), side, zone.index, slot, company)
            for slot, id in enumerate(here)
            if id != GAP
        ]
    return sheets


def check_skills(ready: Lineup) -> None:
    for sheet in ready.sheets:
        if len(sheet.known) > MOST_SKILLS:
            raise BadOption(
                f"with its partners here, {sheet.kind.id} has more than {MOST_SKILLS} skills, so "
                f"{sheet.known[MOST_SKILLS].id} doesn't fit; give it fewer skills or joint skills"
            )
