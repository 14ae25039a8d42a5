"""Party's battles: aiming, joint skills, each way of playing, skirmishes and replays."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import Party, mod
from tests.browser.player import PHONE
from tests.serving import Server

OFF_SCREEN = """() => [...document.querySelectorAll(
    ".combat-unit, .stock-skill, .stock-switch, .stock-turn-order li, .primary")]
    .filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).map((each) => each.textContent)"""


def test_an_area_is_previewed_and_a_joint_skill_takes_both_turns(visit):
    player = visit()
    party, page = Party(player), player.page
    party.first_battle()
    party.skill("Defend").click()
    player.button("Use").click()
    expect(party.actor).to_have_text("Wren")
    party.skill("Ember Waltz").hover()
    expect(page.get_by_role("tooltip").locator(".combat-trait strong")).to_have_text(["Ember Waltz", "Burn"])
    party.skill("Ember Waltz").click()
    expect(party.card("Cinder")).to_contain_text("Joint")
    party.card("Vesper").hover()
    expect(party.area).to_have_text(["Gault", "Vesper"])
    party.card("Mora").hover()
    expect(party.area).to_have_text(["Mora", "Hemlock", "Tallow"])
    expect(party.card("Tallow").locator(".combat-omen")).to_contain_text(re.compile(r"−\d+"))
    party.card("Mora").click()
    expect(player.log).to_contain_text("Wren + Cinder: Ember Waltz")
    expect(page.locator(".stock-turn-order li", has_text="Cinder")).to_have_attribute("data-due", "false")


def test_the_keyboard_alone_goes_from_a_scene_to_a_turn(visit):
    player = visit(speed="fast")
    party, keys = Party(player), player.page.keyboard
    party.open_campaign()
    keys.press("Enter")
    expect(party.scene).to_contain_text("This lantern")
    keys.press("s")
    expect(party.muster).to_be_visible()
    keys.press("f")
    expect(party.actor).to_have_text("Sable")
    for key, target in [("4", "Gault"), ("ArrowDown", "Mora"), ("ArrowRight", "Hemlock")]:
        keys.press(key)
        expect(party.area).to_have_text([target])
    keys.press("Enter")
    expect(player.log).to_contain_text("Sable: Hush → Hemlock")
    keys.press("a")
    expect(party.deeds.nth(1)).to_contain_text("Wren")
    keys.press("a")
    expect(party.actor).to_be_visible()


def test_on_a_phone_everything_fits_and_a_first_tap_only_previews(visit):
    player = visit(**PHONE)
    party, page = Party(player), player.page
    party.open_campaign()
    party.skip_scenes()
    assert page.evaluate(OFF_SCREEN) == []
    party.card("Pip").tap()
    party.card("Wren").tap()
    expect(party.slot(0, 0)).to_contain_text("Pip")
    party.fight()
    party.skill("Hush").tap()
    party.card("Mora").tap()
    expect(party.card("Mora").locator(".combat-omen")).to_be_visible()
    expect(party.deeds).to_have_count(0)
    assert page.evaluate(OFF_SCREEN) == []
    party.card("Mora").tap()
    expect(player.log).to_contain_text("Sable: Hush → Mora")


def set_up_duel(player, first: str, second: str) -> Party:
    """Wren, at a factor of 2.5, against a wolf."""
    party, page = Party(player), player.page
    party.open("Skirmish")
    for side in (0, 1):
        player.button("Clear").nth(side).click()
    expect(player.button("Each side needs")).to_be_disabled()
    for side, name in [(1, "Dusk Wolf"), (0, "Wren")]:
        party.slot(side, 5).click()
        page.locator(".party-roster").get_by_role("button", name=name).click()
    page.get_by_label("Factor").fill("2.5")
    player.choose("First side", first)
    player.choose("Second side", second)
    player.button("Start").click()
    return party


def test_a_factor_is_read_with_either_decimal_mark_and_brought_within_range(visit):
    player = visit()
    Party(player).open("Skirmish")
    factor = player.page.get_by_label("Factor")
    for typed, kept in (("5000", "1000"), ("-1", "0.01"), ("0,3", "0.3"), ("lots", "0.3")):
        factor.fill(typed)
        factor.blur()
        expect(factor).to_have_value(kept)


def test_two_people_share_a_skirmish_and_a_cooling_skill_says_why_not(visit):
    player = visit()
    party = set_up_duel(player, "Person", "Person")
    expect(party.slot(0, 5).locator(".party-factor")).to_have_text("×2.5")
    expect(party.actor).to_have_text("Wren")
    party.skill("Defend").dblclick()
    expect(party.actor).to_have_text("Dusk Wolf")
    party.skill("Maul").click()
    party.card("Wren").click()
    expect(party.actor).to_have_text("Wren")
    party.skill("Defend").dblclick()
    party.skill("Maul").click()
    expect(party.skill("Maul")).to_contain_text("Wait 1")
    expect(player.page.locator(".stock-briefing")).to_contain_text("Cooling down")
    expect(party.marks).to_have_count(0)


def test_bots_are_watched_replayed_and_a_tampered_replay_is_called_damaged(visit):
    player = visit()
    party, page = set_up_duel(player, "Normal bot", "Easy bot"), player.page
    expect(player.result).to_contain_text("Normal bot wins")
    with page.expect_download() as download:
        player.button("Save replay").click()
    saved = download.value.path().read_text()
    player.link("Watch again").click()
    expect(page.locator(".transport output")).to_contain_text("Normal bot wins")
    expect(party.card("Dusk Wolf")).to_contain_text("Fallen")
    player.link("Home").click()
    for field, value in [("unit", 99), ("ability", "nothing")]:
        replay = json.loads(saved)
        events = (event for step in replay["steps"] for event in step["events"])
        next(event for event in events if event["type"] == "action")[field] = value
        file = {"name": "odd.json", "mimeType": "application/json", "buffer": json.dumps(replay).encode()}
        page.get_by_label("Open a replay file").set_input_files(file)
        expect(page.get_by_role("alert")).to_contain_text("This replay is damaged")
        player.link("Home").click()


def test_an_order_waits_for_a_server_that_comes_back_without_the_pack(visit, tmp_path):
    arguments = mod(tmp_path, battles="id,enemy\nechoes,golem@0.01\n")
    with Server(tmp_path, arguments=arguments) as server:
        player = visit(server)
        party, page = Party(player), player.page
        party.open("Single battle")
        player.button("Echoes in the Yard").click()
        expect(party.actor).to_be_visible()
        server.kill()
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        player.button("Use").click()
        expect(page.get_by_text("Orders can't go through yet")).to_be_visible()
        del server.command[-len(arguments) :]
        server.start()
        player.button("Play again").click()
        expect(page.get_by_role("alert")).to_contain_text("no longer offers the pack")


@pytest.mark.parametrize(
    ("locale", "auto", "codex"), [("zh-CN", "自动战斗", "图鉴"), ("zh-TW", "自動戰鬥", "圖鑑")]
)
def test_every_screen_is_in_the_browsers_language(visit, locale, auto, codex):
    player = visit(locale=locale)
    party, page = Party(player), player.page

    def expect_no_english():
        expect(page.locator("#app")).not_to_contain_text(re.compile("(?<!E)(?<!En)[a-z]{3}"))

    party.open_campaign()
    expect_no_english()
    party.skip_scenes()
    expect_no_english()
    party.fight()
    party.marks.first.click()
    expect(party.deeds).not_to_have_count(0)
    expect(party.auto).to_contain_text(auto)
    player.button(codex).click()
    for tab in range(4):
        page.get_by_role("dialog").get_by_role("radio").nth(tab).check()
        expect_no_english()
