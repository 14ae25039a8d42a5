"""How cards are dealt, moved and shuffled."""

from __future__ import annotations

from typing import Final

from fracas.combat.battle.events import CardMoved, NoRoom, Shuffled, Spot
from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.tables import Seen, Skill, Zone
from fracas.combat.events import Cause
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

# The cards that a side can have in all.
MOST_HELD_CARDS: Final = 1000
# In place of a place in a zone: the last, or for a unit wherever there is room.
ANYWHERE: Final = -1


def deal(battle: Battle) -> None:
    """Each side's cards begin in its first zone of cards, shuffled if nobody sees that."""
    lineup = battle.lineup
    if lineup.card_zones:
        battle.piles = [[] for _ in range(2 * len(lineup.zones))]
        zone = lineup.card_zones[0]
        for side in range(2):
            battle.piles[2 * zone.index + side] = cards = lineup.decks[side].copy()
            if zone.seen is Seen.NOBODY:
                shuffle(cards, battle.rng)


def shuffle(cards: list[Card], rng: Rng) -> None:
    for at in range(i64(1), i64(len(cards))):
        other = rng.below(at + 1)
        cards[at], cards[other] = cards[other], cards[at]


def shuffle_zone(battle: Battle, side: i64, zone: Zone, cause: Cause) -> None:
    cards = battle.pile(side, zone)
    battle.fuel -= len(cards) >> 3
    shuffle(cards, battle.rng)
    if battle.events is not None and cards:
        battle.events.append(Shuffled(side, zone.id, cause))


def move_card(battle: Battle, card: Card, side: i64, zone: Zone, place: i64, cause: Cause) -> None:
    """One that finds no room stays where it is."""
    for source in battle.lineup.card_zones:
        for owner in range(i64(2)):
            cards = battle.pile(owner, source)
            at = _place_of(card, cards)
            if at >= 0:
                del cards[at]
                spot = None if battle.events is None else Spot(owner, source.id)
                if not put_card(battle, card, side, zone, place, cause, spot):
                    cards.insert(at, card)
                return


def make_card(battle: Battle, skill: Skill, side: i64, zone: Zone, place: i64, cause: Cause) -> None:
    count: i64 = 0
    for each in battle.lineup.card_zones:
        count += len(battle.pile(side, each))
    if count >= MOST_HELD_CARDS:
        battle.halt("cards", MOST_HELD_CARDS, [cause])
    else:
        put_card(battle, Card(skill), side, zone, place, cause, None)


def put_card(
    battle: Battle, card: Card, side: i64, zone: Zone, place: i64, cause: Cause, source: Spot | None
) -> bool:
    """For a card that is in no zone. False if there is no room for it."""
    cards = battle.pile(side, zone)
    if zone.size and len(cards) >= zone.size:
        if zone.overflow is not None:
            return put_card(battle, card, side, zone.overflow, ANYWHERE, cause, source)
        report_full(battle, side, zone, cause)
        return False
    if 0 <= place < len(cards):
        cards.insert(place, card)
    else:
        cards.append(card)
    if battle.events is not None:
        battle.events.append(CardMoved(card.skill.id, source, Spot(side, zone.id), cause))
    return True


def take_to_play(battle: Battle, card: Card, side: i64) -> Zone:
    """Takes a card out of the zone that it is played from. Returns where it will go."""
    for hand in battle.lineup.hands:
        at = _place_of(card, battle.pile(side, hand))
        if at >= 0 and hand.played is not None:
            del battle.pile(side, hand)[at]
            if battle.events is not None:
                battle.events.append(CardMoved(card.skill.id, Spot(side, hand.id), None, card.skill.cause))
            return card.skill.goes or hand.played
    raise AssertionError("only a card in hand is played")


def report_full(battle: Battle, side: i64, zone: Zone, cause: Cause) -> None:
    if battle.events is not None:
        battle.events.append(NoRoom(side, zone.id, cause))
    if not zone.may_fill:
        battle.halt("full", zone.size, [cause, zone.cause])


def _place_of(card: Card, cards: list[Card]) -> i64:
    for at in range(i64(len(cards))):
        if cards[at] is card:
            return at
    return -1


def redeal(battle: Battle, seat: i64, rng: Rng) -> None:
    """Replaces all that a seat can't know of the cards with a guess, which owes nothing to how they lay."""
    zones = battle.lineup.card_zones
    for zone in zones:
        if zone.seen is Seen.NOBODY:
            _mix([battle.pile(seat, zone)], rng)
    _mix([battle.pile(1 - seat, zone) for zone in zones if zone.seen is not Seen.EVERYONE], rng)


def _mix(piles: list[list[Card]], rng: Rng) -> None:
    cards = sorted([card for pile in piles for card in pile], key=lambda card: int(card.skill.index))
    shuffle(cards, rng)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
