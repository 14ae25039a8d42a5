"""Every template conforms, and hidden things stay hidden from seats, spectators and bots."""

import json

import pytest

import fracas
from fracas.bots.roster import seat_bot
from fracas.conformance import CHECKS, Subject
from fracas.kernel.rng import stream
from tests.games.battle.games import game, send, template

DUEL_OF_CARDS = {
    "zones": "id|holds|seen|played\npile|cards|nobody\nhand|cards|owner|heap\nheap|cards",
    "phases": "id|turns|effect\nactions|secret|move(first(pile), hand)",
    "units": "id|cards\nhero|3 axe, 3 bow, 3 club\nrat|3 axe, 3 bow, 3 club",
    "skills": "id|effect\naxe|damage(3)\nbow|damage(2)\nclub|damage(1); move(bow, pile)",
    "ai": "id|when|skill|priority\npeek|first(hand(rival)) == axe|poke|1\nusual",
}
HASTY = {
    "phases": "id|turns\nactions|timeline",
    "stats": "id|kind|max|triggers\nvim|pool|2|on(hurt, gain(vim, 1))",
    "units": "id|speed|skills\nhero|130|burst call\nrat|90|burst call",
    "skills": "id|cost|cuts_in|uses|effect\nburst|vim 2|yes||damage(2); advance(50%, self)\n"
    "call|||1|summon(rat); extra_turn",
}
SUBJECTS = {
    "monsters": lambda: Subject(
        "battle", {"first": "gale_hawk,tide_otter", "second": "cinder_fox,spark_wisp"}, template("monsters")
    ),
    "deck": lambda: Subject("battle", {"first": "frenzy", "second": "nest"}, template("deck")),
    "line": lambda: Subject("battle", None, template("line")),
    "cards in secret": lambda: Subject("battle", None, game(**DUEL_OF_CARDS)),
    "timeline": lambda: Subject("battle", None, game(**HASTY)),
}


@pytest.mark.parametrize("name", SUBJECTS)
def test_it_conforms(name):
    subject = SUBJECTS[name]()
    for check in CHECKS:
        check(subject)


def seen(match, events, seat):
    """All that a seat is sent."""
    shown = [each.to_json() for each in match.visible(events, seat)]
    return json.dumps(
        [match.view(seat), shown, match.waiting, [] if seat is None else [*map(str, match.choices(seat))]]
    )


def test_a_pending_choice_changes_nothing_that_the_rival_is_sent_or_that_its_bots_do():
    start = fracas.start(
        "battle", 5, template("monsters"), {"first": "cinder_fox,moss_toad", "second": "tide_otter"}
    )
    worlds = set()
    for choice in start.choices(0)[:3]:
        match = start.clone()
        events = match.send(0, choice)
        assert match.view(0)["units"][0]["plan"]["skill"] == choice.args[1]
        moves = [str(seat_bot(match, 1, bot).choose()) for bot in ("reference", "smart", "mcts:100")]
        imagined = match.sight(1).imagine(stream(0, "guess")).save()
        preview = match.preview(1, match.choices(1)[1:2])
        worlds.add(
            json.dumps([seen(match, events, 1), seen(match, events, None), moves, imagined, preview.outcomes])
        )
    assert len(worlds) == 1


def test_a_hand_and_the_order_of_a_pile_change_nothing_that_the_rival_is_sent_or_that_its_bots_do():
    pack, hands, worlds = game(**DUEL_OF_CARDS), set(), set()
    start = fracas.start("battle", 5, pack)
    for seed in range(6):
        match = start.clone()
        match.state.redraw(1, stream(seed, "another deal"))
        moves = [str(seat_bot(match, 1, bot).choose()) for bot in ("reference", "smart")]
        hands.add(json.dumps(match.view(0)["piles"]))
        events = match.send(0, match.choices(0)[-1])
        worlds.add(json.dumps([seen(match, events, 1), seen(match, events, None), moves]))
    assert (len(hands) > 1, len(worlds)) == (True, 1)


def test_a_drawn_card_is_told_only_to_its_owner_and_a_played_one_to_all():
    match = fracas.start("battle", 5, game(**DUEL_OF_CARDS))
    card = match.choices(0)[1]
    send(match, str(card))
    events = match.send(1, match.choices(1)[-1])

    def cards(seat):
        return [
            each.card
            for each in match.visible(events, seat)
            if each.type == "card" and each.to and each.to.zone != "pile"
        ]

    played, ours, theirs = [
        each.card for each in events if each.type == "card" and each.to and each.to.zone != "pile"
    ]
    assert played == card.args[1]
    assert (cards(0), cards(1), cards(None)) == (
        [played, ours, None],
        [played, None, theirs],
        [played, None, None],
    )


def test_the_owner_sees_what_is_in_its_draw_pile_but_not_the_order():
    views = [fracas.start("battle", seed, template("deck")).view(0)["piles"][0] for seed in range(4)]
    assert all(pile["cards"] == sorted(pile["cards"]) and len(pile["cards"]) == 7 for pile in views)
