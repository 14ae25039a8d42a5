"""Whether a bot casts a skill, and at what. It goes by the skill's purpose, and knows no skill."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.status import NOBODY
from fracas.games.arena.bots.footwork import endangers
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import MISS, direction, length
from fracas.games.arena.rules.terrain import Terrain
from fracas.games.arena.tables import Motion, Pattern, Purpose, Skill, per_tick
from fracas.kernel.fixed import ONE, divide, multiply
from fracas.kernel.native import i64

_LONGEST_LEAD: Final = 24
_CLOSE: Final = 3 * ONE
_LAPSING: Final = 12


@final
class Aim:
    def __init__(self, x: i64, y: i64) -> None:
        self.x = x
        self.y = y


@final
class Situation:
    """What a bot sees as it decides.

    `foe` is the rival that it is after; `lead` the share of its motion led.
    """

    def __init__(self, me: Fighter, terrain: Terrain, time: i64, lead: i64) -> None:
        self.me = me
        self.terrain = terrain
        self.time = time
        self.lead = lead
        self.foe: Fighter | None = None
        self.team: list[Fighter] = []
        self.rivals: list[Fighter] = []
        self.effects: list[Shot] = []
        self.threats: list[Shot] = []

    def gap(self, other: Fighter) -> i64:
        return length(other.x - self.me.x, other.y - self.me.y) - other.radius

    def own(self, pattern: Pattern) -> list[Shot]:
        return [each for each in self.effects if each.pattern is pattern and each.owner == self.me.number]


def health(fighter: Fighter) -> i64:
    return divide(fighter.hp, fighter.max_hp)


def fighting_range(me: Fighter) -> i64:
    return me.hero.keys[0].purpose.reach


def aim_for(now: Situation, key: i64) -> Aim | None:
    me, foe = now.me, now.foe
    skill, stage = me.skill_on(key), me.stages[key]
    purpose = skill.purpose
    if stage is not None and stage.mark != NOBODY:
        return _follow_up(now, purpose, stage.mark, stage.until)
    if purpose.blocks:
        return _wall_off(now) if purpose.walls else _block(now)
    if foe is not None and (purpose.hurts or purpose.controls):
        return _escape(now, foe) if purpose.moves and _is_cornered(now, foe) else _attack(now, skill, foe)
    if purpose.mends:
        return _mend(now, purpose)
    if foe is None:
        return None
    if purpose.moves:
        return _escape(now, foe) if _is_cornered(now, foe) else _close_in(now, skill, foe)
    if purpose.hides:
        return Aim(me.x, me.y) if health(me) < 7000 and now.gap(foe) < 3 * _CLOSE else None
    return Aim(foe.x, foe.y) if now.gap(foe) < max(fighting_range(me), 2 * _CLOSE) else None


def aim_at(now: Situation, key: i64, unit: Fighter) -> Aim:
    """For a skill that is to be cast on a unit, come what may."""
    led = None if unit.side == now.me.side else _led(now, now.me.skill_on(key), unit, now.me.x, now.me.y)
    return led or Aim(unit.x, unit.y)


def _follow_up(now: Situation, purpose: Purpose, mark: i64, until: i64) -> Aim | None:
    """A leap at the mark waits until there is ground to make up, or no time left. It isn't made to die."""
    for rival in now.rivals:
        if rival.number == mark:
            due = not purpose.moves or now.gap(rival) > fighting_range(now.me) or until - now.time < _LAPSING
            safe = len(now.rivals) <= len(now.team) or health(now.me) >= health(rival)
            return Aim(rival.x, rival.y) if due and safe else None
    return None


def _block(now: Situation) -> Aim | None:
    me = now.me
    for shot in now.threats:
        if shot.pattern.missile and (shot.pattern.motion is Motion.HOMING or endangers(shot, me, me.x, me.y)):
            return Aim(shot.x, shot.y)
    return None


def _wall_off(now: Situation) -> Aim | None:
    """Just in front of it, against a missile or a foe who has come too close."""
    me, foe, danger = now.me, now.foe, _block(now)
    if danger is None and foe is not None and now.gap(foe) > ONE and _is_cornered(now, foe):
        danger = Aim(foe.x, foe.y)
    if danger is None:
        return None
    dx, dy = direction(danger.x - me.x, danger.y - me.y, me.dx, me.dy)
    return Aim(me.x + dx * 3 // 2, me.y + dy * 3 // 2)


def _mend(now: Situation, purpose: Purpose) -> Aim | None:
    for friend in now.team:
        if health(friend) < 7500 and (friend is now.me or now.gap(friend) < purpose.reach - _CLOSE):
            return Aim(friend.x, friend.y)
    return None


def _is_cornered(now: Situation, foe: Fighter) -> bool:
    return now.gap(foe) < _CLOSE and fighting_range(now.me) > fighting_range(foe) + ONE


def _escape(now: Situation, foe: Fighter) -> Aim:
    """Away from the foe, bent towards the centre."""
    me = now.me
    dx, dy = direction(me.x - foe.x, me.y - foe.y, me.dx, me.dy)
    return Aim(me.x + 8 * dx - me.x * 2 // 3, me.y + 8 * dy - me.y * 2 // 3)


def _close_in(now: Situation, skill: Skill, foe: Fighter) -> Aim | None:
    beyond = now.gap(foe) - fighting_range(now.me)
    return Aim(foe.x, foe.y) if ONE < beyond < skill.range else None


def _attack(now: Situation, skill: Skill, foe: Fighter) -> Aim | None:
    me, purpose = now.me, skill.purpose
    if purpose.hurls is not None:
        for shot in now.own(purpose.hurls):
            if not shot.active and (aim := _led(now, skill, foe, shot.x, shot.y)):
                return aim
        return None
    if purpose.counts is not None and health(foe) > 3000 and len(now.own(purpose.counts)) < 2:
        return None
    if purpose.moves and fighting_range(me) > 2 * _CLOSE and health(foe) > 2500:
        return None
    return _led(now, skill, foe, me.x, me.y)


def _led(now: Situation, skill: Skill, foe: Fighter, from_x: i64, from_y: i64) -> Aim | None:
    """Where the foe will be when the skill gets there, if that is in reach and in the clear."""
    purpose = skill.purpose
    pace_x, pace_y = multiply(foe.x - foe.was_x, now.lead), multiply(foe.y - foe.was_y, now.lead)
    if length(pace_x, pace_y) > 2 * per_tick(foe.hero.speed):
        pace_x = pace_y = 0
    x, y = foe.x, foe.y
    for _ in range(2):
        flight = length(x - from_x, y - from_y) // purpose.speed if purpose.speed else 0
        wait = min(skill.keyframe + purpose.delay + flight, _LONGEST_LEAD)
        x, y = now.terrain.within(foe.x + pace_x * wait, foe.y + pace_y * wait, foe.radius)
    if length(x - from_x, y - from_y) - foe.radius // 2 > purpose.reach:
        return None
    if purpose.blocked and now.terrain.obstructs(from_x, from_y, x - from_x, y - from_y) != MISS:
        return None
    if purpose.blocked and purpose.hurls is None:
        # It leaves from where the wind-up has taken the caster, in the direction that it began with.
        me, walked = now.me, multiply(skill.keyframe * ONE, skill.footwork)
        x, y = x - multiply(me.x - me.was_x, walked), y - multiply(me.y - me.was_y, walked)
    return Aim(x, y)
