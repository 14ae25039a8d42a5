"""Screens that must forget, or remember, what happened on an earlier one."""

from playwright.sync_api import expect

from tests.browser.dungeon import Dungeon
from tests.browser.party import Party
from tests.browser.player import PHONE


def test_the_second_buyer_sees_nothing_of_the_first_s_shop_and_back_keeps_the_form(visit):
    player = visit(**PHONE)
    page = player.page
    player.set_up("Advanced", "Person", "Person")
    page.get_by_label("Side B's money").fill("４０")
    player.button("Start").tap()
    expect(page.locator(".ships-lineup")).to_contain_text("Tap a ship, then Buy.")
    sheet, tiles = page.locator(".ships-showroom aside"), page.locator(".ships-tile")
    opening = sheet.text_content()
    tiles.last.tap()
    expect(sheet).not_to_have_text(opening)
    player.button("Buy").tap()
    player.button("Set sail").tap()
    expect(page.get_by_role("heading", name="Player 2: buy your fleet")).to_be_visible()
    expect(page.locator(".ships-purse")).to_have_text("40 of 40 left")
    expect(sheet).to_have_text(opening)
    expect(tiles.first).to_be_in_viewport()

    page.go_back()
    expect(page.get_by_label("Side B's money")).to_have_value("40")
    expect(page.get_by_role("group", name="Side B").get_by_role("radio", name="Person")).to_be_checked()


def test_after_a_win_the_boss_is_still_played_by_the_easy_bot(visit):
    page = visit().page
    page.evaluate("localStorage['fracas.ships.hasWon'] = true")
    for mode, bot in (("Battle", "Normal bot"), ("Boss", "Easy bot")):
        page.get_by_role("navigation").get_by_role("link", name=mode).click()
        expect(page.get_by_role("group", name="Side B").get_by_role("radio", name=bot)).to_be_checked()


def test_beginning_the_campaign_again_warns_of_the_battle_under_way_and_home_forgets_it(visit):
    player = visit()
    party, page = Party(player), player.page
    party.first_battle()
    player.link("Home").click()
    expect(page.locator(".match-row")).to_have_count(1)
    party.open_campaign()
    player.button("Begin again").click()
    expect(page.get_by_role("dialog")).to_contain_text("The battle under way will be deleted too.")
    page.get_by_role("dialog").get_by_role("button", name="Begin again").click()
    expect(party.scene).to_be_visible()
    with page.expect_response("**/api/matches*") as listed:
        player.link("Home").click()
    assert listed.value.json() == []


def test_again_on_an_older_result_offers_both_ways_past_the_run_under_way(visit):
    player = visit()
    run, page = Dungeon(player), player.page
    run.begin("0")
    older = page.url
    player.button("Pause").click()
    for _ in range(2):
        player.button("Abandon the run").click()
    run.begin("0")
    newer = page.url

    page.goto(older)
    player.button("Again").click()
    expect(player.link("Continue it instead.")).to_have_attribute("href", newer[newer.index("#") :])
    player.button("Abandon it").click()
    expect(page.locator(".dungeon-run")).to_be_visible()
    assert page.url not in (older, newer)
