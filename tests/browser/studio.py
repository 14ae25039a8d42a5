"""What a designer sees and does in the Studio."""

import csv
from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.player import Player

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


class Designer:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page
        self.keys = self.page.keyboard
        self.box = self.page.locator(".studio-editor textarea")
        self.cursor = self.page.locator("[data-cursor]")
        self.faults = self.page.get_by_role("region", name="Faults")
        self.preview = self.page.get_by_role("complementary", name="Preview")

    def create(self, game: str, name: str, form: str = "Small mod") -> None:
        """From the home page or from a pack's."""
        self.player.link("Studio").click()
        self.page.get_by_role("region", name="Start a pack").get_by_role("button", name=game).click()
        self.page.get_by_label("Name").fill(name)
        self.player.choose("Kind", form)
        self.player.button("Create").click()
        expect(self.cursor).to_be_visible()

    @property
    def folder(self) -> Path:
        return Path(self.page.locator(".studio-title .studio-folder").text_content())

    def saved(self, table: str) -> dict[str, dict[str, str]]:
        """The cells of a table's file that aren't blank, once every edit has been answered."""
        expect(self.page.locator(".studio-file")).to_have_attribute("data-saved", "true")
        with (self.folder / f"{table}.csv").open(encoding="utf-8-sig", newline="") as file:
            return {
                row.pop("id"): {name: text for name, text in row.items() if text}
                for row in csv.DictReader(file)
            }

    def table(self, name: str) -> Locator:
        return self.page.get_by_role("navigation", name="Tables").locator(f'a[href$="/{name}"]')

    def cell(self, id: str, column: str) -> Locator:
        return self.page.locator(f'[data-id="{id}"] > [data-column="{column}"]')

    def search(self, text: str) -> None:
        self.page.get_by_role("searchbox").fill(text)

    def write(self, id: str, column: str, text: str) -> None:
        self.cell(id, column).dblclick()
        self.box.fill(text)
        self.keys.press("Enter")

    def paste(self, text: str) -> None:
        self.page.evaluate(PASTE, text)

    def play(self) -> None:
        self.player.button("Play this").click()
        self.page.wait_for_url("**/#/match/*")

    def come_back(self) -> None:
        self.player.link("Back to the Studio").click()
        expect(self.cursor).to_be_visible()
