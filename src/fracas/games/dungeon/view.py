"""What the player sees of a run. Rooms that are not revealed have no part in it."""

from dataclasses import field
from typing import Literal

from fracas.combat.actions import uses_left
from fracas.combat.events import Cause
from fracas.combat.view import SceneView, Vitals, own_numbers, show
from fracas.games.dungeon.events import FoeView, ThrowView
from fracas.games.dungeon.rules.actions import outcome_of
from fracas.games.dungeon.rules.area import EXIT, Area
from fracas.games.dungeon.rules.fight import foe_view, throw_view
from fracas.games.dungeon.rules.lineup import Lineup
from fracas.games.dungeon.rules.moves import objection, offered
from fracas.games.dungeon.rules.odds import chances, passing
from fracas.games.dungeon.rules.run import Run, Stage
from fracas.kernel.fixed import to_number
from fracas.kernel.records import SPARSE, Record


class RoomView(Record):
    """`at` counts 0 to 8 along the rows. `event` is None for an empty exit."""

    at: int
    event: str | None
    state: Literal["revealed", "entered", "cleared", "evaded"]


class SkillView(Record):
    """One that is limited has `uses` left."""

    id: str
    ready: bool
    uses: int | None = field(default=None, kw_only=True, metadata=SPARSE)


class HeroView(Vitals):
    """Unit 0. `level` counts from 1, and `dice` is how many the next roll will have."""

    character: str
    armor: float
    xp: int
    level: int
    dice: int
    supply: int
    currency: int
    bag: list[str]
    skills: list[SkillView]
    blind: bool


class OutcomeOdds(Record):
    outcome: str
    chance: float


class Odds(Record):
    """An event's odds before any shift of the event die. `passing` is None if there is no check."""

    passing: float | None
    outcomes: list[OutcomeOdds]


class RoomForecast(Record):
    """The odds of a revealed room's event, as the hero is now."""

    at: int
    odds: Odds


class Barred(Record):
    """A command that the screen would offer, and the code of the reason that it can't be sent now."""

    verb: str
    args: list[int | str]
    reason: str


class Totals(Record):
    """`best_hit` is the most damage in one blow."""

    kills: int
    bosses: int
    rooms: int
    xp: int
    currency: int
    best_hit: float


class Ending(Record):
    """`cause` is the row that killed the hero, or the table "rules" with the id "hunger" or "abandon"."""

    won: bool
    cause: Cause | None


class DungeonView(SceneView):
    """`floor` and `area` count from 1. `rooms` leaves out those not yet revealed.

    By `stage`, the commands that carry a run on are: move: `move right|down`. fight: `roll`, or a combat
    skill. strike: `crit DIE`, `feat DIE xp|hp`, `strike`. event: `roll`. outcome: `shift -1|1`, `accept`.
    offer: `choose OFFER`, `leave`. shop: `buy WARE`, `sell WARE`, `leave`. exit: `descend`.
    Beside those: `use ITEM`, `drop ITEM`, `skill SKILL [ITEM]`, `peek ROOM` while `peeks` are left, and
    `abandon`, which is always open and never listed.

    While a consumable is `found` with no room for it, the run waits for `swap ITEM` or `pass`.
    `outcome` is the row that `accept` would bring, if any.
    """

    stage: Stage
    floor: int
    area: int
    at: int
    rooms: list[RoomView]
    hero: HeroView
    foe: FoeView | None
    throw: ThrowView | None
    outcome: str | None
    forecasts: list[RoomForecast]
    found: str | None
    peeks: int
    barred: list[Barred]
    totals: Totals
    ending: Ending | None


def view(lineup: Lineup, run: Run) -> DungeonView:
    area, throw = run.area, run.throw
    outcome = outcome_of(run.card(), throw) if throw and run.stage is Stage.ACCEPTING else None
    reasons = [(move.command, objection(run, move)) for move in offered(lineup, run)]
    return DungeonView(
        stage=run.stage,
        floor=run.floor + 1,
        area=run.area_number + 1,
        at=area.at,
        rooms=[_room(area, room) for room in range(EXIT + 1) if area.shows(room)],
        hero=_hero(run),
        foe=run.foe and foe_view(run, run.foe),
        throw=throw and throw_view(run, throw),
        outcome=outcome.id if outcome else None,
        forecasts=_forecasts(run),
        found=run.found[0].id if run.found else None,
        peeks=min(run.peeks, area.hidden()),
        barred=[Barred(command.verb, list(command.args), reason) for command, reason in reasons if reason],
        field=run.field(),
        totals=show(Totals, run, xp=run.xp_gained, currency=run.currency_gained),
        ending=Ending(run.doom is None, run.doom) if run.stage is Stage.OVER else None,
    )


def _room(area: Area, room: int) -> RoomView:
    state: Literal["revealed", "entered", "cleared", "evaded"] = "entered" if room == area.at else "revealed"
    if area.cleared >> room & 1:
        state = "evaded" if area.evaded >> room & 1 else "cleared"
    card = area.card(room)
    return RoomView(room, card.id if card else None, state)


def _hero(run: Run) -> HeroView:
    hero = run.hero
    return show(
        HeroView,
        hero,
        armor=to_number(run.armor(hero)),
        level=run.settings.level_at(hero.xp).index + 1,
        dice=run.dice_count(),
        skills=[
            SkillView(skill.id, bool(hero.ready >> skill.slot & 1), uses=uses_left(hero, skill))
            for skill in hero.character.skills()
        ],
        blind=run.is_blind(),
        stats=own_numbers(run, hero),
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
