"""Arena's players. None knows a row's id, so each can play a designer's new hero."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.games.arena.bots.footwork import Stance, best_heading, endangers
from fracas.games.arena.bots.own_rules import by_rows, gains_of
from fracas.games.arena.bots.tactics import Aim, Situation, aim_at, aim_for, fighting_range, health
from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.rules.moves import CASTS, CENTIMETRE, MOVES, STOP
from fracas.games.arena.rules.space import length
from fracas.games.arena.state import ArenaSight
from fracas.kernel.bot import Bot
from fracas.kernel.command import WAIT, Command
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight

_THINKS_EVERY: Final = 3
_NEARLY: Final = ONE


def _pick(sight: Sight, rng: Rng) -> Command:
    """A hero that nobody has yet, while there is one."""
    scores = cast(dict[str, list[dict[str, object]]], sight.view())["scores"]
    taken = [score["hero"] for score in scores]
    choices = [each for each in sight.choices() if each.args[0] not in taken] or sight.choices()
    return choices[rng.pick(len(choices))]


@final
class RandomBot(Bot):
    """Changes course about twice a second, and as often casts something at the nearest enemy in sight."""

    def choose(self) -> Command:
        seen = cast(ArenaSight, self.sight)
        if seen.is_picking():
            return _pick(seen, self.rng)
        lot = self.rng.below(15)
        if lot == 0:
            return MOVES[self.rng.below(360)]
        if lot == 1 and seen.rivals():
            ready = [CASTS[key] for key in range(len(seen.me().stages)) if seen.can_cast(key)]
            if ready:
                return ready[self.rng.pick(len(ready))]
        return WAIT


class Duellist(Bot):
    """It notices an effect `reaction` ticks after it appears, and aims up to `wobble` centimetres off.

    It rests for up to `breath` ticks after each cast. A `shrewd` one weighs a pack's own stats and pools.
    """

    def __init__(self, sight: Sight, rng: Rng, reaction: i64, wobble: i64, breath: i64) -> None:
        super().__init__(sight, rng)
        self.seen = cast(ArenaSight, sight)
        self.reaction = reaction
        self.wobble = wobble
        self.breath = breath
        self.circling: i64 = 1
        self.rests_until: i64 = 0
        self.shrewd = False
        self.has_rows = bool(self.seen.book.pack.rows("ai"))

    def choose(self) -> Command:
        seen = self.seen
        if seen.is_picking():
            return _pick(seen, self.rng)
        beat = seen.time() % _THINKS_EVERY
        if not seen.is_fighting() or self._keeps_channel():
            return WAIT if seen.me().heading == STANDING else STOP
        if beat == 0:
            return self._step(self._look())
        return self._cast(self._look()) if beat == 1 and seen.time() >= self.rests_until else WAIT

    def _keeps_channel(self) -> bool:
        """It stands still from the wind-up on, until it is about to be hit or nobody is in reach."""
        seen, me = self.seen, self.seen.me()
        if me.cast is not None and me.cast.skill.purpose.channels and seen.time() <= me.cast.keyframe:
            return True
        channel = seen.channel()
        if channel is None:
            return False
        now = self._look()
        if length(me.x, me.y) >= seen.ring() or [
            each for each in now.threats if endangers(each, me, me.x, me.y)
        ]:
            return False
        if not channel.pattern.threat or not channel.pattern.is_zone or channel.pattern.step:
            return True
        return bool([each for each in now.rivals if channel.holds(each.x, each.y, each.radius + _NEARLY)])

    def _look(self) -> Situation:
        seen, me = self.seen, self.seen.me()
        # Rivals swerve, so it leads by between half and all of their motion.
        now = Situation(me, seen.ground(), seen.time(), ONE // 2 + self.rng.below(ONE // 2))
        now.team, now.rivals, now.effects = seen.team(), seen.rivals(), seen.effects()
        for shot in now.effects:
            noticed = now.time - shot.born >= self.reaction
            if noticed and shot.side != me.side and shot.active and shot.pattern.threat:
                now.threats.append(shot)
        for rival in now.rivals:
            if now.foe is None or _appeal(now, rival) > _appeal(now, now.foe):
                now.foe = rival
        return now

    def _step(self, now: Situation) -> Command:
        if self.rng.odds(1, 10):
            self.circling = -self.circling
        me, foe, reach = now.me, now.foe, fighting_range(now.me)
        if foe is not None:
            stance = Stance(foe.x, foe.y, reach * 3 // 4, True, self.circling)
        else:
            x, y = (self.seen.last_seen() or [(0, 0)])[0]
            stance = Stance(x, y, 5 * ONE, False, self.circling)
        heading = best_heading(me, now.terrain, self.seen.ring(), stance, now.threats)
        return WAIT if heading == me.heading else STOP if heading == STANDING else MOVES[heading]

    def _cast(self, now: Situation) -> Command:
        if self.has_rows and (command := self._by_rows(now)):
            return command
        for key in range(len(now.me.stages) - 1, -1, -1):
            if self.seen.can_cast(key) and (aim := self._aim(now, key)):
                return self._fire(key, aim.x, aim.y, now.time)
        if now.foe is None and self.seen.can_cast(0):
            for x, y in self.seen.last_seen():
                if length(x - now.me.x, y - now.me.y) < fighting_range(now.me):
                    return self._fire(0, x + self.rng.below(4 * ONE) - 2 * ONE, y, now.time)
        return WAIT

    def _by_rows(self, now: Situation) -> Command | None:
        chosen = by_rows(self.seen.picture(self.rng), now.me.number)
        if chosen is None:
            return None
        key = [now.me.skill_on(each) for each in range(len(now.me.stages))].index(chosen[0])
        if chosen[1] is not None:
            aim = aim_at(now, key, chosen[1])
        else:
            aim = aim_for(now, key) or aim_at(
                now, key, now.me if chosen[0].purpose.mends else now.foe or now.me
            )
        return self._fire(key, aim.x, aim.y, now.time)

    def _aim(self, now: Situation, key: i64) -> Aim | None:
        """A pool is worth filling at any time, and a stat worth raising when a rival is near."""
        me, skill = now.me, now.me.skill_on(key)
        if not self.shrewd or not skill.purpose.tends:
            return aim_for(now, key)
        pools, stats = gains_of(self.seen.picture(self.rng), me.number, skill)
        if pools + stats <= 0:
            return None
        return Aim(me.x, me.y) if pools > 0 else aim_for(now, key)

    def _fire(self, key: i64, x: i64, y: i64, time: i64) -> Command:
        self.rests_until = time + self.rng.pick(self.breath)
        off_x, off_y = self.rng.pick(2 * self.wobble + 1), self.rng.pick(2 * self.wobble + 1)
        return Command(
            "cast", key, x // CENTIMETRE + off_x - self.wobble, y // CENTIMETRE + off_y - self.wobble
        )


def _appeal(now: Situation, rival: Fighter) -> i64:
    return -now.gap(rival) - 4 * health(rival)


@final
class EasyBot(Duellist):
    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng, 18, 170, 120)


@final
class NormalBot(Duellist):
    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng, 11, 60, 24)


@final
class SmartBot(Duellist):
    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng, 6, 0, 0)
        self.shrewd = True
