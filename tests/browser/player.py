"""One person at one browser, and the things that they do in most tests."""

import json
import re
from copy import copy

from playwright.sync_api import BrowserContext, ConsoleMessage, Locator, Route, expect

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Player:
    def __init__(self, context: BrowserContext, origin: str, speed: str) -> None:
        self.faults: list[str] = []
        context.route(re.compile(f"^(?!{re.escape(origin)}/|blob:)"), self._block)
        settings = json.dumps(json.dumps({"speed": speed}))
        context.add_init_script(f"if (location.host) localStorage['fracas.settings'] ??= {settings}")
        self.origin = origin
        self._open(context)

    def new_tab(self) -> "Player":
        """The same person, on the home page in another tab."""
        tab = copy(self)
        tab._open(self.page.context)
        tab.page.goto(self.origin)
        return tab

    def _open(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(f"page error: {error.stack}"))
        self.page.on("console", self._read_console)
        self.orders = self.page.locator(".ships-ship .ships-order")
        self.log = self.page.get_by_role("log", include_hidden=True)
        self.dock = self.page.locator(".ships-dock.ships-ordering")
        self.result = self.page.locator(".combat-result")

    def _block(self, route: Route) -> None:
        self.faults.append(f"request to {route.request.url}")
        route.abort()

    def _read_console(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name)

    def ship(self, sign: str) -> Locator:
        return self.page.locator(f'.ships-ship[aria-description^="{sign} "]')

    def tile(self, name: str) -> Locator:
        return self.page.locator(".ships-tile", has=self.page.get_by_text(name, exact=True))

    def choose(self, group: str, option: str) -> None:
        self.page.get_by_role("group", name=group).get_by_role("radio", name=option, exact=True).check()

    def play(self) -> None:
        """The home page's one click."""
        self.page.locator(".hero .primary").click()
        expect(self.dock).to_be_visible()

    def set_up(self, mode: str, first: str = "Person", second: str = "Easy bot") -> None:
        self.page.get_by_role("navigation").get_by_role("link", name=mode).click()
        self.choose("Side A", first)
        self.choose("Side B", second)

    def set_up_fleets(self, count: int) -> None:
        """Starts a sandbox match with `count` ships, a multiple of 20, on each side."""
        self.set_up("Sandbox")
        self.choose("Ships per click", "×20")
        for side, name in enumerate(["Side A", "Side B"]):
            self.button("Clear").nth(side).click()
            self.choose("Add ships to", name)
            for kind in range(count // 20):
                self.page.locator(".ships-tile").nth(kind).click()
        self.button("Start").click()
        expect(self.dock).to_be_visible()

    def give_order(self) -> None:
        """Aims at the first enemy afloat with whatever is armed, and waits for the order to show."""
        given = self.orders.count()
        self.page.locator('.ships-ship[data-target="true"][data-alive="true"]').first.click()
        expect(self.orders).not_to_have_count(given)

    def fire(self) -> None:
        """Commits the turn, and waits for the next one or the result."""
        heading = self.page.locator(".top-title h1")
        before = heading.inner_text()
        self.page.locator(".ships-fire").click()
        expect(self.result.or_(heading.filter(has_not_text=before)).first).to_be_visible()
        expect(self.result.or_(self.dock)).to_be_visible()

    def auto_turn(self) -> None:
        if self.page.locator(".ships-fire").is_disabled():
            self.page.keyboard.press("a")
        self.fire()
