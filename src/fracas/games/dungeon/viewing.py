"""Builds the view of a run. Rooms that are not revealed have no part in it."""

from typing import Literal, get_args

from fracas.games.dungeon.area import EXIT, Area
from fracas.games.dungeon.fight import foe_view, throw_view
from fracas.games.dungeon.lineup import Lineup
from fracas.games.dungeon.moves import objection, offered
from fracas.games.dungeon.odds import chances, passing
from fracas.games.dungeon.rules import outcome_of
from fracas.games.dungeon.run import ACCEPTING, OVER, Run
from fracas.games.dungeon.views import (
    Barred,
    DungeonView,
    Ending,
    HeroView,
    Odds,
    OutcomeOdds,
    RoomForecast,
    RoomView,
    SkillView,
    Stage,
    Totals,
)
from fracas.kernel.fixed import to_number

STAGES: tuple[Stage, ...] = get_args(Stage)


def view(lineup: Lineup, run: Run) -> DungeonView:
    area, throw = run.area, run.throw
    outcome = outcome_of(run.card(), throw) if throw and run.stage == ACCEPTING else None
    reasons = [(move.command, objection(run, move)) for move in offered(lineup, run)]
    return DungeonView(
        stage=STAGES[run.stage],
        floor=run.floor + 1,
        area=run.area_number + 1,
        at=area.at,
        rooms=[_room(area, room) for room in range(EXIT + 1) if area.shows(room)],
        hero=_hero(run),
        foe=run.foe and foe_view(run, run.foe),
        throw=throw and throw_view(run, throw),
        outcome=outcome and outcome.id,
        forecasts=_forecasts(run),
        found=run.found[0].id if run.found else None,
        peeks=min(run.peeks, area.hidden()),
        barred=[Barred(command.verb, list(command.args), reason) for command, reason in reasons if reason],
        totals=Totals(
            run.kills, run.bosses, run.rooms, run.xp_gained, run.currency_gained, to_number(run.best_hit)
        ),
        ending=Ending(run.doom is None, run.doom) if run.stage == OVER else None,
    )


def _room(area: Area, room: int) -> RoomView:
    state: Literal["revealed", "entered", "cleared", "evaded"] = "entered" if room == area.at else "revealed"
    if area.cleared >> room & 1:
        state = "evaded" if area.evaded >> room & 1 else "cleared"
    card = area.card(room)
    return RoomView(room, card and card.id, state)


def _hero(run: Run) -> HeroView:
    hero = run.hero
    return HeroView(
        character=hero.character.id,
        hp=to_number(hero.hp),
        max_hp=to_number(hero.max_hp),
        armor=to_number(run.armor(hero)),
        xp=hero.xp,
        level=run.rulebook.level_at(hero.xp) + 1,
        dice=run.dice_count(),
        supply=hero.supply,
        currency=hero.currency,
        bag=[item.id for item in hero.bag],
        statuses=hero.holdings(),
        skills=[SkillView(skill.id, bool(hero.ready >> skill.slot & 1)) for skill in hero.character.skills],
        blind=run.is_blind(),
    )


def _forecasts(run: Run) -> list[RoomForecast]:
    area = run.area
    open_rooms = [room for room in range(EXIT) if area.shows(room) and not area.cleared >> room & 1]
    cards = {room: area.cards[room] for room in open_rooms if area.cards[room].passed}
    passed = passing(run) if any(card.is_check for card in cards.values()) else 1.0
    return [
        RoomForecast(
            room,
            Odds(
                round(passed, 4) if card.is_check else None,
                [
                    OutcomeOdds(outcome.id, round(chance, 4))
                    for outcome, chance in chances(run, card, passed if card.is_check else 1.0)
                ],
            ),
        )
        for room, card in cards.items()
    ]
