"""Small runs for rule tests, with every roll scripted. Only this file reaches into a match's state.

    run = scene("brawl", armor=1).attack(5, event=3)
    assert (run.foe.hp, run.hero.hp) == (45, 17)

They play a mod with its own hero, enemies and events, and the built-in dice, levels, debuffs, abilities,
consumables and skills. The hero has 20 of 30 HP, no armour, 3 supply and 5 currency.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from types import SimpleNamespace

import pytest

import fracas
from fracas.combat.status import Status
from fracas.games.dungeon.rules.area import EXIT, Area
from fracas.games.dungeon.rules.refusals import REASONS
from fracas.games.dungeon.rules.rooms import enter
from fracas.games.dungeon.tables import Card, Item
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.fixed import from_number
from fracas.kernel.match import Match
from fracas.kernel.pack import Pack
from tests.games.mods import Rows, mod
from tests.games.rolls import Roll, Script, choice

BUILT_IN = fracas.load_pack("dungeon")
FLOORS = list(BUILT_IN.rows("floors"))
CHARACTER_FACES = [0, 2, 3, 4, 5, 6]
FACES = [1, 2, 3, 4, 5, 6]

DEBUFFS = ["debuff_reduce", "debuff_dot", "debuff_blind"]
BOMB, STUN, POISON = (f"consumable_atk_{letter}" for letter in "abc")
POTION, CURE, CHARM = (f"consumable_def_{letter}" for letter in "abc")


def _outcomes(event: str, check: str, effect: str) -> Rows:
    cells = {"event": event, "check": check}
    return [{"id": f"{event}_{check}{n}", **cells, "faces": n, "effect": effect.format(n)} for n in FACES]


def _ware(name: str, price: int, effect: str, **cells: object) -> dict[str, object]:
    return {"id": name, "price": price, "effect": effect, **cells}


HERO = {"id": "hero", "hp": 20, "max_hp": 30, "supply": 3, "currency": 5}
ROWS = {
    "floors": [{"id": name, "difficulty": 1, "boss": "lair"} for name in FLOORS],
    "characters": [HERO | {"combat_skill": "double_strike", "explore_skill": "foresight"}],
    "enemies": [
        {"id": "dummy", "hp": "50 50 50 50", "damage": "4 4 4 4", "xp": "2 2 2 2", "currency": "3 3 3 3"},
        {"id": "chief", "hp": "5 5 5 5", "damage": "4 4 4 4"},
    ],
    "events": [
        *({"id": name, "weight": 0} for name in BUILT_IN.rows("events")),
        {"id": "nook", "type": "event_convert", "weight": 10, "offers": "barter"},
        {"id": "brawl", "type": "event_combat", "weight": 0, "enemies": "dummy"},
        {"id": "lair", "type": "event_boss", "weight": 0, "enemies": "chief"},
        {"id": "cache", "type": "event_check_reward", "weight": 0},
        {"id": "snare", "type": "event_check_risk", "weight": 0},
        {"id": "wheel", "type": "event_random", "weight": 0, "price": 2},
        {"id": "omen", "type": "event_random", "weight": 0},
        {"id": "stall", "type": "event_shop", "weight": 0, "wares": "salve tonic mail bomb"},
        {"id": "camp", "type": "event_rest", "weight": 0, "offers": "nap pack drill"},
    ],
    "outcomes": [
        *_outcomes("cache", "passed", "gain(currency, {})"),
        *_outcomes("snare", "passed", "gain(currency, {})"),
        *_outcomes("snare", "failed", "lose({}, self)"),
        *_outcomes("wheel", "", "gain(xp, {})"),
        {"id": "fate", "event": "omen", "faces": "1 2 3 4 5 6"},
    ],
    "offers": [
        {"id": "barter", "cost": "pay(supply, 1)", "effect": "gain(xp, 2)"},
        {"id": "nap", "effect": "heal(5, self)"},
        {"id": "pack", "effect": "gain(supply, 2)"},
        {"id": "drill", "effect": "gain(xp, 1)"},
    ],
    "wares": [
        _ware("salve", 2, "heal(3, self)"),
        _ware("tonic", 1, "cleanse(debuff, self)"),
        _ware("mail", 4, "gain(armor, 1)", resale=2, surrender="pay(armor, 1)"),
        _ware("bomb", 3, f"find({BOMB})", resale=1, surrender=f"discard({BOMB})"),
    ],
    "settings": [{"id": "rules", "max_armor": 5, "max_supply": 6}],
}


def dungeon(**tables: Rows) -> Pack:
    """The mod, with these rows added or their cells changed."""
    merged = {}
    for table in ROWS | tables:
        rows = {}
        for row in (*ROWS.get(table, ()), *tables.get(table, ())):
            rows[row["id"]] = {**rows.get(row["id"], {}), **row}
        merged[table] = list(rows.values())
    return mod("dungeon", **merged)


plain_dungeon = cache(dungeon)


def strength(table: str, row: str, column: str = "effect") -> int:
    """The number in a built-in cell, which balancing is free to change."""
    return int(re.search(r"\d+", BUILT_IN.rows(table)[row][column])[0])


def _command(line: str) -> Command:
    return Command(*(int(word) if word.lstrip("-").isdigit() else word for word in line.split()))


class Scene:
    """Its attributes are the fields of the view. `events` are those of the last command."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.view = match.view(0)
        self.events = []

    def __getattr__(self, name: str) -> object:
        value = self.view[name]
        return SimpleNamespace(**value) if name in ("foe", "throw") and value else value

    @property
    def hero(self) -> SimpleNamespace:
        """`held` are its statuses, and `ready` the skills that are."""
        hero = self.view["hero"]
        held = [each["status"] for each in hero["statuses"]]
        return SimpleNamespace(
            **hero, held=held, ready=[each["id"] for each in hero["skills"] if each["ready"]]
        )

    @property
    def revealed(self) -> list[int]:
        """Without the exit, which is always in view."""
        return [room["at"] for room in self.rooms if room["at"] != EXIT]

    @property
    def marks(self) -> list[str]:
        return [die["mark"] for die in self.throw.dice]

    @property
    def verbs(self) -> set[str]:
        return {command.verb for command in self.match.choices(0)}

    def options(self, verb: str) -> set[int | str]:
        """The first arguments with which a verb is open."""
        return {command.args[0] for command in self.match.choices(0) if command.verb == verb}

    def room(self, at: int) -> dict:
        return next(room for room in self.rooms if room["at"] == at)

    def clone(self) -> "Scene":
        return Scene(self.match.clone())

    def send(self, line: str, rolls: Sequence[Roll] = ()) -> "Scene":
        command, run = _command(line), self.match.state.run
        assert command in self.match.choices(0) or line == "abandon", f"{line} is not among the choices"
        luck, script = run.rng, Script(rolls)
        run.rng = script
        self.events = self.match.send(0, command)
        run.rng = luck
        script.finish()
        self.view = self.match.view(0)
        return self

    def refuses(self, line: str, reason: str) -> None:
        """`reason` is a refusal's code, or words of the message. Not even the luck may move."""
        command, before = _command(line), self.match.save(pack=False)
        assert command not in self.match.choices(0)
        with pytest.raises(IllegalCommand, match=re.escape(REASONS.get(reason, reason))):
            self.match.send(0, command)
        assert self.match.save(pack=False) == before
        shown = [each for each in self.barred if Command(each["verb"], *each["args"]) == command]
        assert all(each["reason"] == reason for each in shown)

    def roll(self, *faces: int, event: int = 1, extras: Sequence[int] = (), by: str = "roll") -> "Scene":
        """The character dice, the event die, and the debuffs' dice. On an event die of 1 an enemy misses."""
        statuses = self.match.pack.rows("statuses")
        dice = [statuses[name]["die"] for name in self.hero.held if statuses[name]["die"]] if extras else []
        rolls = [*(self._shows("character", face) for face in faces), self._shows("event", event)]
        return self.send(by, rolls + [self._shows(*each) for each in zip(dice, extras, strict=True)])

    def crit(self, die: int, face: int) -> "Scene":
        return self.send(f"crit {die}", [self._shows("character", face)])

    def feat(self, die: int, pay: str, face: int) -> "Scene":
        return self.send(f"feat {die} {pay}", [self._shows("character", face)])

    def attack(self, *faces: int, event: int = 1, extras: Sequence[int] = ()) -> "Scene":
        return self.roll(*faces, event=event, extras=extras).send("strike")

    def descend(self) -> "Scene":
        return self.send("descend")

    def walk_to_the_exit(self) -> "Scene":
        for way in ("right", "right", "down", "down"):
            self.send("leave").send(f"move {way}")
        return self

    def _shows(self, die: str, face: int) -> Roll:
        faces = self.match.pack.rows("dice")[die]["faces"]
        return choice(faces.index(face), len(faces))


def fresh(pack: Pack | None = None, seed: int = 0) -> Scene:
    """A run as it is dealt."""
    return Scene(
        fracas.start("dungeon", seed=seed, pack=pack or plain_dungeon(), options={"character": "hero"})
    )


def scene(
    room: str = "nook",
    pack: Pack | None = None,
    rooms: Mapping[int, str] | None = None,
    floor: int = 1,
    area: int = 1,
    at: int = 0,
    **hero: object,
) -> Scene:
    """The hero has just entered `room`. Unless `rooms` says otherwise, the rest hold a conversion.

    `hero` sets `hp`, `xp`, `armor`, `supply`, `currency`, `bag`, `statuses`, and the skills `spent`.
    """
    match = fresh(pack).match
    run, book = match.state.run, match.state.lineup.book
    run.floor, run.area_number = floor - 1, area - 1
    level, placed = run.settings.floors[floor - 1], {**(rooms or {}), at: room}
    cards = [book.get(Card, placed.get(each, "nook")) for each in range(EXIT)]
    run.area = Area(cards, level.boss if area == level.areas else None)
    for name, value in hero.items():
        _set(run, book, name, value)
    enter(run, at)
    return Scene(match)


def befall(effect: str, tables: Mapping[str, Rows] | None = None, **hero: object) -> Scene:
    """After an event with this outcome."""
    pack = dungeon(outcomes=[{"id": "fate", "effect": effect}], **(tables or {}))
    return scene("omen", pack, **hero).roll().send("accept")


def _set(run, book, name: str, value: object) -> None:
    hero = run.hero
    if name == "statuses":
        for status in value:
            run.apply(hero, book.get(Status, status), from_number(1), hero.character.cause)
    elif name == "bag":
        hero.bag = [book.get(Item, item) for item in value]
    elif name == "spent":
        hero.ready = sum(1 << skill.slot for skill in hero.character.skills() if skill.id not in value)
    else:
        assert name in ("hp", "xp", "armor", "supply", "currency")
        setattr(hero, name, from_number(value) if name == "hp" else value)
