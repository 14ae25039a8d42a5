"""A battle as numbers. A unit is named by its place, as the seat sees it: `own.field.0`, `rival.bench.1`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from fracas.combat.battle.rules.lineup import FIELD, Lineup
from fracas.combat.battle.tables import MOST_UNITS, Skill
from fracas.combat.battle.view import Question
from fracas.combat.own.features import OwnFeatures, calls_in, squashed
from fracas.kernel.command import Command
from fracas.kernel.encoding import Encoding, each_of, one_of, under
from fracas.kernel.records import Json

_SIDES = ("own", "rival")
_FLAGS = ("alive", "due", "stunned", "picked")
_AMOUNTS = ("hp", "mp", "shield", "speed")


class BattleEncoding(Encoding):
    """Places are fixed, so a summoned unit is wherever it stands. The dead are `own.fallen.0` and so on, the
    last to have joined first, unless they keep a slot on the field.
    """

    def __init__(self, lineup: Lineup) -> None:
        book = lineup.book
        self._own = own = OwnFeatures(book)
        zones = [zone for zone in lineup.zones if not zone.holds_cards]
        self._slotted = None if lineup.closes else zones[FIELD].id
        self._field = each_of([zones[FIELD].id], range(zones[FIELD].size))
        self._reserves = [place for zone in zones[1:] for place in each_of([zone.id], range(zone.size))]
        starting = max(lineup.first_count, len(lineup.sheets) - lineup.first_count)
        summons = any(call.verb.name == "summon" for call in calls_in(book))
        self._fallen = each_of(["fallen"], range(MOST_UNITS if summons else starting))

        skills: list[Skill] = [skill for skill in book.table("skills") if skill.is_playable]
        self.actions = [
            *("begin", "end"),
            *(f"send own.{place}" for place in self._reserves),
            *(use for skill in skills for use in self._uses(skill)),
        ]

        ids, kinds = [*book.pack.rows("skills")], one_of("kind", book.pack.rows("units"))
        unit = [
            *(*_FLAGS, *_AMOUNTS, "health", "asked", "order", "aimed_at", *kinds, *own.unit),
            *one_of("plan", ids),
            *each_of(["status"], book.pack.rows("statuses")),
            *each_of(each_of(["skill"], _known_by_units(lineup)), ("ready", "wait", *own.skill)),
        ]
        piles = each_of(_SIDES, [zone.id for zone in lineup.card_zones])
        self.features = [
            "round",
            *one_of("phase", [phase.id for phase in lineup.phases]),
            *one_of("asking", get_args(Question)),
            *each_of(each_of(_SIDES, [*self._field, *self._reserves]), unit),
            *each_of(each_of(_SIDES, self._fallen[: len(self._field) + len(self._reserves)]), kinds),
            *each_of(piles, ["count", *each_of(["card"], ids)]),
            *own.field,
        ]
        self._features = set(self.features)

    def _uses(self, skill: Skill) -> Iterator[str]:
        if not skill.aimed:
            aims = [""]
        elif skill.aims is None:
            aims = each_of([f" on {_SIDES[skill.hostile]}"], self._field)
        else:
            aims = each_of([f" on {side}" for side in _SIDES], [*self._field, *self._reserves, *self._fallen])
        return (f"use own.{place} {skill.id}{aim}" for place in self._field for aim in aims)

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        seen = {
            "round": squashed(view["round"]),
            f"phase={view['phase']}": 1,
            f"asking={view['asking']}": 1,
            **self._own.of_field(view, seat),
        }
        for number, place in self._places(view, seat).items():
            seen |= under(place, self._unit(number, view))
        for pile in view["piles"]:
            counts = {"count": pile["count"]} | under("card", Counter(pile["cards"] or ()))
            name = f"{_SIDES[pile['side'] != seat]}.{pile['zone']}"
            seen |= under(name, {what: count / 10 for what, count in counts.items()})
        # Of the fallen, only the kinds of the first few are features.
        return {name: value for name, value in seen.items() if name in self._features}

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        places = self._places(view, seat)
        return {_action(command, places): command for command in choices}

    def _places(self, view: Json, seat: int) -> dict[int, str]:
        """By each unit's number."""
        units, places, taken = view["units"], {}, Counter[str]()

        def is_fallen(unit: Json) -> bool:
            return unit["zone"] is None or not (unit["alive"] or unit["zone"] == self._slotted)

        for number in sorted(
            range(len(units)), key=lambda at: -at if is_fallen(units[at]) else units[at]["slot"]
        ):
            unit = units[number]
            zone = "fallen" if is_fallen(unit) else unit["zone"]
            line = f"{_SIDES[unit['side'] != seat]}.{zone}"
            places[number] = f"{line}.{unit['slot'] if zone == self._slotted else taken[line]}"
            taken[line] += 1
        return places

    def _unit(self, number: int, view: Json) -> dict[str, float]:
        unit, order = view["units"][number], view["order"]
        seen = {
            **{flag: unit[flag] for flag in _FLAGS},
            **{amount: squashed(unit[amount]) for amount in _AMOUNTS},
            "health": unit["hp"] / (unit["max_hp"] or 1),
            "asked": number in view["asked"],
            "order": (order.index(number) + 1) / len(order) if number in order else 0,
            "aimed_at": any(each["plan"] and each["plan"]["target"] == number for each in view["units"]),
            f"kind={unit['kind']}": 1,
            **{f"status.{held['status']}": squashed(held["stacks"]) for held in unit["statuses"]},
            **self._own.of_unit(unit),
        }
        if unit["plan"]:
            seen[f"plan={unit['plan']['skill']}"] = 1
        for skill in unit["skills"]:
            state = {"ready": skill["state"] == "ready", "wait": squashed(skill["wait"])}
            seen |= under(f"skill.{skill['id']}", state | self._own.of_skill(skill["id"], skill))
        return seen


def _action(command: Command, places: dict[int, str]) -> str:
    words = [places[arg] if isinstance(arg, int) else arg for arg in command.args]
    return " ".join([command.verb, *words[:2], *(f"on {target}" for target in words[2:])])


def _known_by_units(lineup: Lineup) -> list[str]:
    """The skills that aren't only cards."""
    settings = lineup.settings
    known = {skill.id for skill in (*settings.basics, *settings.joint_skills, settings.last_resort) if skill}
    known.update(id for unit in lineup.book.pack.rows("units").values() for id in unit["skills"])
    return [id for id in lineup.book.pack.rows("skills") if id in known]
