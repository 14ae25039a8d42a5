"""A run as plain records: the luck, the hidden rooms and any half-made choice included."""

from dataclasses import dataclass

from fracas.combat.events import Cause
from fracas.combat.saving import Vitals, vitals_of
from fracas.games.dungeon.dice import Throw
from fracas.games.dungeon.run import Run
from fracas.games.dungeon.viewing import STAGES
from fracas.games.dungeon.views import Stage, StatusDie


@dataclass(frozen=True)
class SavedHero:
    vitals: Vitals
    armor: int
    xp: int
    supply: int
    currency: int
    bag: list[str]
    ready: int


@dataclass(frozen=True)
class SavedFoe:
    vitals: Vitals
    phase: int


@dataclass(frozen=True)
class SavedArea:
    """The sets of rooms are bit masks."""

    events: list[str]
    at: int
    revealed: int
    cleared: int
    evaded: int


@dataclass(frozen=True)
class SavedDie:
    faces: list[int]
    feat_used: bool


@dataclass(frozen=True)
class SavedThrow:
    dice: list[SavedDie]
    event: int
    extras: list[StatusDie]
    shift: int
    factor: int
    sure: bool
    shifted: bool


@dataclass(frozen=True)
class Snapshot:
    """`totals` are kills, bosses, rooms, XP, currency and the best hit."""

    dice: list[int]
    dealer: list[int]
    floor: int
    area_number: int
    stage: Stage
    area: SavedArea
    hero: SavedHero
    foe: SavedFoe | None
    throw: SavedThrow | None
    fresh: bool
    peeks: int
    found: list[str]
    doom: Cause | None
    totals: list[int]


def snapshot(run: Run) -> Snapshot:
    hero, area = run.hero, run.area
    bag = [item.id for item in hero.bag]
    return Snapshot(
        dice=run.rng.save(),
        dealer=run.dealer.save(),
        floor=run.floor,
        area_number=run.area_number,
        stage=STAGES[run.stage],
        area=SavedArea([card.id for card in area.cards], area.at, area.revealed, area.cleared, area.evaded),
        hero=SavedHero(vitals_of(hero), hero.armor, hero.xp, hero.supply, hero.currency, bag, hero.ready),
        foe=run.foe and SavedFoe(vitals_of(run.foe), run.foe.phase),
        throw=run.throw and _throw(run.throw),
        fresh=run.fresh,
        peeks=run.peeks,
        found=[item.id for item in run.found],
        doom=run.doom,
        totals=[run.kills, run.bosses, run.rooms, run.xp_gained, run.currency_gained, run.best_hit],
    )


def _throw(throw: Throw) -> SavedThrow:
    dice = [SavedDie(die.faces.copy(), die.feat_used) for die in throw.dice]
    extras = [StatusDie(status, face) for status, face in throw.extras]
    return SavedThrow(dice, throw.event, extras, throw.shift, throw.factor, throw.sure, throw.shifted)
