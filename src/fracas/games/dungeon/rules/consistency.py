"""What must hold of a saved run, beyond the range of each field."""

from fracas.games.dungeon.rules.area import EXIT
from fracas.games.dungeon.rules.run import MOST_FOUND, Run, Stage
from fracas.kernel.errors import require


def check_run(run: Run) -> None:
    settings, hero, area = run.settings, run.hero, run.area
    floor = settings.floors[run.floor]
    require(
        run.area_number < floor.areas
        and area.boss is (floor.boss if run.area_number == floor.areas - 1 else None),
        "the area",
    )
    require(len(area.cards) == EXIT and all(card in floor.deck for card in area.cards), "the rooms")
    require(area.shows(area.at) and area.shows(EXIT), "the hero's path")
    require(hero.armor <= settings.max_armor and hero.supply <= settings.max_supply, "the resources")
    require(hero.xp <= settings.levels[-1].xp, "the XP")
    require(len(set(hero.bag)) == len(hero.bag) <= settings.bag and len(run.found) <= MOST_FOUND, "the bag")
    card, foe = area.card(area.at), run.foe
    require(
        foe is None or (card is not None and card.enemies[foe.phase] is foe.enemy and foe.floor == run.floor),
        "the enemy",
    )
    require(_fits_stage(run), "the stage")


def _fits_stage(run: Run) -> bool:
    stage, card = run.stage, run.area.card(run.area.at)
    if card is None and (run.throw or run.fresh):
        return False
    if stage is Stage.OVER:
        return run.hero.alive or run.doom is not None
    last = run.floor == len(run.settings.floors) - 1 and run.area.boss is not None
    room_fits = {
        Stage.MOVING: run.area.at != EXIT,
        Stage.FACING: bool(card and card.passed),
        Stage.ACCEPTING: bool(card and card.passed),
        Stage.CHOOSING: bool(card and card.choices),
        Stage.SHOPPING: bool(card and card.purchases),
        Stage.LEAVING: run.area.at == EXIT and not last,
    }
    return (
        run.hero.alive
        and run.doom is None
        and room_fits.get(stage, run.foe is not None and run.foe.alive)
        and (run.foe is None) == (stage in room_fits)
        and (run.throw is not None) == (stage in (Stage.STRIKING, Stage.ACCEPTING))
    )
