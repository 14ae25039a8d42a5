"""What each command does, once it is known to be legal."""

from __future__ import annotations

from typing import Final, Literal

from fracas.combat.events import Cause
from fracas.combat.scene import react, stat, trigger
from fracas.games.dungeon.dice import MOST_DICE, Die, Throw, roll
from fracas.games.dungeon.events import Answered, Rerolled, Resolved, Shifted, Sold, Struck, Thrown, Used
from fracas.games.dungeon.fight import answer, attack_of, blow, throw_view
from fracas.games.dungeon.hero import Foe
from fracas.games.dungeon.rooms import clear, look_ahead, meet, refresh_skills
from fracas.games.dungeon.rows import (
    AFTER_CHECK,
    AFTER_FIGHT,
    AFTER_ROUND,
    BOSS,
    COMBAT_SKILL,
    ON_HIT,
    ON_ROLL,
    ON_TURN,
    RANDOM,
    REST,
    SURE,
    Card,
    Deal,
    Item,
    Outcome,
    Skill,
)
from fracas.games.dungeon.run import ACCEPTING, FIGHTING, MOVING, NO_ATTACK, OVER, STRIKING, Run
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.native import i64

FEAT: Final = Cause("rules", "feat")
ABANDON: Final = Cause("rules", "abandon")


def throw_dice(run: Run, factor: i64) -> None:
    """The character dice, the event die, then the debuffs' dice. With NO_ATTACK, only the event die."""
    rulebook = run.rulebook
    count = 0 if factor == NO_ATTACK else run.capped(run.dice_earned(), MOST_DICE, run.hero.character.cause)
    dice = [Die([roll(rulebook.character_die, run.rng)], False) for _ in range(count)]
    throw = Throw(rulebook, dice, roll(rulebook.event_die, run.rng))
    run.throw = throw
    run.fresh = False
    run.stage = ACCEPTING if run.foe is None else STRIKING
    place = 0 if run.events is None else len(run.events)
    if dice:
        throw.factor = factor
        roll_statuses(run, throw)
    if run.events is not None:
        run.events.insert(place, Thrown(throw_view(run, throw)))


def roll_statuses(run: Run, throw: Throw) -> None:
    hero = run.hero
    for held in hero.held.copy():
        faces = run.rulebook.status_dice[held.status.index]
        run.face = roll(faces, run.rng) if faces else 0
        if faces:
            throw.extras.append((held.status.id, run.face))
        if (run.face or not faces) and held.stacks > 0 and hero.alive:
            react(run, ON_ROLL, hero, hero, held)
    run.face = 0
    for held in hero.passives:
        if hero.alive:
            react(run, ON_ROLL, hero, hero, held)
    throw.sure = stat(run, hero, SURE) > 0


def roll_for_room(run: Run) -> None:
    throw_dice(run, NO_ATTACK if run.card().kind == RANDOM else ONE)


def crit(run: Run, throw: Throw, number: i64) -> None:
    die = throw.dice[number]
    throw.dice[number] = Die([*die.faces, roll(run.rulebook.character_die, run.rng)], die.feat_used)
    _tell_reroll(run, throw, number, "crit")


def feat_price(run: Run, resource: str) -> i64:
    return run.rulebook.feat_xp if resource == "xp" else run.rulebook.feat_hp


def feat(run: Run, throw: Throw, number: i64, resource: str) -> None:
    run.pay(resource, feat_price(run, resource), FEAT)
    throw.dice[number] = Die([roll(run.rulebook.character_die, run.rng)], True)
    _tell_reroll(run, throw, number, "feat")


def _tell_reroll(run: Run, throw: Throw, number: i64, why: Literal["crit", "feat"]) -> None:
    if run.events is not None:
        run.events.append(Rerolled(number, why, throw_view(run, throw)))


def strike(run: Run, foe: Foe, throw: Throw) -> None:
    """The rest of a round: the hero's blow, what ails the enemy, and its answer."""
    hero = run.hero
    damage = blow(run, throw)
    if run.events is not None and throw.dice:
        run.events.append(Struck(to_number(damage)))
    if damage > 0:
        run.hit(foe, damage, hero, hero.character.cause, run.pierces(hero))
        if hero.alive:
            trigger(run, ON_HIT, hero, foe)
    if foe.alive and hero.alive:
        trigger(run, ON_TURN, foe, hero)
    if foe.alive and hero.alive:
        trigger(run, ON_TURN, hero, foe)
    if foe.alive and hero.alive:
        _answer(run, foe, throw)
    if foe.alive and hero.alive:
        run.fade(foe, AFTER_ROUND)
        run.fade(hero, AFTER_ROUND)
        run.throw = None
        run.stage = FIGHTING


def _answer(run: Run, foe: Foe, throw: Throw) -> None:
    answered = answer(run, foe, throw)
    if run.events is not None:
        run.events.append(Answered(foe.enemy.id, answered))
    if answered == "hit" or answered == "pierce":
        run.hit(run.hero, attack_of(run, foe), foe, foe.enemy.cause, answered == "pierce")
        if foe.alive and run.hero.alive:
            trigger(run, ON_HIT, foe, run.hero)


def _fell(run: Run, foe: Foe) -> None:
    card = run.card()
    if run.stage == STRIKING:
        run.fade(run.hero, AFTER_ROUND)
    run.fresh = False
    if foe.phase + 1 < len(card.enemies):
        meet(run, foe.phase + 1)
        return
    run.kills += 1
    if card.kind == BOSS:
        run.bosses += 1
    run.fade(run.hero, AFTER_FIGHT)
    for enemy in card.enemies:
        run.gain("xp", enemy.xp[run.floor], enemy.cause)
        run.gain("currency", enemy.currency[run.floor], enemy.cause)
        run.cast(enemy.spoils, enemy.cause)
    if run.hero.alive:
        clear(run)


def shift(run: Run, throw: Throw, step: i64) -> None:
    card = run.card()
    if card.kind == RANDOM:
        run.pay("currency", card.price, card.cause)
    throw.event += step
    throw.shifted = True
    if run.events is not None:
        run.events.append(Shifted(throw.event))


def outcome_of(card: Card, throw: Throw) -> Outcome | None:
    return (card.passed if card.kind == RANDOM or throw.passes() else card.failed).get(throw.event)


def accept(run: Run, throw: Throw) -> None:
    card = run.card()
    outcome = outcome_of(card, throw)
    if run.events is not None:
        run.events.append(Resolved(None if outcome is None else outcome.id))
    if card.is_check:
        run.fade(run.hero, AFTER_CHECK)
    if outcome is not None:
        run.cast(outcome.effect, card.cause)
    if run.hero.alive:
        clear(run)


def trade(run: Run, deal: Deal, selling: bool) -> None:
    run.fresh = False
    if run.events is not None:
        run.events.append(Sold(deal.cause.id) if selling else Used(deal.cause.table, deal.cause.id))
    run.cast(deal.cost, deal.cause)
    run.cast(deal.effect, deal.cause)


def leave(run: Run) -> None:
    if not run.hero.alive:
        return
    if run.card().kind == REST:
        refresh_skills(run)
    clear(run)


def use_item(run: Run, item: Item) -> None:
    run.part_with(item, "used")
    if run.events is not None:
        run.events.append(Used(item.cause.table, item.id))
    run.cast(item.effect, item.cause, item.in_combat)


def cast_skill(run: Run, skill: Skill, picked: Item | None) -> None:
    run.picked = picked
    run.attack = NO_ATTACK
    run.cast(skill.effect, skill.cause, skill.slot == COMBAT_SKILL)


def use_skill(run: Run, skill: Skill, picked: Item | None) -> None:
    """A combat skill takes the place of the attack. The event die is still rolled, for the enemy's."""
    if run.events is not None:
        run.events.append(Used(skill.cause.table, skill.id))
    cast_skill(run, skill, picked)
    run.hero.ready &= ~(1 << skill.slot)
    foe = run.foe
    if skill.slot == COMBAT_SKILL and foe is not None and foe.alive and run.hero.alive and not run.evading:
        throw_dice(run, run.attack)


def pass_found(run: Run) -> None:
    run.tell_bag(run.found[0], "passed")
    run.found = run.found[1:]


def abandon(run: Run) -> None:
    run.doom = ABANDON
    run.stage = OVER


def settle(run: Run) -> None:
    """What follows any command: a death, a victory, room in the bag, or a view of the next rooms."""
    foe = run.foe
    if run.hero.alive and run.stage != OVER:
        if foe is not None and not foe.alive:
            _fell(run, foe)
        elif run.evading:
            clear(run, True)
    run.evading = False
    if not run.hero.alive:
        run.stage = OVER
    if run.stage == OVER:
        run.found = []
    while run.found and run.has_room_for(run.found[0]):
        item = run.found[0]
        run.found = run.found[1:]
        run.find(item)
    if run.stage == MOVING:
        look_ahead(run)
