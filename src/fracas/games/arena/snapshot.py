"""A match as it is saved. Each record's whole-number fields are kept by name, under `numbers`."""

from dataclasses import dataclass

from fracas.combat.saving import Vitals, numbers_of, vitals_of
from fracas.games.arena.field import Field
from fracas.games.arena.fighter import Fighter, Intent
from fracas.games.arena.shot import Shot

FIELD = ("serial", "time", "phase", "until", "pace", "loser")
TALLY = ("kills", "deaths", "damage", "healing", "shown_damage", "shown_healing")
PLACE = ("x", "y", "was_x", "was_y", "dx", "dy")
FIGHTER = (*PLACE, "heading", "shove_x", "shove_y", "seen_x", "seen_y", "seen_hp", "hurt_by", "hurt_at")
SHOT = (*PLACE, "serial", "owner", "born", "travelled", "reach", "anchor", "hits", "struck", "inside")
INTENT = ("key", "x", "y", "target", "generation")


@dataclass(frozen=True)
class SavedCast:
    skill: str
    intent: dict[str, int]
    began: int
    cools: bool


@dataclass(frozen=True)
class SavedDash:
    intent: dict[str, int]
    speed: int
    chases: bool
    then: str | None
    until: int


@dataclass(frozen=True)
class SavedStage:
    skill: str
    mark: int
    until: int


@dataclass(frozen=True)
class SavedFighter:
    vitals: Vitals
    numbers: dict[str, int]
    hidden: bool
    cast: SavedCast | None
    dash: SavedDash | None
    ready_at: list[int]
    stages: list[SavedStage | None]


@dataclass(frozen=True)
class SavedShot:
    effect: str
    numbers: dict[str, int]
    intent: dict[str, int]
    active: bool
    caught: list[int]
    ending: str


@dataclass(frozen=True)
class SavedTally:
    hero: str | None
    numbers: dict[str, int]


@dataclass(frozen=True)
class Snapshot:
    length: int
    numbers: dict[str, int]
    rounds: list[int]
    luck: list[int]
    tallies: list[SavedTally]
    fighters: list[SavedFighter]
    shots: list[SavedShot]


def snapshot(field: Field, length: int) -> Snapshot:
    return Snapshot(
        length=length,
        numbers=numbers_of(field, FIELD),
        rounds=field.rounds.copy(),
        luck=field.rng.save(),
        tallies=[SavedTally(each.hero and each.hero.id, numbers_of(each, TALLY)) for each in field.tallies],
        fighters=[_fighter(each) for each in field.fighters],
        shots=[_shot(each) for each in field.shots],
    )


def _fighter(fighter: Fighter) -> SavedFighter:
    cast, dash = fighter.cast, fighter.dash
    return SavedFighter(
        vitals=vitals_of(fighter),
        numbers=numbers_of(fighter, FIGHTER),
        hidden=fighter.hidden,
        cast=cast and SavedCast(cast.skill.id, _intent(cast.intent), cast.began, cast.cools),
        dash=dash
        and SavedDash(_intent(dash.intent), dash.speed, dash.chases, dash.then and dash.then.id, dash.until),
        ready_at=fighter.ready_at.copy(),
        stages=[each and SavedStage(each.skill.id, each.mark, each.until) for each in fighter.stages],
    )


def _shot(shot: Shot) -> SavedShot:
    numbers = numbers_of(shot, SHOT)
    return SavedShot(
        shot.pattern.id, numbers, _intent(shot.intent), shot.active, shot.caught.copy(), shot.ending
    )


def _intent(intent: Intent) -> dict[str, int]:
    return numbers_of(intent, INTENT)
