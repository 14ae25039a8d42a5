"""Each mode, and each way of filling the seats."""

import re

from playwright.sync_api import expect


def test_the_shop_keeps_a_basket_until_the_fleet_sails(visit):
    player = visit()
    page = player.page
    player.set_up("Advanced")
    page.get_by_label("Side B's money").fill("1")
    expect(player.button("Start")).to_be_disabled()
    page.get_by_label("Side B's money").fill("10")
    page.get_by_text("Banned ships").click()
    page.locator(".ships-tile").nth(2).click()
    banned = page.locator(".ships-tile strong").nth(2).inner_text()
    player.button("Start").click()

    expect(player.button("Set sail")).to_be_disabled()
    expect(player.tile(banned)).to_have_count(0)
    dear, cheap = page.locator(".ships-tile").nth(0), page.locator(".ships-tile").nth(1)
    dear.click()
    cheap.click()
    expect(page.locator(".ships-purse")).to_have_text("2 of 8 left")
    expect(dear).to_be_disabled()
    page.reload()
    player.button("Remove").first.click()
    expect(page.locator(".ships-purse")).to_have_text("6 of 8 left")
    player.button("Set sail").click()
    expect(page.get_by_role("region", name="You").locator(".ships-ship")).to_have_count(1)
    player.give_order()


def test_two_people_shop_and_fight_at_one_screen(visit):
    player = visit()
    player.set_up("Advanced", second="Person")
    player.button("Start").click()
    for name in ["Player 1", "Player 2"]:
        expect(player.page.get_by_role("heading", name=f"{name}: buy your fleet")).to_be_visible()
        expect(player.button("Remove")).to_have_count(0)
        player.tile("Galleon").click()
        player.button("Set sail").click()
    for name in ["Player 1", "Player 2", "Player 1"]:
        expect(player.page.get_by_role("status")).to_have_text(f"{name}'s turn")
        player.give_order()
        player.fire()


def test_bots_are_watched_paused_and_finish(visit):
    player = visit(speed="normal")
    player.set_up("Battle", first="Normal bot")
    player.button("Start").click()
    player.button("Pause").click()
    expect(player.page.get_by_text("Paused")).to_be_visible()
    player.button("Settings").click()
    player.choose("Animation speed", "Skip")
    player.button("Close").click()
    player.button("Play").click()
    expect(player.result).to_contain_text(re.compile("wins|Draw"))
    address = player.page.url
    player.button("Play again").click()
    expect(player.page).not_to_have_url(address)


def test_the_boss_and_a_random_fleet_take_their_turns(visit):
    for mode in ["Boss", "Random"]:
        player = visit()
        player.set_up(mode)
        player.button("Start").click()
        expect(player.dock).to_be_visible()
        player.auto_turn()
        expect(player.log).to_contain_text("Round 2")


def test_the_owner_runs_scenarios_and_watches_one(visit, tmp_path):
    player = visit(owner=True)
    player.link("Test").click()
    assert "owner" not in player.page.url
    with player.page.expect_download() as download:
        player.button("Save the sample").click()
    header, first_row, *_ = download.value.path().read_text(encoding="utf-8").splitlines()
    (tmp_path / "mine.csv").write_text(f"{header}\n{first_row}\n", encoding="utf-8")
    player.page.get_by_label("Open .csv").set_input_files(tmp_path / "mine.csv")
    expect(player.page.locator(".ships-scenario")).to_contain_text("%")
    player.button("Watch a game").click()
    expect(player.log).to_contain_text("Round 1")


def test_a_guest_is_told_why_scenarios_will_not_run(visit):
    player = visit()
    player.link("Test").click()
    player.button("Run the sample").click()
    expect(player.page.get_by_role("alert")).to_contain_text("Open the link that the server printed")
