"""What must hold across a battle's tables."""

from collections.abc import Iterator

from fracas.combat.battle.naming import MOST_ZONES
from fracas.combat.battle.rules.stats import MOST_PHASES, NAMES
from fracas.combat.battle.tables import (
    GAP,
    MOST_SLOTS,
    SIDES,
    Kind,
    Phase,
    Policy,
    Settings,
    Skill,
    Team,
    Zone,
)
from fracas.combat.language.cells import Cell
from fracas.combat.language.syntax import KEYWORDS
from fracas.combat.language.terms import Call, Name, Term, calls
from fracas.combat.language.vocabulary import Sort
from fracas.combat.rulebook import Problems, Rulebook
from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack, is_restored
from fracas.kernel.pack import Row as Cells

_HURTING = {"damage", "lose", "kill"}
# The words whose effects don't always run.
_UNSURE = {"if", "chance", "pick", "one_of", "each", "repeat", "reach"}
_OF_EVERY_UNIT = {"start", "enter", "summoned", "death"}


def unit(row: Kind, book: Rulebook) -> Problems:
    yield from _own_skills("skills", row.skills)
    zones = [cells for cells in book.pack.rows("zones").values() if cells["holds"] == "cards"]
    if deck := row.cells.get("cards"):
        if not zones:
            yield "cards", "these cards have nowhere to go; add a row to the zones table that holds cards"
        elif 0 < (size := zones[0]["size"] or 0) < sum(deck.values()):
            yield "cards", f"these don't fit in {zones[0]['id']}, which holds {size}; raise its size"
    if row.cells.get("triggers") and (circle := _summons_itself(book, row.id)):
        chain = " → ".join(circle)
        yield "triggers", f"this summoning has no end: {chain}; put a condition or a chance on one of them"


def skill(row: Skill, book: Rulebook) -> Problems:
    cells = row.cells
    if len(row.casters) == 1:
        yield "casters", "a joint skill has two casters or more; for one, list the skill on that character"
    if cells.get("aims") and cells["targets"] in ("all", "self", "allies"):
        yield "aims", f"a skill whose targets is {cells['targets']} is not aimed; set targets to one or ally"
    if cells.get("goes") and book.pack.rows("zones")[cells["goes"]]["holds"] != "cards":
        yield "goes", f"the zone {cells['goes']} holds units; name one that holds cards"


def _own_skills(column: str, skills: list[Skill]) -> Problems:
    for skill in skills:
        if skill.casters:
            yield (
                column,
                f'"{skill.id}" is a joint skill, which its casters have already; take it off this list',
            )


def zone(row: Zone, book: Rulebook) -> Problems:
    cells, pack = row.cells, book.pack
    named = [table for table in ("skills", "units", "words", "tables") if row.id in pack.rows(table)]
    verb = next((verb for verb in book.vocabulary.verbs if verb.table and verb.name == row.id), None)
    if row.index >= MOST_ZONES:
        yield "id", f"a pack has at most {MOST_ZONES} zones"
    elif verb is None or row.id in KEYWORDS or row.id[0].isdigit():
        yield "id", f'"{row.id}" is a word of the cell language; pick another id'
    elif named:
        yield "id", f'"{row.id}" is also a row of {named[0]}, so a cell could mean either; rename one'
    if cells["holds"] == "cards":
        if row.index == 0:
            yield "holds", "the first zone is the field, so it holds units; add a row for your cards"
    else:
        if (cells["size"] or 0) > MOST_SLOTS:
            yield "size", f"a zone holds at most {MOST_SLOTS} units"
        if cells["seen"] != "everyone":
            yield "seen", "only cards can be hidden, since everyone is told which units a match has"
        if cells["played"]:
            yield "played", "only cards are played; leave this blank, or set holds to cards"
    if row.index > 0:
        yield from (
            (name, "only the first zone, the field, has this")
            for name in ("columns", "closes")
            if cells[name]
        )
    for name in ("played", "overflow"):
        if cells[name] and pack.rows("zones")[cells[name]]["holds"] != cells["holds"]:
            yield name, f"the zone {cells[name]} doesn't hold {cells['holds']}; name one that does"
    if _overflows_to_itself(pack, row.id):
        yield "overflow", "this leads back to the zone itself; leave one zone's overflow blank"


def _overflows_to_itself(pack: Pack, id: str) -> bool:
    zones, at = pack.rows("zones"), id
    for _ in range(MOST_ZONES):
        at = zones[at]["overflow"] if at in zones else ""
        if at == id:
            return True
    return False


def phase(row: Phase, book: Rulebook) -> Problems:
    cells = row.cells
    if row.index >= MOST_PHASES:
        yield "id", f"a round has at most {MOST_PHASES} phases"
    elif row.id in (*NAMES.triggers, *NAMES.moments):
        yield "id", f'"{row.id}" is a trigger or a moment already; pick another id'
    if cells["turns"] == "side" and cells["side"] == "both":
        yield "side", "say whose phase this is: first or second; give each side a row of its own"
    if cells.get("actions") and cells["turns"] != "side":
        yield "actions", "only a phase whose turns is side has this; leave it blank"
    reserves = [each for each in [*book.pack.rows("zones").values()][1:] if each["holds"] == "units"]
    if cells["turns"] == "replace" and not reserves:
        yield "turns", "there is nowhere for a replacement to come from; add a zone of units, such as a bench"


def team(row: Team, book: Rulebook) -> Problems:
    if row.id in book.pack.rows("units"):
        yield "id", f'"{row.id}" is also a unit, so a side could mean either; rename one'
    if problem := misfit(book.pack, row.cells["units"]):
        yield "units", problem


def policy(row: Policy, book: Rulebook) -> Problems:
    if row.cells["repeats"] and not row.cells["skill"]:
        yield "repeats", "this counts the uses of one skill; name the skill, or leave this blank"


def settings(row: Settings, book: Rulebook) -> Problems:
    yield from _own_skills("basics", row.basics)
    pack = book.pack
    if "first" not in row.cells or is_restored(pack):
        return
    for side in SIDES:
        if problem := misfit(pack, spelt_out(pack, row.cells[side])):
            yield side, problem
    if problem := _why_nothing_happens(book, row.cells):
        yield "id", problem


def spelt_out(pack: Pack, names: list[str]) -> list[str]:
    """With each team's units in place of its id."""
    teams = pack.rows("teams")
    return [id for name in names for id in ((teams[name]["units"] or ()) if name in teams else [name])]


def misfit(pack: Pack, names: list[str]) -> str | None:
    """What is wrong with these units and gaps as a side, if anything."""
    zones = [cells for cells in pack.rows("zones").values() if cells["holds"] == "units"]
    sizes = [cells["size"] or MOST_SLOTS for cells in zones] or [MOST_SLOTS]
    if all(name == GAP for name in names[: sizes[0]]):
        return "a side needs a unit on the field; name at least one, before any gaps"
    if len(names) > sum(sizes):
        where = " and ".join(f"{size} in {cells['id']}" for cells, size in zip(zones, sizes, strict=False))
        advice = "name fewer, or make a zone larger"
        return f"these are {len(names)} units, and a side has room for {where}; {advice}"
    return None


def _why_nothing_happens(book: Rulebook, settings: Cells) -> str | None:
    pack = book.pack
    phases, units = pack.rows("phases").values(), pack.rows("units").values()
    if not phases:
        return (
            "nobody can act, because a round has no phases; add a row to the phases table, with turns = speed"
        )
    terms = [*_terms(book)]
    heard = {name.id.rpartition(".")[2] for term in terms for call in calls(term) for name in _triggers(call)}
    has_turns = any(cells["turns"] not in ("none", "replace") for cells in phases)
    has_skills = settings["basics"] or any(cells["skills"] or cells["cards"] for cells in units)
    if not (has_turns and has_skills) and not any(
        cells["effect"] or cells["id"] in heard for cells in phases
    ):
        fix = "give a unit a skill or cards" if has_turns else "give a phase some turns, or an effect"
        return f"nobody can act in any phase; {fix}"
    can_hurt = any(call.verb.name in _HURTING for term in terms for call in calls(term))
    if not (can_hurt or settings["first_wins"] or settings["second_wins"]):
        return "nobody can win, because no cell takes any HP; use damage somewhere, or fill in first_wins"
    return None


def _terms(book: Rulebook) -> Iterator[Term]:
    for table in book.layout.tables:
        for column in table.columns:
            if isinstance(column.kind, Cell) and table.name not in ("tests", "words", "measures"):
                for cells in book.pack.rows(table.name).values():
                    if cells[column.name]:
                        yield _term(book, column.kind, cells[column.name])


def _term(book: Rulebook, kind: Cell, source: str) -> Term:
    """A cell with a fault of its own is taken to do something, so that it brings on no second fault."""
    try:
        return kind.term(source, book.pack)
    except CellError:
        return Call(book.vocabulary.verbs_giving[Sort.EFFECT]["damage"])


def _triggers(call: Call) -> list[Name]:
    return [arg for arg in call.args[:1] if isinstance(arg, Name) and arg.sort is Sort.TRIGGER]


def _summons_itself(book: Rulebook, start: str) -> list[str]:
    """A chain of units, each of which is sure to summon the next as it comes or goes."""
    paths = {start: [start]}
    seen: set[str] = set()
    while paths:
        paths = {
            id: [*path, id]
            for last, path in paths.items()
            for id in _sure_summons(book, last)
            if id not in seen
        }
        if start in paths:
            return paths[start]
        seen |= {*paths}
    return []


def _sure_summons(book: Rulebook, id: str) -> list[str]:
    """Only a death makes room for ever, so a chain that fills a zone which `may_fill` has an end."""
    known: dict[str, list[str]] = book.derived.setdefault(_sure_summons, {})  # type: ignore[assignment]
    if id not in known:
        kind = next(each.kind for each in book.layout.by_name["units"].columns if each.name == "triggers")
        assert isinstance(kind, Cell)
        source = book.pack.rows("units")[id]["triggers"]
        hooks = [call for call in calls(source and _term(book, kind, source)) if call.verb.name == "on"]
        known[id] = [
            made
            for hook in hooks
            if (heard := _triggers(hook)[0].id) in _OF_EVERY_UNIT
            for made, zone in _made_by(hook)
            if heard == "death" or not book.pack.rows("zones")[zone]["may_fill"]
        ]
    return known[id]


def _made_by(term: Term | None) -> Iterator[tuple[str, str]]:
    if not isinstance(term, Call) or term.verb.name in _UNSURE:
        return
    if term.body:
        yield from _made_by(term.body)
    elif term.verb.name == "move":
        what, zone = term.args[:2]
        if isinstance(what, Name) and what.table == "units" and isinstance(zone, Call):
            yield what.id, zone.verb.name
    else:
        yield from (pair for group in term.more for part in group for pair in _made_by(part))
