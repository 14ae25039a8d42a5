"""The log belongs to the match: it is whole in any tab, and holds only what its seat may know."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.delay import Delay
from tests.browser.dungeon import Dungeon
from tests.browser.party import Party
from tests.browser.rooms import follow
from tests.plugin import install_whispers
from tests.server.guest import Guest
from tests.serving import Server


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    with Server(folder, python_path=install_whispers(folder)) as server:
        yield server


@pytest.fixture
def script(gallery):
    """Opens a match on a player's page, and can play it from elsewhere with the same token."""
    guests = []

    def script(player, **request):
        expect(player.page.locator(".shelf")).to_be_visible()
        guests.append(Guest(gallery, player.page.evaluate("JSON.parse(localStorage['fracas.profile'])")))
        room = guests[-1].ask("create", game="whispers", **request)["room"]
        player.page.evaluate("room => { location.hash = `#/match/${room}` }", room)
        expect(player.log).to_be_attached()
        return guests[-1]

    yield script
    for guest in guests:
        guest.close()


def lines(player):
    return player.log.locator("p").all_text_contents()


def test_ships_log_is_whole_after_a_reload_in_mid_round_and_from_continue_in_a_new_tab(visit):
    player = visit(speed="normal")
    player.play()
    player.page.keyboard.press("a")
    player.page.locator(".ships-fire").click()
    expect(player.page.locator('.combat-battle[data-playing="true"]')).to_be_visible()
    player.page.reload()
    expect(player.log.locator('[data-tone="heading"]')).to_have_text(
        [re.compile("^Round 1"), re.compile("^Round 2")]
    )
    expect(player.dock).to_be_visible()

    tab = player.new_tab()
    whole = lines(player)
    player.page.close()
    tab.link("Continue").click()
    expect(tab.log.locator("p")).to_have_text(whole)


def test_the_logs_of_party_and_dungeon_read_the_same_after_a_reload(visit):
    player = visit()
    party = Party(player)
    party.open("Single battle")
    player.button("Echoes in the Yard").click()
    party.auto.click()
    expect(player.result).to_be_visible()
    played = lines(player)
    player.page.reload()
    expect(player.log.locator("p")).to_have_text(played)

    run = Dungeon(player)
    run.begin("log")
    run.play_until(lambda view: view["totals"]["rooms"] == 2)
    played = lines(player)
    assert "Area 1" in played[0]
    player.page.reload()
    expect(player.log.locator("p")).to_have_text(played)


def test_a_seat_gets_back_its_own_secrets_after_a_dropped_link_and_a_spectator_none(visit, gallery, script):
    with Delay(gallery.port) as relay:
        player = visit(relay)
        elsewhere = script(player, seats=["me", "random"])
        player.button("listen").click()
        expect(player.log).to_contain_text("echo: turn 1")
        relay.hold()
        relay.cut()
        elsewhere.seq = 100
        elsewhere.send(0, [{"verb": "listen"}])
        room = elsewhere.until(lambda update: update["view"]["turn"] == 4)["room"]
        relay.release()
        echoes = [f"echo: turn {turn}, count 0" for turn in range(4)]
        expect(player.log.locator("p")).to_have_text(
            ["whisper: to 0, turn 0", *echoes[:2], "whisper: to 0, turn 2", *echoes[2:]]
        )
        player.page.close()
    spectator = follow(visit(gallery), "Cat", f"{gallery.origin}/#/room/{room}")
    expect(spectator.log.locator("p")).to_have_text(echoes)


def test_two_people_at_one_screen_each_read_their_own_log(visit, gallery, script):
    player = visit(gallery)
    script(player, seats=["me", "me"], options={"echoes": 0})
    for turn, whispers in enumerate([[], ["to 0, turn 0"], ["to 1, turn 1"]], 1):
        player.button("listen").click()
        expect(player.page.locator(".datum")).to_have_text(str(turn))
        expect(player.log.locator("p")).to_have_text([f"whisper: {each}" for each in whispers])
    player.page.reload()
    expect(player.log.locator("p")).to_have_text(["whisper: to 1, turn 1"])


def test_a_long_log_is_whole_though_little_of_it_is_drawn(visit, gallery, script):
    player = visit(gallery)
    script(player, seats=["me", "random"], options={"echoes": 15_000})
    player.button("listen").click()
    first, last = (player.log.get_by_text(text) for text in ("whisper: to 0", "turn 1, count 14999"))
    expect(last).to_be_attached()
    player.page.reload()
    expect(last).to_be_in_viewport()
    player.log.press("Home")
    expect(first).to_be_in_viewport()
    assert len(lines(player)) < 2000
    player.log.press("End")
    expect(last).to_be_in_viewport()
