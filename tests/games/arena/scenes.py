"""Heroes stood by hand on open ground, with the fight under way."""

from functools import cache

import fracas
from fracas import Command
from fracas.kernel.fixed import from_number, to_number
from tests.games.mods import mod

OPEN_GROUND = {"id": "open", "width": 60, "height": 60, "spawn": 5, "ring_delay": 70, "ring_time": 5}


def pack_with(**tables):
    return mod("arena", **tables | {"maps": [OPEN_GROUND, *tables.get("maps", ())]})


plain_pack = cache(pack_with)


def trying(effect, skills=(), **tables):
    """A pack in which Kestrel's key 1 has this logic, with no cooldown or wind-up."""
    trial = {"id": "trial", "effect": effect, "range": 20}
    return pack_with(skills=[trial, *skills], heroes=[{"id": "kestrel", "skills": "trial"}], **tables)


def cell(table, row, column):
    return plain_pack().rows(table)[row][column]


class Bout:
    """Each hero is (id, x, y). Seat 0 is played, unless another is named."""

    def __init__(self, first, second, pack=None, where="open"):
        options = {"first": [each[0] for each in first], "second": [each[0] for each in second], "map": where}
        self.match = fracas.start("arena", 1, pack or plain_pack(), options)
        self.field = self.match.state.field
        self.events = []
        self.until("round")
        for seat, (_, x, y) in enumerate((*first, *second)):
            self.place(seat, x, y)

    def place(self, seat, x, y):
        unit = self.field.fighters[seat]
        unit.x = unit.was_x = from_number(x)
        unit.y = unit.was_y = from_number(y)
        return self

    def send(self, verb, *args, seat=0):
        self.events += self.match.send(seat, Command(verb, *args))
        return self

    def cast(self, key, x=30, y=0, seat=0):
        return self.send("cast", key, round(100 * x), round(100 * y), seat=seat)

    def tick(self, ticks=1):
        for _ in range(ticks):
            self.events += self.match.advance()
        return self

    def wait(self, seconds):
        return self.tick(round(30 * seconds))

    def until(self, kind, **facts):
        """Plays to the end of the tick with the next such event."""
        known = len(self.all(kind, **facts))
        for _ in range(3000):
            if len(self.tick().all(kind, **facts)) > known:
                return self
        raise AssertionError(f"no {kind} with {facts}")

    def all(self, kind, **facts):
        """Secret events included."""
        events = (getattr(event, "event", event) for event in self.events)
        return [each for each in events if each.type == kind and facts.items() <= vars(each).items()]

    def unit(self, seat):
        return next(each for each in self.match.view(seat)["units"] if each["unit"] == seat)

    def hurt(self, seat, amount):
        self.field.fighters[seat].hp -= from_number(amount)
        return self

    def lost(self, seat):
        unit = self.field.fighters[seat]
        return to_number(unit.max_hp - unit.hp)

    def effects(self, name):
        return [each for each in self.match.view(0)["effects"] if each["effect"] == name]

    def statuses(self, seat):
        return [each["status"] for each in self.unit(seat)["statuses"]]

    def is_ready(self, key, seat=0):
        return Command("cast", key) in self.match.choices(seat)
