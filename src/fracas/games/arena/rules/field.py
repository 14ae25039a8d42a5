"""Everything on the field, how a hit lands, and where a piece of logic is running."""

from __future__ import annotations

from enum import Enum
from typing import Annotated, Final, cast, final

from fracas.combat.events import Cause
from fracas.combat.hit import Combat
from fracas.combat.nodes import Effect
from fracas.combat.row import Row
from fracas.combat.scene import NO_CRIT, UNSET, Context, Node
from fracas.combat.stats import stat
from fracas.combat.status import NOBODY, Held
from fracas.combat.unit import Unit
from fracas.games.arena.events import Felled, Fired, Secret
from fracas.games.arena.rules.fighter import Fighter, Intent, Tally, Time
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import direction, length
from fracas.games.arena.rules.stats import HARM, POWER, SHOVE, SPEED
from fracas.games.arena.rules.terrain import Terrain
from fracas.games.arena.tables import TICK_RATE, Motion, Skill
from fracas.kernel.fixed import ONE, bounded, multiply
from fracas.kernel.native import i64
from fracas.kernel.parts import stateful
from fracas.kernel.rng import Rng

_CREDIT_TICKS: Final = 8 * TICK_RATE

Side = Annotated[i64, range(NOBODY, 2)]


class Phase(Enum):
    PICK = "pick"
    READY = "ready"
    FIGHT = "fight"
    AFTERMATH = "aftermath"
    OVER = "over"


@final
class Site:
    """Where logic runs, and the way that it faces.

    `shot` is the effect that runs it, and `other` one it hit. `skill` is one that a cell used.
    """

    def __init__(self, intent: Intent, x: i64, y: i64, dx: i64, dy: i64, shot: Shot | None) -> None:
        self.intent = intent
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy
        self.shot = shot
        self.other: Shot | None = None
        self.skill: Skill | None = None if shot is None else shot.skill


@stateful
@final
class Field(Combat):
    """`rounds` has each round's winning side, or NOBODY.

    `site` and `author` are those of the running logic.
    """

    tallies: list[Tally]
    fighters: list[Fighter]
    shots: list[Shot]
    serial: Time = 0
    time: Time = 0
    phase: Phase
    until: Time = 0
    pace: Annotated[i64, range(1, 11)] = 1
    rounds: list[Side]
    loser: Side = NOBODY

    def __init__(self, lineup: Lineup, rng: Rng) -> None:
        super().__init__(rng)
        self.shields_spill = self.counts_whole = True
        self.lineup = lineup
        self.settings = lineup.settings
        self.terrain = lineup.terrain
        self.tallies = [Tally(hero) for hero in lineup.heroes]
        self.fighters = []
        self.shots = []
        self.phase = Phase.PICK
        self.rounds = []
        self.site: Site | None = None
        self.author: i64 = NOBODY

    def team(self, side: i64) -> list[Unit]:
        return [each for each in self.fighters if each.side == side]

    def rivals(self, side: i64) -> list[Unit]:
        return [each for each in self.fighters if each.side != side]

    def units(self) -> list[Unit]:
        return cast("list[Unit]", self.fighters)

    def now(self) -> i64:
        return self.time * ONE // TICK_RATE

    def base_of(self, unit: Unit, stat: i64) -> i64:
        if stat == SPEED:
            return cast(Fighter, unit).hero.speed
        return ONE if stat in (POWER, HARM) else UNSET

    def skill_behind(self, cause: Cause) -> Row | None:
        """An effect on the field acts for the key that began it, or for the skill that a cell used."""
        site = self.site
        if site is None or site.shot is None or cause.table != site.shot.pattern.table:
            return None
        if site.skill is not None:
            return site.skill
        keys = self.fighters[site.shot.owner].hero.keys
        return keys[site.intent.key] if 0 <= site.intent.key < len(keys) else None

    def perform(self, actor: Unit, skill: Row, effect: Node, target: Unit) -> None:
        """It runs at its user, aimed at its target. Used on oneself, it keeps the aim of one's own logic."""
        user, aimed = cast(Fighter, actor), cast(Fighter, target)
        outer, author = self.site, self.author
        x, y = aimed.place_for(user.side)
        key: i64 = NOBODY
        if outer is not None and author == user.number:
            key = outer.intent.key
            if aimed is user:
                x, y = outer.intent.x, outer.intent.y
        dx, dy = direction(x - user.x, y - user.y, user.dx, user.dy)
        intent = Intent(key, x, y, aimed.number, 0 if outer is None else outer.intent.generation)
        site = Site(intent, user.x, user.y, dx, dy, None)
        site.skill = cast(Skill, skill)
        if self.events is not None:
            self.events.append(Fired(user.number, skill.id))
        self.site, self.author = site, user.number
        super().perform(actor, skill, effect, target)
        self.site, self.author = outer, author

    def ground(self) -> Terrain:
        """The map, with the walls that stand on it now."""
        if not self.settings.has_walls:
            return self.terrain
        walls = [shot for shot in self.shots if shot.pattern.solid and shot.active and not shot.ending]
        return Terrain(self.terrain.map, self.terrain.pillars, walls) if walls else self.terrain

    def nearest_rival(self, side: i64, x: i64, y: i64, but: i64) -> Fighter | None:
        """Among the living that the side can see, and that have no bit in `but`."""
        nearest: Fighter | None = None
        least: i64 = 0
        for each in self.fighters:
            if each.alive and each.side != side and not each.hidden and not but >> each.number & 1:
                gap = length(each.x - x, each.y - y)
                if nearest is None or gap < least:
                    nearest, least = each, gap
        return nearest

    def keeper_of(self, shot: Shot) -> i64:
        """The side that alone may see an effect, because it gives away a hidden unit; or NOBODY."""
        motion = shot.pattern.motion
        if shot.anchor == NOBODY or not self.fighters[shot.anchor].hidden:
            return NOBODY
        side = self.fighters[shot.anchor].side
        follows = motion in (Motion.ATTACHED, Motion.ORBITING, Motion.RETURNING)
        return side if follows or (motion is Motion.HOMING and side == shot.side) else NOBODY

    def keep_secret(self, shot: Shot) -> None:
        """Makes the latest event, which is about this effect, as hidden as it is."""
        keeper = self.keeper_of(shot)
        if keeper != NOBODY and self.events is not None:
            self.events[-1] = Secret(keeper, self.events[-1])

    def shows(self, shot: Shot, side: i64) -> bool:
        keeper = self.keeper_of(shot)
        return keeper in (NOBODY, side)

    def ring(self) -> i64:
        """Its radius. It starts at the map's corners."""
        terrain = self.terrain
        full = length(terrain.half_x, terrain.half_y)
        if self.phase is not Phase.FIGHT:
            return full
        shrunk = self.time - (self.until - self.settings.round_time) - terrain.ring_delay
        return full - full * min(max(shrunk, 0), terrain.ring_time) // terrain.ring_time

    def run_logic(
        self, logic: Effect | None, actor: Fighter, target: Fighter, cause: Cause, site: Site
    ) -> None:
        """A cast ends with its caster. An effect on the field outlives its owner."""
        if logic is not None:
            self.site, self.author, self.crit = site, actor.number, NO_CRIT
            context = Context(self, actor, target, cause, None)
            context.mortal = site.shot is None
            logic.run(context)
            self.site, self.author = None, NOBODY

    def site_of(self, context: Context) -> Site:
        """A status's logic runs at its bearer, and is aimed at its target."""
        if self.site is not None and context.held is None:
            return self.site
        actor, target = cast(Fighter, context.actor), cast(Fighter, context.target)
        x, y = target.place_for(actor.side)
        dx, dy = direction(x - actor.x, y - actor.y, actor.dx, actor.dy)
        generation = 0 if self.site is None else self.site.intent.generation
        return Site(Intent(NOBODY, x, y, target.number, generation), actor.x, actor.y, dx, dy, None)

    def dealt(self, context: Context, unit: Unit, amount: i64) -> i64:
        if self.phase is not Phase.FIGHT:
            return 0
        attacker = context.attacker_of(unit)
        if attacker is not None:
            amount = multiply(amount, stat(self, attacker, POWER, ONE))
        return multiply(amount, stat(self, unit, HARM, ONE))

    def hit(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause, piercing: bool) -> None:
        fighter = cast(Fighter, unit)
        if amount > 0 and unit.alive:
            if attacker is not None and attacker.side != unit.side:
                fighter.hurt_by, fighter.hurt_at = attacker.number, self.time
            if tally := self._tally(self._to_blame(fighter)):
                tally.damage = bounded(tally.damage + min(amount, unit.hp + unit.shield()))
        super().hit(unit, amount, attacker, cause, piercing)

    def regain(self, unit: Unit, amount: i64, cause: Cause, healer: Unit | None) -> i64:
        gained = super().regain(unit, amount, cause, healer)
        if tally := self._tally(self.author):
            tally.healing = bounded(tally.healing + gained)
        return gained

    def fallen(self, unit: Unit, cause: Cause) -> None:
        fighter = cast(Fighter, unit)
        by = self._to_blame(fighter)
        fighter.cast, fighter.dash, fighter.hurt_at = None, None, self.time
        if tally := self._tally(unit.number):
            tally.deaths += 1
        if tally := self._tally(by):
            tally.kills += 1
        if self.events is not None:
            self.events.append(Felled(unit.number, None if by == NOBODY else by))

    def give(self, unit: Unit, fresh: Held, giver: Unit | None, cause: Cause) -> None:
        """A knock-back leads away from the logic that applied it."""
        if not unit.alive:
            return
        if fresh.status.modifies >> SHOVE & 1:
            fighter, site = cast(Fighter, unit), self.site
            if site is None:
                fighter.shove_x, fighter.shove_y = -fighter.dx, -fighter.dy
            else:
                fighter.shove_x, fighter.shove_y = direction(
                    fighter.x - site.x, fighter.y - site.y, site.dx, site.dy
                )
        super().give(unit, fresh, giver, cause)

    def _to_blame(self, fighter: Fighter) -> i64:
        return fighter.hurt_by if self.time - fighter.hurt_at <= _CREDIT_TICKS else NOBODY

    def _tally(self, number: i64) -> Tally | None:
        return self.tallies[number] if 0 <= number < len(self.tallies) else None
