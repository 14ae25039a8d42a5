"""What each command does, once it is known to be legal."""

from __future__ import annotations

from typing import Final, Literal, cast

from fracas.combat.actions import USING, Action, begin_use, end_use
from fracas.combat.events import Cause
from fracas.combat.hooks import Happening, announce, moment, overhear, react, trigger
from fracas.combat.stats import stat
from fracas.combat.triggers import HIT
from fracas.combat.unit import Unit
from fracas.games.dungeon.events import Answered, Rerolled, Resolved, Shifted, Sold, Struck, Thrown, Used
from fracas.games.dungeon.rules.dice import Die, Throw, roll
from fracas.games.dungeon.rules.fight import answer, attack_of, blow, throw_view
from fracas.games.dungeon.rules.hero import Foe
from fracas.games.dungeon.rules.rooms import clear, look_ahead, meet, refresh_skills
from fracas.games.dungeon.rules.run import NO_ATTACK, Run, Stage
from fracas.games.dungeon.rules.stats import (
    AFTER_CHECK,
    AFTER_FIGHT,
    AFTER_ROUND,
    ON_ROLL,
    ON_TURN,
    SURE,
)
from fracas.games.dungeon.tables import (
    COMBAT_SKILL,
    MOST_DICE,
    Card,
    Deal,
    DungeonStatus,
    EventType,
    Item,
    Outcome,
    Skill,
)
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.native import i64

FEAT: Final = Cause("rules", "feat")
ABANDON: Final = Cause("rules", "abandon")


def throw_dice(run: Run, factor: i64) -> None:
    """The character dice, the event die, then the debuffs' dice. With NO_ATTACK, only the event die."""
    settings = run.settings
    count = 0 if factor == NO_ATTACK else run.capped(run.dice_earned(), MOST_DICE, run.hero.character.cause)
    dice = [Die([roll(settings.character_die.faces, run.rng)], False) for _ in range(count)]
    throw = Throw(settings, dice, roll(settings.event_die.faces, run.rng))
    run.throw = throw
    run.fresh = False
    run.stage = Stage.ACCEPTING if run.foe is None else Stage.STRIKING
    place = 0 if run.events is None else len(run.events)
    if dice:
        throw.factor = factor
        roll_statuses(run, throw)
    if run.events is not None:
        run.events.insert(place, Thrown(throw_view(run, throw)))


def roll_statuses(run: Run, throw: Throw) -> None:
    hero = run.hero
    for held in hero.held.copy():
        die = cast(DungeonStatus, held.status).die
        run.face = 0 if die is None else roll(die.faces, run.rng)
        if die is not None:
            throw.extras.append((held.status.id, run.face))
        if (run.face or die is None) and held.stacks > 0 and hero.alive:
            react(run, ON_ROLL, hero, held)
    run.face = 0
    if hero.listens >> ON_ROLL & 1:
        for held in hero.passives + run.shared(hero):
            if hero.alive and held.stacks > 0:
                react(run, ON_ROLL, hero, held)
        overhear(run, moment(hero, hero), ON_ROLL, ON_ROLL)
    throw.sure = stat(run, hero, SURE) > 0


def roll_for_room(run: Run) -> None:
    throw_dice(run, NO_ATTACK if run.card().type is EventType.RANDOM else ONE)


def crit(run: Run, throw: Throw, number: i64) -> None:
    die = throw.dice[number]
    throw.dice[number] = Die([*die.faces, roll(run.settings.character_die.faces, run.rng)], die.feat_used)
    _tell_reroll(run, throw, number, "crit")


def feat_price(run: Run, resource: str) -> i64:
    return run.settings.feat_xp if resource == "xp" else run.settings.feat_hp


def feat(run: Run, throw: Throw, number: i64, resource: str) -> None:
    run.pay(resource, feat_price(run, resource), FEAT)
    throw.dice[number] = Die([roll(run.settings.character_die.faces, run.rng)], True)
    _tell_reroll(run, throw, number, "feat")


def _tell_reroll(run: Run, throw: Throw, number: i64, why: Literal["crit", "feat"]) -> None:
    if run.events is not None:
        run.events.append(Rerolled(number, why, throw_view(run, throw)))


def strike(run: Run, foe: Foe, throw: Throw) -> None:
    """The rest of a round: the hero's blow, what ails the enemy, and its answer."""
    hero = run.hero
    if run.trace is not None:
        run.trace.forget()
        run.trace.note("dice", throw.total() * ONE)
    damage = blow(run, throw)
    if run.trace is not None and throw.factor != ONE:
        run.trace.note("factor", damage, None, throw.factor)
    if run.events is not None and throw.dice:
        run.events.append(Struck(to_number(damage)))
    if damage > 0:
        _attack(run, hero, foe, damage, hero.character.cause, run.pierces(hero))
    if foe.alive and hero.alive:
        trigger(run, ON_TURN, foe, hero)
    if foe.alive and hero.alive:
        trigger(run, ON_TURN, hero, foe)
    if foe.alive and hero.alive:
        _answer(run, foe, throw)
    if foe.alive and hero.alive:
        run.fade_side(foe, AFTER_ROUND)
        run.fade_side(hero, AFTER_ROUND)
        run.throw = None
        run.stage = Stage.FIGHTING


def _answer(run: Run, foe: Foe, throw: Throw) -> None:
    answered = answer(run, foe, throw)
    if run.events is not None:
        run.events.append(Answered(foe.enemy.id, answered))
    if answered == "hit" or answered == "pierce":
        if run.trace is not None:
            run.trace.forget()
            run.trace.note("attack", foe.attack)
        _attack(run, foe, run.hero, attack_of(run, foe), foe.enemy.cause, answered == "pierce")


def _attack(run: Run, attacker: Unit, target: Unit, amount: i64, cause: Cause, piercing: bool) -> None:
    """An enemy gains nothing from a `hit` that ends the run."""
    had = target.hp
    struck = run.deal(target, amount, attacker, cause, piercing)
    if struck is target and attacker.alive and run.hero.alive and attacker.listens >> HIT & 1:
        announce(run, HIT, Happening(attacker, target, max(had - target.hp, 0), cause))


def _fell(run: Run, foe: Foe) -> None:
    card = run.card()
    if run.stage is Stage.STRIKING:
        run.fade_side(run.hero, AFTER_ROUND)
    run.fresh = False
    if foe.phase + 1 < len(card.enemies):
        meet(run, foe.phase + 1)
        return
    run.kills += 1
    if card.type is EventType.BOSS:
        run.bosses += 1
    run.fade_side(run.hero, AFTER_FIGHT)
    for enemy in card.enemies:
        run.gain("xp", enemy.on_floor[run.floor].xp, enemy.cause)
        run.gain("currency", enemy.on_floor[run.floor].currency, enemy.cause)
        run.cast(enemy.spoils, enemy.cause)
    if run.hero.alive:
        clear(run)


def shift(run: Run, throw: Throw, step: i64) -> None:
    card = run.card()
    if card.type is EventType.RANDOM:
        run.pay("currency", card.price, card.cause)
    throw.event += step
    throw.shifted = True
    if run.events is not None:
        run.events.append(Shifted(throw.event))


def outcome_of(card: Card, throw: Throw) -> Outcome | None:
    return (card.passed if card.type is EventType.RANDOM or throw.passes() else card.failed).get(throw.event)


def accept(run: Run, throw: Throw) -> None:
    card = run.card()
    outcome = outcome_of(card, throw)
    if run.events is not None:
        run.events.append(Resolved(None if outcome is None else outcome.id))
    if card.is_check:
        run.fade_side(run.hero, AFTER_CHECK)
    if outcome is not None:
        run.cast(outcome.effect, card.cause)
    if run.hero.alive:
        clear(run)


def trade(run: Run, deal: Deal, selling: bool) -> None:
    run.fresh = False
    if run.events is not None:
        run.events.append(Sold(deal.cause.id) if selling else Used(deal.cause.table, deal.cause.id))
    run.pay_for(deal)
    run.deliver(deal)


def leave(run: Run) -> None:
    if not run.hero.alive:
        return
    if run.card().type is EventType.REST:
        refresh_skills(run)
    clear(run)


def use_item(run: Run, item: Item) -> None:
    run.part_with(item, "used")
    if run.events is not None:
        run.events.append(Used(item.cause.table, item.id))
    _use(run, item, item.in_combat())


def _use(run: Run, action: Action, at_foe: bool) -> None:
    hero = run.hero
    if not hero.listens & USING:
        run.cast(action.effect, action.cause, at_foe)
    elif (
        target := begin_use(run, hero, action, run.foe if at_foe and run.foe is not None else hero)
    ) is not None:
        run.cast(action.effect, action.cause, target is not hero)
        end_use(run, hero, action, target)


def cast_skill(run: Run, skill: Skill, picked: Item | None) -> None:
    """Just its effect, to find out whether that would do anything."""
    run.picked, run.attack = picked, NO_ATTACK
    run.cast(skill.effect, skill.cause, skill.slot == COMBAT_SKILL)


def use_skill(run: Run, skill: Skill, picked: Item | None) -> None:
    """A combat skill takes the place of the attack. The event die is still rolled, for the enemy's."""
    if run.events is not None:
        run.events.append(Used(skill.cause.table, skill.id))
    run.picked, run.attack = picked, NO_ATTACK
    _use(run, skill, skill.slot == COMBAT_SKILL)
    run.hero.ready &= ~(1 << skill.slot)
    foe = run.foe
    if skill.slot == COMBAT_SKILL and foe is not None and foe.alive and run.hero.alive and not run.evading:
        throw_dice(run, run.attack)


def pass_found(run: Run) -> None:
    run.tell_bag(run.found[0], "passed")
    run.found = run.found[1:]


def abandon(run: Run) -> None:
    run.doom = ABANDON
    run.stage = Stage.OVER


def settle(run: Run) -> None:
    """What follows any command: a death, a victory, room in the bag, or a view of the next rooms."""
    foe = run.foe
    if run.hero.alive and run.stage is not Stage.OVER:
        if run.evading and (foe is None or foe.alive):
            clear(run, True)
        # A boss's next phase may fall to a hook as it starts.
        while run.hero.alive and run.foe is not None and not run.foe.alive:
            _fell(run, run.foe)
    run.evading = False
    if not run.hero.alive:
        run.stage = Stage.OVER
    if run.stage is Stage.OVER:
        run.found = []
    while run.found and run.has_room_for(run.found[0]):
        item = run.found[0]
        run.found = run.found[1:]
        run.find(item)
    if run.stage is Stage.MOVING:
        look_ahead(run)
