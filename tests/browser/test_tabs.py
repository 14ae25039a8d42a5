"""What a reload, the Back button or another tab does to a page."""

import re

from playwright.sync_api import expect

from tests.serving import run_fracas


def test_a_match_that_is_deleted_in_another_tab_says_so_at_once(visit):
    player = visit()
    player.play()
    tab = player.new_tab()
    tab.button("Delete").click()
    tab.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(player.page.get_by_role("alert")).to_contain_text("This match has been deleted")
    expect(player.dock).to_be_hidden()


def test_two_tabs_keep_each_others_settings_keys_and_choices(visit):
    first = visit()
    tabs = first, second = first, first.new_tab()

    def open_in_both(route):
        for tab in tabs:
            tab.page.evaluate("route => { location.hash = route }", route)

    def radio(tab, group, name):
        return tab.page.get_by_role("group", name=group).get_by_role("radio", name=name, exact=True)

    open_in_both("#/codex/blocks")
    for tab in tabs:
        expect(tab.button("Hard drop: Space")).to_be_visible()
    for tab, key, code in [(first, "Hard drop: Space", "v"), (second, "Hold: C", "b")]:
        tab.button(key).click()
        tab.page.keyboard.press(code)
    for tab, group in [(first, "Sound"), (second, "Music")]:
        tab.button("Settings").click()
        tab.choose(group, "Off")
    first.page.reload()
    for key in ("Hard drop: V", "Hold: B"):
        expect(first.button(key)).to_be_visible()
    first.button("Settings").click()
    for group in ("Sound", "Music"):
        expect(radio(first, group, "Off")).to_be_checked()

    open_in_both("#/setup/arena/teams")
    choices = [("Teammates", "Smart"), ("Rivals", "Normal")]
    for tab in tabs:
        expect(radio(tab, *choices[0])).to_be_attached()
    for tab, choice in zip(tabs, choices, strict=True):
        tab.choose(*choice)
    first.page.reload()
    for choice in choices:
        expect(radio(first, *choice)).to_be_checked()


def test_a_paused_game_stays_paused_through_a_reload_and_the_range_is_not_kept(visit):
    player = visit(viewport={"width": 720, "height": 480})
    page, paused = player.page, player.page.get_by_role("dialog", name="Paused")
    home = page.url
    for route in ("blocks/solo", "arena/practice"):
        page.goto(f"{home}#/setup/{route}")
        player.button("Start").click()
        player.button("Pause").click()
        expect(paused).to_be_visible()
        page.reload()
        expect(paused).to_be_visible()
        player.button("Continue").click()
        expect(paused).to_be_hidden()
    page.goto(f"{home}#/")
    expect(page.locator(".match-row strong")).to_have_text([re.compile("^Blocks")])


def test_a_replay_file_counts_by_rounds_and_outlives_a_reload_without_trapping_back(visit, tmp_path):
    file = tmp_path / "game.fracas.json"
    assert run_fracas("sim", "ships", "--games", "1", "--record", file).returncode == 0
    player = visit()
    page, counter = player.page, player.page.locator(".transport output")
    page.get_by_label("Open a replay file").set_input_files(file)
    # Only a key that moves the slider stops the replay, which may not have left the start yet.
    page.get_by_role("slider").press("End")
    page.get_by_role("slider").press("Home")
    for number in (1, 2):
        expect(page.locator(".top-title h1")).to_have_text(f"Round {number}")
        expect(counter).to_contain_text(f"Round {number} /")
        player.button("Next turn").click()
    page.reload()
    expect(counter).to_be_visible()

    # As if the browser had not kept the file.
    page.evaluate("history.replaceState(null, '')")
    page.reload()
    expect(page.locator(".shelf")).to_be_visible()
    page.go_back()
    expect(page).not_to_have_url(re.compile("#"))
    page.go_back()
    expect(page).to_have_url("about:blank")
