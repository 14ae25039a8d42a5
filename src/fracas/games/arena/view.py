"""What a side sees of a match. Hidden units, and the effects that follow them, have no part in it.

Lengths are metres from the centre, with y down; times are the field's ticks.
"""

import dataclasses

from fracas.combat.actions import hindrance, uses_left
from fracas.combat.stats import stat
from fracas.combat.status import NOBODY
from fracas.combat.view import SceneView, UnitView, own_numbers, show
from fracas.games.arena.rules.bodies import is_carried, stride
from fracas.games.arena.rules.casting import is_open, is_stunned
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import STANDING, Fighter, Tally
from fracas.games.arena.rules.secrecy import is_hiding, statuses_seen
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.stats import SILENCED, SPEED
from fracas.kernel.fixed import to_number, whole
from fracas.kernel.records import SPARSE, Record


class KeyView(Record):
    """A skill's key; 0 is the basic attack. In a later stage, `skill` is that stage's `until` it lapses.

    `mark` is the unit that the stage is aimed at. `open` is false while the skill's condition fails, or it
    can't be paid for. One that is limited has `uses` left. One that holds several casts has `charges` now,
    and all of them at `full_at`.
    """

    skill: str
    ready_at: int
    until: int | None
    mark: int | None
    open: bool
    uses: int | None = dataclasses.field(default=None, kw_only=True, metadata=SPARSE)
    charges: int | None = dataclasses.field(default=None, kw_only=True, metadata=SPARSE)
    full_at: int | None = dataclasses.field(default=None, kw_only=True, metadata=SPARSE)


class CastView(Record):
    """`x` and `y` are its aim."""

    skill: str
    began: int
    keyframe: int
    ends: int
    x: float
    y: float


class FighterView(UnitView):
    """`unit` is a seat, or past the seats a dummy. `dx`, `dy` is the way that it faces.

    `heading` is the degrees of its `move`, which takes it `stride` a tick. `speed` is in metres a second,
    before any cast's footwork. A `carried` unit is dashing or being knocked back.
    Only its own side ever sees one that is `hidden`.
    """

    unit: int
    hero: str
    x: float
    y: float
    dx: float
    dy: float
    heading: int | None
    stride: float
    speed: float
    carried: bool
    stunned: bool
    silenced: bool
    hidden: bool
    cast: CastView | None
    keys: list[KeyView]


class EffectView(Record):
    """`serial` is its own for life. It has gone `travelled` of its `reach`, which is 0 if it has no end.

    An arcing one lands `reach` - `travelled` further along `dx`, `dy`.
    """

    serial: int
    effect: str
    owner: int
    x: float
    y: float
    dx: float
    dy: float
    active: bool
    born: int
    expires: int
    travelled: float
    reach: float


class Score(Record):
    """A seat. `hero` is None until it has picked. `damage` and `healing` are as of the last round's end."""

    side: int
    hero: str | None
    kills: int
    deaths: int
    damage: int
    healing: int


class ArenaView(SceneView):
    """`units` and `effects` leave out what is hidden from the seat. The phase lasts `until` that `time`.

    `time` passes once in every `pace` of the match's ticks. `rounds` has each round's winner, and a side
    needs `wins` of them. `ring` is its radius, or None in practice.

    The commands: `pick HERO`, `move DEGREES`, `stop`, `cast KEY X Y` (in whole centimetres), `cast KEY` (at
    the nearest enemy in sight), `wait` and `resign`; and in practice `reset` and `slow 0|1`.
    """

    practice: bool
    map: str
    phase: Phase
    time: int
    until: int
    pace: int
    wins: int
    rounds: list[int | None]
    ring: float | None
    scores: list[Score]
    units: list[FighterView]
    effects: list[EffectView]


def view(field: Field, side: int) -> ArenaView:
    lineup = field.lineup
    return show(
        ArenaView,
        field,
        field=statuses_seen(field, field.field() or [], side) or None,
        practice=lineup.practice,
        map=field.terrain.id,
        wins=lineup.wins,
        rounds=[None if winner == NOBODY else winner for winner in field.rounds],
        ring=None if lineup.practice else to_number(field.ring()),
        scores=[_score(*pair) for pair in zip(lineup.sides, field.tallies, strict=True)],
        units=[_unit(field, each, side) for each in field.fighters if each.shows_to(side)],
        effects=[_effect(shot) for shot in field.shots if field.shows(shot, side)],
    )


def _score(side: int, tally: Tally) -> Score:
    hero = tally.hero.id if tally.hero else None
    return Score(side, hero, tally.kills, tally.deaths, whole(tally.shown_damage), whole(tally.shown_healing))


def _unit(field: Field, fighter: Fighter, side: int) -> FighterView:
    cast = fighter.cast
    shared = [each.id for each in fighter.hero.own_stats if each.is_shared]
    secret = shared if shared and side != fighter.side and is_hiding(field, fighter.side) else ()
    return show(
        FighterView,
        fighter,
        unit=fighter.number,
        stats=own_numbers(field, fighter, secret),
        shield=to_number(fighter.shield()) if fighter.alive else 0,
        statuses=fighter.statuses() if fighter.alive else [],
        heading=None if fighter.heading == STANDING else fighter.heading,
        stride=to_number(stride(field, fighter)),
        speed=to_number(stat(field, fighter, SPEED, fighter.hero.speed)),
        carried=fighter.alive and is_carried(field, fighter),
        stunned=fighter.alive and is_stunned(field, fighter),
        silenced=stat(field, fighter, SILENCED) > 0,
        cast=cast and show(CastView, cast, x=to_number(cast.intent.x), y=to_number(cast.intent.y)),
        keys=[_key(field, fighter, key) for key in range(len(fighter.stages))],
    )


def _key(field: Field, fighter: Fighter, key: int) -> KeyView:
    stage, skill = fighter.stages[key], fighter.skill_on(key)
    mark = None if stage is None or stage.mark == NOBODY else stage.mark
    holds_several = fighter.hero.keys[key].charges > 1
    return KeyView(
        skill.id,
        fighter.usable_at(key),
        stage and stage.until,
        mark,
        is_open(field, fighter, skill) and not (skill.is_limited and hindrance(field, fighter, skill)),
        uses=uses_left(fighter, skill),
        charges=fighter.charges(key, field.time) if holds_several else None,
        full_at=fighter.ready_at[key] if holds_several else None,
    )


def _effect(shot: Shot) -> EffectView:
    return show(EffectView, shot, effect=shot.pattern.id, expires=shot.born + shot.pattern.life_ticks)
