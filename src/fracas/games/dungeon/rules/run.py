"""A run in progress: where the hero is, and what happens to its resources, its bag and its skills."""

from __future__ import annotations

from enum import Enum
from typing import Annotated, Final, cast, final

from fracas.combat.events import Cause
from fracas.combat.hit import Combat
from fracas.combat.hooks import Happening
from fracas.combat.nodes import Effect
from fracas.combat.row import Row
from fracas.combat.scene import UNSET, Context, Node
from fracas.combat.stats import stat
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.games.dungeon.events import BagChanged, How, Levelled, Refreshed, ResourceChanged, Stock
from fracas.games.dungeon.rules.area import EXIT, Area
from fracas.games.dungeon.rules.dice import Throw
from fracas.games.dungeon.rules.hero import MOST_AMOUNT, Foe, Hero
from fracas.games.dungeon.rules.stats import ARMOR, ATTACK, BLIND, DICE, PIERCE
from fracas.games.dungeon.tables import MOST_DICE, Card, Deal, Item, Settings
from fracas.kernel.fixed import ONE, multiply, to_number, whole
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Shared, stateful
from fracas.kernel.rng import Rng

NO_ATTACK: Final = -1
MOST_FOUND: Final = 8


class Stage(Enum):
    MOVING = "move"
    FIGHTING = "fight"
    STRIKING = "strike"
    FACING = "event"
    ACCEPTING = "outcome"
    CHOOSING = "offer"
    SHOPPING = "shop"
    LEAVING = "exit"
    OVER = "over"


@stateful
@final
class Run(Combat):
    """`rng` rolls the dice and `dealer` draws the rooms, so a seed's map is the same however it is played.

    `fresh` holds until the room's first roll. `found` waits for room in the bag. A run that is over with
    no `doom` was won.
    """

    floor: Count = 0
    area_number: Count = 0
    stage: Stage
    foe: Foe | None = None
    throw: Throw | None = None
    fresh: bool = False
    peeks: Annotated[i64, range(EXIT + 1)] = 0
    found: Shared[list[Item]]
    doom: Cause | None = None

    kills: Count = 0
    bosses: Count = 0
    rooms: Count = 0
    xp_gained: Count = 0
    currency_gained: Count = 0
    best_hit: Count = 0

    def __init__(self, settings: Settings, hero: Hero, area: Area, rng: Rng, dealer: Rng) -> None:
        super().__init__(rng)
        self.settings = settings
        self.hero = hero
        self.area = area
        self.dealer = dealer
        self.stage = Stage.MOVING
        self.found = []

        # What cells are given and what they ask for, within one command. `balk` is why one fell flat.
        self.face: i64 = 0
        self.picked: Item | None = None
        self.attack: i64 = NO_ATTACK
        self.evading = False
        self.balk = ""

    def card(self) -> Card:
        card = self.area.card(self.area.at)
        assert card is not None
        return card

    def team(self, side: i64) -> list[Unit]:
        if side == 0:
            return [self.hero]
        return [] if self.foe is None else [self.foe]

    def now(self) -> i64:
        return self.rooms * ONE

    def base_of(self, unit: Unit, stat: i64) -> i64:
        if isinstance(unit, Foe):
            return unit.attack if stat == ATTACK else UNSET
        return self.settings.level_at(self.hero.xp).dice * ONE if stat == DICE else UNSET

    def change_pool(self, unit: Unit, pool: str, change: i64, cause: Cause) -> i64:
        """The resources are the hero's, whoever is named."""
        had, count = self.hero.amount(pool), whole(change)
        if count >= 0:
            self.gain(pool, count, cause)
        elif pool == "hp":
            self.lose_hp(-count, cause)
        else:
            self._change(pool, max(count, -had + (1 if pool == "max_hp" else 0)), cause)
        return (self.hero.amount(pool) - had) * ONE

    def perform(self, actor: Unit, skill: Row, effect: Node, target: Unit) -> None:
        if isinstance(skill, Item) and actor is self.hero:
            self.cast(skill.effect, skill.cause, skill.in_combat())
        else:
            super().perform(actor, skill, effect, target)

    def landed(self, event: Happening) -> None:
        """Only an attack is a `hit`, and it is one even if armour stops it."""

    def fade_side(self, unit: Unit, moment: i64) -> None:
        """The field's statuses fade with the hero's."""
        self.fade(unit, moment)
        self.fade_shared(moment, unit.side)
        if unit is self.hero:
            self.fade_shared(moment, NOBODY)

    def cast(self, effect: Effect | None, cause: Cause, at_foe: bool = False) -> None:
        target: Unit = self.foe if at_foe and self.foe is not None else self.hero
        context = Context(self, self.hero, target, cause, None)
        context.mortal = True
        if effect is not None and self.hero.alive:
            effect.run(context)

    def pay_for(self, deal: Deal) -> None:
        self.cast(deal.cost, deal.cause)
        if deal.currency < 0:
            self.pay("currency", -deal.currency, deal.cause)

    def deliver(self, deal: Deal) -> None:
        self.cast(deal.effect, deal.cause)
        if deal.currency > 0 and self.hero.alive:
            self.gain("currency", deal.currency, deal.cause)

    def dice_count(self) -> i64:
        return min(self.dice_earned(), MOST_DICE)

    def dice_earned(self) -> i64:
        dice = self.settings.level_at(self.hero.xp).dice
        return max(whole(stat(self, self.hero, DICE, dice * ONE)), 1)

    def is_blind(self) -> bool:
        return stat(self, self.hero, BLIND) > 0

    def armor(self, unit: Unit) -> i64:
        return max(stat(self, unit, ARMOR, self.hero.armor * ONE if unit is self.hero else 0), 0)

    def pierces(self, unit: Unit) -> bool:
        return stat(self, unit, PIERCE) > 0

    def past_armor(self, unit: Unit, amount: i64, shielded: bool) -> i64:
        """Armour comes off first, whether a shield or the HP takes the rest."""
        return max(amount - self.armor(unit), 0)

    def hit(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause, piercing: bool) -> None:
        if unit.alive and unit is not self.hero:
            self.best_hit = max(self.best_hit, amount if piercing else self.past_armor(unit, amount, False))
        super().hit(unit, amount, attacker, cause, piercing)

    def fallen(self, unit: Unit, cause: Cause) -> None:
        if unit is self.hero:
            self.doom = cause

    def lose_hp(self, amount: i64, cause: Cause) -> None:
        if self.hero.alive and amount > 0:
            self.wound(self.hero, amount * ONE, amount * ONE, None, cause)

    def gain(self, resource: str, amount: i64, cause: Cause) -> None:
        """Each resource stops at its most. XP past the last level heals."""
        hero, settings = self.hero, self.settings
        if resource == "hp":
            self.heal(hero, amount * ONE, cause)
            return
        most: i64 = MOST_AMOUNT
        if resource == "xp":
            most = settings.levels[-1].xp
            self.xp_gained = min(self.xp_gained + amount, MOST_AMOUNT)
        elif resource == "currency":
            self.currency_gained = min(self.currency_gained + amount, MOST_AMOUNT)
        elif resource != "max_hp":
            most = settings.max_armor if resource == "armor" else settings.max_supply
        kept = min(amount, most - hero.amount(resource))
        if self.trace is not None:
            self.trace.filled(resource, kept * ONE, (amount - kept) * ONE, cause)
        self._change(resource, kept, cause)
        if resource == "xp":
            self.heal(hero, multiply((amount - kept) * ONE, settings.overflow), self.vary(cause, "overflow"))

    def pay(self, resource: str, amount: i64, cause: Cause) -> None:
        if not self.hero.can_pay(resource, amount):
            self.fall_short("last_hp" if resource == "hp" else "cant_pay", cause)
        elif resource == "hp":
            self.lose_hp(amount, cause)
        else:
            self._change(resource, -amount, cause)

    def fall_short(self, why: str, cause: Cause) -> None:
        """A penalty that can't be paid costs HP instead. A deal that would come to this is refused."""
        self.balk = why
        self.lose_hp(self.settings.shortfall, Cause(cause.table, cause.id, "shortfall"))

    def _change(self, resource: str, change: i64, cause: Cause) -> None:
        if change == 0:
            return
        hero = self.hero
        was = hero.xp
        if resource == "currency":
            hero.currency += change
        elif resource == "xp":
            hero.xp += change
        elif resource == "supply":
            hero.supply += change
        elif resource == "armor":
            hero.armor += change
        else:
            hero.max_hp += change * ONE
            hero.hp = min(hero.hp, hero.max_hp)
        if self.events is not None:
            value = to_number(hero.amount(resource) * ONE)
            self.events.append(ResourceChanged(cast(Stock, resource), change, value, cause))
            level = self.settings.level_at(hero.xp)
            if level is not self.settings.level_at(was):
                self.events.append(Levelled(level.index + 1, self.dice_count(), change > 0))

    def has_room_for(self, item: Item) -> bool:
        return len(self.hero.bag) < self.settings.bag and not self.hero.holds(item)

    def find(self, item: Item) -> None:
        if self.has_room_for(item):
            self.hero.bag = [*self.hero.bag, item]
            self.tell_bag(item, "taken")
        elif len(self.found) < MOST_FOUND:
            self.found = [*self.found, item]
            self.tell_bag(item, "offered")
        else:
            self.halt("amount", MOST_FOUND, [item.cause])

    def part_with(self, item: Item, how: How) -> None:
        self.hero.bag = [each for each in self.hero.bag if each is not item]
        self.tell_bag(item, how)

    def tell_bag(self, item: Item, how: How) -> None:
        if self.events is not None:
            self.events.append(BagChanged(item.id, how, [each.id for each in self.hero.bag]))

    def make_ready(self, slot: i64) -> None:
        if not self.hero.ready >> slot & 1:
            self.hero.ready |= 1 << slot
            if self.events is not None:
                self.events.append(Refreshed(self.hero.character.skills()[slot].id))

    def trial(self, luck: Rng) -> Run:
        """A copy that can be played on without reading or moving the real luck."""
        copy = self.clone()
        copy.rng = copy.dealer = luck
        return copy
