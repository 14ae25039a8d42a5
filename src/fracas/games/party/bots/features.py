"""Party as numbers. A fighter is named by its slot, from the seat's side: `own.0` or `rival.5`."""

from collections.abc import Sequence

from fracas.combat.own.features import OwnFeatures
from fracas.combat.status import Status
from fracas.games.party.kinds import SLOTS
from fracas.games.party.lineup import PartyLineup
from fracas.games.party.tables import Character
from fracas.kernel.command import Command
from fracas.kernel.encoding import Encoding, each_of, one_of, under
from fracas.kernel.records import Json

_FLAGS = ("alive", "due", "helpless", "covered")
_POOLS = ("hp", "mp", "shield")
_STATS = ("attack", "defense", "speed")


class PartyEncoding(Encoding):
    """An action's number is that of a skill among the actor's own."""

    def __init__(self, lineup: PartyLineup) -> None:
        self._own = own = OwnFeatures(lineup.book, but=_STATS)
        places = each_of(("own", "rival"), range(SLOTS))
        skills = range(max(len(sheet.skills) for sheet in lineup.sheets))
        self.actions = [
            f"use {skill}{aim}" for skill in skills for aim in ("", *(f" on {place}" for place in places))
        ]
        fighter = [
            *(*_FLAGS, *_POOLS, *_STATS, "health", "acting", "order"),
            *one_of("character", lineup.book.ids(Character)),
            *each_of(["status"], lineup.book.ids(Status)),
            *each_of(each_of(["skill"], skills), ("ready", "wait", *own.skill)),
            *own.unit,
        ]
        self.features = ["round", *each_of(places, fighter), *own.field]

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        seen = {"round": view["round"] / view["last_round"]} | self._own.of_field(view, seat)
        for fighter in view["fighters"]:
            seen |= under(_name(fighter, seat), _fighter(fighter, view, self._own))
        return seen

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        names = {fighter["unit"]: _name(fighter, seat) for fighter in view["fighters"]}
        return {
            f"use {each.args[0]} on {names[each.args[1]]}" if len(each.args) == 2 else str(each): each
            for each in choices
        }


def _name(fighter: Json, seat: int) -> str:
    return f"{'own' if fighter['side'] == seat else 'rival'}.{fighter['slot']}"


def _fighter(fighter: Json, view: Json, own: OwnFeatures) -> dict[str, float]:
    unit, order = fighter["unit"], view["order"]
    seen = {
        **{flag: fighter[flag] for flag in _FLAGS},
        **{pool: fighter[pool] / 500 for pool in _POOLS},
        **{stat: fighter["real"][stat] / 100 for stat in _STATS},
        "health": fighter["hp"] / (fighter["max_hp"] or 1),
        "acting": unit == view["actor"],
        "order": (order.index(unit) + 1) / len(order) if unit in order else 0,
        f"character={fighter['character']}": 1,
        **own.of_unit(fighter),
    }
    for at, skill in enumerate(fighter["skills"]):
        seen |= under(f"skill.{at}", {"ready": skill["state"] == "ready", "wait": skill["wait"] / 5})
        seen |= under(f"skill.{at}", own.of_skill(skill["id"], skill))
    return seen | {f"status.{held['status']}": held["stacks"] / 5 for held in fighter["statuses"]}
