"""Dungeon's menus: the title, the save, characters, the end of a run, records, the guide and the music."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.player import PHONE, Player
from tests.server.guest import Guest
from tests.serving import Server

# Only music uses oscillators, so their contexts are the music's.
LISTEN = """() => {
  window.tunes = new Set();
  window.OscillatorNode = class extends OscillatorNode {
    constructor(context, options) { super(context, options); tunes.add(context); }
  };
}"""
PLAYING = "() => [...tunes].filter(({ state }) => state === 'running').length === 1"
SILENT = "() => [...tunes].every(({ state }) => state === 'closed')"


def screen(player: Player, name: str) -> Locator:
    return player.page.locator(f'[data-screen="screen_{name}"]')


def open_title(player: Player, server: Server) -> None:
    player.page.goto(f"{server.origin}/#/setup/dungeon")
    expect(screen(player, "title")).to_be_visible()


def confirm(player: Player, action: str) -> None:
    player.page.get_by_role("dialog").get_by_role("button", name=action).click()


def second_tab(player: Player, server: Server) -> closing[Guest]:
    """A socket with the player's profile, to play faster than clicks can."""
    return closing(Guest(server, player.page.evaluate("JSON.parse(localStorage['fracas.profile'])")))


def wait_for_run(player: Player) -> None:
    expect(screen(player, "game").or_(screen(player, "combat")).or_(screen(player, "shop"))).to_be_visible()


def test_one_click_starts_a_run_and_its_save_is_inspected_continued_and_deleted(visit, server):
    player = visit()
    player.button("Start Dungeon").click()
    wait_for_run(player)
    address = player.page.url
    open_title(player, server)
    save = player.page.get_by_role("region", name="Saved run")
    expect(save).to_contain_text(re.compile(r"Level 1 · \d+/\d+ HP.*Floor 1, area 1.*Played \d+:\d\d"))
    player.link("Continue").click()
    expect(player.page).to_have_url(address)
    wait_for_run(player)

    open_title(player, server)
    player.button("Delete the save").click()
    confirm(player, "Keep it")
    player.button("Delete the save").click()
    confirm(player, "Delete")
    expect(save).to_be_hidden()
    player.link("Records").click()
    expect(screen(player, "records")).to_contain_text("No tales to tell yet")


def test_a_new_game_asks_first_and_records_the_old_run_as_lost(visit, server):
    player = visit(**PHONE)
    open_title(player, server)
    player.button("New game").tap()
    locked = player.page.locator('.dungeon-character-card[data-locked="true"]').first
    expect(locked).to_contain_text(re.compile(r"Locked0 / \d+"))
    expect(locked.get_by_role("radio")).to_be_disabled()
    second = player.page.get_by_role("heading", level=2).nth(1)
    name = second.inner_text()
    second.tap()
    player.button(f"Begin as {name}").tap()
    wait_for_run(player)

    open_title(player, server)
    player.button("New game").tap()
    confirm(player, "Abandon it")
    expect(screen(player, "character_select")).to_be_visible()
    player.link("Back to the title").tap()
    player.link("Records").tap()
    expect(player.page.get_by_role("row", name=name)).to_contain_text("Defeat · Abandoned")
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    player.link("Home").tap()
    expect(player.page.locator(".match-row")).to_contain_text("Dungeon · Run Defeat")


def test_a_run_without_a_career_ends_with_no_record(visit, server):
    player = visit()
    open_title(player, server)
    with second_tab(player, server) as guest:
        room = guest.ask("create", game="dungeon", seats=["me"])["room"]
        guest.send(0, [{"verb": "abandon"}])
    player.page.goto(f"{server.origin}/#/match/{room}")
    expect(screen(player, "game_over")).to_contain_text("isn't counted in your records")
    player.link("Back to the title").click()
    player.link("Records").click()
    expect(screen(player, "records")).to_contain_text("No tales to tell yet")


def test_a_theme_changes_names_pictures_and_the_guide_and_is_remembered(visit, server):
    player = visit()
    page = player.page
    open_title(player, server)
    pictures = "[...document.querySelectorAll('.dungeon-descent path')].map((path) => path.getAttribute('d'))"
    painting = "document.querySelector('.stage-backdrop canvas').toDataURL()"
    expect(page.get_by_role("heading", level=1)).to_have_text("The Ember Depths")
    bosses, backdrop = page.evaluate(pictures), page.evaluate(painting)
    player.choose("Theme", "Halcyon Station")
    expect(page.get_by_role("list", name="The way down")).to_contain_text("Docking Ring")
    assert bosses
    assert not set(bosses) & set(page.evaluate(pictures))
    assert page.evaluate(painting) != backdrop

    page.reload()
    player.link("How to play").click()
    expect(page.get_by_role("article")).to_contain_text(re.compile(r"Each sector takes \d+ oxygen"))
    player.choose("Guide", "Events")
    expect(page.get_by_role("article").get_by_role("heading")).to_have_count(8)
    player.choose("Guide", "Effects")
    expect(page.get_by_role("article")).to_contain_text("Enemy abilities")
    player.choose("Guide", "Bestiary")
    expect(page.get_by_role("article")).to_contain_text("Deck 4")


def test_music_follows_its_switch_the_tab_and_the_game(visit, server):
    player = visit()
    page = player.page
    page.evaluate(LISTEN)
    open_title(player, server)
    player.link("Settings").click()
    expect(screen(player, "settings")).to_be_visible()
    player.choose("Sound", "Off")
    page.wait_for_function(PLAYING)
    player.choose("Music", "Off")
    page.wait_for_function(SILENT)
    player.choose("Music", "On")
    page.wait_for_function(PLAYING)

    hide = """(value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }"""
    page.evaluate(hide, True)
    page.wait_for_function(SILENT)
    page.evaluate(hide, False)
    page.wait_for_function(PLAYING)
    player.link("Home").click()
    page.wait_for_function(SILENT)


def damage_saves(server: Server) -> None:
    server.kill()
    with closing(sqlite3.connect(server.folder / "data" / "fracas.db")) as store, store:
        store.execute("UPDATE rooms SET save = substr(save, 1, length(save) - 8)")
    server.start()


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server


def test_a_damaged_save_is_recovered_or_cleared_only_when_asked(visit, own_server):
    player = visit(own_server)
    page = player.page
    open_title(player, own_server)
    with second_tab(player, own_server) as guest:
        guest.ask("create", game="dungeon", career=True)
        guest.play_turn(0)
        guest.play_turn(0)
    damage_saves(own_server)
    page.reload()
    warning = page.get_by_role("alert").filter(has_text="This save has been edited or damaged")
    expect(warning).to_contain_text("Floor 1, area 1")
    expect(player.link("Continue")).to_be_hidden()
    player.button("Use the last good save").click()
    player.link("Continue").click()
    wait_for_run(player)

    # This time the page is in the match, and the shell makes the offer as it reconnects.
    damage_saves(own_server)
    expect(warning).to_be_visible()
    player.link("Home").click()
    player.button("Start Dungeon").click()
    player.button("Clear the save").click()
    confirm(player, "Clear the save")
    expect(page.locator(".hero .primary")).to_have_text("Play")
    open_title(player, own_server)
    expect(player.button("New game")).to_be_visible()
    expect(warning).to_be_hidden()


def test_damaged_records_are_cleared_only_when_asked(visit, own_server):
    player = visit(own_server)
    open_title(player, own_server)
    with second_tab(player, own_server) as guest:
        for game in ("dungeon", "party", "blocks"):
            guest.http.delete(f"/api/games/{game}/career")
    with closing(sqlite3.connect(own_server.folder / "data" / "fracas.db")) as store, store:
        store.execute("UPDATE careers SET data = substr(data, 2)")
    for page, mended in (
        ("dungeon/records", screen(player, "records")),
        ("party/campaign", player.button("Skip")),
        ("blocks/records", player.page.get_by_text("No solo score with these rules yet")),
    ):
        player.page.goto(f"{own_server.origin}/#/setup/{page}")
        expect(player.page.get_by_text("these records are damaged")).to_be_visible()
        player.button("Clear my records").click()
        confirm(player, "Clear my records")
        expect(mended).to_be_visible()


def test_another_game_offers_the_same_way_out(visit, own_server):
    player = visit(own_server)
    player.play()
    player.auto_turn()
    damage_saves(own_server)
    player.page.reload()
    player.button("Use the last good save").click()
    expect(player.dock).to_be_visible()
