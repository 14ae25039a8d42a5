"""Playing a battle: by mouse, by keyboard and by touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE


def test_a_whole_game_by_clicks_is_watched_again_saved_and_opened(visit, tmp_path):
    player = visit()
    page = player.page
    player.play()
    while not player.result.is_visible():
        while page.locator(".ships-fire").is_disabled():
            player.give_order()
        player.fire()
    expect(player.result.get_by_role("heading")).to_have_text(re.compile("Victory|Defeat|Draw"))
    expect(player.result.get_by_role("row", name="Damage dealt")).to_contain_text(re.compile(r"\d"))
    ending = page.locator(".ships-ship .stage-bar-label").all_inner_texts()
    with page.expect_download() as download:
        player.button("Save replay").click()
    assert download.value.suggested_filename.endswith(".fracas.json")
    download.value.save_as(tmp_path / "game.fracas.json")

    player.link("Watch again").click()
    page.get_by_role("slider").press("End")
    expect(page.locator(".ships-ship .stage-bar-label")).to_have_text(ending)
    page.get_by_role("slider").press("Home")
    expect(page.locator('.ships-ship[data-alive="false"]')).to_have_count(0)
    player.button("Next turn").click()
    expect(player.log).to_contain_text("Round 1")
    player.link("Home").click()
    expect(page.get_by_role("region", name="Finished matches").get_by_role("listitem")).to_have_count(1)

    stranger = visit(speed="normal")
    stranger.page.get_by_label("Open a replay file").set_input_files(tmp_path / "game.fracas.json")
    expect(stranger.log).to_contain_text("Round 1")
    stranger.button("Pause").click()
    expect(stranger.button("Play")).to_be_visible()
    stranger.page.get_by_role("slider").press("End")
    expect(stranger.log).to_contain_text(re.compile("Winner|draw"))
    expect(stranger.page.locator(".ships-ship .stage-bar-label")).to_have_text(ending)


def test_a_target_is_previewed_and_an_order_undone(visit):
    player = visit()
    player.play()
    target = player.ship("B2")
    target.hover()
    expect(target.locator(".combat-omen")).to_have_text("−3")
    expect(player.orders).to_have_count(0)

    target.click()
    expect(player.ship("A1").locator(".ships-order")).to_have_text("B2")
    expect(target.locator(".combat-omen")).to_have_text("−6")
    player.button("Undo").hover()
    expect(target.locator(".combat-omen")).to_have_text("−3")

    player.button("Undo").click()
    expect(player.orders).to_have_count(0)
    expect(target.locator(".combat-omen")).to_have_count(0)
    expect(player.button("Fire!")).to_be_disabled()


def test_an_animated_turn_by_keyboard_alone(visit):
    player = visit(speed="fast")
    press = player.page.keyboard.press
    player.button("Play").press("Enter")
    expect(player.dock).to_be_visible()
    press("1")
    expect(player.ship("B1")).to_be_focused()
    press("ArrowRight")
    expect(player.ship("B2").locator(".combat-omen")).to_have_text("−1")
    for key in ["Enter", "r", "Backspace", "Enter", "r", "Enter"]:
        press(key)
    expect(player.orders).to_have_text(["B2", "B2", "", "B2"])
    expect(player.button("Fire!")).to_be_focused()
    press("Enter")
    expect(player.log).to_contain_text("B2 loses 1 HP, 9 left")
    expect(player.page.get_by_role("heading", name="Round 3")).to_be_visible()


def test_touch_holds_to_preview_and_taps_to_order(visit):
    player = visit(**PHONE)
    player.button("Play").tap()
    expect(player.dock).to_be_visible()
    target = player.ship("B3")
    box = target.bounding_box()
    finger = player.page.context.new_cdp_session(player.page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(player.page.get_by_role("tooltip")).to_contain_text("After this round: 7 HP")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    player.ship("B1").tap()
    expect(player.orders).to_have_text(["B1"])
    player.button("Auto").tap()
    player.button("Fire!").tap()
    player.button("Log").tap()
    expect(player.log).to_be_visible()
    expect(player.log).to_contain_text("B1 loses 3 HP")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_twenty_ships_a_side_fit_on_screen(visit, device):
    player = visit(**device)
    player.set_up_fleets(20)
    expect(player.page.locator(".ships-ship")).to_have_count(40)
    for part in player.page.locator(".ships-ship, .ships-fire").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_larger_fleet_scrolls_and_the_bot_fills_in_its_orders(visit):
    player = visit(viewport={"width": 720, "height": 600})
    # The form stops at the most that a server hosts.
    player.set_up_fleets(60)
    expect(player.ship("A50")).to_be_attached()
    expect(player.ship("A50")).not_to_be_in_viewport()
    player.give_order()
    player.button("Auto").click()
    expect(player.orders).to_have_count(50)
    player.fire()
