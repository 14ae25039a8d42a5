"""What a player of Blocks sees and does."""

from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.player import Player
from tests.games.mods import Rows, write_mod


def mod(folder: Path, **tables: Rows) -> list[str]:
    """Writes a pack named "mod" that extends Blocks, and returns the arguments that serve it."""
    pack = folder / "mod"
    pack.mkdir()
    write_mod(pack, "blocks", **tables)
    (pack / "pack.toml").write_text('name = "mod"\nextends = "blocks"\n')
    return ["--pack", str(pack)]


class Stacker:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page
        self.seat = self.page.locator('.blocks-seat[data-own="true"]')
        self.well = self.seat.locator(".blocks-well canvas")
        self.count = self.page.get_by_role("timer")

    def seat_of(self, name: str) -> Locator:
        return self.page.locator(f'.blocks-seat[aria-label^="{name}"]')

    def start_solo(self) -> None:
        self.page.goto(self.page.url.split("#")[0] + "#/setup/blocks/solo")
        self.player.choose("Pack", "mod")
        self.player.button("Start").click()
        self.await_go()

    def await_go(self) -> None:
        """Waits out the countdown, which runs whenever the match starts or resumes."""
        expect(self.count).to_be_visible()
        expect(self.count).to_be_hidden()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
