"""A link that stalls or drops: the page says so, and what was done meanwhile still arrives."""

import pytest
from playwright.sync_api import expect

from tests.browser import rooms
from tests.browser.arena import Brawler
from tests.browser.blocks import Stacker
from tests.browser.delay import Delay


@pytest.fixture
def relay(server):
    with Delay(server.port) as running:
        yield running


def notice(player):
    return player.page.get_by_role("status").filter(has_text="Reconnecting…")


def drop(relay, player):
    relay.hold()
    relay.cut()
    expect(notice(player)).to_be_visible()


def test_a_stall_is_shown_in_the_lobby_the_waiting_room_and_both_kinds_of_match(visit, relay):
    lobby, host, ships, blocks = players = [visit(relay) for _ in range(4)]
    expect(rooms.enter_lobby(lobby, "Ann").button("Create room")).to_be_visible()
    rooms.open_room(host, "Bob", "Ships", "Private")
    ships.play()
    blocks.button("Start Blocks").click()
    expect(Stacker(blocks).well).to_be_visible()

    relay.hold()
    for player in players:
        expect(notice(player)).to_be_visible()
    expect(notice(blocks)).to_contain_text("Your moves aren't reaching the match")
    rooms.say(host, "Anyone there?")
    expect(notice(host)).to_contain_text("will follow once the server is back")
    relay.release()
    for player in players:
        expect(notice(player)).to_be_hidden()
    expect(host.page.locator(".rooms-chat-lines li")).to_have_text(["Bob Anyone there?"])


def test_a_guests_ready_and_chat_wait_for_the_link_and_one_who_leaves_is_told(visit, server, relay):
    ann = visit()
    link = rooms.open_room(ann, "Ann", "Ships", "Private")
    bob = rooms.follow(visit(relay), "Bob", link.replace(server.origin, relay.origin))
    expect(bob.button("I'm ready")).to_be_visible()
    drop(relay, bob)
    bob.button("I'm ready").click()
    rooms.say(bob, "Back soon")
    relay.release()
    expect(ann.page.locator(".rooms-chat-lines li")).to_have_text(["Bob Back soon"])
    expect(ann.button("Start")).to_be_enabled()

    expect(notice(bob)).to_be_hidden()
    drop(relay, bob)
    rooms.say(bob, "Goodbye")
    bob.link("Home").click()
    expect(bob.page.get_by_role("alert")).to_contain_text("wasn't sent")


def test_a_pause_and_a_resignation_given_while_the_link_is_down_arrive(visit, relay):
    player = visit(relay)
    player.button("Start Blocks").click()
    expect(Stacker(player).well).to_be_visible()
    drop(relay, player)
    player.button("Pause").click()
    player.button("Resign").click()
    player.button("Resign").last.click()
    relay.release()
    expect(player.result).to_contain_text("Defeat")


@pytest.mark.parametrize("known", [True, False], ids=["once it is down", "just before it drops"])
def test_a_hero_is_locked_in_whenever_the_link_drops(visit, relay, known):
    ada = Brawler(visit(relay, viewport={"width": 720, "height": 480}))
    ada.player.button("Start Arena").click()
    expect(ada.player.button("Fight as")).to_be_visible()
    relay.hold()
    if known:
        drop(relay, ada.player)
    ada.pick("Morrow")
    relay.cut()
    relay.release()
    expect(ada.key(1)).to_have_accessible_name("Poison Flask")


def test_play_says_that_it_is_waiting_and_then_that_the_server_is_down(visit, server):
    with Delay(server.port) as relay:
        player = visit(relay)
        play, alert = player.page.locator(".hero .primary"), player.page.get_by_role("alert")
        player.play()
        player.link("Home").click()
        expect(player.link("Continue")).to_be_visible()
        relay.hold()
        play.click()
        expect(player.page.get_by_role("status")).to_have_text("Starting…")
        expect(notice(player)).to_contain_text("The server isn't answering")
    expect(alert).to_contain_text("The server can't be reached")
    player.button("Close").click()

    # With the page's timers stopped, no time limit can be what ends the wait.
    player.page.evaluate("() => { window.setTimeout = () => 0 }")
    play.click()
    expect(alert).to_contain_text("The server can't be reached")
