"""What a player does in a game on the general battle's screens."""

import re

from playwright.sync_api import Locator, expect

from tests.browser.player import Player


class Folder:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.page = page = player.page
        self.battle = page.locator(".combat-battle")
        self.stop = page.locator(".stock-stop")
        self.skills = page.locator(".stock-skill")
        self.hand = page.locator(".stock-held")
        self.offers = page.locator('.stock-offer[aria-disabled="false"]')
        self.members = page.locator(".stock-company .combat-unit")
        self.marks = page.locator('.combat-unit[data-target="true"]')

    def card(self, name: str) -> Locator:
        return self.page.locator(f'.combat-unit[aria-description^="{name},"]')

    def skill(self, name: str) -> Locator:
        return self.skills.filter(has_text=re.compile(f"^{name}"))

    def set_up(self, pack: str) -> None:
        self.page.goto(f"{self.player.origin}/#/setup/battle/{pack}")

    def start_run(self, title: str) -> None:
        """The home page's one click."""
        self.player.button(f"Start {title}").click()
        expect(self.stop.or_(self.battle)).to_be_visible()

    def go_on(self) -> None:
        self.press(self.page.locator(".stock-leave"))

    def press(self, control: Locator) -> None:
        """Clicks it, and waits until the match has moved on."""
        number = self.page.locator("[data-update]").get_attribute("data-update")
        control.first.click()
        expect(self.page.locator(f'[data-update]:not([data-update="{number}"])')).to_be_visible()
