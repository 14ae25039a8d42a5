"""What a bot makes of a pack's `ai` rows, stats and pools. It is all worked out on a picture of the field."""

from __future__ import annotations

from functools import partial
from typing import cast

from fracas.combat.actions import Action
from fracas.combat.own.tactics import tactic_for
from fracas.combat.own.worth import pools_worth, stats_worth
from fracas.games.arena.rules.casting import objection
from fracas.games.arena.rules.field import Field
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.space import length
from fracas.games.arena.tables import Skill
from fracas.kernel.native import i64


def by_rows(picture: Field, number: i64) -> tuple[Skill, Fighter | None] | None:
    me = picture.fighters[number]
    chosen = tactic_for(picture.lineup.book, picture, me, partial(in_reach, picture, me))
    return None if chosen is None else (cast(Skill, chosen[0]), cast("Fighter | None", chosen[1]))


def in_reach(field: Field, me: Fighter, action: Action) -> list[Fighter]:
    """Whom it could cast a skill on now. An attack needs a rival among them."""
    skill = cast(Skill, action)
    if not [
        key for key in range(len(me.stages)) if me.skill_on(key) is skill and not objection(field, me, key)
    ]:
        return []
    attacks = skill.purpose.hurts or skill.purpose.controls
    reach = skill.purpose.reach if attacks else max(skill.purpose.reach, skill.range)
    units = [
        each
        for each in field.fighters
        if each.alive
        and each.shows_to(me.side)
        and length(each.x - me.x, each.y - me.y) - each.radius <= reach
    ]
    return units if not attacks or [each for each in units if each.side != me.side] else []


def gains_of(picture: Field, number: i64, skill: Skill) -> tuple[i64, i64]:
    """What a skill's logic brings its side in pools, and in stats. This changes the picture."""
    me = picture.fighters[number]
    pools, stats = _lead(picture, me.side)
    picture.perform(me, skill, skill.effect, me)
    pools_after, stats_after = _lead(picture, me.side)
    return pools_after - pools, stats_after - stats


def _lead(field: Field, side: i64) -> tuple[i64, i64]:
    pools: i64 = 0
    stats: i64 = 0
    for each in field.fighters:
        if each.alive:
            sign: i64 = 1 if each.side == side else -1
            pools, stats = pools + sign * pools_worth(field, each), stats + sign * stats_worth(field, each)
    return pools, stats
