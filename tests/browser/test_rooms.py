"""Rooms between browsers: the lobby, the waiting room, chat, and turn-based matches to their rematch."""

import re

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.player import PHONE
from tests.browser.rooms import enter_lobby, follow, open_room, say, start

HOSTILE = "<img src=x onerror=alert(1)>"


def test_ships_from_the_lobby_through_the_shop_to_a_rematch(visit):
    ann, bob, cat = visit(), visit(), visit()
    link = open_room(ann, "Ann", "Ships")
    expect(ann.page.get_by_text("Other computers can't reach this server")).to_be_visible()
    expect(ann.button("Start")).to_be_disabled()
    enter_lobby(bob, "<b>Bob</b>").page.get_by_role("region", name="Public rooms").get_by_text("Join").click()
    expect(ann.page.get_by_role("status")).to_have_text("Waiting for <b>Bob</b> to be ready.")
    expect(bob.page.get_by_role("radio", name="Random")).to_be_disabled()
    follow(cat, "Cat", link)
    expect(ann.page.locator(".rooms-watchers")).to_have_text("Watching: Cat")
    start(ann, bob)

    # Ann's basket outlasts her rival's purchase, and a reload.
    ann.tile("Galleon").click()
    bob.page.locator(".ships-tile").nth(1).click()
    bob.button("Set sail").click()
    for waiting in (bob, cat):
        expect(waiting.page.get_by_text("Waiting for Ann…")).to_be_visible()
    expect(ann.page.get_by_text("<b>Bob</b> is ready.")).to_be_visible()
    ann.button("Auto").click()
    expect(ann.button("Auto")).to_be_disabled()
    basket = ann.button("Remove").count()
    ann.page.reload()
    expect(ann.button("Remove Galleon").first).to_be_visible()
    expect(ann.button("Remove")).to_have_count(basket)
    ann.button("Set sail").click()
    expect(bob.page.locator(".ships-fleet").last).to_have_attribute("aria-label", "<b>Bob</b> (you)")
    expect(cat.page.get_by_role("region", name="Ann").locator(".ships-ship")).to_have_count(basket)

    # The line has the keys for Auto and Rest in it.
    expect(ann.dock).to_be_visible()
    ann.button("Chat").click()
    say(ann, HOSTILE)
    expect(bob.page.locator(".rooms-toasts")).to_contain_text(f"Ann {HOSTILE}")
    expect(ann.orders).to_have_count(0)
    ann.page.keyboard.press("Escape")
    bob.button("Chat, 1 unread").click()
    expect(bob.page.locator(".rooms-chat-lines")).to_have_text(f"Ann {HOSTILE}")
    expect(bob.page.locator("img")).to_have_count(0)
    bob.button("Close").click()
    cat.page.reload()

    # A fleet that can't act is passed over, so turns don't always alternate.
    heading = ann.page.locator(".top-title h1")
    while True:
        expect(
            ann.dock.or_(ann.result).or_(ann.page.locator(".combat-banner.combat-awaited"))
        ).to_be_visible()
        if ann.result.is_visible():
            break
        player, round_ = ann if ann.dock.is_visible() else bob, heading.inner_text()
        expect(player.dock).to_be_visible()
        player.page.keyboard.press("a")
        player.page.locator(".ships-fire").click()
        expect(ann.result.or_(heading.filter(has_not_text=round_)).first).to_be_visible()
    expect(cat.result).to_contain_text("Ann wins")
    expect(cat.button("Waiting for a rematch")).to_be_disabled()
    expect(ann.result).to_contain_text("Victory")

    bob.button("Rematch").click()
    expect(ann.page.get_by_text("<b>Bob</b> wants a rematch")).to_be_visible()
    ann.button("Accept").click()
    cat.page.reload()
    expect(cat.page.locator(".rooms-room-seat strong")).to_have_text(["Ann", "<b>Bob</b>"])
    assert cat.page.url == bob.page.url != link
    start(bob, ann)
    expect(ann.button("Set sail")).to_be_visible()


def test_a_party_skirmish_by_code_with_changed_seats_and_a_host_who_leaves(visit):
    ann, bob = visit(), visit(**PHONE)
    code = open_room(ann, "Ann", "Party", "Private")[-6:]
    enter_lobby(bob, "Bob")
    expect(bob.page.get_by_text("No one is waiting yet")).to_be_visible()
    ann.button("Sit here").click()
    expect(ann.page.locator(".rooms-room-seat strong")).to_have_text(["Open seat", "Ann (you)"])
    bob.page.get_by_label("Join by code").fill(code.lower())
    bob.button("Join").tap()

    ann.button("Change the formations").click()
    for side, name in enumerate(["Wren", "Dusk Wolf"]):
        ann.page.locator(f'.party-command[data-side="{side}"]').get_by_label("Clear").click()
        Party(ann).slot(side, 0).get_by_role("button").click()
        ann.page.locator(".party-roster").get_by_role("button", name=name).click()
    ann.button("Done").click()
    expect(bob.page.locator(".party-room-formation [data-icon]")).to_have_count(2)
    ann.choose("Turn timer", "120s")
    start(ann, bob)

    expect(ann.page.get_by_role("status")).to_have_text("Waiting for Bob…")
    expect(ann.page.locator(".stock-formation").last).to_have_attribute("aria-label", "Ann (you)")
    expect(ann.page.get_by_role("timer")).to_have_text(re.compile(r"Bob\d+"))
    Party(bob).skill("Defend").tap()
    bob.button("Use").tap()
    expect(Party(ann).actor).to_have_text("Dusk Wolf")
    Party(ann).card("Wren").click()
    expect(bob.log).to_contain_text("→ Wren")

    ann.link("Home").click()
    ann.button("Resign and leave").click()
    expect(bob.page.locator(".rooms-toasts")).to_contain_text("Ann resigned.")
    expect(bob.result).to_contain_text("Victory")


def test_a_guest_on_a_phone_hears_of_chat_changes_and_a_lost_seat(visit):
    ann = visit()
    bob = follow(visit(**PHONE), "Bob", open_room(ann, "Ann", "Blocks", "Private"))
    toasts, seat = bob.page.locator(".rooms-toasts"), ann.page.get_by_label("Who plays seat 2")
    expect(seat.locator("option")).to_have_text(["Person", "Easy bot", "Normal bot", "Smart bot"])
    bob.button("I'm ready").tap()
    expect(ann.button("Start")).to_be_enabled()
    ann.page.get_by_role("radio", name="Mayhem").click()
    expect(toasts).to_contain_text("The host has changed the match.")
    say(ann, "Sorry")
    expect(toasts).to_contain_text("Ann Sorry")
    seat.select_option("smart")
    expect(toasts).to_contain_text("The host has taken your seat away.")
    expect(bob.page.get_by_role("status")).to_have_text("You're watching. Waiting for the host to start.")


def test_a_run_for_one_is_watched_by_a_link_copied_without_the_clipboard_api(visit):
    ann = visit()
    ann.page.evaluate("delete Navigator.prototype.clipboard")
    ann.button("Start Dungeon").click()
    ann.button("Pause").click()
    ann.button("Settings").click()
    ann.page.get_by_text("Invite someone to watch").click()
    ann.button("Copy link").click()
    expect(ann.button("Copied")).to_be_visible()
    link = ann.page.get_by_label("Link to this room").input_value()
    bob = follow(visit(), "Bob", link)
    expect(bob.page.locator(".dungeon-run [data-room]")).to_have_count(
        ann.page.locator(".dungeon-run [data-room]").count()
    )
    expect(bob.page.locator(".dungeon-run")).to_be_visible()
    assert bob.page.url == link
