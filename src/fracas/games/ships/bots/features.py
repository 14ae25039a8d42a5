"""Ships as numbers. A ship is named from the seat's side, as `own.0` or `rival.2`."""

from collections import Counter
from collections.abc import Sequence

from fracas.combat.own.features import OwnFeatures
from fracas.combat.status import Status
from fracas.games.ships.rules.lineup import Lineup
from fracas.games.ships.tables import ShipKind
from fracas.kernel.command import Command
from fracas.kernel.encoding import Encoding, each_of, one_of, under
from fracas.kernel.records import Json

_HP = 20


class ShipsEncoding(Encoding):
    def __init__(self, lineup: Lineup) -> None:
        self._own = own = OwnFeatures(lineup.book)
        kinds, for_sale = lineup.book.all(ShipKind), [kind.id for kind in lineup.for_sale]
        cheapest = max(min((kind.cost for kind in lineup.for_sale), default=1), 1)
        most = max(len(lineup.fleets[side]) or lineup.budgets[side] // cheapest for side in (0, 1))
        ships = each_of(("own", "rival"), range(most))
        slots = range(max(len(kind.skills) for kind in kinds))
        shopping = for_sale if lineup.shopping else []
        self.actions = [
            "rest",
            *(f"use {slot}" for slot in slots),
            *(f"target {ship}" for ship in ships),
            *(f"buy {kind}" for kind in shopping),
            *(["ready"] if shopping else []),
        ]
        ship = [
            *("alive", "hp", "health", "shield", "deciding", "targeted", "resting"),
            *one_of("kind", lineup.book.ids(ShipKind)),
            *each_of(["status"], lineup.book.ids(Status)),
            *each_of(each_of(["ability"], slots), ("ready", "wait", "ordered", "aiming", *own.skill)),
            *own.unit,
        ]
        self.features = [
            *("round", "first", "to_move", "shopping", "money", "slot", "targets_wanted"),
            *each_of(["bought"], shopping),
            *each_of(ships, ship),
            *own.field,
        ]

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        names = _names(view, seat)
        seen = {"round": view["round"] / view["last_round"], "first": seat == 0}
        if view["stage"] == "shop":
            shop = view["shops"][seat]
            seen |= {"shopping": 1, "money": shop["money"] / max(shop["budget"], 1)}
            return seen | under("bought", Counter(shop["bought"]))
        seen |= self._own.of_field(view, seat)
        for ship in view["ships"]:
            seen |= under(names[ship["ship"]], _ship(ship, self._own))
        targets = Counter(names[ship] for order in view["orders"] for ship in order["targets"])
        seen |= {f"{name}.targeted": count for name, count in targets.items()}
        seen |= {f"{names[each['ship']]}.resting": 1 for each in view["orders"] if each["ability"] is None}
        if decision := view["decision"]:
            name = names[decision["ship"]]
            seen |= {"to_move": 1, "slot": decision["slot"], f"{name}.deciding": 1}
            if decision["targets_wanted"]:
                abilities = [each["id"] for each in view["ships"][decision["ship"]]["abilities"]]
                slot = abilities.index(view["orders"][-1]["ability"])
                seen |= {"targets_wanted": decision["targets_wanted"], f"{name}.ability.{slot}.aiming": 1}
        return seen

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        names = _names(view, seat)
        return {
            f"target {names[each.index]}" if each.verb == "target" else str(each): each for each in choices
        }


def _names(view: Json, seat: int) -> dict[int, str]:
    return {
        ship["ship"]: f"{'own' if side == seat else 'rival'}.{at}"
        for side in (0, 1)
        for at, ship in enumerate(each for each in view["ships"] if each["side"] == side)
    }


def _ship(ship: Json, own: OwnFeatures) -> dict[str, float]:
    seen = {
        "alive": ship["alive"],
        "hp": ship["hp"] / _HP,
        "health": ship["hp"] / (ship["max_hp"] or 1),
        "shield": ship["shield"] / _HP,
        f"kind={ship['kind']}": 1,
        **own.of_unit(ship),
    }
    for slot, ability in enumerate(ship["abilities"]):
        state, wait = ability["state"], ability["wait"] / 5
        seen |= under(
            f"ability.{slot}", {"ready": state == "ready", "ordered": state == "ordered", "wait": wait}
        )
        seen |= under(f"ability.{slot}", own.of_skill(ability["id"], ability))
    return seen | {f"status.{held['status']}": held["stacks"] / 5 for held in ship["statuses"]}
