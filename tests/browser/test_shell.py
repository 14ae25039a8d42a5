"""What every game gets from the shell: resuming, languages, errors and a plain screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import follow, open_room, start
from tests.plugin import install_nim
from tests.serving import Server


def test_a_match_and_its_draft_outlive_a_reload_and_a_killed_server(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(server)
        page = player.page
        player.play()
        player.auto_turn()
        player.give_order()
        orders, bars = player.orders.all_inner_texts(), page.locator(".stage-bar-label").all_inner_texts()
        page.reload()
        expect(player.orders).to_have_text(orders)
        expect(page.locator(".stage-bar-label")).to_have_text(bars)
        expect(player.log).to_contain_text("Round 2")

        page.keyboard.press("a")
        expect(player.button("Fire!")).to_be_enabled()
        server.kill()
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        player.button("Fire!").click()
        server.start()
        expect(player.log).to_contain_text("Round 4")
        expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_match_is_continued_from_home_and_deleted(visit):
    player = visit()
    player.play()
    address = player.page.url
    player.link("Home").click()
    player.link("Continue").click()
    player.give_order()
    player.link("Home").click()
    player.button("Delete").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(player.link("Continue")).to_have_count(0)
    player.page.goto(address)
    expect(player.page.get_by_role("alert")).to_contain_text("That match doesn't exist")


def test_a_refusal_that_comes_before_the_next_frame_is_shown_and_is_no_page_error(visit):
    player = visit()
    expect(player.page.locator(".hero .primary")).to_be_visible()
    player.page.evaluate("""() => {
      const wait = setTimeout;
      window.requestAnimationFrame = () => 0;
      window.setTimeout = (then, ms = 0) => wait(then, Math.max(ms, 300));
      location.hash = "#/match/gone";
    }""")
    expect(player.page.get_by_role("alert")).to_contain_text("That match doesn't exist")
    assert player.faults == []


def test_a_damaged_replay_gets_a_message(visit):
    player = visit()
    damaged = {"name": "torn.fracas.json", "mimeType": "application/json", "buffer": b'{"game": "sh'}
    player.page.get_by_label("Open a replay file").set_input_files(damaged)
    expect(player.page.get_by_role("alert")).to_contain_text("That file can't be read")


@pytest.mark.parametrize(
    ("locale", "fire", "settings"), [("zh-CN", "开火", "设置"), ("zh-TW", "開火", "設定")]
)
def test_the_language_comes_from_the_browser_and_can_be_switched(visit, locale, fire, settings):
    player = visit(locale=locale)
    player.play()
    expect(player.button(fire)).to_be_visible()
    player.auto_turn()
    expect(player.page.locator("#app")).not_to_contain_text(re.compile("[a-z]{3}"))
    player.button(settings).click()
    player.page.get_by_role("radio", name="English").check()
    expect(player.ship("A1")).to_contain_text("Frigate")
    expect(player.log).to_contain_text("Round 1")
    player.page.reload()
    expect(player.button("Fire!")).to_be_visible()


def test_the_codex_describes_ships_and_statuses(visit):
    player = visit()
    player.link("Codex").click()
    player.choose("Codex", "Ships")
    player.tile("Submarine").click()
    expect(player.page.get_by_role("article")).to_contain_text("30%")
    player.choose("Codex", "Statuses")
    expect(player.page.get_by_text("Burn", exact=True)).to_be_visible()


def test_a_game_with_no_screen_is_played_on_the_plain_one(visit, tmp_path):
    with Server(tmp_path, python_path=install_nim(tmp_path)) as server:
        player = visit(server)
        player.button("nim").click()
        move, again = player.page.locator("[data-moves] button:enabled").first, player.button("Play again")
        expect(move).to_be_visible()
        while not again.is_visible():
            move.click()
            expect(move.or_(again)).to_be_visible()
        expect(player.log).not_to_be_empty()
        player.link("Watch again").click()
        expect(player.page.locator(".transport output")).to_contain_text("wins")

        player.link("Home").click()
        guest = follow(visit(server), "Bob", open_room(player, "Ann", "nim"))
        start(player, guest)
        expect(guest.page.get_by_role("heading", name="Waiting for Ann…")).to_be_visible()
        move.click()
        expect(guest.page.get_by_role("heading", name="Your turn")).to_be_visible()


@pytest.mark.parametrize(("locale", "reason"), [("zh-CN", "请检查房间代码"), ("zh-TW", "請檢查房間代碼")])
def test_a_refusal_is_in_the_players_language(visit, server, locale, reason):
    player = visit(locale=locale)
    player.page.goto(f"{server.origin}/#/room/ZZZZZZ")
    player.page.get_by_role("textbox").fill("安")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("alert")).to_contain_text(reason)
    expect(player.page.get_by_role("alert")).not_to_contain_text(re.compile("[a-z]{3}"))
