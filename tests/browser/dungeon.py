"""What a player does in a run of Dungeon, with a twin run in Python to say what should be on screen."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, expect

import fracas
from tests.browser.player import Player

UNLOCKED = ("sellsword", "seer")
STEPS = {"right": 1, "down": 3}


class Dungeon:
    def __init__(self, player: Player) -> None:
        self.page = player.page
        self.press = Locator.tap if self.page.evaluate("'ontouchstart' in window") else Locator.click
        self.main = self.page.locator(".run-actions .primary")
        self.refusal = self.page.locator(".run-refusal")
        self.dice = self.page.locator("[data-die]")
        self.landed = self.page.locator('.outcome-table [aria-current="true"]')

    @property
    def view(self) -> dict:
        return self.twin.view(0)

    def screen(self, name: str) -> Locator:
        return self.page.locator(f'[data-screen="screen_{name}"]')

    def room(self, at: int) -> Locator:
        return self.page.locator(f'[data-room="{at}"]')

    def order(self, *words: object) -> Locator:
        return self.page.locator(f'[data-order="{" ".join(map(str, words))}"]')

    def store(self, resource: str) -> Locator:
        return self.page.locator(f'[data-part="{resource}"]')

    def go_to(self, route: str) -> None:
        self.page.evaluate("route => { location.hash = route }", route)

    def begin(self, seed: int, character: str = "sellsword", pack: Path | None = None) -> None:
        self.go_to("#/setup/dungeon/characters")
        self.page.locator(".character-cards input").nth(UNLOCKED.index(character)).press("Space")
        self.page.locator(".embark input").fill(str(seed))
        self.page.locator(".embark .primary").click()
        self.twin = fracas.start("dungeon", seed, pack, {"character": character})
        self.bot = fracas.seat_bot(self.twin, 0, "smart")
        self.steps = 0
        self.settle()

    def settle(self) -> None:
        """Waits until the screen has shown all that the twin has done."""
        if self.twin.result:
            expect(self.screen("game_over")).to_be_visible()
        else:
            expect(self.page.locator(f'.run[data-update="{self.steps}"][data-busy="false"]')).to_be_visible()

    def did(self, verb: str, *args: int | str) -> None:
        """Tells the twin of a command that was given on screen."""
        self.twin.send(0, fracas.Command(verb, *args))
        self.steps += 1
        self.settle()

    def click(self, verb: str, *args: int | str) -> None:
        """Gives a command as a person would."""
        if verb == "move":
            self.press(self.room(self.view["at"] + STEPS[args[0]]))
        elif verb == "peek":
            self.press(self.room(args[0]))
        if verb in ("crit", "feat"):
            self.press(self.dice.nth(args[0]))
        elif verb in ("use", "drop"):
            self.press(self.page.locator(f'[data-item="{args[0]}"]'))
        elif verb == "skill":
            self.press(self.page.locator(f'[data-skill="{args[0]}"]'))
        if verb not in ("move", "peek", "crit") and (verb != "skill" or len(args) > 1):
            self.press(self.order(verb, *args))

    def do(self, verb: str, *args: int | str) -> None:
        self.click(verb, *args)
        self.did(verb, *args)

    def advice(self) -> fracas.Command:
        """The smart bot's, but the screen has every peek and every crit taken first."""
        free = [command for command in self.twin.choices(0) if command.verb in ("peek", "crit")]
        return free[-1] if free else self.bot.choose()

    def play_until(self, there: Callable[[dict], object]) -> None:
        while not there(self.view):
            command = self.advice()
            self.do(command.verb, *command.args)
