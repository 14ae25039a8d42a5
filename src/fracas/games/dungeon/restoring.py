"""Rebuilds a run from its snapshot, refusing one that the rules could not have produced."""

from fracas.combat.saving import require, restore_vitals, saved_row
from fracas.games.dungeon import run as stages
from fracas.games.dungeon.area import EXIT, Area
from fracas.games.dungeon.dice import LONGEST_CRIT, MOST_DICE, MOST_SHIFT, Die, Throw
from fracas.games.dungeon.hero import BOTH_SKILLS, Foe, Hero
from fracas.games.dungeon.lineup import Lineup
from fracas.games.dungeon.rows import Floor, Rulebook
from fracas.games.dungeon.run import MOST_AMOUNT, MOST_FOUND, Run
from fracas.games.dungeon.snapshot import SavedHero, SavedThrow, Snapshot
from fracas.games.dungeon.state import DungeonState
from fracas.games.dungeon.viewing import STAGES
from fracas.kernel.fixed import LIMIT
from fracas.kernel.rng import restore_rng


def restore(lineup: Lineup, saved: Snapshot) -> DungeonState:
    rulebook = lineup.rulebook
    require(0 <= saved.floor < len(rulebook.floors), "the floor")
    area = _area(rulebook, rulebook.floors[saved.floor], saved)
    run = Run(rulebook, _hero(lineup, saved.hero), area, restore_rng(saved.dice), restore_rng(saved.dealer))
    run.floor, run.area_number, run.stage = saved.floor, saved.area_number, STAGES.index(saved.stage)
    require(0 <= saved.peeks <= EXIT and len(saved.found) <= MOST_FOUND, "the choice under way")
    run.fresh, run.peeks, run.doom = saved.fresh, saved.peeks, saved.doom
    run.found = [saved_row(rulebook.items, "consumable", name) for name in saved.found]
    require(len(saved.totals) == 6 and all(0 <= total <= LIMIT for total in saved.totals), "the totals")
    run.kills, run.bosses, run.rooms, run.xp_gained, run.currency_gained, run.best_hit = saved.totals
    card = area.card(area.at)
    if saved.foe is not None:
        require(card is not None and 0 <= saved.foe.phase < len(card.enemies), "the enemy")
        run.foe = Foe(run.card().enemies[saved.foe.phase], run.floor, saved.foe.phase)
        restore_vitals(run.foe, saved.foe.vitals, rulebook.statuses)
    run.throw = None if saved.throw is None else _throw(rulebook, saved.throw)
    require(_fits_stage(run), "the stage")
    return DungeonState(lineup, run)


def _area(rulebook: Rulebook, floor: Floor, snapshot: Snapshot) -> Area:
    saved = snapshot.area
    require(0 <= snapshot.area_number < floor.areas, "the area")
    cards = [saved_row(rulebook.cards, "event", name) for name in saved.events]
    require(len(cards) == EXIT and all(card in floor.deck for card in cards), "the rooms")
    masks = (saved.revealed, saved.cleared, saved.evaded)
    require(0 <= saved.at <= EXIT and all(0 <= mask < 2 << EXIT for mask in masks), "the hero's path")
    area = Area(cards, floor.boss if snapshot.area_number == floor.areas - 1 else None)
    area.at, area.revealed, area.cleared, area.evaded = saved.at, *masks
    require(area.shows(area.at) and area.shows(EXIT), "the hero's path")
    return area


def _hero(lineup: Lineup, saved: SavedHero) -> Hero:
    rulebook, hero = lineup.rulebook, Hero(lineup.character)
    restore_vitals(hero, saved.vitals, rulebook.statuses)
    amounts = (saved.armor, saved.xp, saved.supply, saved.currency, saved.ready)
    most = (rulebook.max_armor, rulebook.level_xp[-1], rulebook.max_supply, MOST_AMOUNT, BOTH_SKILLS)
    require(all(0 <= amount <= limit for amount, limit in zip(amounts, most, strict=True)), "the resources")
    hero.armor, hero.xp, hero.supply, hero.currency, hero.ready = amounts
    require(len(set(saved.bag)) == len(saved.bag) <= rulebook.bag, "the bag")
    hero.bag = [saved_row(rulebook.items, "consumable", name) for name in saved.bag]
    return hero


def _throw(rulebook: Rulebook, saved: SavedThrow) -> Throw:
    require(
        len(saved.dice) <= MOST_DICE
        and all(0 < len(die.faces) <= LONGEST_CRIT for die in saved.dice)
        and all(face in rulebook.character_die for die in saved.dice for face in die.faces)
        and min(rulebook.event_die) <= saved.event <= max(rulebook.event_die)
        and abs(saved.shift) <= MOST_SHIFT
        and 0 <= saved.factor <= LIMIT,
        "the dice",
    )
    throw = Throw(rulebook, [Die(list(die.faces), die.feat_used) for die in saved.dice], saved.event)
    throw.extras = [(extra.status, extra.face) for extra in saved.extras]
    throw.shift, throw.factor, throw.sure, throw.shifted = (
        saved.shift,
        saved.factor,
        saved.sure,
        saved.shifted,
    )
    return throw


def _fits_stage(run: Run) -> bool:
    stage, card = run.stage, run.area.card(run.area.at)
    if card is None and (run.throw or run.fresh):
        return False
    if stage == stages.OVER:
        return run.hero.alive or run.doom is not None
    last = run.floor == len(run.rulebook.floors) - 1 and run.area.boss is not None
    room_fits = {
        stages.MOVING: run.area.at != EXIT,
        stages.FACING: bool(card and card.passed),
        stages.ACCEPTING: bool(card and card.passed),
        stages.CHOOSING: bool(card and card.offers),
        stages.SHOPPING: bool(card and card.purchases),
        stages.LEAVING: run.area.at == EXIT and not last,
    }
    return (
        run.hero.alive
        and run.doom is None
        and room_fits.get(stage, run.foe is not None and run.foe.alive)
        and (run.foe is None) == (stage in room_fits)
        and (run.throw is not None) == (stage in (stages.STRIKING, stages.ACCEPTING))
    )
