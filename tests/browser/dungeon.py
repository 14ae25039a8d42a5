"""What a player does in a run of Dungeon, with a twin run in Python to say what should be on screen."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, expect

import fracas
from fracas.kernel.pack import Pack
from fracas.kernel.seeds import typed_seed
from tests.browser.player import Player
from tests.choreography.mods import strip
from tests.games.mods import write_mod

SIDE = 3
STEPS = {"right": 1, "down": SIDE}

MOLE = strip(b"\xff\0\xff")


def write_cellar(folder: Path) -> Path:
    """A short dungeon, with its own numbers and its own picture: one area on each of two floors."""
    built_in = fracas.load_pack("dungeon")
    top, bottom, *deeper = built_in.rows("floors")
    values = {"hp": "20 20", "damage": "1 1", "xp": "1 1", "currency": "0 0"}
    folder.mkdir()
    (folder / "mole.png").write_bytes(MOLE)
    return write_mod(
        folder,
        "dungeon",
        floors=[
            *({"id": name, "areas": 1, "difficulty": 1, "boss": "den"} for name in (top, bottom)),
            *({"id": name, "remove": "yes"} for name in deeper),
        ],
        characters=[{"id": "sellsword", "hp": 30, "max_hp": 30, "armor": 0, "supply": 3, "currency": 3}],
        levels=[{"id": name, "dice": 3} for name in built_in.rows("levels")],
        enemies=[
            *({"id": name, "remove": "yes"} for name in built_in.rows("enemies")),
            {"id": "mole", **values, "image": "mole.png"},
        ],
        events=[
            *({"id": name, "remove": "yes"} for name in built_in.rows("events")),
            {"id": "mole", "type": "event_combat", "weight": 1, "enemies": "mole"},
            {"id": "den", "type": "event_boss", "weight": 0, "enemies": "mole", "image": "mole.png"},
            {"id": "snare", "type": "event_check_risk", "weight": 1},
            {"id": "stall", "type": "event_shop", "weight": 1, "wares": "crust crown flask"},
        ],
        outcomes=[
            *({"id": name, "remove": "yes"} for name in built_in.rows("outcomes")),
            *(
                {"id": name, "event": "snare", "check": check, "faces": faces, "effect": effect}
                for name, check, faces, effect in [
                    ("penny", "passed", "1 2 3", "gain(currency, 1)"),
                    ("purse", "passed", "4 5 6", "gain(currency, 2)"),
                    ("sting", "failed", "1 2 3 4 5 6", "lose(1, self)"),
                ]
            ),
        ],
        art=[
            *(
                {"id": key, "remove": "yes"}
                for key in built_in.rows("art")
                if {"floors", "enemies", "events"} & set(key.split("."))
            ),
            {"id": "props.event_die", "color": "#123456", "image": "mole.png"},
        ],
        text=[
            {"id": "station.screen.menu.newGame", "en": "Dock with the {floor}"},
            {"id": "station.screen.run.eventDie", "en": "Hazard <b>die</b>"},
        ],
        wares=[
            {"id": "crust", "price": 1, "effect": "gain(supply, 1)"},
            {"id": "crown", "price": 99, "effect": "gain(armor, 1)"},
            {
                "id": "flask",
                "price": 99,
                "effect": "gain(supply, 1)",
                "resale": 1,
                "surrender": "pay(supply, 1)",
            },
        ],
    )


class Dungeon:
    def __init__(self, player: Player, pack: Pack | None = None) -> None:
        self.player, self.pack = player, pack
        self.page = player.page
        self.press = Locator.tap if self.page.evaluate("'ontouchstart' in window") else Locator.click
        self.main = self.page.locator(".dungeon-run-actions .primary")
        self.refusal = self.page.locator(".dungeon-run-refusal")
        self.dice = self.page.locator("[data-die]")
        self.landed = self.page.locator('.dungeon-outcome-table [aria-current="true"]')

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

    def begin(self, seed: str) -> None:
        """From the home page, by way of the title and the characters."""
        self.go_to("#/setup/dungeon")
        expect(self.screen("title")).to_be_visible()
        if self.pack:
            self.player.choose("Pack", self.pack.name)
        self.press(self.page.locator(".dungeon-title-buttons .primary"))
        expect(self.screen("character_select")).to_be_visible()
        self.page.locator(".dungeon-embark input").fill(seed)
        self.press(self.page.locator(".dungeon-embark .primary"))
        self.follow(seed)

    def follow(self, seed: str) -> None:
        """Starts the twin of a run that has just begun."""
        self.twin = fracas.start("dungeon", typed_seed(seed), self.pack)
        self.bot = fracas.seat_bot(self.twin, 0, "smart")
        self.steps = 0
        self.settle()

    def settle(self) -> None:
        """Waits until the screen has shown all that the twin has done."""
        if self.twin.result:
            expect(self.screen("game_over")).to_be_visible()
        else:
            expect(
                self.page.locator(f'.dungeon-run[data-update="{self.steps}"][data-busy="false"]')
            ).to_be_visible()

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
        """The smart bot's, but the screen has every peek ahead and every crit taken first."""
        choices = self.twin.choices(0)
        row, column = divmod(self.view["at"], SIDE)
        ahead = [at for at in range(SIDE * SIDE) if at // SIDE >= row and at % SIDE >= column]
        peeks = [command for command in choices if command.verb == "peek" and command.args[0] in ahead]
        crits = [command for command in choices if command.verb == "crit"]
        return next(iter(peeks + crits), None) or self.bot.choose()

    def play_until(self, there: Callable[[dict], object]) -> None:
        while not there(self.view):
            command = self.advice()
            self.do(command.verb, *command.args)
