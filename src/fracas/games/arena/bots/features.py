"""Arena as numbers. Units are `own`, `ally.N` and `rival.N`, placed from where the seat's hero stands."""

from collections.abc import Sequence

from fracas.combat.own.features import OwnFeatures
from fracas.games.arena.rules.field import Phase
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.rules.space import bearing
from fracas.games.arena.tables import MOST_KEYS, TICK_RATE
from fracas.kernel.command import Command
from fracas.kernel.encoding import Encoding, each_of, one_of, under
from fracas.kernel.fixed import ONE
from fracas.kernel.records import Json

_METRES = 15
_NEAREST_EFFECTS = 8
_FLAGS = ("carried", "stunned", "silenced", "hidden")
# A cast may be aimed at a point so many degrees round, and metres away.
_AIMS = {
    f"toward {degrees} for {metres}": (metres * bearing(degrees)[0] / ONE, metres * bearing(degrees)[1] / ONE)
    for degrees in range(0, 360, 15)
    for metres in (3, 8)
}


class ArenaEncoding(Encoding):
    def __init__(self, lineup: Lineup) -> None:
        pack = lineup.book.pack
        self._own = own = OwnFeatures(lineup.book)
        self._charges = {id: row["charges"] for id, row in pack.rows("skills").items() if row["charges"] > 1}
        key = ["wait", "staged", "casting", *own.skill, *["charges"] * bool(self._charges)]
        self._sides = [*lineup.sides, *[1] * len(lineup.dummies)]
        most = max(self._sides.count(side) for side in (0, 1))
        units = ["own", *each_of(["ally"], range(most - 1)), *each_of(["rival"], range(most))]
        aims = ["", *(f" at {unit}" for unit in units), *(f" {aim}" for aim in _AIMS)]
        self.actions = [
            *("wait", "stop", *(f"move {degrees}" for degrees in range(0, 360, 45))),
            *(f"cast {key}{aim}" for key in range(MOST_KEYS) for aim in aims),
            *(str(hero.pick) for hero in lineup.settings.playable),
        ]
        unit = [
            *("seen", "x", "y", "dx", "dy", "vx", "vy", "health", "shield", *_FLAGS),
            *("casting", "aim_x", "aim_y"),
            *one_of("hero", pack.rows("heroes")),
            *each_of(["status"], pack.rows("statuses")),
            *each_of(each_of(["key"], range(MOST_KEYS)), key),
            *own.unit,
        ]
        effect = ["x", "y", "dx", "dy", "active", "hostile", "left", *one_of("kind", pack.rows("effects"))]
        self.features = [
            *("x", "y", "ring", "time_left", "won", "lost"),
            *one_of("phase", [each.value for each in Phase]),
            *each_of(units, unit),
            *each_of(each_of(["effect"], range(_NEAREST_EFFECTS)), effect),
            *own.field,
        ]

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        side, units = self._sides[seat], self._units(view, seat)
        x, y = (units["own"]["x"], units["own"]["y"]) if "own" in units else (0, 0)
        seen = {
            "x": x / _METRES,
            "y": y / _METRES,
            "ring": (view["ring"] or 0) / _METRES,
            "time_left": min(max(view["until"] - view["time"], 0) / (60 * TICK_RATE), 2),
            "won": view["rounds"].count(side) / view["wins"],
            "lost": view["rounds"].count(1 - side) / view["wins"],
            f"phase={view['phase']}": 1,
            **self._own.of_field(view, side),
        }
        for name, unit in units.items():
            seen |= under(name, _placed(unit, x, y) | _unit(unit, view["time"]) | self._declared(unit))
        effects = sorted(view["effects"], key=lambda effect: (effect["x"] - x) ** 2 + (effect["y"] - y) ** 2)
        for at, effect in enumerate(effects[:_NEAREST_EFFECTS]):
            nature = {
                "active": effect["active"],
                "hostile": self._sides[effect["owner"]] != side,
                "left": max(effect["reach"] - effect["travelled"], 0) / _METRES,
                f"kind={effect['effect']}": 1,
            }
            seen |= under(f"effect.{at}", _placed(effect, x, y) | nature)
        return seen

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        legal, units = super().legal(view, seat, choices), self._units(view, seat)
        keys = [each.index for each in choices if each.verb == "cast"]
        if keys and (own := units.get("own")):
            points = {f"at {name}": (unit["x"], unit["y"]) for name, unit in units.items() if unit["hp"] > 0}
            points |= {aim: (own["x"] + dx, own["y"] + dy) for aim, (dx, dy) in _AIMS.items()}
            for aim, (x, y) in points.items():
                for key in keys:
                    legal[f"cast {key} {aim}"] = Command("cast", key, round(100 * x), round(100 * y))
        return legal

    def _declared(self, unit: Json) -> dict[str, float]:
        seen = self._own.of_unit(unit)
        for at, key in enumerate(unit["keys"]):
            seen |= under(f"key.{at}", self._own.of_skill(key["skill"], key))
            if key.get("charges"):
                seen[f"key.{at}.charges"] = key["charges"] / max(self._charges.values())
        return seen

    def _units(self, view: Json, seat: int) -> dict[str, Json]:
        """Those in sight, each under a name that it keeps for the match."""
        others = [unit for unit in range(len(self._sides)) if unit != seat]
        names = {seat: "own"}
        for word, allied in (("ally", True), ("rival", False)):
            group = [unit for unit in others if (self._sides[unit] == self._sides[seat]) == allied]
            names |= {unit: f"{word}.{at}" for at, unit in enumerate(group)}
        return {names[unit["unit"]]: unit for unit in view["units"]}


def _placed(body: Json, x: float, y: float) -> dict[str, float]:
    return {
        "x": (body["x"] - x) / _METRES,
        "y": (body["y"] - y) / _METRES,
        "dx": body["dx"],
        "dy": body["dy"],
    }


def _unit(unit: Json, time: int) -> dict[str, float]:
    cast = unit["cast"]
    seen = {
        "seen": 1,
        "health": unit["hp"] / (unit["max_hp"] or 1),
        "shield": unit["shield"] / (unit["max_hp"] or 1),
        f"hero={unit['hero']}": 1,
        **{flag: unit[flag] for flag in _FLAGS},
        **{f"status.{held['status']}": 1 for held in unit["statuses"]},
    }
    if unit["heading"] is not None:
        speed, (across, down) = unit["stride"] * TICK_RATE / 10, bearing(unit["heading"])
        seen |= {"vx": speed * across / ONE, "vy": speed * down / ONE}
    if cast:
        seen["casting"] = (cast["ends"] - time) / TICK_RATE
        seen |= {f"aim_{axis}": (cast[axis] - unit[axis]) / _METRES for axis in "xy"}
    for at, key in enumerate(unit["keys"]):
        seen[f"key.{at}.wait"] = max(key["ready_at"] - time, 0) / (20 * TICK_RATE)
        seen[f"key.{at}.staged"] = key["until"] is not None
        seen[f"key.{at}.casting"] = bool(cast) and cast["skill"] == key["skill"]
    return seen
