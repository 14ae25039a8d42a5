"""A bad command is refused with its reason, and costs nothing."""

import pytest

from tests.games.dungeon.scenes import BOMB, CHARM, CURE, POTION, STUN, befall, dungeon, scene


@pytest.mark.parametrize("way", ["left", "up"])
def test_a_move_left_or_up(way):
    scene(at=4).send("leave").refuses(f"move {way}", "wrong_way")


@pytest.mark.parametrize(("at", "way"), [(2, "right"), (6, "down")])
def test_a_move_off_the_grid(at, way):
    scene(at=at).send("leave").refuses(f"move {way}", "wall")


@pytest.mark.parametrize("command", ["descend", "leave", "strike", "accept", "buy salve", "pass"])
def test_a_command_of_another_stage(command):
    scene("brawl").refuses(command, "wrong_time")


def test_a_move_out_of_an_unresolved_room():
    scene("brawl").refuses("move right", "unresolved")


def test_a_second_roll():
    scene("brawl").roll(0).refuses("roll", "wrong_time")
    scene("snare").roll(0).refuses("roll", "wrong_time")


@pytest.mark.parametrize("pay", ["xp", "hp"])
def test_a_second_feat_on_one_die(pay):
    scene("brawl", xp=3).roll(0).feat(0, "xp", 2).refuses(f"feat 0 {pay}", "no_feat_left")


def test_a_feat_without_the_xp():
    scene("brawl").roll(0).refuses("feat 0 xp", "cant_pay")


def test_a_feat_with_the_last_hp():
    scene("brawl", hp=2).roll(0).refuses("feat 0 hp", "last_hp")


def test_a_crit_on_less_than_a_6():
    scene("brawl").roll(5).refuses("crit 0", "no_crit")


@pytest.mark.parametrize(
    "command", ["feat -1 hp", "feat 0 supply", "feat 0", "feat hp 0", "crit", "strike 1", "dance"]
)
def test_a_malformed_command(command):
    scene("brawl").roll(6).refuses(command, "unknown")


@pytest.mark.parametrize("command", ["feat 1 hp", "crit 1"])
def test_a_reroll_of_a_die_that_is_not_there(command):
    scene("brawl").roll(6).refuses(command, "no_die")


@pytest.mark.parametrize(("event", "by", "reason"), [(6, 1, "edge"), (1, -1, "edge"), (3, 2, "unknown")])
def test_a_shift_too_far(event, by, reason):
    scene("snare").roll(5, event=event).refuses(f"shift {by}", reason)


def test_a_second_shift():
    scene("snare").roll(5, event=3).send("shift 1").refuses("shift -1", "closed")


def test_a_shift_without_the_money():
    scene("wheel", currency=1).roll(event=3).refuses("shift 1", "cant_pay")


def test_a_purchase_without_the_money():
    scene("stall", currency=3).refuses("buy mail", "cant_pay")


@pytest.mark.parametrize(("bag", "reason"), [([BOMB], "duplicate"), ([STUN, CURE], "bag_full")])
def test_a_purchase_that_the_bag_cant_take(bag, reason):
    scene("stall", bag=bag).refuses("buy bomb", reason)


@pytest.mark.parametrize(("ware", "hero"), [("salve", {"hp": 30}), ("mail", {"armor": 5}), ("tonic", {})])
def test_a_purchase_that_would_change_nothing(ware, hero):
    scene("stall", **hero).refuses(f"buy {ware}", "no_effect")


def test_a_purchase_of_what_another_shop_sells():
    pack = dungeon(events=[{"id": "smithy", "type": "event_shop", "weight": 0, "wares": "mail"}])
    scene("smithy", pack).refuses("buy salve", "closed")


@pytest.mark.parametrize(
    ("ware", "reason"), [("mail", "cant_pay"), ("bomb", "not_held"), ("salve", "unknown")]
)
def test_a_sale_of_what_the_hero_lacks(ware, reason):
    scene("stall").refuses(f"sell {ware}", reason)


def test_a_conversion_without_its_cost():
    scene("nook", supply=0).refuses("choose barter", "cant_pay")


def test_a_conversion_for_the_last_hp():
    scene("nook", dungeon(offers=[{"id": "barter", "cost": "pay(hp, 3)"}]), hp=3).refuses(
        "choose barter", "last_hp"
    )


def test_an_offer_of_another_event():
    scene("nook").refuses("choose nap", "closed")


def test_a_skill_on_cooldown():
    scene("brawl").roll(3, by="skill double_strike").send("strike").refuses("skill double_strike", "cooldown")
    scene(spent=["foresight"]).refuses("skill foresight", "cooldown")


def test_a_combat_skill_outside_a_fight_or_after_the_roll():
    scene("snare").refuses("skill double_strike", "wrong_time")
    scene("brawl").roll(3).refuses("skill double_strike", "wrong_time")


def test_an_exploring_skill_once_a_fight_has_begun():
    scene("brawl").attack(3).refuses("skill foresight", "too_late")


def test_another_characters_skill():
    scene("brawl").refuses("skill evade", "unknown command")


@pytest.mark.parametrize("pick", ["", POTION])
def test_elemental_burst_without_an_attack_consumable(pick):
    pack = dungeon(characters=[{"id": "hero", "combat_skill": "elemental_burst"}])
    scene("brawl", pack).refuses(f"skill elemental_burst {pick}", "unknown command")


def test_a_peek_without_foresight():
    scene().refuses("peek 4", "no_peeks")


@pytest.mark.parametrize(("room", "reason"), [(0, "not_hidden"), (9, "unknown"), (-1, "unknown")])
def test_a_peek_at_no_hidden_room(room, reason):
    scene().send("skill foresight").refuses(f"peek {room}", reason)


@pytest.mark.parametrize("verb", ["use", "drop"])
def test_a_consumable_that_is_not_held(verb):
    scene("brawl").refuses(f"{verb} {BOMB}", "not_held")


@pytest.mark.parametrize(
    ("room", "item"), [("snare", BOMB), ("stall", STUN), ("brawl", CHARM), ("wheel", CHARM)]
)
def test_a_consumable_at_the_wrong_time(room, item):
    scene(room, bag=[item]).refuses(f"use {item}", "wrong_time")


def test_def_c_after_the_roll():
    scene("snare", bag=[CHARM]).roll(0).refuses(f"use {CHARM}", "wrong_time")


@pytest.mark.parametrize("item", [POTION, CURE])
def test_a_consumable_that_would_change_nothing(item):
    scene(hp=30, bag=[item]).refuses(f"use {item}", "no_effect")


def test_a_move_while_a_find_waits():
    befall(f"find({CURE})", bag=[BOMB, STUN]).refuses("move right", "found_first")


def test_a_swap_for_two_of_a_kind():
    befall(f"find({BOMB})", bag=[BOMB, STUN]).refuses(f"swap {STUN}", "duplicate")


def test_anything_once_the_run_is_over():
    scene().send("abandon").refuses("abandon", "over")
