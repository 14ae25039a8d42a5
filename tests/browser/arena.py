"""What a player of Arena sees and does."""

import re

from playwright.sync_api import Locator, expect

from tests.browser.player import Player

Point = tuple[float, float]


class Brawler:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page
        self.field = self.page.get_by_role("img", name="The arena")
        self.hp = self.page.locator(".arena-dock .stage-bar-label")
        self.banners = self.page.locator(".arena-banner")
        self.dealt = self.page.get_by_label("Damage dealt")

    def key(self, number: int) -> Locator:
        return self.page.locator(".arena-key").nth(number)

    def set_up(self, mode: str) -> None:
        self.page.goto(f"{self.page.url.split('#')[0]}#/setup/arena/{mode}")
        self.player.choose("Pack", "mod")

    def practise(self, hero: str) -> None:
        self.set_up("practice")
        self.player.choose("Heroes", hero)
        self.player.button("Start").click()
        self.await_fight()

    def pick(self, hero: str) -> None:
        self.player.choose("Heroes", hero)
        self.player.button(f"Fight as {hero}").click()

    def await_fight(self) -> None:
        expect(self.field).to_have_attribute("data-hero", re.compile(r"\d"))
        expect(self.banners).to_have_count(0)

    def await_place(self, condition: str) -> None:
        """`condition` is JavaScript, about the `x` and `y` in metres at which the hero is drawn."""
        place = "document.querySelector('.arena-field').dataset.hero.split(' ').map(Number)"
        self.page.wait_for_function(f"() => {{ const [x, y] = {place}; return {condition}; }}")

    def point_at(self, x: float, y: float) -> None:
        """Moves the mouse to a place on the map, in a wide window."""
        left, top, scale = map(float, str(self.field.get_attribute("data-lens")).split())
        self.page.mouse.move(left + x * scale, top + y * scale)


class Thumbs:
    """Fingers on the glass, several at once."""

    def __init__(self, player: Player) -> None:
        self.session = player.page.context.new_cdp_session(player.page)
        self.fingers: dict[int, Point] = {}

    def put(self, finger: int, at: Point) -> None:
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = at
        self._send(kind, self.fingers)

    def lift(self, finger: int) -> None:
        self._send("touchEnd", {finger: self.fingers.pop(finger)})

    def _send(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def middle(locator: Locator) -> Point:
    box = locator.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
