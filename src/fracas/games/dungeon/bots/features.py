"""Dungeon as numbers. An action is a command that the character could ever send."""

from collections import Counter
from typing import get_args

from fracas.combat.own.features import OwnFeatures
from fracas.games.dungeon.events import Answer
from fracas.games.dungeon.rules.area import EXIT
from fracas.games.dungeon.rules.lineup import ABANDON, Lineup
from fracas.games.dungeon.rules.run import Stage
from fracas.games.dungeon.tables import MOST_DICE
from fracas.kernel.encoding import Encoding, each_of, one_of, under
from fracas.kernel.records import Json

# Each amount, with what it is divided by.
_RUN = {"floor": 4, "area": 4, "peeks": 3}
_HERO = {"hp": 20, "max_hp": 20, "armor": 5, "xp": 20, "level": 5, "dice": 5, "supply": 10, "currency": 20}
_FOE = {"hp": 20, "max_hp": 20, "attack": 10, "phase": 3, "phases": 3}
_THROW = {"event": 6, "shift": 3, "factor": 2, "total": 20, "threat": 10}


class DungeonEncoding(Encoding):
    def __init__(self, lineup: Lineup) -> None:
        pack = lineup.book.pack
        self._own = own = OwnFeatures(lineup.book)
        self.actions = [str(command) for command, move in lineup.moves.items() if move.kind != ABANDON]
        statuses, items = each_of(["status"], pack.rows("statuses")), pack.rows("consumables")
        hero = [
            *(*_HERO, "blind", *statuses),
            *one_of("character", pack.rows("characters")),
            *each_of(["bag"], items),
            *each_of(["skill"], pack.rows("skills")),
            *each_of(each_of(["skill"], pack.rows("skills")), own.skill),
            *own.unit,
        ]
        room = ["here", "revealed", "done", "passing", *one_of("event", pack.rows("events"))]
        die = ["value", "miss", "hit", "crit", "passed", "failed", "feat_used"]
        self.features = [
            *_RUN,
            *one_of("stage", (stage.value for stage in Stage)),
            *one_of("outcome", pack.rows("outcomes")),
            *one_of("found", items),
            *each_of(["hero"], hero),
            *each_of(["foe"], [*_FOE, *statuses, *one_of("enemy", pack.rows("enemies")), *own.unit]),
            *each_of(["throw"], [*_THROW, "passed", *one_of("answer", get_args(Answer))]),
            *each_of(each_of(["throw.die"], range(MOST_DICE)), die),
            *each_of(each_of(["room"], range(EXIT + 1)), room),
            *own.field,
        ]

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        seen = _scaled(view, _RUN) | _marked(view, "stage", "outcome", "found")
        seen |= under("hero", _hero(view["hero"])) | {f"room.{view['at']}.here": 1}
        seen |= under("hero", self._own.of_unit(view["hero"])) | self._own.of_field(view, 0)
        for skill in view["hero"]["skills"]:
            seen |= under(f"hero.skill.{skill['id']}", self._own.of_skill(skill["id"], skill))
        if foe := view["foe"]:
            seen |= under("foe", self._own.of_unit(foe))
            seen |= under("foe", _scaled(foe, _FOE) | _marked(foe, "enemy") | _statuses(foe))
        if view["throw"]:
            seen |= under("throw", _throw(view["throw"]))
        for room in view["rooms"]:
            done = room["state"] in ("cleared", "evaded")
            seen |= under(f"room.{room['at']}", {"revealed": 1, "done": done, **_marked(room, "event")})
        return seen | {
            f"room.{each['at']}.passing": each["odds"]["passing"] or 0 for each in view["forecasts"]
        }


def _hero(hero: Json) -> dict[str, float]:
    seen = _scaled(hero, _HERO) | _marked(hero, "character") | _statuses(hero) | {"blind": hero["blind"]}
    seen |= {f"skill.{skill['id']}": skill["ready"] for skill in hero["skills"]}
    return seen | under("bag", Counter(hero["bag"]))


def _throw(throw: Json) -> dict[str, float]:
    seen = _scaled(throw, _THROW) | _marked(throw, "answer") | {"passed": bool(throw["passed"])}
    for at, die in enumerate(throw["dice"]):
        seen |= under(f"die.{at}", {"value": die["value"] / 6, die["mark"]: 1, "feat_used": die["feat_used"]})
    return seen


def _scaled(record: Json, scales: dict[str, int]) -> dict[str, float]:
    return {name: record[name] / scale for name, scale in scales.items()}


def _marked(record: Json, *names: str) -> dict[str, float]:
    return {f"{name}={record[name]}": 1 for name in names if record[name] is not None}


def _statuses(unit: Json) -> dict[str, float]:
    return {f"status.{held['status']}": held["stacks"] for held in unit["statuses"]}
