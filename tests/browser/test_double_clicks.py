"""A double click is one press, whatever its first half puts under the pointer."""

from collections.abc import Callable

from playwright.sync_api import Locator, expect

from tests.browser import rooms
from tests.browser.dungeon import Dungeon
from tests.browser.party import Party


def press_twice(control: Locator, between: Callable[[], None]) -> None:
    """A person's second click comes after the server has answered the first."""
    control.click()
    between()
    control.page.mouse.down(click_count=2)
    control.page.mouse.up(click_count=2)


def test_roll_does_not_also_strike(visit):
    run = Dungeon(visit())
    run.begin("0")
    press_twice(run.main, lambda: run.did("roll"))
    # The server answers in order, so a strike would be in the run that a reload brings.
    run.page.reload()
    run.settle()


def test_a_target_is_not_also_struck_by_the_next_in_line(visit):
    player = visit()
    party = Party(player)
    party.first_battle()
    press_twice(party.card("Mora"), lambda: expect(party.actor).to_have_text("Wren"))
    party.skill("Defend").dblclick()
    expect(player.log).to_contain_text("Wren: Defend")


def test_ready_is_not_also_taken_back(visit):
    ann = visit()
    bob = rooms.follow(visit(), "Bob", rooms.open_room(ann, "Ann", "Ships"))
    press_twice(bob.button("I'm ready"), lambda: expect(bob.button("Wait, not yet")).to_be_visible())
    rooms.say(bob, "Go")
    expect(ann.page.locator(".rooms-chat-lines")).to_contain_text("Go")
    expect(ann.button("Start")).to_be_enabled()
