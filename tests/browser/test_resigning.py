"""Giving up and leaving: what is asked first, and what everyone is told afterwards."""

from playwright.sync_api import expect

from tests.browser import rooms
from tests.browser.arena import Brawler
from tests.browser.blocks import Stacker
from tests.browser.party import Party
from tests.browser.player import PHONE, Player


def answer(player: Player, label: str) -> None:
    player.page.get_by_role("dialog").last.get_by_role("button", name=label, exact=True).click()


def resign(player: Player, label: str = "Resign") -> None:
    player.button("Resign").click()
    answer(player, label)


def test_the_host_of_three_at_blocks_is_asked_before_leaving_and_gets_no_victory(visit):
    ada, bo, cy = visit(), visit(), visit()
    link = rooms.open_room(ada, "Ada", "Blocks")
    ada.choose("Seats", "3")
    rooms.start(ada, rooms.follow(bo, "Bo", link), rooms.follow(cy, "Cy", link))
    expect(Stacker(ada).well).to_be_visible()

    ada.link("Home").click()
    expect(ada.page.get_by_role("dialog")).to_contain_text("You lose, and the others play on.")
    answer(ada, "Keep playing")
    assert ada.page.url == link
    ada.link("Home").click()
    answer(ada, "Resign and leave")
    expect(bo.page.locator(".rooms-toasts")).to_contain_text("Ada resigned.")
    expect(Stacker(bo).seat_of("Ada")).to_have_attribute("data-out", "true")
    expect(ada.page.locator(".match-row")).to_contain_text("You resigned.")

    cy.button("Menu").click()
    resign(cy)
    expect(bo.result).to_contain_text("Victory")
    expect(bo.result.locator(".seat-notes")).to_have_text("Ada resigned. Cy resigned.")
    ada.page.reload()
    expect(ada.page.locator(".match-row b")).to_have_text("Defeat")
    ada.link("Watch").click()
    expect(ada.page.locator(".seat-notes")).to_have_text("Ada resigned. Cy resigned.")
    bo.page.go_back()
    expect(bo.page.locator(".hero")).to_be_visible()


def test_a_reload_gives_up_nothing_and_back_asks_even_on_the_way_to_another_site(visit):
    ann, bob = visit(), visit()
    link = rooms.open_room(ann, "Ann", "Ships")
    bob.page.goto("about:blank")
    rooms.start(ann, rooms.follow(bob, "Bob", link))
    expect(bob.button("Set sail")).to_be_visible()
    bob.page.reload()
    expect(ann.page.locator(".rooms-toasts")).to_contain_text("Bob is back.")
    for label in ("Keep playing", "Resign and leave"):
        expect(bob.button("Set sail")).to_be_visible()
        bob.page.evaluate("history.back()")
        answer(bob, label)
    expect(bob.page).to_have_url("about:blank")
    for words in ("Victory", "Bob resigned.", "ended in the shop"):
        expect(ann.result).to_contain_text(words)
    ann.link("Watch again").click()
    expect(ann.page.locator(".transport output")).to_have_text("Ann wins")
    expect(ann.page.locator(".seat-notes")).to_have_text("Bob resigned.")


def test_a_bot_that_played_for_someone_is_named_in_the_result_and_the_list(visit):
    ann, bob = visit(), visit()
    # The page has no control for the grace period, so it is put into the request for the room.
    ann.page.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function (text) {
                send.call(this, text.replace('"create",{', '$&"grace_seconds":1,'));
            };
        }"""
    )
    link = rooms.open_room(ann, "Ann", "Ships")
    rooms.start(ann, rooms.follow(bob, "Bob", link))
    expect(bob.button("Set sail")).to_be_visible()
    bob.page.close()
    expect(ann.page.locator(".rooms-toasts")).to_contain_text("Bob is away. A bot is standing in.")
    expect(ann.page.get_by_text("Bob is ready.")).to_be_visible()
    resign(ann)
    notes = "You resigned. A bot played for Bob for a time."
    expect(ann.result.locator(".seat-notes")).to_have_text(notes)
    ann.result.get_by_role("link", name="Home").click()
    expect(ann.page.locator(".match-row .seat-notes")).to_have_text(notes)


def test_someone_who_resigned_from_a_team_gets_no_victory_when_it_wins(visit):
    ada, bo, cy = (visit(viewport={"width": 720, "height": 480}) for _ in range(3))
    link = rooms.open_room(ada, "Ada", "Arena")
    ada.choose("Seats", "3")
    rooms.start(ada, rooms.follow(bo, "Bo", link), rooms.follow(cy, "Cy", link))
    for player in (ada, bo, cy):
        player.button("Fight as").click()
    expect(Brawler(ada).field).to_be_visible()
    ada.button("Menu").click()
    ada.button("Resign").click()
    expect(ada.page.get_by_role("dialog").last).to_contain_text("Your team plays on without you")
    answer(ada, "Resign")
    expect(ada.page.get_by_text("You resigned. Your team plays on.")).to_be_visible()
    cy.button("Menu").click()
    resign(cy)
    expect(bo.result.locator("h2")).to_have_text("Victory")
    expect(ada.result.locator("h2")).to_have_text("Defeat")


def test_at_one_screen_the_question_names_who_resigns_and_alone_leaving_is_free(visit):
    player = visit(**PHONE)
    player.set_up("Battle", "Person", "Person")
    player.button("Start").click()
    expect(player.dock).to_be_visible()
    player.link("Home").click()
    player.link("Continue").click()
    resign(player, "Player 2 resigns")
    expect(player.result.locator("h2")).to_have_text("Player 1 wins")
    expect(player.result.locator(".seat-notes")).to_have_text("Player 2 resigned.")
    expect(player.button("Resign")).to_have_count(0)


def test_resigning_a_battle_of_the_campaign_is_a_setback_in_its_story(visit):
    player = visit()
    party = Party(player)
    party.first_battle()
    resign(player)
    expect(party.scene).to_contain_text("She has come")
    player.link("Home").click()
    expect(player.page.locator(".match-row")).to_contain_text("You resigned.")


def test_arena_can_be_given_up_while_the_heroes_are_picked(visit):
    player = visit()
    player.page.goto(f"{player.origin}/#/setup/arena/duel")
    player.button("Start").click()
    expect(player.button("Fight as")).to_be_enabled()
    resign(player)
    expect(player.result.locator("h2")).to_have_text("Defeat")
    expect(player.result.locator(".seat-notes")).to_have_text("You resigned.")
