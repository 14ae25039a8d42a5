"""Builds a side's view. Hidden units, and the effects that follow them, have no part in it."""

from typing import get_args

from fracas.combat.scene import stat
from fracas.games.arena.bodies import is_carried, stride
from fracas.games.arena.casting import is_open, is_stunned
from fracas.games.arena.field import Field
from fracas.games.arena.fighter import STANDING, Cast, Fighter, Tally
from fracas.games.arena.rows import NOBODY, SILENCED, SPEED
from fracas.games.arena.shot import Shot
from fracas.games.arena.views import ArenaView, CastView, EffectView, KeyView, Phase, Score, UnitView
from fracas.kernel.fixed import to_number, whole

PHASES: tuple[Phase, ...] = get_args(Phase)


def view(field: Field, side: int) -> ArenaView:
    lineup = field.lineup
    return ArenaView(
        practice=lineup.practice,
        map=field.terrain.id,
        phase=PHASES[field.phase],
        time=field.time,
        until=field.until,
        pace=field.pace,
        wins=lineup.wins,
        rounds=[None if winner == NOBODY else winner for winner in field.rounds],
        ring=None if lineup.practice else to_number(field.ring()),
        scores=[_score(*pair) for pair in zip(lineup.sides, field.tallies, strict=True)],
        units=[_unit(field, each) for each in field.fighters if each.shows_to(side)],
        effects=[_effect(shot) for shot in field.shots if field.shows(shot, side)],
    )


def _score(side: int, tally: Tally) -> Score:
    hero = tally.hero and tally.hero.id
    return Score(side, hero, tally.kills, tally.deaths, whole(tally.shown_damage), whole(tally.shown_healing))


def _unit(field: Field, fighter: Fighter) -> UnitView:
    return UnitView(
        unit=fighter.number,
        side=fighter.side,
        hero=fighter.hero.id,
        x=to_number(fighter.x),
        y=to_number(fighter.y),
        dx=to_number(fighter.dx),
        dy=to_number(fighter.dy),
        hp=to_number(fighter.hp),
        max_hp=to_number(fighter.max_hp),
        shield=to_number(fighter.shield()) if fighter.alive else 0,
        statuses=fighter.holdings() if fighter.alive else [],
        heading=None if fighter.heading == STANDING else fighter.heading,
        stride=to_number(stride(field, fighter)),
        speed=to_number(stat(field, fighter, SPEED, fighter.hero.speed)),
        carried=fighter.alive and is_carried(field, fighter),
        stunned=fighter.alive and is_stunned(field, fighter),
        silenced=stat(field, fighter, SILENCED) > 0,
        hidden=fighter.hidden,
        cast=fighter.cast and _cast(fighter.cast),
        keys=[_key(field, fighter, key) for key in range(len(fighter.stages))],
    )


def _cast(cast: Cast) -> CastView:
    x, y = to_number(cast.intent.x), to_number(cast.intent.y)
    return CastView(cast.skill.id, cast.began, cast.keyframe, cast.ends, x, y)


def _key(field: Field, fighter: Fighter, key: int) -> KeyView:
    stage, skill = fighter.stages[key], fighter.skill_on(key)
    mark = None if stage is None or stage.mark == NOBODY else stage.mark
    return KeyView(
        skill.id, fighter.ready_at[key], stage and stage.until, mark, is_open(field, fighter, skill)
    )


def _effect(shot: Shot) -> EffectView:
    return EffectView(
        serial=shot.serial,
        effect=shot.pattern.id,
        owner=shot.owner,
        x=to_number(shot.x),
        y=to_number(shot.y),
        dx=to_number(shot.dx),
        dy=to_number(shot.dy),
        active=shot.active,
        born=shot.born,
        expires=shot.born + shot.pattern.lifetime,
        travelled=to_number(shot.travelled),
        reach=to_number(shot.reach),
    )
