"""What people do to meet in a room."""

from playwright.sync_api import expect

from tests.browser.player import Player


def enter_lobby(player: Player, name: str) -> Player:
    player.link("Play with friends").click()
    player.page.get_by_label("Your name").fill(name)
    return player


def open_room(host: Player, name: str, game: str, who: str = "Public") -> str:
    """Returns the link to share."""
    enter_lobby(host, name)
    host.page.locator(".rooms-game-tiles button", has_text=game).click()
    host.choose("Who can join", who)
    host.button("Create room").click()
    return host.page.get_by_label("Link to this room").input_value()


def follow(guest: Player, name: str, link: str) -> Player:
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.button("Enter the room").click()
    expect(guest.page.locator(".rooms-door")).to_be_hidden()
    return guest


def start(host: Player, *guests: Player) -> None:
    for guest in guests:
        guest.button("I'm ready").click()
    host.button("Start").click()


def say(player: Player, text: str) -> None:
    field = player.page.get_by_label("Say something")
    field.press_sequentially(text)
    field.press("Enter")
