"""What a player does in most of Party's tests."""

import re
from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.player import Player


class Party:
    def __init__(self, player: Player) -> None:
        self.page = player.page
        self.scene = self.page.locator(".stock-words")
        self.muster = self.page.locator(".party-muster")
        self.actor = self.page.locator(".stock-briefing strong")
        self.auto = self.page.get_by_role("switch")
        self.marks = self.page.locator('.combat-unit[data-target="true"]')
        self.area = self.page.locator('.combat-unit[data-area="true"] .combat-unit-name')
        self.deeds = player.log.locator('[data-tone="deed"]')

    def card(self, name: str) -> Locator:
        return self.page.locator(f'.combat-unit[aria-description^="{name},"]')

    def slot(self, side: int, slot: int) -> Locator:
        return self.page.locator(f'.stock-formation[data-side="{side}"] [data-slot="{slot}"]')

    def skill(self, name: str) -> Locator:
        return self.page.locator(".stock-skill", has_text=re.compile(f"^{name}"))

    def open_campaign(self) -> None:
        """The home page's one click."""
        self.page.locator(".shelf li").nth(1).locator(".icon-button").click()
        expect(self.scene.or_(self.muster)).to_be_visible()

    def open(self, mode: str) -> None:
        self.page.locator(".shelf [aria-pressed]").nth(1).click()
        self.page.get_by_role("navigation").get_by_role("link", name=mode).click()

    def skip_scenes(self) -> None:
        self.page.locator(".party-scene > .row .button").last.click()
        expect(self.scene).to_be_hidden()

    def fight(self) -> None:
        self.muster.locator(".primary").click()
        expect(self.page.locator(".combat-battle")).to_be_visible()

    def first_battle(self) -> None:
        self.open_campaign()
        self.skip_scenes()
        self.fight()
        expect(self.actor).to_be_visible()


def mod(folder: Path, **tables: str) -> list[str]:
    """Writes a pack that extends Party, and returns the arguments that serve it."""
    pack = folder / "mod"
    pack.mkdir()
    (pack / "pack.toml").write_text('name = "mod"\nextends = "party"\n')
    for name, text in tables.items():
        (pack / f"{name}.csv").write_text(text)
    return ["--pack", str(pack)]
