"""What each side of a battle chooses beforehand, for the lab's search: a deck, some units, or one team."""

from collections import Counter
from collections.abc import Sequence

from fracas.combat.battle.checks import spelt_out
from fracas.combat.battle.kinds import MOST_CARDS, Deck
from fracas.combat.battle.options import DECKS
from fracas.combat.battle.tables import GAP, MOST_SLOTS, SIDES
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack, Row
from fracas.kernel.yardstick import Market, Ware


def markets_of(pack: Pack, options: Options) -> list[Market]:
    """In a run, the player chooses the company. A second side that the options give has no choice."""
    if options["mode"] != "fight":
        return [_units(pack, SIDES[0]), Market(())]
    first, second = (_cards(pack, side) or _units(pack, side) for side in SIDES)
    if first.wares == second.wares:
        first = second = max(first, second, key=lambda market: market.budget or 0)
    return [first, Market(()) if options[SIDES[1]] or options[DECKS[1]] else second]


def match_of(pack: Pack, options: Options, teams: Sequence[Sequence[str]]) -> Options:
    chosen = dict(options)
    for side, deck, team, market in zip(SIDES, DECKS, teams, markets_of(pack, options), strict=True):
        if team and market.noun == "deck":
            chosen[deck] = Deck().format(Counter(team))
        elif team:
            chosen[side] = ",".join(team)
    return chosen


def _offered(pack: Pack, table: str, side: str) -> list[Row]:
    return [row for row in pack.rows(table).values() if row["offered"] in ("both", side)]


def _usual(pack: Pack, side: str) -> list[Row]:
    ids = spelt_out(pack, pack.tables["settings"][0][side])
    return [pack.rows("units")[id] for id in ids if id != GAP]


def _cards(pack: Pack, side: str) -> Market | None:
    """Any card that an offered unit brings or a run gives, in a deck as large as the usual one."""
    size = sum(count for unit in _usual(pack, side) for count in (unit["cards"] or {}).values())
    if not size:
        return None
    decks = [unit["cards"] or {} for unit in (*_offered(pack, "units", side), *_usual(pack, side))]
    wares = tuple(
        Ware("skills", id)
        for id, row in pack.rows("skills").items()
        if row["loot"] or any(id in deck for deck in decks)
    )
    return Market(
        wares, size, MOST_CARDS, max(count for deck in decks for count in deck.values()), noun="deck"
    )


def _units(pack: Pack, side: str) -> Market:
    """If any has a price, only those with one are sold. The budget buys a side like the usual one."""
    units, usual = _offered(pack, "units", side), _usual(pack, side)
    if not units:
        return Market(tuple(Ware("teams", row["id"]) for row in _offered(pack, "teams", side)))
    priced = [Ware("units", row["id"], row["price"]) for row in units if row["price"]]
    wares = priced or [Ware("units", row["id"]) for row in units]
    cheapest = min(ware.cost for ware in wares)
    budget = sum(row["price"] or cheapest for row in usual) if priced else len(usual)
    zones = [row["size"] or MOST_SLOTS for row in pack.rows("zones").values() if row["holds"] == "units"]
    return Market(tuple(wares), budget, min(sum(zones) or MOST_SLOTS, MOST_SLOTS), ordered=True)
