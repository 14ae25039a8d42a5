"""A profile follows the owner to another address, and anyone to another browser."""

import resource

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.server.test_space import limit_files
from tests.serving import Server


def with_a_match(player):
    player.play()
    player.link("Home").click()
    expect(player.page.locator(".match-row")).to_have_count(1)
    return player


def profile_of(player):
    return player.page.evaluate("localStorage['fracas.profile']")


def test_a_profile_that_was_already_in_the_owners_browser_follows_them_to_another_port(tmp_path, visit):
    with Server(tmp_path) as server:
        before = with_a_match(visit(server))
        before.page.goto(server.owner_link)
        expect(before.page.locator(".match-row")).to_have_count(1)
    with Server(tmp_path) as moved:
        after, stranger = visit(moved, owner=True), visit(moved)
        expect(after.page.locator(".match-row")).to_have_count(1)
        expect(stranger.page.locator(".shelf li")).to_have_count(8)
        assert profile_of(before) == profile_of(after) != profile_of(stranger)


def test_a_code_moves_a_profile_and_the_one_that_it_replaces_is_kept(visit):
    desk, phone = with_a_match(visit()), with_a_match(visit(**PHONE))
    own = profile_of(phone)
    desk.button("Profile").click()
    desk.button("Show my code").click()
    code = desk.page.get_by_label("Your code").inner_text()
    phone.button("Profile").click()
    field = phone.page.get_by_label("Code from another browser")
    field.fill(code[1:])
    field.press("Enter")
    expect(phone.page.get_by_role("alert")).to_contain_text("No profile on this server has that code")
    field.fill(code.lower())
    with phone.page.expect_navigation():
        field.press("Enter")
    assert profile_of(phone) == profile_of(desk)
    phone.button("Profiles (2)").click()
    with phone.page.expect_navigation():
        phone.button("Switch").click()
    assert profile_of(phone) == own


def test_a_player_is_told_while_their_match_cannot_be_stored(tmp_path, visit):
    with Server(tmp_path) as server:
        player = visit(server)
        player.button("Start Blocks").click()
        expect(player.page.locator(".blocks-well").first).to_be_visible()
        limit_files(server, 0)
        notice = player.page.get_by_text("The server can't save this match yet")
        expect(notice).to_be_visible()
        limit_files(server, resource.RLIM_INFINITY)
        expect(notice).to_be_hidden()
