"""What a seat sees of a battle. Any game whose `view_type` is this gets the stock battle screen."""

from dataclasses import field, replace
from typing import Literal, cast

from fracas.combat.actions import uses_left
from fracas.combat.battle.events import CardMoved
from fracas.combat.battle.rules.battle import BETWEEN, Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD, GONE
from fracas.combat.battle.rules.moves import Move, area, casters_of, readiness
from fracas.combat.battle.rules.stats import SPEED, STUNNED
from fracas.combat.battle.run.records import RunView
from fracas.combat.battle.tables import Seen, Zone
from fracas.combat.outcomes import Forecast
from fracas.combat.view import SceneView, UnitView, own_numbers, show
from fracas.kernel.event import Event
from fracas.kernel.fixed import to_number
from fracas.kernel.records import SPARSE, Record

Readiness = Literal[
    "ready",
    "silenced",
    "cooling",
    "mp",
    "partners",
    "dormant",
    "spent",
    "unaffordable",
    "unplayable",
    "aimless",
]
Question = Literal["nothing", "start", "turn", "side", "plan", "replacement", "cut_in"]


class SkillView(Record):
    """`wait` is the turns of cooldown left. "partners" means that the other casters can't join.

    A dormant skill's `when` condition is false just now. One that is limited has `uses` left.
    """

    id: str
    state: Readiness
    wait: int
    uses: int | None = field(default=None, kw_only=True, metadata=SPARSE)


class Plan(Record):
    """A skill that a unit is to use, with its `target` if it is aimed."""

    skill: str
    target: int | None


class BattleUnit(UnitView):
    """`kind` is the id of its entry in the codex, and `zone` is None once it has left for good.

    It is `due` until it has had its turn in this phase. `plan` is its intent, or the seat's own secret
    choice. `picked` marks the seat's own choice of a replacement.
    """

    kind: str
    alive: bool
    zone: str | None
    slot: int
    mp: float
    max_mp: float
    speed: float
    due: bool
    stunned: bool
    picked: bool
    plan: Plan | None
    skills: list[SkillView]


class Pile(Record):
    """One side's zone of cards. `cards` is None if the seat can't see them, and sorted unless
    `is_ordered`.
    """

    side: int
    zone: str
    count: int
    cards: list[str] | None
    is_ordered: bool


class Use(Record):
    """A unit's use of a skill or a card on an `area`. `target` is the unit to pick, if it is aimed."""

    unit: int
    skill: str
    target: int | None
    area: list[int]
    partners: list[int]


class Threat(Record):
    """What a rival's shown intent would do just now. An empty draft's `outcomes` lists these."""

    unit: int
    skill: str
    forecast: Forecast


class BattleView(SceneView):
    """A unit's number is its place in `units`. `moves` has what the seat's `use` choices do, in their order.

    The battle is `asking` for a decision about the units that are `asked`. `order` is that of the turns.
    """

    round: int
    last_round: int
    phase: str | None
    asking: Question
    asked: list[int]
    order: list[int]
    units: list[BattleUnit]
    piles: list[Pile]
    moves: list[Use]
    run: RunView | None = field(default=None, kw_only=True, metadata=SPARSE)


def view(battle: Battle, moves: list[Move], is_over: bool, seat: int | None) -> BattleView:
    lineup, asking = battle.lineup, Asking.NOTHING if is_over else battle.asking
    has_units = asking not in (Asking.NOTHING, Asking.START, Asking.REPLACEMENT)
    in_play = {each.number for each in battle.fighters if each.alive and each.zone == FIELD}
    return BattleView(
        field=battle.field(),
        round=battle.round,
        last_round=lineup.settings.rounds,
        phase=None if battle.phase == BETWEEN else lineup.phases[battle.phase].id,
        asking=asking.value,
        asked=[*battle.asked] if has_units else [],
        order=[] if asking is Asking.PLAN else [number for number in battle.order if number in in_play],
        units=[_unit(battle, fighter, seat) for fighter in battle.fighters],
        piles=[_pile(battle, side, zone, seat) for side in (0, 1) for zone in lineup.card_zones],
        moves=[use_view(battle, move) for move in moves],
    )


def skill_views(battle: Battle, fighter: Fighter) -> list[SkillView]:
    return [
        SkillView(
            skill.id,
            cast(Readiness, readiness(battle, fighter, skill, at)),
            fighter.cooldowns.waits[at],
            uses=uses_left(fighter, skill),
        )
        for at, skill in enumerate(fighter.sheet.skills)
    ]


def use_view(battle: Battle, move: Move) -> Use:
    partners = [each.number for each in casters_of(battle, move.actor, move.skill)[1:]]
    target = move.target.number if move.skill.aimed else None
    return Use(
        move.actor.number, move.skill.id, target, [each.number for each in area(battle, move)], partners
    )


def _unit(battle: Battle, fighter: Fighter, seat: int | None) -> BattleUnit:
    plan = fighter.plan if fighter.shows or fighter.side == seat else None
    return show(
        BattleUnit,
        fighter,
        kind=fighter.sheet.kind.id,
        zone=None if fighter.zone == GONE else battle.lineup.zones[fighter.zone].id,
        speed=to_number(battle.real(fighter, SPEED)),
        due=fighter.due and fighter.alive,
        stunned=battle.has(fighter, STUNNED),
        picked=fighter.is_picked and fighter.side == seat,
        plan=plan and Plan(plan.id, fighter.aim if plan.aimed else None),
        stats=own_numbers(battle, fighter),
        skills=skill_views(battle, fighter),
    )


def _pile(battle: Battle, side: int, zone: Zone, seat: int | None) -> Pile:
    cards, is_ordered = [card.skill.id for card in battle.pile(side, zone)], zone.seen is not Seen.NOBODY
    if side != seat and zone.seen is not Seen.EVERYONE:
        return Pile(side, zone.id, len(cards), None, False)
    return Pile(side, zone.id, len(cards), cards if is_ordered else sorted(cards), is_ordered)


def reveal_card(zones: list[Zone], event: Event, seat: int | None) -> Event:
    """Anyone sees a card that is played, or that comes from or goes to an open zone."""
    if not isinstance(event, CardMoved) or event.to is None:
        return event
    open_zones = [zone.id for zone in zones if zone.seen is Seen.EVERYONE]
    is_seen = any(spot.side == seat or spot.zone in open_zones for spot in (event.source, event.to) if spot)
    return event if is_seen else replace(event, card=None)
