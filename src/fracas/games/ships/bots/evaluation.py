"""What ships and statuses are worth to a bot, measured once for a pack by trying its rows on dummies.

Every value is in HP, as a fixed-point number.
"""

from __future__ import annotations

from typing import Final, final

from fracas.combat.cooldowns import ONCE
from fracas.combat.own.worth import pools_worth, shared_worth, stats_worth
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.stats import stat
from fracas.combat.status import Status
from fracas.games.ships.rules.battle import Battle, launch
from fracas.games.ships.rules.orders import Order
from fracas.games.ships.rules.rounds import carry_out, keep_up, rest
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.rules.stats import EVASION, EXPOSED, LIFESTEAL, RESIST, STUNNED
from fracas.games.ships.tables import Settings, ShipKind, Skill
from fracas.kernel.fixed import ONE, divide, multiply
from fracas.kernel.native import i64
from fracas.kernel.rng import stream

_SAMPLES: Final = 40
_DUMMY_HP: Final = 1000 * ONE
_CARRIER_HP: Final = 16 * ONE
_MOST_STACKS: Final = 8
# A ship is worth its HP and about this many rounds of its damage.
_ROUNDS_AHEAD: Final = 5


@final
class Appraisal:
    def __init__(self, book: Rulebook) -> None:
        self.rng = stream(0, "appraisal")
        self.last_round = book.first(Settings).rounds
        self.dummy = book.invent(ShipKind, hp=_DUMMY_HP // ONE, cost=1)
        self.carrier = book.invent(ShipKind, hp=_CARRIER_HP // ONE + 6, cost=1)
        self.threat: dict[ShipKind, int] = {kind: self._threat(kind) for kind in book.all(ShipKind)}
        self.drift: list[list[int]] = [
            [self._drift(status, stacks * ONE) for stacks in range(1, _MOST_STACKS + 1)]
            for status in book.all(Status)
        ]

    def standing(self, battle: Battle, side: int) -> float:
        """Who is ahead, for a search that stops short of the end. Both fleets are reckoned as a rival's."""
        own, rival = [
            sum([max(-int(self.worth(battle, ship, False)), 0) for ship in battle.fleet(each)])
            for each in (side, 1 - side)
        ]
        return (own - rival) / (own + rival or 1)

    def strength(self, kind: ShipKind) -> int:
        return (self.threat[kind] + ONE // 2) * int(kind.hp)

    def price(self, kind: ShipKind, skill: Skill) -> int:
        """What using a skill gives up. One that works once is saved for more than an ordinary round."""
        return 2 * self.threat[kind] if skill.cooldown == ONCE else 0

    def worth(self, battle: Battle, ship: Ship, own: bool) -> i64:
        """Negative for a rival's ship. The bot grows careless of its own as a draw comes nearer."""
        if not ship.alive:
            return 0
        worth = self._worth(battle, ship)
        if not own:
            return -worth
        return worth * max(60 - 150 * battle.round // self.last_round, 10) // 100

    def _worth(self, battle: Battle, ship: Ship) -> i64:
        threat: i64 = self.threat[ship.kind]
        life = ship.hp
        extra: i64 = 0
        for held in ship.held:
            status = held.status
            stacks = min(((held.lasts or held.stacks) + ONE - 1) // ONE, _MOST_STACKS)
            if status.absorbs:
                life += held.stacks * 3 // 4
            else:
                life += self.drift[status.index][stacks - 1]
                extra += self._favour(battle, ship, status, threat) * min(stacks, 3)
        if ship.kind.own_stats or battle.commons is not None:
            turns = pools_worth(battle, ship) + stats_worth(battle, ship) + shared_worth(battle, ship)
            extra += multiply(turns, max(threat, ONE))
        life = max(min(life, 2 * ship.max_hp), ship.hp // 8)
        # Each HP matters more as a ship nears sinking, which is what makes the bot focus its fire.
        lasting = ONE // 4 + 3 * divide(life, life + 8 * ONE) // 4
        return life // 2 + multiply(threat * _ROUNDS_AHEAD + ONE, lasting) + extra

    def _favour(self, battle: Battle, ship: Ship, status: Status, threat: i64) -> i64:
        """What a stack of a status is worth, apart from the HP that it will add or cost."""
        favour: i64 = ONE // 4
        if status.modifies & (1 << STUNNED) and stat(battle, ship, STUNNED) > 0:
            favour = threat * 3 // 4
        elif status.modifies & (1 << EXPOSED):
            favour += min(ship.shield(), 4 * ONE) // 4
        elif status.modifies & (1 << LIFESTEAL):
            favour = min(threat, ship.max_hp - ship.hp) // 4
        elif status.modifies & (1 << EVASION | 1 << RESIST):
            favour = ONE // 3
        return -favour if status.harmful else favour

    def _threat(self, kind: ShipKind) -> i64:
        """A ship's damage in a round, if it always uses the best that is ready."""
        rated = sorted([(-self._damage(kind, each), at) for at, each in enumerate(kind.skills)])
        free = kind.slots * ONE
        threat: i64 = 0
        for less_damage, at in rated:
            skill = kind.skills[at]
            share = min(free, ONE // (12 if skill.cooldown == ONCE else skill.cooldown + 1))
            if skill.when is not None:
                share //= 4
            threat -= multiply(less_damage, share)
            free -= share
        return threat

    def _damage(self, kind: ShipKind, skill: Skill) -> i64:
        total: i64 = 0
        for _ in range(_SAMPLES):
            battle = launch(self.rng, [kind], [self.dummy] * 3)
            order = Order(battle.first[0], skill)
            order.targets = [battle.second[1] if skill.hostile else order.ship] * skill.target_count
            carry_out(battle, order)
            dealt: i64 = 0
            for ship in battle.second:
                self._wait(battle, ship)
                dealt += min(_DUMMY_HP - ship.hp, _CARRIER_HP)
            # A skill that sinks its user deals its damage once, not every round.
            total += dealt if order.ship.alive else dealt // 6
        return total // _SAMPLES

    def _drift(self, status: Status, stacks: i64) -> i64:
        """The HP that a status will add or cost."""
        if not status.triggers:
            return 0
        total: i64 = 0
        for _ in range(_SAMPLES):
            battle = launch(self.rng, [self.carrier], [self.carrier])
            ship = battle.first[0]
            ship.hp = _CARRIER_HP
            battle.apply(ship, status, stacks, status.cause)
            self._wait(battle, ship)
            total += ship.hp - _CARRIER_HP
        return total // _SAMPLES

    def _wait(self, battle: Battle, ship: Ship) -> None:
        """A few rounds pass for a ship that sometimes rests."""
        for _ in range(4):
            if ship.alive and ship.held:
                if self.rng.odds(1, 2):
                    rest(battle, ship)
                keep_up(battle, ship)


appraisal_of: Final = derived(Appraisal)
