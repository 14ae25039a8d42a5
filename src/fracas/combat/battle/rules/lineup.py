"""What the pack and the options fix for a whole battle: who begins where, and by what rules."""

from __future__ import annotations

from typing import Final

from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.rules.stats import MAX_HP, MAX_MP, NAMES, SPEED
from fracas.combat.battle.tables import (
    MOST_SKILLS,
    MOST_SLOTS,
    Kind,
    Phase,
    Seen,
    Settings,
    Skill,
    Turns,
    Zone,
)
from fracas.combat.columns import distinct
from fracas.combat.formulas import Constant
from fracas.combat.language.terms import calls
from fracas.combat.own.stats import Stat
from fracas.combat.own.tactics import Tactic, tactics_of
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.scene import UNSET
from fracas.combat.status import NOBODY
from fracas.kernel.fixed import LIMIT
from fracas.kernel.native import i64, mypyc_attr

# A unit's zone is its place in their table, or GONE.
FIELD: Final = 0
GONE: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Sheet:
    """A unit as it joins: its place, its stats by their numbers, and its skills.

    A stat of the pack's own is UNSET if it must be worked out in the battle. `company` is its whole side.
    """

    def __init__(
        self, book: Rulebook, kind: Kind, side: i64, zone: i64, slot: i64, company: list[Kind]
    ) -> None:
        self.kind = kind
        self.side = side
        self.zone = zone
        self.slot = slot
        self.stats = [0] * len(NAMES.stats) + [_base(kind, own) for own in kind.own_stats]
        self.stats[MAX_HP], self.stats[MAX_MP], self.stats[SPEED] = kind.hp, kind.mp, kind.speed
        self.tactics: list[Tactic] = tactics_of(book, kind)
        settings = book.first(Settings)
        joint = [skill for skill in settings.joint_skills if _joins(kind, skill, company)]
        spare = [settings.last_resort] if settings.last_resort is not None and kind.skills else []
        self.known: list[Skill] = distinct(settings.basics + kind.skills + joint + spare)
        # A new match is refused if any are left out, but a saved one must still open.
        self.skills = self.known[:MOST_SKILLS]


def _base(kind: Kind, own: Stat) -> int:
    value, formula = own.written(kind), own.max if own.is_pool else own.base
    if value == UNSET and formula is None:
        value = LIMIT if own.is_pool else 0
    elif value == UNSET and isinstance(formula, Constant):
        value = formula.amount
    return value if value == UNSET else max(own.counted(value), own.min)


def _joins(kind: Kind, skill: Skill, company: list[Kind]) -> bool:
    casters = skill.casters
    return kind in casters and all(company.count(each) >= casters.count(each) for each in casters)


def _peeks(book: Rulebook) -> bool:
    """Whether a row of `ai` could read hidden cards, so that a bot must follow it on a guess at them."""
    hidden = [zone.id for zone in book.table("zones") if zone.seen is not Seen.EVERYONE]
    return bool(hidden) and any(_asks(book, row, hidden) for row in book.table("ai"))


peeks: Final = derived(_peeks)


def _asks(book: Rulebook, row: Tactic, hidden: list[str]) -> bool:
    """A stat or a column may be a formula that reads them in turn."""
    read = [call for cell in (row.when, row.target) for call in calls(book.term(cell))]
    return any(call.verb.name in hidden or call.label is not None for call in read)


@mypyc_attr(allow_interpreted_subclasses=True)
class Lineup:
    """`sheets` are the units that begin, the first side's before the second's."""

    def __init__(self, book: Rulebook, sheets: list[Sheet]) -> None:
        self.book = book
        self.sheets = sheets
        self.first_count: i64 = len([sheet for sheet in sheets if sheet.side == 0])
        self.settings = settings = book.first(Settings)
        self.zones: list[Zone] = book.table("zones")
        self.phases: list[Phase] = book.table("phases")
        self.size: i64 = self.zones[FIELD].size if self.zones else MOST_SLOTS
        self.columns: i64 = (self.zones[FIELD].columns if self.zones else 0) or self.size
        self.closes = bool(self.zones) and self.zones[FIELD].closes
        self.queues = settings.hooks == "queued"
        self.draws_lots = settings.ties == "random"
        # Whether what a shield can't hold goes on, and the side that wins what would be a draw, if one does.
        self.shields_spill = True
        self.takes_draws: i64 = NOBODY
        self.card_zones = [zone for zone in self.zones if zone.holds == "cards"]
        self.hands = [zone for zone in self.card_zones if zone.played is not None]
        self.has_cut_ins = any(row.get("cuts_in") for row in book.pack.rows("skills").values())
        self.has_choices = any(phase.turns not in (Turns.NONE, Turns.INTENTS) for phase in self.phases)
        self.has_secrets = any(phase.turns in (Turns.SECRET, Turns.REPLACE) for phase in self.phases)
        self.peeks = peeks(book)
        self.intents = [phase for phase in self.phases if phase.turns is Turns.INTENTS]
        self.decks = [self._deck(side) for side in (0, 1)]
        # The groups that the second side brings on in turn, each when it has nobody left.
        self.waves: list[list[Kind]] = []
        self._summonable: dict[int, Sheet] = {}

    def _deck(self, side: int) -> list[Card]:
        counts = [sheet.kind.cards or {} for sheet in self.sheets if sheet.side == side]
        return [Card(self.book.get(Skill, id)) for each in counts for id in each for _ in range(each[id])]

    def sheet_number(self, kind: Kind, side: i64) -> i64:
        """The number of the sheet of one that is summoned."""
        return len(self.sheets) + 2 * kind.index + side

    def sheet(self, number: i64) -> Sheet:
        if number < len(self.sheets):
            return self.sheets[number]
        sheet = self._summonable.get(number)
        if sheet is None:
            at, side = divmod(int(number) - len(self.sheets), 2)
            kind = self.book.row("units", [*self.book.pack.rows("units")][at])
            sheet = self._summonable[number] = Sheet(self.book, kind, side, GONE, 0, [kind])
        return sheet
