"""What must hold of a run: that each stage has what its kind needs, and that no path is a dead end."""

from collections.abc import Callable, Iterable

from fracas.combat.battle.checks import misfit, spelt_out
from fracas.combat.battle.run.course import following, offered_by
from fracas.combat.battle.run.tables import CARRIED, GOODS, RunSettings, Stage
from fracas.combat.rulebook import Problems, Rulebook, derived
from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack, Row, is_restored

MOST_STAGES = 500

_ONLY_FOR = {
    **dict.fromkeys(("enemies", "waves", "enemies_get", "wits", "if_lost"), ("fight",)),
    "offers": ("choice", "shop"),
    "optional": ("choice",),
    "reroll": ("shop",),
}


def stage(row: Stage, book: Rulebook) -> Problems:
    cells, pack, kind = row.cells, book.pack, row.cells["kind"]
    if row.index >= MOST_STAGES:
        yield "id", f"a run has at most {MOST_STAGES} stages"
        return
    for name, kinds in _ONLY_FOR.items():
        if cells[name] and kind not in kinds:
            yield name, f"only a {' or a '.join(kinds)} has this; leave it blank, or change the kind"
    if kind == "fight" and not cells["enemies"]:
        yield "enemies", "a fight needs someone to fight; name a team or a unit"
    if kind in _ONLY_FOR["offers"]:
        yield from _offers(cells, pack)
    if cells["ends"] and cells["next"]:
        yield "next", "nothing follows a stage that ends the run; leave this blank"
    if not is_restored(pack) and (problem := _dead_ends(book).get(row.id)):
        yield problem


def _offers(cells: Row, pack: Pack) -> Problems:
    if not cells["offers"]:
        yield (
            "offers",
            f"a {cells['kind']} needs something to offer; name units, cards or boons, or their loot",
        )
    known = [
        word for table in GOODS for id, row in pack.rows(table).items() for word in (id, *(row["loot"] or ()))
    ]
    for word in cells["offers"]:
        if word not in known:
            yield "offers", unknown("unit, card, boon or loot", word, known)
    has_cards = any(zone["holds"] == "cards" for zone in pack.rows("zones").values())
    cards = [each for each in offered_by(pack, cells["offers"]) if each.startswith("skills.")]
    if cards and not has_cards:
        yield "offers", f"{cards[0]} would be a card, and no zone holds cards; offer a boon or a unit instead"
    if cells["kind"] == "choice" and cells["picks"] > cells["count"]:
        yield "picks", f"only {cells['count']} are on offer; raise count, or take fewer"


def settings(row: RunSettings, book: Rulebook) -> Problems:
    cells, pack = row.cells, book.pack
    known = [*CARRIED, *(id for id, stat in pack.rows("stats").items() if stat["holder"] != "side")]
    for name in cells["carries"]:
        if name not in known:
            yield "carries", unknown("thing that can carry over", name, known)
    if cells["company"] and (problem := misfit(pack, spelt_out(pack, cells["company"]))):
        yield "company", problem


@derived
def _dead_ends(book: Rulebook) -> dict[str, tuple[str, str]]:
    """A column and its problem, for each stage at which a player could be stuck."""
    pack, stages = book.pack, dict([*book.pack.rows("run").items()][:MOST_STAGES])
    onward = {id: [each for each in following(pack, row) if each in stages] for id, row in stages.items()}
    first = [*stages][:1]

    def any_way_on(id: str) -> list[str]:
        return onward[id] + [each for each in [stages[id]["if_lost"]] if each in stages]

    ends = [id for id in stages if not following(pack, stages[id])]
    leads_out = _reached(ends, lambda id: [each for each in stages if id in onward[each]])
    trapped = [id for id in _reached(first, any_way_on) if id not in leads_out]
    advice = "a player who gets here can never reach the end; lead on to a stage that does, or set ends"
    found = {id: ("next", advice) for id in trapped if stages[id]["next"]}
    if not any(row["company"] for row in pack.rows("settings").values()):
        alone = _reached(
            first,
            lambda id: [] if stages[id]["kind"] == "fight" or _recruits(stages[id], pack) else onward[id],
        )
        advice = (
            "a player can get here with no units; fill in the settings' company, or put before it a "
            "choice of "
            "units, or a shop whose gold pays for any of its units"
        )
        found |= {id: ("kind", advice) for id in alone if stages[id]["kind"] == "fight"}
    return found


def _recruits(stage: Row, pack: Pack) -> bool:
    """Whether a company that comes with nobody is sure to leave with someone."""
    offered = offered_by(pack, stage["offers"] or ())
    units = [pack.rows("units")[each.removeprefix("units.")] for each in offered if each.startswith("units.")]
    is_paid_for = stage["kind"] == "choice" or all(
        (each["price"] or 0) <= (stage["gold"] or 0) for each in units
    )
    return bool(units) and is_paid_for


def _reached(starts: Iterable[str], onward: Callable[[str], list[str]]) -> list[str]:
    reached = [*starts]
    for id in reached:
        reached += [each for each in dict.fromkeys(onward(id)) if each not in reached]
    return reached
