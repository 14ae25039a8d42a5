"""What a player has between fights, and how that is put into a battle and taken out of one."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import cast

from fracas.combat.battle.options import sheets_of
from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import Lineup
from fracas.combat.battle.rules.rounds import assemble
from fracas.combat.battle.run.tables import CARRIED
from fracas.combat.battle.tables import Kind, Skill
from fracas.combat.own.stats import Stat
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import NOBODY, Held
from fracas.combat.unit import Ledger
from fracas.kernel.errors import require
from fracas.kernel.fixed import ONE
from fracas.kernel.parts import Count, Shared, stateful
from fracas.kernel.rng import Rng
from fracas.kernel.state import Part


@stateful
class Member(Part):
    """A unit of a company. It lacks `wounds` of its maximum HP, and `spent` of its MP."""

    has_fallen: bool = False
    wounds: Count = 0
    spent: Count = 0
    grown: Count = 0
    ledger: Ledger
    held: list[Held]

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.ledger = Ledger()
        self.held = []

    def restored(self) -> None:
        require(not any(held.status.is_shared for held in self.held), f"the statuses of {self.kind.id}")

    def dress(self, battle: Battle, fighter: Fighter) -> None:
        fighter.grown, fighter.held = self.grown, [held.clone() for held in self.held]
        if self.ledger.pools or self.ledger.gains or self.ledger.used:
            fighter.ledger = self.ledger.clone()
        fighter.index_statuses()
        battle.statuses_changed(fighter)
        fighter.hp = 0 if self.has_fallen else max(fighter.max_hp - self.wounds, ONE)
        fighter.mp, fighter.alive = max(fighter.max_mp - self.spent, 0), not self.has_fallen

    def remember(self, fighter: Fighter, carried: Collection[str]) -> None:
        """Keeps what is named of how a fighter now is."""
        ledger = fighter.ledger or Ledger()
        if "hp" in carried:
            self.has_fallen, self.wounds = fighter.hp <= 0, fighter.max_hp - max(fighter.hp, 0)
        if "mp" in carried:
            self.spent = fighter.max_mp - fighter.mp
        if "max_hp" in carried:
            self.grown = fighter.grown
        if "uses" in carried:
            self.ledger.used = ledger.used
        if "statuses" in carried:
            self.held = [_anonymous(held) for held in fighter.held]
        for own in self.kind.own_stats:
            if own.id in carried:
                _copy(own, ledger, self.ledger)


def _anonymous(held: Held) -> Held:
    """The units that it remembers are of a battle that is over."""
    copy = held.clone()
    copy.source = copy.aimed = NOBODY
    return copy


def _copy(own: Stat, source: Ledger, to: Ledger) -> None:
    amounts, kept, blank = (source.pools, to.pools, -1) if own.is_pool else (source.gains, to.gains, 0)
    if own.index < len(amounts):
        kept += [blank] * (own.index + 1 - len(kept))
        kept[own.index] = amounts[own.index]


@stateful
class Company(Part):
    """`offers` are each TABLE.ID. It is `done` once it has left a stage at which the other company
    still is.
    """

    members: list[Member]
    cards: Shared[list[Skill]]
    gold: Count = 0
    wins: Count = 0
    offers: Shared[list[str]]
    picks: Count = 0
    done: bool = False

    def __init__(self, rng: Rng, lives: Count) -> None:
        self.rng = rng
        self.lives = lives
        self.members = []
        self.cards = []
        self.offers = []

    def join(self, kind: Kind, book: Rulebook) -> None:
        self.members.append(Member(kind))
        brought = [book.get(Skill, id) for id, count in (kind.cards or {}).items() for _ in range(count)]
        self.cards = self.cards + brought

    def able(self) -> list[Member]:
        return [member for member in self.members if not member.has_fallen]


def lineup_of(
    book: Rulebook, sides: Sequence[Sequence[Member] | str], decks: Sequence[list[Skill] | None]
) -> Lineup:
    """A side is some of a company, or the id of a team or unit."""
    names = ([side] if isinstance(side, str) else [each.kind.id for each in side] for side in sides)
    lineup = Lineup(book, [sheet for side, ids in enumerate(names) for sheet in sheets_of(book, side, ids)])
    for side, deck in enumerate(decks):
        if deck is not None:
            lineup.decks[side] = [Card(skill) for skill in deck]
    return lineup


def dressed(lineup: Lineup, sides: Sequence[Sequence[Member] | str], rng: Rng) -> Battle:
    """A battle that has not opened, whose companies are as they were left."""
    battle = assemble(lineup, rng)
    for side, members in enumerate(sides):
        for member, fighter in () if isinstance(members, str) else paired(battle, side, members):
            member.dress(battle, fighter)
    return battle


def paired(battle: Battle, side: int, members: Sequence[Member]) -> list[tuple[Member, Fighter]]:
    """Any that were summoned are left out."""
    return [*zip(members, cast("list[Fighter]", battle.roster(side)), strict=False)]


def camp(book: Rulebook, companies: Sequence[Company], rng: Rng) -> Battle:
    """Whole companies, the fallen included, in a battle that is never opened."""
    sides = [company.members for company in companies]
    return dressed(lineup_of(book, sides, [company.cards for company in companies]), sides, rng)


def everything(book: Rulebook) -> list[str]:
    return [*CARRIED, *book.pack.rows("stats")]
