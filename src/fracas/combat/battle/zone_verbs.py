"""The words for zones: what each holds, and the one `move` that switches, draws and summons."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.piles import ANYWHERE, make_card, move_card, shuffle_zone
from fracas.combat.battle.rules.places import move_unit, revive, summon
from fracas.combat.battle.tables import Kind, Skill, Zone
from fracas.combat.language.terms import Call, Term, tables_of
from fracas.combat.language.vocabulary import AMOUNT, TO, Among, Param, Sort
from fracas.combat.nodes import Effect, Number, Query, Selector
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.selectors import Actor
from fracas.combat.status import NOBODY
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import whole
from fracas.kernel.native import i64
from fracas.kernel.pack import Pack

_ZONES: Final = Among("zones", "zone", are_words=True)


@final
class InZone(Query):
    """What a zone's id stands for: its cards, or its living units."""

    def __init__(self, id: str, book: Rulebook, whose: Selector) -> None:
        self.zone: Zone = book.refer("zones", id)
        self.whose = whose
        self.is_own = isinstance(whose, Actor)

    def side(self, context: Context) -> i64:
        unit = None if self.is_own else self.whose.first(context)
        return context.actor.side if unit is None else unit.side

    def items(self, context: Context) -> list[object]:
        battle, zone = cast(Battle, context.scene), self.zone
        if zone.holds_cards:
            return cast("list[object]", battle.pile(self.side(context), zone))
        fighters = battle.reserve(self.side(context), zone.index)
        for fighter in fighters:
            if fighter.hp <= 0:
                return [each for each in fighters if each.hp > 0]
        return cast("list[object]", fighters)


def _holds(zone: Term | None, pack: Pack) -> tuple[str, str]:
    assert isinstance(zone, Call)
    return zone.verb.name, pack.rows("zones")[zone.verb.name]["holds"] or "units"


def _against_move(call: Call, pack: Pack) -> str | None:
    tables, (zone, holds) = tables_of(call.args[0]), _holds(call.args[1], pack)
    if tables and tables[0] not in ("skills", "units"):
        return f"these are rows of {tables[0]}; only units and cards can be moved"
    moved = "cards" if tables == ("skills",) else "units"
    return (
        None if moved == holds else f"the zone {zone} holds {holds}, and these are {moved}; name another zone"
    )


def _against_shuffle(call: Call, pack: Pack) -> str | None:
    zone, holds = _holds(call.args[0], pack)
    return None if holds == "cards" else f"the zone {zone} holds units, and only cards are shuffled"


@word(
    "move",
    Param("what", Sort.ITEMS, among=Among("skills", "skill", also=("units",))),
    Param("to", Sort.NAME, among=_ZONES),
    Param("place", Sort.NUMBER, optional=True),
    soft=True,
    objection=_against_move,
)
class Transport(Effect):
    """Moves units or cards to a zone, last or at a `place` from 1. A row's id makes a new one. A unit that is
    moved to another's slot on the field changes places with it.
    """

    what: Selector
    to: InZone
    place: Number | None

    def run(self, context: Context) -> None:
        context.did_something = True
        if self.what.is_one:
            self._move(context, self.what.item(context))
        else:
            for item in self.what.items(context).copy():
                self._move(context, item)

    def _move(self, context: Context, item: object) -> None:
        battle, zone, cause = cast(Battle, context.scene), self.to.zone, context.cause
        if item is None or not battle.burn_fuel(cause):
            return
        place: i64 = ANYWHERE
        if self.place is not None:
            place = max(whole(self.place.value(context)) - 1, 0)
        if isinstance(item, Card):
            move_card(battle, item, self.to.side(context), zone, place, cause)
        elif isinstance(item, Fighter):
            if not context.avoidable or not item.alive or battle.reaches(context, item):
                move_unit(battle, item, zone, place, cause)
        elif isinstance(item, Skill):
            make_card(battle, item, self.to.side(context), zone, place, cause)
        else:
            summon(
                battle,
                cast(Kind, item),
                self.to.side(context),
                zone,
                place,
                cast(Fighter, context.actor),
                cause,
            )


@word("shuffle", Param("zone", Sort.NAME, among=_ZONES), soft=True, rolls=True, objection=_against_shuffle)
class Shuffle(Effect):
    """Puts a zone's cards in a random order."""

    zone: InZone

    def run(self, context: Context) -> None:
        context.did_something = True
        shuffle_zone(cast(Battle, context.scene), self.zone.side(context), self.zone.zone, context.cause)


@word("revive", AMOUNT, TO, soft=True)
class Revive(Effect):
    """Brings the fallen back with this much HP, and with no statuses. In `amount`, `target` is each
    of them.
    """

    amount: Number
    to: Selector

    def run(self, context: Context) -> None:
        target, context.did_something = context.target, True
        for unit in self.to.units(context):
            if not unit.alive and context.scene.burn_fuel(context.cause):
                context.target = unit
                revive(
                    cast(Battle, context.scene),
                    cast(Fighter, unit),
                    self.amount.value(context),
                    context.cause,
                )
        context.target = target


@word("summoner", Param("whose", Sort.UNITS, "self"), soft=True)
class Summoner(Selector):
    """The unit that summoned it, if one did. `whose` defaults to `self`."""

    whose: Selector

    def units(self, context: Context) -> list[Unit]:
        fighters = cast(Battle, context.scene).fighters
        summoned = cast("list[Fighter]", self.whose.units(context))
        return [fighters[each.summoner] for each in summoned if each.summoner != NOBODY]
